import { must, refuse, type Refusal, type Result } from '../../core/index.ts';
import { crosses, within, type Disc, type Point } from '../../geometry/index.ts';
import { WEAPONS } from '../cast/armory.ts';
import { findModel, formatCm, officerOf, withModel, type Board } from '../board.ts';
import type { Check } from '../dice/checks.ts';
import { missionOf } from '../missions/index.ts';
import {
  areFoes,
  gapBetween,
  isSecret,
  isStanding,
  type Model,
  type ModelId,
  type Officer,
} from '../cast/models.ts';
import { movedAlong } from '../ground/movement.ts';
import { extraDiceRange, MOST_FATE_PER_ROLL } from '../dice/pools.ts';
import { change, type Plan } from '../play.ts';
import { knownBoard, reveal } from '../secrets.ts';
import { hasLineOfSight } from '../ground/sight.ts';
import { levelAt, survey } from '../ground/survey.ts';
import { announce } from '../telling.ts';
import { simply } from './action.ts';
import { afterSpending, skillProblem, spending } from './allowance.ts';
import { planCharge } from './charging.ts';
import { planClimb, planJump } from './climbing.ts';
import { deedsFor } from './deeds.ts';
import { measured, planMove, planRun } from './moving.ts';
import type { Order, TargetedAction } from './order-kinds.ts';
import { planHide } from './stealth.ts';
import { planTravel } from './travel.ts';
import { FIGHTING, ONLY_FOUGHT, actionOf } from './targeted.ts';

/** Judges an order on what the officers know. The server, the action card and the bots all ask here. */
export function planOrder(whole: Board, order: Order): Result<Plan> {
  const board = knownBoard(whole);
  const officer = officerOf(board, must(board.turn, 'turn').officer);
  const plan = missionOf(board).veto?.(board, officer, order) ?? planWithoutDice(board, officer, order);
  return (plan.ok && diceProblem(officer, plan, order)) || plan;
}

function planWithoutDice(board: Board, officer: Officer, order: Order): Result<Plan> {
  switch (order.type) {
    case 'move':
      return planMove(board, officer, order.to);
    case 'run':
      return planRun(board, officer, order.to);
    case 'travel':
      return planTravel(board, officer, order.to);
    case 'climb':
      return planClimb(board, officer, order.to);
    case 'jump':
      return planJump(board, officer, order.to);
    case 'charge': {
      const found = findTarget(board, officer, 'strike', order.target);
      return found.ok ? planCharge(board, officer, found.target, order.attack) : found;
    }
    case 'face':
      return simply('Turn to face', 'Turning is free.', 'Turn', (play) =>
        change(play, officer.id, { facing: order.facing }),
      );
    case 'set-stun':
      return spending(board, 'free', planStun(officer, order.stun));
    case 'hide':
      return afterWalking(board, officer, order.from, (there, walker) =>
        spending(there, 'special', planHide(there, walker)),
      );
    case 'deed':
      return afterWalking(board, officer, order.from, (there, walker) => planDeed(there, walker, order.deed));
    default:
      return afterWalking(board, officer, order.from, (there, walker) =>
        planTargeted(there, walker, order.type, order.target, order.maneuver),
      );
  }
}

function findTarget(
  board: Board,
  officer: Officer,
  type: TargetedAction,
  id: ModelId,
): Result<{ target: Model }> {
  const foe = board.match ? 'rival' : 'suspect';
  const marker = Object.values(board.lastSeen).find((model) => model.id === id);
  if (type === 'notice') return marker ? { ok: true, target: marker } : refuse(`That ${foe} is not hiding`);
  if (marker) return refuse(`${marker.name} is hidden`);
  const target = findModel(board, id);
  if (!target || !areFoes(officer, target)) return refuse(`No such ${foe} is on the board`);
  if (type === 'coup-de-grace')
    return target.condition === 'knocked-out'
      ? { ok: true, target }
      : refuse(`${target.name} is not knocked out`);
  return isStanding(target) ? { ok: true, target } : refuse(`${target.name} is out of the action`);
}

function reachProblem(board: Board, officer: Officer, subject: Disc, withinCm: number): Refusal | undefined {
  const length = gapBetween(officer, subject);
  if (within(length, withinCm)) return undefined;
  return refuse(
    withinCm === 0
      ? 'No base contact'
      : `${measured(board, `${formatCm(length)} away; `) || 'It '}needs ${withinCm} cm`,
  );
}

/** What the rivals will see the effect of, they see done. */
function inTheOpen(officer: Officer, plan: Result<Plan>): Result<Plan> {
  if (!plan.ok || !isSecret(officer)) return plan;
  return {
    ...plan,
    warnings: [...(plan.warnings ?? []), `It gives ${officer.name} away.`],
    resolve(play, dice) {
      reveal(play, officer.id, 'breaks cover.');
      return plan.resolve(play, dice);
    },
  };
}

