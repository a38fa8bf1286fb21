import { atOnce, minBy, range, rollDie, seededRandom, type Procedure } from '../../../core/index.ts';
import { CM, cutToBudget, nearestRoom, runBlindly, type Point } from '../../../geometry/index.ts';
import { CHARGE_BONUS } from '../../combat/attacks.ts';
import { officers, suspectOf, tally } from '../../board.ts';
import { gapBetween, isStanding, type ModelId, type Suspect } from '../../cast/models.ts';
import { earnsChargeBonus, fieldFor, fullMove, routeToModel } from '../../ground/movement.ts';
import { addToTally, change, type BoardPlay } from '../../play.ts';
import { nextName, spawn } from '../../staging/spawning.ts';
import { strikeAt } from '../../subroutines/aggression.ts';
import { assess } from '../../subroutines/awareness.ts';
import { headingTo } from '../../ground/terrain.ts';
import { walk } from '../../ground/walking.ts';
import { announce } from '../../telling.ts';
import { APPROACH_CM, onApproach } from './approach.ts';

const RIOTERS_PER_PLAYER = 4;
const START_CM = 10;
const CHARGE = 10 * CM;
/** Three ranks hold the largest riot clear of the buildings. */
const WIDEST_RANK = 22;
const RANK_CM = 2.4;

function spawnRioter(play: BoardPlay, at: Point): Procedure<ModelId> {
  return spawn(play, {
    name: nextName(play.world, 'Rioter'),
    role: 'rioter',
    weapon: 'improvised-weapon',
    humanity: 'human',
    subroutine: 'hostile',
    wanted: true,
    at,
    facing: headingTo(play.world.deployEdge),
  });
}

/** Backup counts as players here. */
export function* formRanks(play: BoardPlay, withBackup: number): Procedure {
  const { terrain } = play.world;
  const count = RIOTERS_PER_PLAYER * withBackup;
  const abreast = Math.ceil(count / Math.ceil(count / WIDEST_RANK));
  for (const n of range(0, count - 1)) {
    const inCm = START_CM + terrain.baseRadius / CM + Math.floor(n / abreast) * RANK_CM;
    yield* spawnRioter(play, onApproach(terrain, inCm, (((n % abreast) + 0.5) * APPROACH_CM) / abreast));
  }
}

/** The Crowd. D6 more come out of its front, and their charge is their activation for the round. */
export function* disgorge(play: BoardPlay, frontCm: number): Procedure {
  const { terrain, round } = play.world;
  const count = yield* rollDie('rioters');
  const text = `${count} more ${count === 1 ? 'rioter charges' : 'rioters charge'} out of the mob.`;
  play.emit('everyone', { type: 'table-roll', face: count, text });
  const random = seededRandom(terrain.seed + round);
  for (const _ of range(1, count)) {
    const wanted = onApproach(terrain, frontCm + terrain.baseRadius / CM + 0.1, random(2, APPROACH_CM - 2));
    const at = nearestRoom(fieldFor(play.world), wanted);
    if (!at) return;
    const id = yield* spawnRioter(play, at);
    addToTally(play, `arrived:${id}`, round);
    yield* rushOut(play, id);
  }
}

function* rushOut(play: BoardPlay, id: ModelId): Procedure {
  const rioter = suspectOf(play.world, id);
  const target = minBy(officers(play.world).filter(isStanding), (officer) => gapBetween(officer, rioter));
  const route = target && routeToModel(play.world, rioter, target);
  if (!target || !route) return yield* pressOn(play, rioter, CHARGE);
  announce(play, id, `charges at ${target.name}.`);
  const field = fieldFor(play.world, rioter);
  const path = cutToBudget(field, route, CHARGE);
  yield* walk(play, id, path);
  return yield* strikeAt(play, id, target.id, earnsChargeBonus(field, path) ? [CHARGE_BONUS] : []);
}

function* pressOn(play: BoardPlay, rioter: Suspect, length: number): Procedure {
  const heading = headingTo(play.world.deployEdge);
  announce(play, rioter.id, 'presses on towards the gates.');
  yield* walk(play, rioter.id, runBlindly(fieldFor(play.world, rioter), rioter.at, heading, length));
  change(play, rioter.id, { facing: heading });
}

/** Rioters. With nobody to go for they make for the gates, unless they are running away. */
export function riot(play: BoardPlay, rioter: Suspect): Procedure | undefined {
  const board = play.world;
  const arrived = tally(board, `arrived:${rioter.id}`);
  if (arrived > 0 && arrived === board.round) return atOnce(() => undefined);
  if (rioter.subroutine === 'fleeing' || assess(board, rioter).visible.length > 0) return undefined;
  return pressOn(play, rioter, fullMove(rioter));
}
