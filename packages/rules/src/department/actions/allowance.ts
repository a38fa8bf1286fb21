import { must, refuse, type Refusal, type Result } from '../../core/index.ts';
import { CM } from '../../geometry/index.ts';
import { officerOf, type Board, type Turn } from '../board.ts';
import { lacksSkill, type Officer } from '../cast/models.ts';
import { SKILLS, type Skill } from '../cast/profiles.ts';
import { changeTurn, type ActionKind, type BoardPlay, type Plan } from '../play.ts';

/** Actions and Combat: Phase IV, and Stunned. */
export function allowanceProblem(board: Board, kind: ActionKind): Refusal | undefined {
  const { officer, acted, running, moved, freeActionsLeft } = must(board.turn);
  if (kind === 'free') return freeActionsLeft > 0 ? undefined : refuse('No Free actions left');
  if (acted) return refuse(running ? 'Ran this turn' : 'Already acted this turn');
  return moved > 0 && officerOf(board, officer).stunned
    ? refuse('Stunned, and has moved this turn')
    : undefined;
}

export function spending(board: Board, kind: ActionKind | undefined, plan: Result<Plan>): Result<Plan> {
  const problem = kind && allowanceProblem(board, kind);
  if (problem || !plan.ok || !kind) return problem ?? plan;
  const { stunned } = officerOf(board, must(board.turn).officer);
  return {
    ...plan,
    *resolve(play, dice) {
      changeTurn(play, (turn) => {
        if (kind === 'free') turn.freeActionsLeft -= 1;
        else Object.assign(turn, { acted: true, moveLeft: stunned ? 0 : turn.moveLeft });
      });
      yield* plan.resolve(play, dice);
    },
  };
}

/** Less than this is rounding left over from a move, and is dropped. */
const SHORTEST_MOVE = CM / 10;

export function afterSpending(turn: Turn, cost: number): Turn {
  const left = turn.moveLeft - cost;
  return { ...turn, moved: turn.moved + cost, moveLeft: left < SHORTEST_MOVE ? 0 : left };
}

export function spendMovement(play: BoardPlay, cost: number): void {
  const next = afterSpending(must(play.world.turn), cost);
  changeTurn(play, (turn) => Object.assign(turn, next));
}

export function skillProblem(officer: Officer, skill: Skill | undefined): Refusal | undefined {
  return skill && lacksSkill(officer, skill)
    ? refuse(`${officer.name} has no ${SKILLS[skill].name} skill`)
    : undefined;
}