function planTargeted(
  board: Board,
  officer: Officer,
  type: TargetedAction,
  id: ModelId,
  maneuver?: string,
): Result<Plan> {
  const { kind, skill, withinCm, plan } = actionOf(board, type);
  const found = findTarget(board, officer, type, id);
  if (!found.ok) return found;
  const { target } = found;
  const aimed =
    target.side === 'suspect'
      ? plan(board, officer, target, maneuver)
      : (FIGHTING[type]?.plan(board, officer, target, maneuver) ?? ONLY_FOUGHT);
  const planned =
    skillProblem(officer, skill) ??
    spending(board, kind, kind === 'combat' ? inTheOpen(officer, aimed) : aimed);
  if (!planned.ok || withinCm === undefined) return planned;
  return (
    reachProblem(board, officer, target, withinCm) ??
    (hasLineOfSight(board, officer.at, target.at) ? planned : refuse('No line of sight'))
  );
}

function planDeed(board: Board, officer: Officer, id: string): Result<Plan> {
  const deed = deedsFor(board, officer).find((each) => each.id === id);
  if (!deed) return refuse('That cannot be done here');
  const { skill, kind, subject, withinCm = 0 } = deed;
  const planned = skillProblem(officer, skill) ?? spending(board, kind, deed.plan());
  if (!planned.ok || !subject) return planned;
  const isUnseen = findModel(board, subject.id)?.hidden === true;
  const isWalledOff = survey(board.terrain)
    .wallsAbove(levelAt(board.terrain, officer.at).heightCm)
    .someSide(officer.at, subject.at, 1, (wall) => crosses(wall, officer.at, subject.at));
  return (
    reachProblem(board, officer, subject, withinCm) ??
    (isWalledOff ? refuse('A wall is in the way') : isUnseen ? planned : inTheOpen(officer, planned))
  );
}

function afterWalking(
  board: Board,
  officer: Officer,
  from: Point | undefined,
  plan: (board: Board, officer: Officer) => Result<Plan>,
): Result<Plan> {
  if (!from) return plan(board, officer);
  const move = planMove(board, officer, from);
  if (!move.ok) return move;
  if (!move.arrives) return refuse('The move would stop before getting there');
  const walker = movedAlong(officer, move.move.path);
  const action = plan(
    { ...withModel(board, walker), turn: afterSpending(must(board.turn), move.move.cost) },
    walker,
  );
  if (!action.ok) return action;
  const lower = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
  return {
    ...action,
    title: `Move, then ${lower(action.title)}`,
    verb: `Move and ${lower(action.verb)}`,
    move: move.move,
    *resolve(play, dice) {
      announce(play, officer.id, 'moves.');
      if ((yield* move.walk(play)).interrupted || !isStanding(officerOf(play.world, officer.id))) return;
      const onArrival = plan(knownBoard(play.world), officerOf(play.world, officer.id));
      if (onArrival.ok) yield* onArrival.resolve(play, dice);
    },
  };
}

/** Missions: Set to Stun. */
function planStun({ id, weapon, setToStun, lockedToStun }: Officer, stun: boolean): Result<Plan> {
  const { name, canSetToStun } = WEAPONS[weapon];
  const setting = stun ? 'stun' : 'lethal';
  if (!canSetToStun) return refuse(`A ${name.toLowerCase()} has no stun setting`);
  if (setToStun === stun) return refuse(`Already set to ${setting}`);
  if (lockedToStun) return refuse('This blaster is locked to stun');
  return simply(`Set to ${setting}`, 'A Free action.', 'Set', (play) => {
    announce(play, id, `sets the blaster to ${setting}.`);
    change(play, id, { setToStun: stun });
  });
}

function diceProblem(
  officer: Officer,
  { check, move }: Plan,
  { extraDice = 0, runDice = 0 }: Order,
): Refusal | undefined {
  const problem = (roll: Check | undefined, dice: number): Refusal | undefined => {
    if (dice === 0) return undefined;
    if (!roll) return refuse('There is no roll to change the dice of');
    if (dice > MOST_FATE_PER_ROLL) return refuse(`At most ${MOST_FATE_PER_ROLL} Fate can go on one roll`);
    return dice < extraDiceRange(officer, roll).min
      ? refuse('Dice can be held back only on a threshold roll, and never all of them')
      : undefined;
  };
  const overdrawn =
    Math.max(0, extraDice) + runDice > officer.fate
      ? refuse(`${officer.name} has ${officer.fate} Fate left`)
      : undefined;
  return problem(check, extraDice) ?? problem(move?.running, runDice) ?? overdrawn;
}
