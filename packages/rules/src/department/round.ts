import { askAll, must, rollDie, sortBy, type Procedure } from '../core/index.ts';
import {
  change,
  changeTurn,
  gapBetween,
  isStanding,
  officerOf,
  officers,
  suspects,
  type Board,
  type BoardPlay,
  type Initiative,
  type ModelId,
} from './board.ts';
import { announce } from './events.ts';
import { fullMove } from './movement.ts';
import { diceIn, goalRoll } from './pools.ts';
import { dicePrompt, report, throwDice } from './rolls.ts';

/** Actions and Combat: Phase I. */
export function refreshFate(play: BoardPlay, round: number): void {
  play.edit((board) => void (board.turn = null));
  for (const { id, profile } of officers(play.world)) change(play, id, { fate: profile.logic });
  play.emit('everyone', { type: 'heading', text: `Round ${round} · NPC actions` });
}

/** Phase II: nearest to an officer first, then in order of arrival. */
export function npcOrder(board: Board): ModelId[] {
  const standing = officers(board).filter(isStanding);
  return sortBy(suspects(board), (suspect) =>
    Math.min(...standing.map((officer) => gapBetween(officer, suspect))),
  ).map(({ id }) => id);
}

interface Ranked extends Initiative {
  readonly pool: number;
  readonly lastRound: number;
  lot: number;
}

/** goals, then the bigger pool, then whoever acted later last round, then by lot. */
function compare(a: Ranked, b: Ranked): number {
  return b.goals - a.goals || b.pool - a.pool || b.lastRound - a.lastRound || b.lot - a.lot;
}

/** Phase III. Everyone declares Fate at once, and none in the first round. */
export function* rollInitiative(play: BoardPlay, round: number): Procedure {
  const before = play.world;
  const rolls = officers(before)
    .filter(isStanding)
    .map((officer) => goalRoll(before, officer, 'initiative', 'Reaction', { derived: 'reaction' }));
  play.emit('everyone', { type: 'heading', text: `Round ${round} · Initiative` });
  const fate =
    round === 1
      ? []
      : yield* askAll(
          rolls.map((roll) =>
            dicePrompt(before, { roll }, 'Initiative', 'The most goals acts first and takes the Edge.'),
          ),
        );
  const results: Ranked[] = [];
  for (const [index, roll] of rolls.entries()) {
    const thrown = yield* throwDice(play, roll, Number(fate[index] ?? 0));
    report(play, thrown);
    const lastRound = before.initiative.findIndex(({ officer }) => officer === roll.by);
    results.push({ officer: roll.by, goals: thrown.goals, pool: diceIn(roll).dice, lastRound, lot: 0 });
  }

  const tied = results.filter((a) => results.some((b) => a !== b && compare(a, b) === 0));
  for (const result of tied) result.lot = yield* rollDie(`initiative-tie:${result.officer}`, 1000);
  const order = results.toSorted(compare).map(({ officer, goals }) => ({ officer, goals }));
  play.edit((board) => void (board.initiative = order));
  announce(play, must(order[0]).officer, 'wins initiative and takes the Edge.');
}

/** Phase IV: one Move, one other action, and Free actions up to Logic. */
export function beginTurn(play: BoardPlay, id: ModelId): void {
  const officer = officerOf(play.world, id);
  const hasEdge = play.world.initiative[0]?.officer === id;
  play.edit((board) => {
    board.turn = {
      officer: id,
      hasEdge,
      moveLeft: fullMove(officer),
      freeActionsLeft: officer.profile.logic,
      acted: false,
      running: false,
      wounded: [],
      over: false,
    };
  });
}

/** A turn with nothing in it still shows in the log. */
export function endTurn(play: BoardPlay): void {
  const { officer, acted, moveLeft } = must(play.world.turn, 'turn');
  if (!acted && moveLeft === fullMove(officerOf(play.world, officer)))
    announce(play, officer, 'holds position.');
  changeTurn(play, (turn) => (turn.over = true));
}

export function isTurnOver(board: Board): boolean {
  const { over, officer } = must(board.turn, 'turn');
  return over || !isStanding(officerOf(board, officer));
}
