import { minBy, must, sortBy } from '@stakeout/rules/core';
import {
  canSee,
  deedsFor,
  doorState,
  fieldFor,
  gapBetween,
  hasLineOfSight,
  isStanding,
  officers,
  roomOf,
  roomsOf,
  suspects,
  type Board,
  type Deed,
  type Door,
  type Officer,
  type Order,
  type Room,
  type Suspect,
} from '@stakeout/rules/department';
import {
  ahead,
  bearing,
  between,
  canStand,
  centreOf,
  CM,
  corners,
  distance,
  isInside,
  type Point,
} from '@stakeout/rules/geometry';
import { bestAttack, closeIn, type Doctrine } from './fighting.ts';
import { doing, firstOf, isLegal } from './orders.ts';
import { isEngaged, walkTo, walkTowards, walkUpTo, type Pace } from './walking.ts';

/** The hall is slow going, so every step is run. Nothing is done that a guard would see in an office. */
const UNSEEN: Pace = { runBeyondCm: 3, accepts: ({ warnings }) => warnings.length === 0 };

/** A shot would be heard all over the club. */
const QUIETLY: Doctrine = { worth: [['grapple', 1]], charge: 1, iapCost: 0.2 };

/** Nearest first. */
function hostileGuards(board: Board, officer: Officer): Suspect[] {
  return sortBy(
    suspects(board).filter((guard) => isStanding(guard) && guard.subroutine === 'hostile'),
    (guard) => gapBetween(officer, guard),
  );
}

/** One officer does the job, since more would only be more to see. The rest cover the door, and then go. */
export function bugTheClub(board: Board, officer: Officer): Order | undefined {
  const deeds = deedsFor(board, officer);
  const hostiles = hostileGuards(board, officer);
  const attack = bestAttack(board, officer, hostiles.slice(0, 2));
  if (attack || (hostiles.length > 0 && isEngaged(board, officer))) return attack;

  const bugs = board.sites.filter(({ kind }) => kind === 'bug');
  const office = roomsOf(board.terrain, 'office').find((room) => isInside(room, officer.at));
  if (bugs.some(({ state }) => state === 'done')) return leave(board, officer, deeds);
  if (office) return inOffice(board, officer, office, deeds);
  if (hostiles[0]) return closeIn(board, officer, hostiles[0]);

  const isShutOut = board.terrain.doors.every(
    (door) => door.state !== 'guarded' || doorState(board, door) === 'guarded',
  );
  const words = deeds.filter(({ id }) => id.startsWith('negotiate:'));
  const isOnTheJob = officer.id === bestTalker(board)?.id;
  if (isShutOut && words.length > 0) return isOnTheJob ? talkIn(board, officer, words) : undefined;
  const unbugged = roomsOf(board.terrain, 'office').filter(({ id }) =>
    deeds.some((deed) => deed.id === `bug:${id}`),
  );
  return isOnTheJob && !isShutOut && unbugged.length > 0
    ? slipIn(board, officer, unbugged)
    : leave(board, officer, deeds);
}

/** Beside a person, who does the job: it stays where it started, and fights only a guard who is already hostile. */
export function keepWatch(board: Board, officer: Officer): Order | undefined {
  if (board.sites.some(({ kind, state }) => kind === 'bug' && state === 'done'))
    return bugTheClub(board, officer);
  const hostiles = hostileGuards(board, officer);
  return bestAttack(board, officer, hostiles.slice(0, 2), QUIETLY);
}

function bestTalker(board: Board): Officer | undefined {
  return minBy(
    officers(board).filter(isStanding),
    ({ profile }) => -profile.intuition - (profile.skills.negotiate ?? 0),
  );
}

function talkIn(board: Board, officer: Officer, words: readonly Deed[]): Order | undefined {
  const nearest = sortBy(words, ({ subject }) => gapBetween(officer, must(subject)));
  return (
    firstOf(nearest, (deed) => doing(board, deed)) ??
    firstOf(nearest.slice(0, 1), ({ subject }) => walkUpTo(board, officer, must(subject), 1))
  );
}

/** The corner that the fewest guards could see by turning round. */
function nookOf(board: Board, officer: Officer, { x, y, width, height }: Room): Point | undefined {
  const [field, inset] = [fieldFor(board, officer), officer.radius + CM / 10];
  const spots = corners({ x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset });
  return minBy(
    spots.filter((at) => canStand(field, at)),
    (at) => exposure(board, at) * 100 * CM + distance(at, officer.at),
  );
}

function exposure(board: Board, at: Point): number {
  return suspects(board).filter((guard) => isStanding(guard) && hasLineOfSight(board, guard.at, at)).length;
}

/** A guard with an officer in view never looks away, so the waiting is done in hiding. */
function slipIn(board: Board, officer: Officer, offices: readonly Room[]): Order | undefined {
  const nearest = sortBy(offices, (office) => distance(centreOf(office), officer.at));
  const step = firstOf(nearest, (office) => walkTo(board, officer, nookOf(board, officer, office), UNSEEN));
  const isWatched = suspects(board).some((guard) => isStanding(guard) && canSee(board, guard, officer));
  const hide: Order = { type: 'hide' };
  return step ?? (isWatched && isLegal(board, hide) ? hide : undefined);
}

function inOffice(board: Board, officer: Officer, office: Room, deeds: readonly Deed[]): Order | undefined {
  const hall = centreOf(roomOf(board.terrain, 'hall'));
  const plant = deeds.find(({ id }) => id === `bug:${office.id}`);
  if (!plant) return walkTowards(board, officer, hall, UNSEEN);
  const { moved, acted } = must(board.turn);
  const planting = doing(board, plant);
  // With the whole turn in hand, only having been seen stands in the way, and that takes a fresh visit.
  if (!planting && moved === 0 && !acted) return walkTowards(board, officer, hall);
  const toNook =
    exposure(board, officer.at) > 0 && walkTo(board, officer, nookOf(board, officer, office), UNSEEN);
  return toNook || planting;
}

function leave(board: Board, officer: Officer, deeds: readonly Deed[]): Order | undefined {
  const exit = must(deeds.find(({ id }) => id === 'leave'));
  const { rooms, doors } = board.terrain;
  if (!rooms.some((room) => isInside(room, officer.at)))
    return doing(board, exit) ?? walkTowards(board, officer, must(exit.subject).at);
  // Indoors the nearest edge changes with every step, so they make for the nearest way out.
  const ways = doors.filter((door) => door.state === 'guarded' && doorState(board, door) !== 'guarded');
  const door = minBy(ways, ({ a }) => distance(a, officer.at));
  return door && walkTowards(board, officer, beyond(board, door));
}

function beyond({ terrain }: Board, { a, b }: Door): Point {
  const sides = [90, 270].map((turn) => ahead(between(a, b, 0.5), bearing(a, b) + turn, 9 * CM));
  return must(minBy(sides, (at) => -distance(at, centreOf(roomOf(terrain, 'hall')))));
}
