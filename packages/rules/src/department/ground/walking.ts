import { must, type Procedure } from '../../core/index.ts';
import {
  ahead,
  bearing,
  canStand,
  CM,
  costOf,
  cutOnEntering,
  distance,
  distanceTo,
  endOf,
  findPath,
  isClear,
  nearestRoom,
  rounded,
  TOLERANCE,
  within,
  type Path,
  type Point,
} from '../../geometry/index.ts';
import { opponentsOf } from '../combat/attacks.ts';
import { allModels, baseAt, foesInContact, modelOf, officers, type Board } from '../board.ts';
import { sufferFreeAttacks } from '../combat/breaking-away.ts';
import { who } from '../events.ts';
import { riskFire } from '../combat/hazards.ts';
import { change, haltTravel, type BoardPlay, type Subject, type Trigger } from '../play.ts';
import { audienceFor, tell } from '../telling.ts';
import { displace, makeRoom, touching } from './making-room.ts';
import { areFoes, gapBetween, isSecret, isStanding, type Model, type ModelId } from '../cast/models.ts';
import { fieldFor, movedAlong } from './movement.ts';
import { reveal } from '../secrets.ts';
import { hasLineOfSight } from './sight.ts';
import { levelAt } from './survey.ts';

export interface Stop {
  readonly path: Path;
  /** What cuts the move short. */
  readonly meets?: Subject;
  /** It also ends the turn's movement. */
  readonly isBarrier?: boolean;
}

/**
 * Missions: Mission Events. An officer's move stops at the first event on it, or on touching a
 * hidden foe. On the known board this is the preview; on the true board it is what happens.
 */
export function firstStop(board: Board, triggers: readonly Trigger[], mover: Model, path: Path): Stop {
  const start = baseAt(board, must(path[0]));
  const zones = [
    ...triggers.flatMap(({ withinCm, subjects, resolve }) =>
      subjects(board)
        .filter((subject) => resolve !== undefined || !within(gapBetween(start, subject), withinCm))
        .map((subject) => ({ subject, withinCm, isBarrier: !resolve })),
    ),
    ...allModels(board)
      .filter((model) => isSecret(model) && areFoes(mover, model))
      .map((subject) => ({ subject, withinCm: 0, isBarrier: false })),
  ];
  return zones.reduce<Stop>(
    (stop, { subject, withinCm, isBarrier }) => {
      const shorter = cutInSight(board, stop.path, subject, withinCm);
      return shorter ? { path: shorter, meets: subject, isBarrier } : stop;
    },
    { path },
  );
}

/** Nothing is approached through a wall, so where one hides the subject the path goes on, to closer rings. */
function cutInSight(board: Board, path: Path, { at, radius }: Subject, withinCm: number): Path | undefined {
  const touching = radius + board.terrain.baseRadius;
  for (let ring = touching + withinCm * CM; ring >= touching; ring -= CM / 2) {
    const cut = cutOnEntering(path, [{ at, radius: ring }]);
    if (distance(endOf(cut), at) > ring + TOLERANCE) break;
    if (isApproachable(board, endOf(cut), at)) return cut;
  }
  return undefined;
}

function isApproachable(board: Board, from: Point, at: Point): boolean {
  return levelAt(board.terrain, from) === levelAt(board.terrain, at) && hasLineOfSight(board, from, at);
}

export interface Walk {
  readonly cost: number;
  readonly interrupted: boolean;
  readonly barred?: boolean;
}

/** Moves a model along a path already cut to its allowance, with free attacks first and events after. */
export function* walk(
  play: BoardPlay,
  id: ModelId,
  planned: Path,
  { provokes = true } = {},
): Procedure<Walk> {
  if (planned.length < 2) return { cost: 0, interrupted: false };
  if (provokes) yield* sufferFreeAttacks(play, id);
  const mover = modelOf(play.world, id);
  // A free attack can knock the mover out, down or off the path.
  if (!isStanding(mover) || distance(mover.at, must(planned[0])) > 0) return { cost: 0, interrupted: true };

  const { path, meets, isBarrier }: Stop =
    mover.side === 'police'
      ? firstStop(play.world, play.mission.triggers, mover, planned)
      : { path: planned };
  const cost = costOf(fieldFor(play.world, mover), path);
  const { at, facing } = movedAlong(mover, path);
  change(play, id, { at, facing });
  play.emit(audienceFor(play, id), { type: 'moved', who: who(mover), path });
  if (meets) haltTravel(play);
  yield* arrive(play, id, path);
  return { cost, interrupted: meets !== undefined, barred: isBarrier };
}

