import { range, type Procedure } from '../../core/index.ts';
import {
  bearing,
  CM,
  cutOnEntering,
  cutToBudget,
  distance,
  nearestRoom,
  type Path,
} from '../../geometry/index.ts';
import { CHARGE_BONUS, hasGun, planCloseAttack, planShot } from '../attacks.ts';
import {
  change,
  inContact,
  isStanding,
  officerOf,
  suspectOf,
  type Board,
  type BoardPlay,
  type ModelId,
  type Officer,
  type Suspect,
} from '../board.ts';
import { resolveAttack } from '../combat.ts';
import { coverAgainst, crowdsAround, hardCoverSpots } from '../cover.ts';
import { tell } from '../events.ts';
import { earnsChargeBonus, fieldFor, fullMove, routeTo, routeToModel, routeToNearest } from '../movement.ts';
import type { Modifier } from '../pools.ts';
import { rollRunningDistance } from '../running.ts';
import { BASE_RADIUS, CROWD_RADIUS } from '../terrain.ts';
import { walk } from '../walking.ts';
import { assess } from './awareness.ts';
import { follow } from './flight.ts';

export type Tactic = 'advance' | 'cover-and-fire' | 'all-out';

/** What an attacking result comes to for someone with no gun, or no room to use one. */
export function tacticText(
  suspect: Suspect,
  target: Officer | undefined,
  result: string,
): string | undefined {
  if (!target || !['advance', 'cover-and-fire', 'all-out'].includes(result)) return undefined;
  if (inContact(suspect, target)) return 'fights hand to hand';
  return hasGun(suspect) ? undefined : 'charges';
}

/** Stops short of the target and of any crowd, since either would spoil the shot (H-6). */
function routeToAdvance(board: Board, suspect: Suspect, target: Officer): Path | undefined {
  const route = routeToModel(board, suspect, target, CM);
  const inside = crowdsAround(board, suspect.at);
  const ahead = board.crowds.filter((crowd) => !inside.includes(crowd));
  return (
    route &&
    cutOnEntering(
      route,
      ahead.map((at) => ({ at, radius: CROWD_RADIUS + BASE_RADIUS + CM / 10 })),
    )
  );
}

/** NPCs: Hostile Subroutine. A gunman in contact fights in melee. */
export function* attack(play: BoardPlay, id: ModelId, target: Officer, tactic: Tactic): Procedure {
  const suspect = suspectOf(play.world, id);
  if (inContact(suspect, target)) return yield* strike(play, id, target.id);
  if (!hasGun(suspect)) {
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

export function* strike(play: BoardPlay, id: ModelId, target: ModelId, bonus: Modifier[] = []): Procedure {
  const suspect = suspectOf(play.world, id);
  const plan = planCloseAttack(play.world, suspect, officerOf(play.world, target), 'blow', bonus);
  if (plan.ok && isStanding(suspect)) yield* resolveAttack(play, plan.attack);
}

function* charge(play: BoardPlay, id: ModelId, target: ModelId): Procedure {
  const suspect = suspectOf(play.world, id);
  const field = fieldFor(play.world, suspect);
  const route = routeToModel(play.world, suspect, officerOf(play.world, target)) ?? [suspect.at];
  const path = route.length > 1 ? cutToBudget(field, route, yield* rollRunningDistance(play, id)) : route;
  yield* walk(play, id, path);
  yield* strike(play, id, target, earnsChargeBonus(field, path) ? [CHARGE_BONUS] : []);
}

function* fire(play: BoardPlay, id: ModelId, target: ModelId): Procedure {
  const suspect = suspectOf(play.world, id);
  const officer = officerOf(play.world, target);
  const plan = planShot(play.world, suspect, officer);
  change(play, id, { facing: bearing(suspect.at, officer.at) });
  if (plan.ok) yield* resolveAttack(play, plan.attack);
  else tell(play, id, `has no shot. ${plan.reason}.`);
}

/** Cover only counts if they can still fire from it (H-6). Failing that, they head for the nearest. */
function* takeCover(play: BoardPlay, suspect: Suspect, target: Officer): Procedure {
  const board = play.world;
  if (isFiringPosition(board, suspect, target)) return;
  const spots = hardCoverSpots(board.terrain).filter((at) => crowdsAround(board, at).length === 0);
  const reach = fullMove(suspect);
  const canFireFrom = spots.filter(
    (at) => distance(at, suspect.at) <= 2 * reach && planShot(board, { ...suspect, at }, target).ok,
  );
  const covered = canFireFrom.filter((at) => coverAgainst(board, target.at, at).length > 0);
  const path =
    routeToNearest(board, suspect, covered) ??
    routeToNearest(board, suspect, canFireFrom) ??
    routeToNearest(board, suspect, spots);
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
