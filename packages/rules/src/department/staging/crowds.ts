import { must, rollDie, type Procedure } from '../../core/index.ts';
import {
  distanceToRegion,
  isInside,
  within,
  type Disc,
  type Point,
  type Region,
} from '../../geometry/index.ts';
import { allModels, baseAt, haltTravel, modelOf, type Board, type BoardPlay, type Crowd } from '../board.ts';
import { sufferHarm } from '../combat/damage.ts';
import { isReachable } from '../maps/open-ground.ts';
import { isStanding, type Model } from '../cast/models.ts';
import { goalRoll } from '../dice/pools.ts';
import { orderedRoll } from '../dice/rolls.ts';
import { levelAt } from '../ground/survey.ts';
import { CROWD_RADIUS, type Terrain } from '../ground/terrain.ts';

const DISPERSES_ON = 4;
const TRAMPLING = { tn: 3, damageNumber: 4, plight: 'is trampled' };

export function newCrowd(id: string, { x, y }: Point): Crowd {
  return { id, x, y, mood: 'calm', protests: 0, investigated: false, dispersesOn: DISPERSES_ON };
}

/** One that nobody can get to is left out, since a mission may ask for every crowd to be canvassed. */
export function drawnCrowds(terrain: Terrain): Crowd[] {
  return (terrain.drawn?.crowds ?? [])
    .filter((at) => isReachable(terrain, at))
    .map((at, index) => newCrowd(`drawn-crowd-${index + 1}`, at));
}

export function placeCrowds(play: BoardPlay, places: readonly Point[]): void {
  const crowds = [
    ...places.map((at, index) => newCrowd(`crowd-${index + 1}`, at)),
    ...drawnCrowds(play.world.terrain),
  ];
  play.edit((board) => void (board.crowds = crowds));
}

export function changeCrowd(play: BoardPlay, id: string, changes: Partial<Crowd>): void {
  play.edit(({ crowds }) => void Object.assign(must(crowds.find((crowd) => crowd.id === id)), changes));
}

export function markerOf({ x, y }: Point): Disc {
  return { at: { x, y }, radius: CROWD_RADIUS };
}

export function regionOf(crowd: Crowd): Region {
  return crowd.room ?? markerOf(crowd);
}

/** A room's crowd ends at its walls, so it is near only those inside. */
export function gapFromCrowd(crowd: Crowd, { at, radius }: Disc): number {
  if (crowd.room) return isInside(crowd.room, at) ? 0 : Infinity;
  return Math.max(0, distanceToRegion(markerOf(crowd), at) - radius);
}

export function gapToCrowd(board: Board, at: Point): number {
  return Math.min(...board.crowds.map((crowd) => gapFromCrowd(crowd, baseAt(board, at))));
}

/** Touching a crowd is being in it. Nobody on a roof is in one. */
export function crowdsAround(board: Board, at: Point): Crowd[] {
  const touched = board.crowds.filter((crowd) => within(gapFromCrowd(crowd, baseAt(board, at)), 0));
  return touched.length > 0 && levelAt(board.terrain, at).heightCm > 0 ? [] : touched;
}

interface Commotion {
  readonly downed?: readonly Model[];
  /** Those who traded blows. A Grapple does not count. */
  readonly melee?: readonly Model[];
  /** The centre of a radius attack of DN5 or more. */
  readonly blast?: Point;
}

/** Missions: Dispersing the Crowd. A crowd tests once, however many reasons it has. */
export function* stirCrowds(play: BoardPlay, { downed = [], melee = [], blast }: Commotion): Procedure {
  for (const crowd of play.world.crowds) {
    const isStirred =
      downed.some((model) => within(gapFromCrowd(crowd, model), 4)) ||
      melee.some((model) => within(gapFromCrowd(crowd, model), 0)) ||
      (blast && within(gapFromCrowd(crowd, { at: blast, radius: 0 }), 6));
    if (isStirred) yield* testDispersal(play, crowd.id);
  }
}

/** Trampling spares nobody. */
export function* testDispersal(play: BoardPlay, id: string): Procedure {
  const crowd = play.world.crowds.find((each) => each.id === id);
  if (!crowd) return;
  const face = yield* rollDie(`disperse:${id}`);
  const scatters = face >= crowd.dispersesOn;
  const text = scatters ? 'The crowd scatters.' : `The crowd stays: it goes on ${crowd.dispersesOn}+.`;
  play.emit('everyone', { type: 'table-roll', face, text });
  if (!scatters) return;
  const caught = allModels(play.world).filter(
    (model) => isStanding(model) && crowdsAround(play.world, model.at).includes(crowd),
  );
  play.edit((board) => void (board.crowds = board.crowds.filter((each) => each.id !== id)));
  haltTravel(play);
  for (const { id: model, name } of caught) {
    const roll = goalRoll(play.world, modelOf(play.world, model), 'footing', 'Keep footing', {
      attribute: 'prowess',
    });
    const { verdict } = yield* orderedRoll(
      play,
      roll,
      { tn: TRAMPLING.tn },
      `${name} is in the stampede`,
      'Fail, and be trampled at DN4.',
    );
    if (verdict !== 'passed') yield* sufferHarm(play, model, TRAMPLING);
  }
}