/** What follows from a model's having come this way. */
export function* arrive(play: BoardPlay, id: ModelId, path: Path): Procedure {
  makeRoom(play);
  splitMelee(play, id);
  yield* riskFire(play, id);
  const { afterWalk } = play.mission;
  if (afterWalk && modelOf(play.world, id).side === 'police') yield* afterWalk(play, id, path);
  yield* settle(play);
}

/** Actions and Combat: Aid in Close Combat. The newcomer takes one of a friend's several foes 1 cm aside. */
function splitMelee(play: BoardPlay, id: ModelId): void {
  const board = play.world;
  const helper = modelOf(board, id);
  const [foe, ...others] = opponentsOf(board, helper);
  if (!foe || others.length > 0 || isSecret(helper)) return;
  const fighters = opponentsOf(board, foe);
  if (!fighters.includes(helper)) return;
  const friend = fighters.find(
    (model) => model.id !== id && !areFoes(helper, model) && opponentsOf(board, model).length > 1,
  );
  if (!friend) return;
  const aside = ({ at }: Model): Point => rounded(ahead(at, bearing(friend.at, foe.at), CM));
  const field = fieldFor(board, helper, { except: foe });
  if (
    ![helper, foe].every((model) => canStand(field, aside(model)) && isClear(field, model.at, aside(model)))
  )
    return;
  for (const model of [foe, helper]) displace(play, model.id, aside(model));
  tell(play, id, `takes ${foe.name} off ${friend.name}.`);
}

/** Works out what follows from where everyone now stands. */
export function* settle(play: BoardPlay): Procedure {
  clearDoorways(play);
  makeRoom(play);
  for (const model of touching(play.world)) {
    if (model.hidden && isStanding(model) && foesInContact(play.world, model).length > 0)
      reveal(play, model.id, 'is found at arm’s length.');
  }
  const { react } = play.mission;
  if (react) yield* react(play);
  const due = nextEvent(play);
  if (!due) return;
  haltTravel(play);
  yield* due;
  // An event can bring new models onto the board.
  yield* settle(play);
}

/** Every base is in the way (H-1), so someone who fell in a room's only door would seal it. */
function clearDoorways(play: BoardPlay): void {
  const { doors, baseRadius } = play.world.terrain;
  const isClearBy = (radii: number, at: Point): boolean =>
    doors.every((door) => distanceTo(door, at) >= radii * baseRadius);
  for (const model of allModels(play.world)) {
    if (isStanding(model) || model.condition === 'escaped' || isClearBy(3, model.at)) continue;
    const deserted = fieldFor({ ...play.world, models: {} }, model);
    const isAside = (spot: Point): boolean =>
      isClearBy(5, spot) && findPath(deserted, model.at, spot, 12 * CM) !== undefined;
    const at = nearestRoom(fieldFor(play.world, model), model.at, isAside);
    if (!at) continue;
    change(play, model.id, { at });
    tell(play, model.id, 'is dragged out of the doorway.');
  }
}

function nextEvent(play: BoardPlay): Procedure | undefined {
  const board = play.world;
  for (const { withinCm, subjects, resolve } of play.mission.triggers) {
    for (const subject of resolve ? subjects(board) : []) {
      const officer = officers(board).find(
        (model) =>
          isStanding(model) &&
          within(gapBetween(model, subject), withinCm) &&
          isApproachable(board, model.at, subject.at),
      );
      if (officer) return resolve?.(play, officer.id, subject.id);
    }
  }
  return undefined;
}
