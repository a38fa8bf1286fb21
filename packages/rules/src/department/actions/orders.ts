import { atOnce, must, refuse, type Refusal, type Result } from '../../core/index.ts';
import { CM, endOf, within, type Point } from '../../geometry/index.ts';
import { WEAPONS } from '../armory.ts';
import {
  change,
  changeTurn,
  findModel,
  formatCm,
  gapBetween,
  isStanding,
  officerOf,
  type Board,
  type ModelId,
  type Officer,
  type Suspect,
  type Turn,
} from '../board.ts';
import { announce } from '../events.ts';
import { movedAlong, routeToModel } from '../movement.ts';
import { extraDiceRange, MOST_FATE_PER_ROLL, type Check } from '../pools.ts';
import { knownBoard } from '../secrets.ts';
import { hasLineOfSight } from '../sight.ts';
import type { Action, ActionKind, ExtraDice, Plan } from './action.ts';
import { grapple, shoot, strike } from './fighting.ts';
import { arrest, intimidate, negotiate, question, scan, verbalTest } from './investigating.ts';
import { planCharge, planMove, planRun, withOfficer } from './moving.ts';
import { notice, planHide } from './stealth.ts';

export { runProblem } from './moving.ts';

export const TARGETED_ACTIONS = [
  'shoot',
  'strike',
  'grapple',
  'question',
  'intimidate',
  'negotiate',
  'verbal-test',
  'scan',
  'arrest',
  'notice',
] as const;
export type TargetedAction = (typeof TARGETED_ACTIONS)[number];

export const ACTIONS: Readonly<Record<TargetedAction, Action>> = {
  shoot,
  strike,
  grapple,
  question,
  intimidate,
  negotiate,
  'verbal-test': verbalTest,
  scan,
  arrest,
  notice,
};

/** What the active officer can be told to do. `from` walks there first, and acts only on arriving. */
export type Order = Partial<ExtraDice> &
  (
    | { readonly type: 'move' | 'run'; readonly to: Point }
    | { readonly type: 'charge'; readonly target: ModelId; readonly attack: 'blow' | 'grapple' }
    | { readonly type: TargetedAction; readonly target: ModelId; readonly from?: Point }
    | { readonly type: 'hide'; readonly from?: Point }
    | { readonly type: 'face'; readonly facing: number }
    | { readonly type: 'set-stun'; readonly stun: boolean }
  );

/** Judges an order on what the officers know. The server, the action card and the bots all ask here. */
export function planOrder(whole: Board, order: Order): Result<Plan> {
  const board = knownBoard(whole);
  const officer = officerOf(board, must(board.turn, 'turn').officer);
  const plan = planWithoutDice(board, officer, order);
  return (plan.ok && diceProblem(officer, plan, order)) || plan;
}

function planWithoutDice(board: Board, officer: Officer, order: Order): Result<Plan> {
  switch (order.type) {
    case 'move':
      return planMove(board, officer, order.to);
    case 'run':
      return planRun(board, officer, order.to);
    case 'charge': {
      const found = findTarget(board, 'strike', order.target);
      return found.ok ? planCharge(board, officer, found.target, order.attack) : found;
    }
    case 'face':
      return {
        ok: true,
        title: 'Turn to face',
        detail: 'Turning is free.',
        verb: 'Turn',
        resolve: (play) => atOnce(() => change(play, officer.id, { facing: order.facing })),
      };
    case 'set-stun':
      return spending(board, 'free', planStun(officer, order.stun));
    case 'hide':
      return afterWalking(board, officer, order.from, (there, walker) =>
        spending(there, 'special', planHide(there, walker)),
      );
    default:
      return afterWalking(board, officer, order.from, (there, walker) =>
        planTargeted(there, walker, order.type, order.target),
      );
  }
}

