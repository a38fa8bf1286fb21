import { minBy, must, type Procedure } from '../../../core/index.ts';
import { bearing, centreOf, CM, isInside, nearestRoom, within, type Point } from '../../../geometry/index.ts';
import { allModels, officers, suspectOf, suspects, type Board } from '../../board.ts';
import { sufferFreeAttacks } from '../../combat/breaking-away.ts';
import { change, type BoardPlay } from '../../play.ts';
import { placeInStairwell } from '../../staging/stairwells.ts';
import { nearestEdge } from '../../missions/leaving.ts';
import { floorAt, floorInProse, isInStairwell, stairwellOf } from '../../missions/stairs.ts';
import { gapBetween, isStanding, type Officer, type Suspect } from '../../cast/models.ts';
import { fieldFor } from '../../ground/movement.ts';
import { hasLineOfSight } from '../../ground/sight.ts';
import { rollOnTable } from '../../subroutines/activation.ts';
import { getAway } from '../../subroutines/flight.ts';
import { rush } from '../../subroutines/rushing.ts';
import type { Room } from '../../ground/terrain.ts';
import { announce, tell } from '../../telling.ts';
import { compoundFloorAt, surfaceOf } from './plot.ts';

function standingOn(board: Board, floor: Room): Officer[] {
  return officers(board).filter((officer) => isStanding(officer) && isInside(floor, officer.at));
}

/** Prime Suspects: Raising the Alarm. Out in the desert they skip the table until they have a line of sight. */
export function reinforce(play: BoardPlay, suspect: Suspect): Procedure | undefined {
  const board = play.world;
  if (suspect.role !== 'reinforcement' || compoundFloorAt(board, suspect.at)) return undefined;
  const inSight = officers(board).filter(
    (officer) => isStanding(officer) && hasLineOfSight(board, suspect.at, officer.at),
  );
  const nearest = minBy(inSight, (officer) => gapBetween(officer, suspect));
  if (!nearest) {
    announce(play, suspect.id, 'charges towards the team.');
    return hunt(play, suspect);
  }
  change(play, suspect.id, { facing: bearing(suspect.at, nearest.at) });
  return rollOnTable(play, suspect.id);
}

/** For the nearest officer on this level, or else by the stairs. */
export function* hunt(play: BoardPlay, suspect: Suspect): Procedure {
  const board = play.world;
  const here = standingOn(board, must(floorAt(board, suspect.at)));
  const nearest = minBy(here, (officer) => gapBetween(officer, suspect));
  const elsewhere = officers(board).find(isStanding);
  if (nearest) yield* rush(play, suspect.id, nearest);
  else if (elsewhere) yield* makeFor(play, suspect, must(floorAt(board, elsewhere.at)));
}

export function isAlone(board: Board, { at }: Suspect): boolean {
  return standingOn(board, must(floorAt(board, at))).length === 0;
}

/** As for an officer, the stairs take the whole Move of someone who begins in them. */
function* makeFor(play: BoardPlay, suspect: Suspect, floor: Room): Procedure {
  const board = play.world;
  const isThere = isInStairwell(board, suspect.at);
  const stairwell = stairwellOf(board, isThere ? floor : must(floorAt(board, suspect.at)));
  const at = placeInStairwell(board, stairwell, suspect);
  if (!isThere) return void (yield* rush(play, suspect.id, { at: at ?? centreOf(stairwell) }));
  if (!at) return tell(play, suspect.id, 'finds the stairs blocked.');
  yield* sufferFreeAttacks(play, suspect.id);
  if (!isStanding(suspectOf(play.world, suspect.id))) return undefined;
  change(play, suspect.id, { at });
  return tell(play, suspect.id, `takes the stairs to ${floorInProse(floor)}.`);
}

/** The only edges are the desert's. */
export function* runForDesert(play: BoardPlay, suspect: Suspect): Procedure {
  const surface = surfaceOf(play.world);
  if (isInside(surface, suspect.at)) yield* rush(play, suspect.id, nearestEdge(surface, suspect));
  else yield* makeFor(play, suspect, surface);
}

export function letRunnersGo(play: BoardPlay): void {
  const surface = surfaceOf(play.world);
  for (const suspect of suspects(play.world)) {
    const isRunning =
      isStanding(suspect) && suspect.subroutine === 'fleeing' && isInside(surface, suspect.at);
    if (isRunning && within(gapBetween({ ...suspect, radius: 0 }, nearestEdge(surface, suspect)), 0.2))
      getAway(play, suspect.id);
  }
}

/** Every base is in the way (H-1), so the fallen would otherwise seal the only stairs. */
export function clearStairs(play: BoardPlay): void {
  for (const model of allModels(play.world)) {
    const board = play.world;
    if (isStanding(model) || model.condition === 'escaped' || !isInStairwell(board, model.at)) continue;
    const middle = centreOf(stairwellOf(board, must(floorAt(board, model.at))));
    const isClear = (at: Point): boolean => gapBetween({ at: middle, radius: 0 }, { at }) > 5.5 * CM;
    const at = nearestRoom(fieldFor(board, model), model.at, isClear);
    if (!at) continue;
    change(play, model.id, { at });
    tell(play, model.id, 'is dragged off the stairs.');
  }
}
