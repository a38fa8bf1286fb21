import { must, refuse, type Result } from '../../core/index.ts';
import { CHARGE_BONUS, planCloseAttack } from '../combat/attacks.ts';
import { modelOf, officerOf, withModel, type Board } from '../board.ts';
import type { Modifier } from '../dice/checks.ts';
import { testSkill } from '../interviews.ts';
import { inContact, isStanding, type Model, type ModelId, type Officer } from '../cast/models.ts';
import { earnsChargeBonus, fieldFor, movedAlong, routeToModel } from '../ground/movement.ts';
import { changeTurn, type Plan } from '../play.ts';
import { knownBoard } from '../secrets.ts';
import { hasLineOfSight } from '../ground/sight.ts';
import { announce, tell } from '../telling.ts';
import { allowanceProblem, skillProblem } from './allowance.ts';
import { attackPlan } from './fighting.ts';
import { previewRun, rejoinProblem, run, runProblem } from './moving.ts';
import { CHARGE_ATTACKS, CHARGE_INVESTIGATIONS, type ChargeEnding } from './order-kinds.ts';
import { actionOf, ONLY_FOUGHT } from './targeted.ts';

const BLIND_CHARGE = { tn: 2 };

function planEnding(
  board: Board,
  id: ModelId,
  targetId: ModelId,
  ending: ChargeEnding,
  bonus: readonly Modifier[],
): Result<Plan> {
  const [officer, target] = [officerOf(board, id), modelOf(board, targetId)];
  const attack = CHARGE_ATTACKS.find((each) => each === ending);
  if (attack) return attackPlan(board, target, planCloseAttack(board, officer, target, attack, bonus));
  if (target.side === 'police') return ONLY_FOUGHT;
  const { plan, skill } = actionOf(board, must(CHARGE_INVESTIGATIONS.find((each) => each === ending)));
  if (!inContact(officer, target)) return refuse('No base contact');
  return (
    skillProblem(officer, skill) ??
    plan({ ...board, turn: { ...must(board.turn), hasty: true } }, officer, target)
  );
}

/** Actions and Combat: Charging/Running. It ends in an attack at +2D, or an Investigation action at −2D. */
export function planCharge(
  board: Board,
  officer: Officer,
  target: Model,
  ending: ChargeEnding,
): Result<Plan> {
  const allowed = runProblem(board, officer);
  if (!allowed.ok) return allowed;
  if (inContact(officer, target)) return refuse('Already in base contact');
  const route = routeToModel(board, officer, target);
  if (!route) return refuse(`No way through to ${target.name}`);
  const { meets, ...move } = previewRun(board, officer, route);
  if (meets) return refuse(`The way there approaches ${meets.name} first`);
  if (board.rules.options.preMeasuring && !inContact(movedAlong(officer, move.path), target))
    return refuse('Too far to charge');
  const isBlind = !hasLineOfSight(board, officer.at, target.at);
  const problem =
    rejoinProblem(board, officer, route) ?? (isBlind ? allowanceProblem(board, 'free') : undefined);
  const bonus = earnsChargeBonus(fieldFor(board, officer), route) ? [CHARGE_BONUS] : [];
  const last =
    problem ?? planEnding(withModel(board, movedAlong(officer, route)), officer.id, target.id, ending, bonus);
  if (!last.ok) return last;
  return {
    ...last,
    title: `Charge and ${last.verb.toLowerCase()} ${target.name}`,
    verb: 'Charge',
    move,
    warnings: [
      ...(last.warnings ?? []),
      ...(isBlind ? [`${target.name} is out of sight, so it takes a Free TN2 Notice roll first.`] : []),
    ],
    *resolve(play, dice) {
      announce(play, officer.id, `charges ${target.name}.`);
      if (isBlind) {
        changeTurn(play, (turn) => (turn.freeActionsLeft -= 1));
        const { verdict } = yield* testSkill(
          play,
          officer.id,
          'notice',
          BLIND_CHARGE,
          `Find ${target.name}`,
          'Fail, and there is no charge.',
          target.id,
        );
        if (verdict !== 'passed') return tell(play, officer.id, 'cannot tell where to charge.', 'bad');
      }
      const { interrupted } = yield* run(play, officer.id, route, dice.runDice);
      if (interrupted || ![officer, target].every(({ id }) => isStanding(modelOf(play.world, id))))
        return undefined;
      const landed = planEnding(knownBoard(play.world), officer.id, target.id, ending, bonus);
      return landed.ok ? yield* landed.resolve(play, dice) : tell(play, officer.id, 'falls short.', 'bad');
    },
  };
}
