import { must, type Procedure } from '../core/index.ts';
import {
  CM,
  costOf,
  cutOnEntering,
  distance,
  endOf,
  gap,
  nearestRoom,
  TOLERANCE,
  within,
  type Path,
} from '../geometry/index.ts';
import {
  allModels,
  baseAt,
  change,
  foesInContact,
  gapBetween,
  isHiddenSuspect,
  isStanding,
  modelOf,
  officers,
  suspects,
  type Board,
  type BoardPlay,
  type Model,
  type ModelId,
  type Suspect,
} from './board.ts';
import { sufferFreeAttacks } from './breaking-away.ts';
import { audienceFor, who } from './events.ts';
import { missionOf } from './missions/index.ts';
import { fieldFor, movedAlong } from './movement.ts';
import { reveal } from './secrets.ts';
import { hasLineOfSight } from './sight.ts';
import { BASE_RADIUS } from './terrain.ts';

export interface Stop {
  readonly path: Path;
  /** Who cuts the move short. */
  readonly meets?: Suspect;
}

/**
 * Missions: Mission Events. An officer's move stops at the first event on it, or on touching a
 * hidden suspect. On the known board this is the preview; on the true board it is what happens.
 */
export function firstStop(board: Board, path: Path): Stop {
  const zones = [
    ...missionOf(board).triggers.flatMap(({ withinCm, subjects }) =>
      subjects(board).map((suspect) => ({ suspect, withinCm })),
    ),
    ...suspects(board)
      .filter(isHiddenSuspect)
      .map((suspect) => ({ suspect, withinCm: 0 })),
  ];
  return zones.reduce<Stop>(
    (stop, { suspect, withinCm }) => {
      const radius = 2 * BASE_RADIUS + withinCm * CM;
      const shorter = cutInSight(board, stop.path, suspect, radius);
      return shorter ? { path: shorter, meets: suspect } : stop;
    },
    { path },
  );
}

/** Nobody is approached through a wall, so where one hides the suspect the path goes on, to closer rings. */
function cutInSight(board: Board, path: Path, { at }: Suspect, radius: number): Path | undefined {
  for (let ring = radius; ring >= 2 * BASE_RADIUS; ring -= CM / 2) {
    const cut = cutOnEntering(path, [{ at, radius: ring }]);
    if (distance(endOf(cut), at) > ring + TOLERANCE) break;
    if (hasLineOfSight(board, endOf(cut), at)) return cut;
  }
  return undefined;
}

export interface Walk {
  readonly cost: number;
  readonly interrupted: boolean;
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
  if (!isStanding(mover)) return { cost: 0, interrupted: true };
  const { path, meets }: Stop = mover.side === 'police' ? firstStop(play.world, planned) : { path: planned };
  const cost = costOf(fieldFor(play.world, mover), path);
  const { at, facing } = movedAlong(mover, path);
  change(play, id, { at, facing });
  play.emit(audienceFor(play, id), { type: 'moved', who: who(mover), path });
  yield* settle(play);
  return { cost, interrupted: meets !== undefined };
}

/** Works out what follows from where everyone now stands. */
export function* settle(play: BoardPlay): Procedure {
  makeRoom(play);
  for (const model of allModels(play.world)) {
    if (model.hidden && isStanding(model) && foesInContact(play.world, model).length > 0)
      reveal(play, model.id, 'is found at arm’s length.');
  }
  const due = nextEvent(play);
  if (!due) return;
  yield* due;
  // An event can bring new models onto the board.
  yield* settle(play);
}

function nextEvent(play: BoardPlay): Procedure | undefined {
  const board = play.world;
  for (const { withinCm, subjects, resolve } of missionOf(board).triggers) {
    for (const subject of subjects(board)) {
      const officer = officers(board).find(
        (model) =>
          isStanding(model) &&
          within(gapBetween(model, subject), withinCm) &&
          hasLineOfSight(board, model.at, subject.at),
      );
      if (officer) return resolve(play, officer.id, subject.id);
    }
  }
  return undefined;
}

/** Others move as if a hidden suspect were not there, so it is the hidden one who gives way (H-1). */
export function makeRoom(play: BoardPlay): void {
  for (const suspect of suspects(play.world).filter(isHiddenSuspect)) {
    const others = allModels(play.world).filter(
      (model) => model.id !== suspect.id && model.condition !== 'escaped',
    );
    if (!others.some((other: Model) => gap(baseAt(other.at), baseAt(suspect.at)) < -TOLERANCE)) continue;
    const field = { ...fieldFor(play.world), bases: others.map(({ at }) => baseAt(at)) };
    change(play, suspect.id, { at: must(nearestRoom(field, suspect.at), 'room on the board') });
  }
}
