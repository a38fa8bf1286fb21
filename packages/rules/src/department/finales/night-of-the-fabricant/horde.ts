import { minBy, must, pickAtRandom, range, type Procedure } from '../../../core/index.ts';
import { CM, distanceToRegion, nearestRoom, type Point } from '../../../geometry/index.ts';
import { CHARGE_BONUS } from '../../combat/attacks.ts';
import { allModels, foesInContact, officers, suspectOf, suspects, tally, type Board } from '../../board.ts';
import { grown, WALL } from '../../boards/shapes.ts';
import type { Gauge } from '../../missions/briefing.ts';
import { addToTally, change, type BoardPlay } from '../../play.ts';
import { headcount } from '../../staging/deployment-order.ts';
import { roomNear } from '../../missions/placement.ts';
import { gapBetween, isStanding, type ModelId, type Officer, type Suspect } from '../../cast/models.ts';
import { earnsChargeBonus, fieldFor } from '../../ground/movement.ts';
import { isWinded } from '../../ground/running.ts';
import { spawn, type Casting } from '../../staging/spawning.ts';
import { strikeAt } from '../../subroutines/aggression.ts';
import { rush } from '../../subroutines/rushing.ts';
import type { Room } from '../../ground/terrain.ts';
import { announce } from '../../telling.ts';
import { isDrone, liveTenements, outFrom, tenementAt, tenementDoors } from './tenements.ts';

/** ours, as doubling has no end. */
const MOST_PER_PLAYER = 6;
const SPAWNS_WITHIN = 5 * CM;
const THREAT = 12 * CM;
/** The role of those placed indoors, who use the Hostile table. */
export const AMBUSHER = 'ambusher';

export function playersOn(board: Board): number {
  return headcount(officers(board)).players;
}

function isGone({ condition }: Suspect): boolean {
  return condition === 'dead' || condition === 'escaped';
}

function hordeOf(board: Board): Suspect[] {
  return suspects(board).filter((suspect) => isDrone(suspect) && !isGone(suspect));
}

/** Drones leave the board for good, so a count of the models would repeat a place in the order. */
export function arrive(play: BoardPlay, casting: Casting): Procedure<ModelId> {
  const order = Math.max(-1, ...allModels(play.world).map((model) => model.order)) + 1;
  return spawn(play, { order, humanity: 'fabricant', subroutine: 'hostile', ...casting });
}

export function* buildDrone(play: BoardPlay, casting: Omit<Casting, 'name'>): Procedure {
  addToTally(play, 'drones-built');
  yield* arrive(play, { name: `Drone ${tally(play.world, 'drones-built')}`, weapon: 'knife', ...casting });
}

export function roomOutside(board: Board, wanted: Point): Point {
  return roomNear(board, wanted, (at) => !tenementAt(board, at));
}

/** Its role names the tenement that it came from. */
export function* release(play: BoardPlay, tenement: Room, count: number, players?: number): Procedure {
  for (const _ of range(1, count)) {
    const board = play.world;
    const wanted = outFrom(must(tenementDoors(board, tenement)[0]), 3 * CM);
    const isBeside = (at: Point): boolean =>
      !tenementAt(board, at) &&
      distanceToRegion(grown(tenement, WALL), at) - board.terrain.baseRadius <= SPAWNS_WITHIN &&
      allModels(board).every((model) => model.condition === 'escaped' || gapBetween(model, { at }) > CM / 4);
    if (hordeOf(board).length >= MOST_PER_PLAYER * (players ?? playersOn(board))) return;
    const at = nearestRoom(fieldFor(board), wanted, isBeside) ?? roomOutside(board, wanted);
    yield* buildDrone(play, { role: tenement.id, at, facing: 90 });
  }
}

/** They stay among the models until the round is over, as whatever is being resolved may still name them. */
export function shutDownDrones(play: BoardPlay, tenement: Room): number {
  const drones = hordeOf(play.world).filter(({ role }) => role === tenement.id);
  for (const { id } of drones) change(play, id, { condition: 'escaped', hidden: false, wanted: false });
  return drones.length;
}

export function sweepUp(play: BoardPlay): void {
  const gone = suspects(play.world).filter((suspect) => isDrone(suspect) && isGone(suspect));
  play.edit(({ models, lastSeen, secrets }) => {
    for (const { id } of gone) for (const record of [models, lastSeen, secrets.humanity]) delete record[id];
  });
}

function killedThisRound(board: Board): number {
  return suspects(board).filter((suspect) => isDrone(suspect) && suspect.condition === 'dead').length;
}

/** Prime Suspects: Endless horde. One killed in round 1 is away for round 2, and is two in round 3. */
export function* rebuild(play: BoardPlay): Procedure {
  const [due, killed] = [tally(play.world, 'rebuilding'), killedThisRound(play.world)];
  sweepUp(play);
  addToTally(play, 'rebuilding', killed - due);
  for (const _ of liveTenements(play.world).length > 0 ? range(1, due) : []) {
    const [tenement, before] = [
      yield* pickAtRandom('creator', liveTenements(play.world)),
      hordeOf(play.world),
    ];
    yield* release(play, tenement, 2);
    const built = hordeOf(play.world).length - before.length;
    if (built > 0)
      play.emit('everyone', {
        type: 'outcome',
        text: `${tenement.name} turns out ${built} more.`,
        tone: 'bad',
      });
  }
}

export function hordeGauge(board: Board): Gauge {
  const coming = [tally(board, 'rebuilding'), killedThisRound(board)].flatMap((count, index) =>
    count > 0 && liveTenements(board).length > 0
      ? [`${2 * count} more in round ${board.round + index + 1}.`]
      : [],
  );
  return {
    label: 'Drones',
    value: String(hordeOf(board).filter(isStanding).length),
    hint: coming.join(' ') || 'Each one killed comes back as two. Stunned or cuffed, it does not.',
  };
}

/** Prime Suspects: Fabricants. No table, and no hiding from them. */
export function* swarm(play: BoardPlay, drone: Suspect): Procedure {
  const board = play.world;
  const team = officers(board).filter(isStanding);
  const nearest = (some: readonly Officer[]): Officer | undefined =>
    minBy(some, (officer) => gapBetween(officer, drone));
  const [touching] = foesInContact(board, drone);
  const target = touching ?? nearest(team.filter((officer) => !tenementAt(board, officer.at)));
  if (!target) return yield* layWait(play, drone, nearest(team));
  announce(play, drone.id, `goes for ${target.name}.`);
  const path = touching ? [drone.at] : yield* rush(play, drone.id, target);
  // It puts the drone on the turn's card, which has no room for the whole horde.
  if (gapBetween(suspectOf(play.world, drone.id), target) <= THREAT) change(play, drone.id, { wanted: true });
  if (drone.stunned && path.length > 1) return undefined;
  const isCharging = !isWinded(drone) && earnsChargeBonus(fieldFor(board, drone), path);
  return yield* strikeAt(play, drone.id, target.id, isCharging ? [CHARGE_BONUS] : []);
}

/** With the whole team indoors, they gather at the door. */
function* layWait(play: BoardPlay, drone: Suspect, officer: Officer | undefined): Procedure {
  const tenement = officer && tenementAt(play.world, officer.at);
  const door = tenement && minBy(tenementDoors(play.world, tenement), (each) => gapBetween(drone, each));
  if (!door || gapBetween(drone, { at: door.at, radius: 0 }) <= SPAWNS_WITHIN) return;
  announce(play, drone.id, `makes for ${door.name}.`);
  yield* rush(play, drone.id, { at: roomOutside(play.world, outFrom(door, 4 * CM)) });
}
