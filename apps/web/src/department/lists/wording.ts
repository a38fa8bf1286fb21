import { capitalised, must, sum } from '@stakeout/rules/core';
import {
  canSee,
  chanceOf,
  chanceOfPlan,
  coverAgainst,
  firstStop,
  fullMove,
  gapBetween,
  hasLineOfSight,
  iapOwedBy,
  inContact,
  isStanding,
  knownBoard,
  knownFoes,
  missionOf,
  type Board,
  type GoalRoll,
  type Model,
  type PlannedMove,
  type Purpose,
} from '@stakeout/rules/department';
import {
  bearing,
  CM,
  distance,
  endOf,
  lengthOf,
  within,
  type Disc,
  type Point,
} from '@stakeout/rules/geometry';
import { listOf, percent } from '../../shell/ui/words.ts';
import { lengthIn } from '../looks.ts';
import { activeOfficer, type Proposal } from '../orders/intent.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** Clockwise from north. */
export const BEARINGS = [270, 315, 0, 45, 90, 135, 180, 225];

export function compassPoint(degrees: number): string {
  return must(COMPASS.at(Math.round(degrees / 45) % COMPASS.length));
}

export function sentence(...parts: readonly (string | false | undefined)[]): string {
  return capitalised(parts.filter(Boolean).join(', '));
}

/** More than two names would not be read. */
export function namesOf(models: readonly Model[]): string {
  const names = models.map(({ name }) => name);
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : listOf(names);
}

/** A thing is measured from the edge of the base, as the rules do, and a bare point as the walk to it. */
function directionTo(board: Board, from: Model, to: Disc | Point): string {
  if ('at' in to && inContact(from, to)) return 'in contact';
  const [at, length] = 'at' in to ? [to.at, gapBetween(from, to)] : [to, distance(from.at, to)];
  const way = compassPoint(bearing(from.at, at));
  return board.rules.options.preMeasuring ? `${lengthIn(board, length)} ${way}` : `to the ${way}`;
}

/** "8.2 cm north-east, in sight". */
export function whereabouts(board: Board, from: Model, to: Disc | Point): string {
  const at = 'at' in to ? to.at : to;
  const sight = hasLineOfSight(board, from.at, at) ? 'in sight' : 'out of sight';
  return `${directionTo(board, from, to)}, ${sight}`;
}

export function foesInView(board: Board, model: Model): Model[] {
  return knownFoes(board, model).filter((foe) => isStanding(foe) && !foe.hidden);
}

/** Who would see the model there, as they are facing now. */
export function exposure(board: Board, model: Model, at: Point): string | undefined {
  const watchers = foesInView(board, model).filter((foe) => canSee(board, foe, { at }));
  if (watchers.length === 0) return undefined;
  const unhindered = watchers.filter((foe) => coverAgainst(board, foe.at, at).length === 0);
  return unhindered.length > 0 ? `watched by ${namesOf(unhindered)}` : `in cover from ${namesOf(watchers)}`;
}

const AIMS: Readonly<Partial<Record<Purpose, string>>> = {
  attack: 'to hit',
  defense: 'to dodge',
  resist: 'unhurt',
  run: 'to get this far',
  jump: 'to make it',
  'stay-hidden': 'unseen',
};

/** What a chance is the chance of. */
export function aimOf({ label, purpose }: GoalRoll): string {
  return label === 'Grapple' ? 'to hold' : (AIMS[purpose] ?? 'to succeed');
}

function journey(board: Board, { path, route, running }: PlannedMove): string {
  const officer = activeOfficer(board);
  const { path: unbroken, meets } = firstStop(knownBoard(board), missionOf(board).triggers, officer, route);
  const isBound = meets && within(gapBetween(meets, { at: endOf(route), radius: officer.radius }), 1);
  if (meets && !isBound && lengthOf(route) - lengthOf(unbroken) > CM) return `Stops at ${meets.name}`;
  const rest = lengthOf(unbroken) - lengthOf(path);
  if (rest > CM / 2)
    return `About ${1 + Math.ceil(rest / Math.max(lengthOf(path), fullMove(officer)))} turns`;
  return running ? `${percent(chanceOf(running) ?? 0)} on a run` : 'A walk';
}

/** An order's chance and its price, in a few words. */
export function prospects(board: Board, { plan }: Proposal): string {
  if (!plan.ok) return '';
  const { check, move, iap = [] } = plan;
  const chance = chanceOfPlan(plan);
  const odds = check
    ? chance === undefined
      ? 'Odds unknown'
      : `${percent(chance)} ${aimOf(check.roll)}`
    : move
      ? board.rules.options.preMeasuring && journey(board, move)
      : 'No roll';
  const certain = iap.filter(({ when }) => when === 'always');
  const owed = sum(certain.map(({ points }) => iapOwedBy(board, activeOfficer(board).id, points)));
  return sentence(odds, owed > 0 ? `${owed} IAP` : iap.length > certain.length && 'IAP if it kills');
}
