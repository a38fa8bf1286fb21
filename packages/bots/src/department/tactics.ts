import { minBy, must, range, sortBy } from '@stakeout/rules/core';
import {
  chanceOf,
  chanceOfPlan,
  extraDiceRange,
  fieldFor,
  gapBetween,
  isStanding,
  knownSuspects,
  officerOf,
  orderOn,
  planOrder,
  routeToModel,
  type Board,
  type Officer,
  type Order,
  type Plan,
  type Suspect,
  type TargetedAction,
} from '@stakeout/rules/department';
import { ahead, bearing, CM, distance, endOf, nearestRoom, type Point } from '@stakeout/rules/geometry';

/** How much a success is worth, against 1 for an arrest. */
const WORTH: readonly (readonly [TargetedAction, number])[] = [
  ['arrest', 1],
  ['grapple', 1],
  ['negotiate', 1],
  ['shoot', 0.6],
  ['strike', 0.05],
];
const IAP_COST = 0.2;

/** Arrest whoever is wanted, look for whoever is hiding, and otherwise close in on the nearest business. */
export function chooseOrder(board: Board): Order | undefined {
  const officer = officerOf(board, must(board.turn).officer);
  const business = knownSuspects(board).filter(
    (suspect) => isStanding(suspect) && (suspect.wanted || suspect.lead === 'open'),
  );
  const nearest = sortBy(
    business,
    (suspect) => gapBetween(officer, suspect) - (suspect.wanted ? 15 * CM : 0),
  );
  const wanted = nearest.filter((suspect) => suspect.wanted && !suspect.hidden).slice(0, 3);
  const searches = nearest
    .filter((suspect) => suspect.hidden && gapBetween(officer, suspect) < 20 * CM)
    .map(({ id }): Order => ({ type: 'notice', target: id }));
  const isLegal = (order: Order): boolean => planOrder(board, order).ok;
  return (
    bestAttack(board, officer, wanted) ??
    searches.find(isLegal) ??
    curiosity(board, officer).find(isLegal) ??
    nearest
      .slice(0, 3)
      .flatMap((suspect) => approaches(board, officer, suspect))
      .find(isLegal)
  );
}

function bestAttack(board: Board, officer: Officer, wanted: readonly Suspect[]): Order | undefined {
  if (must(board.turn).acted) return undefined;
  const options = wanted.flatMap(({ id }) => [
    ...WORTH.map(([type, worth]) => ({ order: orderOn(board, type, id), worth })),
    { order: { type: 'charge', target: id, attack: 'grapple' } satisfies Order, worth: 1 },
  ]);
  const scored = options.flatMap(({ order, worth }) => {
    const plan = planOrder(board, order);
    if (!plan.ok) return [];
    const extraDice = bestExtraDice(officer, plan);
    const chance = chanceOfPlan(plan, extraDice) ?? 1;
    return [{ order: { ...order, extraDice }, score: chance * worth - IAP_COST * (plan.iap?.length ?? 0) }];
  });
  return minBy(
    scored.filter(({ score }) => score > 0),
    ({ score }) => -score,
  )?.order;
}

function bestExtraDice(officer: Officer, { check }: Plan): number {
  if (!check) return 0;
  const { min, max } = extraDiceRange(officer, check);
  return must(minBy(range(min, max), (dice) => -(chanceOf(check, dice) ?? 0)));
}

/** With the turn's movement spent, an action to spare goes on whatever can be learnt from here. */
function curiosity(board: Board, officer: Officer): Order[] {
  if (officer.hidden || must(board.turn).moveLeft > 0) return [];
  const types = ['question', 'verbal-test', 'scan'] as const;
  return knownSuspects(board).flatMap(({ id }) => types.map((type) => ({ type, target: id })));
}

function approaches(board: Board, officer: Officer, suspect: Suspect): Order[] {
  if (must(board.turn).moveLeft === 0) return [];
  const to = destination(board, officer, suspect);
  if (!to || distance(to, officer.at) < CM / 2) return [];
  return distance(to, officer.at) > 7 * CM
    ? [
        { type: 'run', to },
        { type: 'move', to },
      ]
    : [{ type: 'move', to }];
}

/** From a marker with nobody at it, they carry on towards the middle of the board. */
function destination(board: Board, officer: Officer, suspect: Suspect): Point | undefined {
  if (!suspect.hidden) {
    const route = routeToModel(board, officer, suspect);
    return route && endOf(route);
  }
  const { x, y } = board.terrain.crossing;
  const wanted =
    gapBetween(officer, suspect) > CM ? suspect.at : ahead(suspect.at, bearing(suspect.at, { x, y }), 6 * CM);
  return nearestRoom(fieldFor(board, officer), wanted);
}
