import { minBy, must, refuse, sortBy, type Result } from '@stakeout/rules/core';
import {
  allInUnits,
  chanceOfPlan,
  deedsFor,
  fieldFor,
  floorAt,
  gapBetween,
  knownBoard,
  knownFoes,
  missionOf,
  officerOf,
  orderFor,
  orderOn,
  planOrder,
  routeToModel,
  runProblem,
  type Board,
  type ChargeEnding,
  type Model,
  type ModelId,
  type Officer,
  type Order,
  type Plan,
  type TargetedAction,
} from '@stakeout/rules/department';
import { bearing, CM, distance, endOf, nearestRoom, type Point } from '@stakeout/rules/geometry';

export type ListId = 'starts' | 'people' | 'places' | 'cover' | 'direction';

const UNTARGETED = ['move', 'run', 'climb', 'jump', 'face', 'hide', 'deed', 'withdraw'] as const;
export type Mode = (typeof UNTARGETED)[number] | 'charge' | TargetedAction;

/** What the player has picked so far. With no mode, a destination is walked to, or run to if it is too far. */
export interface Intent {
  readonly mode?: Mode;
  readonly at?: Point;
  readonly target?: ModelId;
  /** What a move is for, when that is not a suspect. */
  readonly errand?: string;
  /** The name of the place that was picked from a list. */
  readonly place?: string;
  /** The list being read, or the foe whose entry in it has been opened. */
  readonly list?: ListId;
  readonly about?: ModelId;
  readonly deed?: string;
  readonly attack?: ChargeEnding;
  readonly maneuver?: string;
  readonly extraDice?: number;
  readonly runDice?: number;
}

export interface Proposal {
  readonly order: Order;
  readonly plan: Result<Plan>;
}

export function activeOfficer(board: Board): Officer {
  return officerOf(board, must(board.turn).officer);
}

export function needsTarget(mode: Mode | undefined): mode is TargetedAction | 'charge' {
  return mode !== undefined && !UNTARGETED.some((each) => each === mode);
}

function judged(board: Board, order: Order): Proposal {
  const plan = planOrder(board, order);
  if (!plan.ok) return { order, plan: allInUnits(board.rules, plan) };
  const { title, detail, check, iap } = plan;
  return { order, plan: { ...plan, ...allInUnits(board.rules, { title, detail, check, iap }) } };
}

/** The order that an intent adds up to, if it is complete. */
export function propose(
  board: Board,
  { mode, at, target, deed, attack = 'grapple', maneuver, extraDice, runDice }: Intent,
): Proposal | undefined {
  const [dice, running] = [extraDice ? { extraDice } : {}, runDice ? { runDice } : {}];
  if (mode === 'deed') {
    const known = knownBoard(board);
    const found = deedsFor(known, activeOfficer(known)).find(({ id }) => id === deed);
    return found && judged(board, { ...orderFor(board, found), ...dice });
  }
  if (mode === 'withdraw') return undefined;
  if (mode === 'hide') return judged(board, { type: 'hide', ...(at && { from: at }) });
  if (needsTarget(mode)) {
    if (!target) return undefined;
    if (mode === 'charge') return judged(board, { type: 'charge', target, attack, ...dice, ...running });
    return judged(board, {
      ...(at ? { type: mode, target, from: at } : orderOn(board, mode, target)),
      ...dice,
      ...(maneuver && { maneuver }),
    });
  }
  if (!at) return undefined;
  const officer = activeOfficer(board);
  if (mode === 'climb') return judged(board, { type: mode, to: at });
  if (mode === 'jump') return judged(board, { type: mode, to: at, ...dice, ...running });
  if (mode === 'face') return judged(board, { type: 'face', facing: bearing(officer.at, at) });
  const walk = mode === 'run' ? undefined : judged(board, { type: 'move', to: at });
  if (
    walk &&
    (mode === 'move' ||
      !fallsShort(board, walk) ||
      must(board.turn).running ||
      !runProblem(board, officer).ok)
  )
    return walk;
  return judged(board, { type: 'run', to: at, ...running });
}

/** The whole move is spent, and the destination is still clearly further on. */
export function fallsShort(board: Board, { plan }: Proposal): boolean {
  const move = plan.ok ? plan.move : undefined;
  return (
    board.rules.options.preMeasuring &&
    move !== undefined &&
    move.cost >= must(board.turn).moveLeft - CM / 10 &&
    distance(endOf(move.path), endOf(move.route)) > CM / 2
  );
}

export interface Candidate extends Proposal {
  /** Or a rival. */
  readonly suspect: Model;
}