function findTarget(board: Board, type: TargetedAction, id: ModelId): Result<{ target: Suspect }> {
  const marker = Object.values(board.lastSeen).find((suspect) => suspect.id === id);
  if (type === 'notice') return marker ? { ok: true, target: marker } : refuse('That suspect is not hiding');
  if (marker) return refuse(`${marker.name} is hidden`);
  const target = findModel(board, id);
  if (target?.side !== 'suspect') return refuse('No such suspect is on the board');
  return isStanding(target) ? { ok: true, target } : refuse(`${target.name} is out of the action`);
}

function planTargeted(board: Board, officer: Officer, type: TargetedAction, id: ModelId): Result<Plan> {
  const { kind, withinCm, plan } = ACTIONS[type];
  const found = findTarget(board, type, id);
  if (!found.ok) return found;
  const planned = spending(board, kind, plan(board, officer, found.target));
  if (!planned.ok || withinCm === undefined) return planned;
  const length = gapBetween(officer, found.target);
  if (!within(length, withinCm))
    return refuse(withinCm === 0 ? 'No base contact' : `${formatCm(length)} away; needs ${withinCm} cm`);
  return hasLineOfSight(board, officer.at, found.target.at) ? planned : refuse('No line of sight');
}

/** Actions and Combat: Phase IV. */
export function allowanceProblem(
  { acted, running, freeActionsLeft }: Turn,
  kind: ActionKind,
): Refusal | undefined {
  if (kind === 'free') return freeActionsLeft > 0 ? undefined : refuse('No Free actions left');
  return acted ? refuse(running ? 'Ran this turn' : 'Already acted this turn') : undefined;
}

function spending(board: Board, kind: ActionKind, plan: Result<Plan>): Result<Plan> {
  const problem = allowanceProblem(must(board.turn), kind);
  if (problem || !plan.ok) return problem ?? plan;
  return {
    ...plan,
    resolve(play, dice) {
      changeTurn(play, (turn) => (kind === 'free' ? (turn.freeActionsLeft -= 1) : (turn.acted = true)));
      return plan.resolve(play, dice);
    },
  };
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
  const action = plan(withOfficer(board, walker), walker);
  if (!action.ok) return action;
  const lower = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
  return {
    ...action,
    title: `Move, then ${lower(action.title)}`,
    verb: `Move and ${lower(action.verb)}`,
    move: move.move,
    *resolve(play, dice) {
      announce(play, officer.id, 'moves.');
      if ((yield* move.walk(play)).interrupted) return;
      const onArrival = plan(knownBoard(play.world), officerOf(play.world, officer.id));
      if (onArrival.ok) yield* onArrival.resolve(play, dice);
    },
  };
}

/** Missions: Set to Stun. */
function planStun({ id, weapon, setToStun }: Officer, stun: boolean): Result<Plan> {
  const { name, canSetToStun } = WEAPONS[weapon];
  const setting = stun ? 'stun' : 'lethal';
  if (!canSetToStun) return refuse(`A ${name.toLowerCase()} has no stun setting`);
  if (setToStun === stun) return refuse(`Already set to ${setting}`);
  return {
    ok: true,
    title: `Set to ${setting}`,
    detail: 'A Free action.',
    verb: 'Set',
    resolve: (play) =>
      atOnce(() => {
        announce(play, id, `sets the blaster to ${setting}.`);
        change(play, id, { setToStun: stun });
      }),
  };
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

/** The order that does this to that suspect, walking into range first if the turn's movement allows it. */
export function orderOn(board: Board, type: TargetedAction, id: ModelId): Order {
  const here: Order = { type, target: id };
  const { withinCm } = ACTIONS[type];
  const known = knownBoard(board);
  const target = findModel(known, id);
  if (withinCm === undefined || !target || planOrder(board, here).ok) return here;
  const officer = officerOf(known, must(known.turn).officer);
  if (!within(gapBetween(officer, target) - must(known.turn).moveLeft, withinCm)) return here;
  const route = routeToModel(known, officer, target, Math.max(0, withinCm * CM - 2));
  return route && route.length > 1 ? { ...here, from: endOf(route) } : here;
}
