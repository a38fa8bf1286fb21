import { memoize, range, type Procedure } from '../../core/index.ts';
import {
  bearing,
  CM,
  cutOnEntering,
  cutToBudget,
  distance,
  nearestRoom,
  type Path,
  type Point,
} from '../../geometry/index.ts';
import { CHARGE_BONUS, hasGun, planCloseAttack, planShot } from '../combat/attacks.ts';
import { modelOf, officerOf, suspectOf, type Board } from '../board.ts';
import { resolveAttack } from '../combat/combat.ts';
import { coverAgainst, coverSpots } from '../combat/cover.ts';
import type { Modifier } from '../dice/checks.ts';
import { change, type BoardPlay } from '../play.ts';
import { crowdsAround } from '../staging/crowds.ts';
import { inContact, isStanding, type ModelId, type Officer, type Suspect } from '../cast/models.ts';
import {
  earnsChargeBonus,
  fieldFor,
  fullMove,
  routeTo,
  routeToModel,
  routeToNearest,
} from '../ground/movement.ts';
import { isWinded, rollRunningDistance } from '../ground/running.ts';
import { CROWD_RADIUS } from '../ground/terrain.ts';
import { walk } from '../ground/walking.ts';
import { tell } from '../telling.ts';
import { assess } from './awareness.ts';
import { follow } from './flight.ts';
import { localRulesOf } from '../missions/local-rules.ts';

export type Tactic = 'advance' | 'cover-and-fire' | 'all-out';

/** What an attacking result comes to for someone with no gun, or no room to use one. */
export function tacticText(
  board: Board,
  suspect: Suspect,
  target: Officer | undefined,
  result: string,
): string | undefined {
  if (!target || !['advance', 'cover-and-fire', 'all-out'].includes(result)) return undefined;
  if (inContact(suspect, target)) return 'fights hand to hand';
  return mayFire(board, suspect) ? undefined : 'charges';
}

function mayFire(board: Board, suspect: Suspect): boolean {
  return hasGun(suspect) && !localRulesOf(board).holdsFire?.(board, suspect);
}

/** Stops short of the target and of any crowd, since either would spoil the shot (H-6). */
function routeToAdvance(board: Board, suspect: Suspect, target: Officer): Path | undefined {
  const route = routeToModel(board, suspect, target, CM);
  const inside = crowdsAround(board, suspect.at);
  const ahead = board.crowds.filter((crowd) => !crowd.room && !inside.includes(crowd));
  return (
    route &&
    cutOnEntering(
      route,
      ahead.map((at) => ({ at, radius: CROWD_RADIUS + suspect.radius + CM / 10 })),
    )
  );
}

/** NPCs: Hostile Subroutine. A gunman in contact fights in melee. */
export function* attack(play: BoardPlay, id: ModelId, target: Officer, tactic: Tactic): Procedure {
  const suspect = suspectOf(play.world, id);
  if (inContact(suspect, target)) return yield* strikeAt(play, id, target.id);
  const isArmed = mayFire(play.world, suspect);
  // The stunned attack from where they stand if they can, and otherwise only move.
  if (suspect.stunned)
    return isArmed && planShot(play.world, suspect, target).ok
      ? yield* fire(play, id, target.id)
      : void (yield* follow(play, id, routeToModel(play.world, suspect, target)));
  if (!isArmed) {
    if (tactic === 'all-out') yield* follow(play, id, routeToModel(play.world, suspect, target));
    return yield* charge(play, id, target.id);
  }
  if (tactic === 'advance') yield* follow(play, id, routeToAdvance(play.world, suspect, target));
  if (tactic === 'cover-and-fire') yield* takeCover(play, suspect, target);
  for (const shot of range(1, tactic === 'all-out' ? 2 : 1)) {
    const next = shot === 1 ? target : assess(play.world, suspectOf(play.world, id)).visible[0];
    if (next) yield* fire(play, id, next.id);
  }
  return undefined;
}

export function* strikeAt(play: BoardPlay, id: ModelId, target: ModelId, bonus: Modifier[] = []): Procedure {
  const suspect = suspectOf(play.world, id);
  const plan = planCloseAttack(play.world, suspect, modelOf(play.world, target), 'blow', bonus);
  if (plan.ok && isStanding(suspect) && isStanding(modelOf(play.world, target)))
    yield* resolveAttack(play, plan.attack);
}

export function* charge(play: BoardPlay, id: ModelId, target: ModelId): Procedure {
  const suspect = suspectOf(play.world, id);
  const field = fieldFor(play.world, suspect);
  const route = routeToModel(play.world, suspect, modelOf(play.world, target)) ?? [suspect.at];
  const path = route.length > 1 ? cutToBudget(field, route, yield* rollRunningDistance(play, id)) : route;
  yield* walk(play, id, path);
  if (suspect.stunned && path.length > 1) return;
  yield* strikeAt(
    play,
    id,
    target,
    !isWinded(suspect) && earnsChargeBonus(field, path) ? [CHARGE_BONUS] : [],
  );
}

function* fire(play: BoardPlay, id: ModelId, target: ModelId): Procedure {
  const suspect = suspectOf(play.world, id);
  const officer = officerOf(play.world, target);
  if (!isStanding(suspect) || !isStanding(officer)) return;
  const plan = planShot(play.world, suspect, officer);
  change(play, id, { facing: bearing(suspect.at, officer.at) });
  if (plan.ok) yield* resolveAttack(play, plan.attack);
  else tell(play, id, `has no shot. ${plan.reason}.`);
}

/** Cover only counts if they can still fire from it (H-6). Failing that, they head for the nearest. */
function* takeCover(play: BoardPlay, suspect: Suspect, target: Officer): Procedure {
  const board = play.world;
  if (isFiringPosition(board, suspect, target)) return;
  const spots = coverSpots(board.terrain);
  const isOutOfCrowds = (at: Point): boolean => crowdsAround(board, at).every(({ room }) => room);
  const reach = 2 * fullMove(suspect);
  const near = spots.filter((at) => distance(at, suspect.at) <= reach);
  const canFireFrom = memoize(
    (at: Point) => isOutOfCrowds(at) && planShot(board, { ...suspect, at }, target).ok,
  );
  const isCovered = (at: Point): boolean => canFireFrom(at) && coverAgainst(board, target.at, at).length > 0;
  const path =
    routeToNearest(board, suspect, near, isCovered) ??
    routeToNearest(board, suspect, near, canFireFrom) ??
    routeToNearest(board, suspect, spots, isOutOfCrowds);
  yield* follow(play, suspect.id, path);
}

function isFiringPosition(board: Board, suspect: Suspect, target: Officer): boolean {
  return coverAgainst(board, target.at, suspect.at).length > 0 && planShot(board, suspect, target).ok;
}

export function faceLastSighting(play: BoardPlay, id: ModelId): void {
  const { at, lastSawOfficerAt } = suspectOf(play.world, id);
  if (lastSawOfficerAt && distance(at, lastSawOfficerAt) > 0)
    change(play, id, { facing: bearing(at, lastSawOfficerAt) });
}

/** With no sighting to go on, they stand and scan. */
export function* goToLastSighting(play: BoardPlay, id: ModelId): Procedure {
  const suspect = suspectOf(play.world, id);
  const spot =
    suspect.lastSawOfficerAt && nearestRoom(fieldFor(play.world, suspect), suspect.lastSawOfficerAt);
  if (spot) yield* follow(play, id, routeTo(play.world, suspect, spot));
}