/** Everyone this action could be aimed at: the legal targets first, and then the nearest. */
export function candidates(board: Board, intent: Intent): Candidate[] {
  const officer = activeOfficer(board);
  const condition = intent.mode === 'coup-de-grace' ? 'knocked-out' : 'standing';
  const floor = floorAt(board, officer.at);
  const pool = knownFoes(board, officer)
    .filter((foe) => (intent.mode === 'notice' ? foe.hidden : !foe.hidden && foe.condition === condition))
    .filter(({ at }) => floorAt(board, at) === floor);
  const all = pool.map((suspect) => ({
    suspect,
    ...must(propose(board, { ...intent, target: suspect.id, extraDice: 0, runDice: 0 })),
  }));
  const rank = ({ suspect, plan }: Candidate): number =>
    gapBetween(officer, suspect) +
    (plan.ok ? 0 : 1e6) +
    (suspect.side === 'police' || suspect.wanted ? 0 : 1e5);
  return sortBy(all, rank);
}

/** Whether a mode can be used now, from `at` if the player has planned a move. */
export function availability(board: Board, mode: Mode, at?: Point): Result<object> {
  if (mode === 'climb' && !board.terrain.buildings.some(({ roof }) => roof))
    return refuse('There is nothing to climb');
  if (mode === 'move' || mode === 'climb' || mode === 'jump')
    return must(board.turn).moveLeft > 0 ? { ok: true } : refuse('No movement left');
  if (mode === 'run') return runProblem(board, activeOfficer(board));
  if (mode === 'hide') return must(propose(board, { mode, at })).plan;
  if (!needsTarget(mode)) return { ok: true };
  return (
    candidates(board, { mode, at })[0]?.plan ??
    refuse(
      mode === 'notice'
        ? 'Nobody is hiding'
        : mode === 'coup-de-grace'
          ? 'Nobody is knocked out'
          : `No ${board.match ? 'rival' : 'suspect'} is in view`,
    )
  );
}

/** Where to point in order to get to a suspect, or to a last-seen marker. */
export function spotNear(board: Board, suspect: Model): Point | undefined {
  const known = knownBoard(board);
  const officer = activeOfficer(known);
  if (suspect.id in known.lastSeen) return snap(known, officer, suspect.at);
  const route = routeToModel(known, officer, suspect);
  return route && route.length > 1 ? endOf(route) : undefined;
}

/** Pointing at a wall or a car means the nearest place to stand. */
export function snap(board: Board, mover: Model, at: Point): Point | undefined {
  return nearestRoom(fieldFor(board, mover, { into: at }), at);
}

function intentForRival(board: Board, rival: Officer, at?: Point): Intent {
  const modes: Mode[] = rival.hidden ? ['notice'] : ['shoot', 'strike', 'charge'];
  const action = modes
    .map((mode): Intent => ({ mode, at, target: rival.id }))
    .find((intent) => propose(board, intent)?.plan.ok);
  return action ?? { at: spotNear(board, rival), target: rival.id };
}

/** With less of a chance than this, it is better to get closer first. */
const LONG_SHOT = 0.05;

/** What a click on a suspect most likely means. Force is suggested only where it would cost no IAP. */
export function intentFor(board: Board, suspect: Model, at?: Point): Intent {
  if (suspect.side === 'police') return intentForRival(board, suspect, at);
  const own = (['question', 'negotiate'] as const).filter((type) => missionOf(board).actions?.[type]);
  const modes: Mode[] = suspect.hidden
    ? ['notice']
    : [...own, 'arrest', 'grapple', 'shoot', 'negotiate', 'charge', 'question', 'verbal-test'];
  const isLead = suspect.lead === 'open' && suspect.subroutine !== 'hostile' && !suspect.hidden;
  const fits = (intent: Intent): boolean => {
    const plan = propose(board, intent)?.plan;
    if (!plan?.ok || plan.iap?.length) return false;
    if (intent.mode !== 'shoot' && intent.mode !== 'charge') return true;
    // A warrant makes it free to shoot someone calm, but walking up to them is still the better way.
    return suspect.subroutine !== 'normal' && (chanceOfPlan(plan) ?? 1) >= LONG_SHOT;
  };
  const action = isLead ? undefined : modes.map((mode) => ({ mode, at, target: suspect.id })).find(fits);
  return action ?? { at: spotNear(board, suspect), target: suspect.id };
}

export function nearestWithin<Item extends { at: Point }>(
  items: readonly Item[],
  at: Point,
  reach: number,
): Item | undefined {
  return minBy(
    items.filter((item) => distance(item.at, at) <= reach),
    (item) => distance(item.at, at),
  );
}
