import { minBy, must, sortBy } from '@stakeout/rules/core';
import {
  deedsFor,
  floorAt,
  gapBetween,
  isBackup,
  isInStairwell,
  isStanding,
  knownSuspects,
  landingOf,
  officers,
  roomsOf,
  type Board,
  type Model,
  type Officer,
  type Order,
  type Room,
  type Suspect,
} from '@stakeout/rules/department';
import { centreOf, CM, isInside } from '@stakeout/rules/geometry';
import { bestAttack, closeIn, search, type Doctrine } from './fighting.ts';
import { onlyFloor } from './one-floor.ts';
import { firstOf, isLegal } from './orders.ts';
import { canWalk, isEngaged, walkTo, walkTowards, walkUpTo } from './walking.ts';

/** Whoever is cuffed or stunned gets up again in time, so a surrender or a lethal shot is worth more. */
const RIFLES: Doctrine = {
  worth: [
    ['negotiate', 1.2],
    ['shoot', 1],
    ['grapple', 0.6],
  ],
  charge: 0.6,
  iapCost: 0.02,
};
/** Backup's stun pistols seldom get through armor. */
const CUFFS: Doctrine = {
  worth: [
    ['negotiate', 2],
    ['grapple', 1],
    ['shoot', 0.3],
  ],
  charge: 1,
  iapCost: 0.02,
};

/** Scout the floors one model each, rush the cooks before they wreck the lab, and then clear the rest. */
export function raidTheLab(board: Board, officer: Officer): Order | undefined {
  const order = nextStep(board, officer);
  // It may have been planned on one floor alone, and the whole board has the last word.
  return order && isLegal(board, order) ? order : undefined;
}

function nextStep(board: Board, officer: Officer): Order | undefined {
  const here = must(floorAt(board, officer.at));
  const cast = knownSuspects(board);
  if (cast.length === 0) return scout(board, officer, here);
  const loose = cast.filter(isStanding);
  const near = sortBy(
    on(here, loose),
    (suspect) => gapBetween(officer, suspect) - (suspect.role === 'wrecker' ? 12 * CM : 0),
  );
  const goal = floorToClear(board, here, loose);
  const onward = goal && goal !== here && !isEngaged(board, officer) && !isSentry(board, officer, here, cast);
  const move = onward ? changeFloor(board, officer, goal) : undefined;
  const lethal: Order = { type: 'set-stun', stun: false };
  if (move) return move;
  if (officer.setToStun && isLegal(board, lethal)) return lethal;
  const inView = near.filter(({ hidden }) => !hidden);
  const touching = inView.filter((suspect) => gapBetween(officer, suspect) < CM / 10);
  const doctrine = isBackup(officer) ? CUFFS : RIFLES;
  const floor = onlyFloor(board, here);
  const action =
    bestAttack(floor, officer, touching.length > 0 ? touching : inView.slice(0, 2), doctrine) ??
    search(board, officer, near);
  if (action || onward || isEngaged(board, officer)) return action;
  return (
    firstOf(near.slice(0, 2), (suspect) =>
      closeIn(floor, officer, suspect, centreOf(here), { runBeyondCm: isBackup(officer) ? 7 : 30 }),
    ) ?? standGuard(floor, officer, on(here, cast))
  );
}

function on<Figure extends Model>(floor: Room, models: readonly Figure[]): Figure[] {
  return models.filter(({ at }) => isInside(floor, at));
}

function mayGetUp({ condition }: Suspect): boolean {
  return condition === 'restrained' || condition === 'knocked-out';
}

function floorToClear(board: Board, here: Room, loose: readonly Suspect[]): Room | undefined {
  const next = loose.find(({ role }) => role === 'wrecker') ?? on(here, loose)[0] ?? loose[0];
  return next && floorAt(board, next.at);
}

/** One of the backup stays with the prisoners on each floor. */
function isSentry(board: Board, officer: Officer, here: Room, cast: readonly Suspect[]): boolean {
  const backup = on(here, officers(board)).filter((each) => isStanding(each) && isBackup(each));
  return backup[0]?.id === officer.id && on(here, cast).some(mayGetUp);
}

function standGuard(board: Board, officer: Officer, cast: readonly Suspect[]): Order | undefined {
  const prisoner = minBy(cast.filter(mayGetUp), (suspect) => gapBetween(officer, suspect));
  return prisoner && gapBetween(officer, prisoner) > 4 * CM
    ? walkUpTo(board, officer, prisoner, 3)
    : undefined;
}

export function changeFloor(board: Board, officer: Officer, floor: Room): Order | undefined {
  if (!canWalk(board)) return undefined;
  if (!isInStairwell(board, officer.at)) return toStairs(board, officer);
  const stairs: Order = { type: 'deed', deed: `stairs:${floor.id}` };
  return isLegal(board, stairs) ? stairs : undefined;
}

function toStairs(board: Board, officer: Officer): Order | undefined {
  const stairs = deedsFor(board, officer).find(({ id }) => id === 'stairs');
  return walkTo(onlyFloor(board, must(floorAt(board, officer.at))), officer, stairs?.subject?.at);
}

/** Everyone else keeps to a stairwell, from where any floor is one turn away. */
function scout(board: Board, officer: Officer, here: Room): Order | undefined {
  if (!isInStairwell(board, officer.at)) return toStairs(board, officer);
  if (!(here.id in board.chips)) return walkTowards(board, officer, landingOf(board, here).at);
  const unvisited = roomsOf(board.terrain, 'floor').find(
    (floor) => !(floor.id in board.chips) && !on(floor, officers(board)).some(isStanding),
  );
  return unvisited && changeFloor(board, officer, unvisited);
}
