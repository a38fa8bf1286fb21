import { must, sortBy } from '@stakeout/rules/core';
import {
  deedsFor,
  gapBetween,
  hasGun,
  isStanding,
  knownSuspects,
  markerOf,
  skillProblem,
  WEAPONS,
  type Board,
  type Officer,
  type Order,
  type Subject,
  type Suspect,
} from '@stakeout/rules/department';
import { CM, within } from '@stakeout/rules/geometry';
import { bestAttack, closeIn, search, type Doctrine } from './fighting.ts';
import { doing, firstOf, isLegal } from './orders.ts';
import { walkUpTo } from './walking.ts';

const TAKE_ALIVE: Doctrine = {
  worth: [
    ['arrest', 1],
    ['grapple', 1],
    ['negotiate', 1],
  ],
  charge: 1,
  iapCost: 0.2,
};

/** A case needs prisoners who can talk, so there a gun that cannot stun is only for answering another. */
function holdsFire({ prime }: Board, { weapons }: Officer, foes: readonly Suspect[]): boolean {
  return (
    prime !== null &&
    !weapons.some((weapon) => WEAPONS[weapon].canSetToStun) &&
    !foes.some((foe) => foe.subroutine === 'hostile' && hasGun(foe))
  );
}

/** Missions 1 to 4: arrest whoever is wanted, look for whoever is hiding, and otherwise go to the nearest business. */
export function workTheStreet(board: Board, officer: Officer): Order | undefined {
  const business = sortBy(
    knownSuspects(board).filter(
      (suspect) =>
        isStanding(suspect) &&
        (suspect.wanted || suspect.lead === 'open' || suspect.subroutine === 'hostile'),
    ),
    (suspect) => gapBetween(officer, suspect) - (suspect.wanted ? 15 * CM : 0),
  );
  const foes = business.filter(
    ({ wanted, subroutine, hidden }) => !hidden && (wanted || subroutine === 'hostile'),
  );
  const chores = deedsFor(board, officer).filter(
    ({ pressing, skill }) => pressing && !skillProblem(officer, skill),
  );
  const now =
    bestAttack(board, officer, foes.slice(0, 3), holdsFire(board, officer, foes) ? TAKE_ALIVE : undefined) ??
    search(board, officer, business) ??
    firstOf(chores, (deed) => doing(board, deed)) ??
    curiosity(board, officer);
  if (now || foes.some((foe) => within(gapBetween(officer, foe), 0))) return now;
  const errands = sortBy(
    [
      ...chores.flatMap(({ subject, withinCm = 0 }) => (subject ? [{ subject, withinCm }] : [])),
      ...uncanvassed(board).map((subject) => ({ subject, withinCm: 0 })),
    ],
    ({ subject }) => gapBetween(officer, subject),
  );
  // A cold trail can take all day, so it waits until the errands are run.
  const trails = business.filter(({ hidden }) => !hidden || errands.length === 0).slice(0, 3);
  return (
    firstOf(trails, (suspect) => closeIn(board, officer, suspect)) ??
    firstOf(errands, ({ subject, withinCm }) =>
      within(gapBetween(officer, subject), withinCm)
        ? undefined
        : walkUpTo(board, officer, subject, withinCm),
    )
  );
}

/** Only the sweep asks for it: elsewhere a crowd is nothing but trouble. */
function uncanvassed({ mission, crowds }: Board): Subject[] {
  return crowds
    .filter(({ investigated }) => mission === 'the-murder-sweep' && !investigated)
    .map((crowd) => ({ id: crowd.id, name: 'the crowd', ...markerOf(crowd) }));
}

/** With the turn's movement spent, an action to spare goes on whatever can be learnt from here. */
function curiosity(board: Board, officer: Officer): Order | undefined {
  const { moveLeft, acted } = must(board.turn);
  if (officer.hidden || acted || moveLeft > 0) return undefined;
  const types = ['question', 'verbal-test', 'scan'] as const;
  return knownSuspects(board)
    .flatMap(({ id }) => types.map((type): Order => ({ type, target: id })))
    .find((order) => isLegal(board, order));
}
