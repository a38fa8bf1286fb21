import { pickAtRandom, rollDie, sortBy, type Procedure } from '../../../core/index.ts';
import { bearing, canStand, distance, ring, type Point } from '../../../geometry/index.ts';
import { tally, type Board, type Marker } from '../../board.ts';
import { switchSubroutine } from '../../combat/combat.ts';
import { roomNear } from '../../missions/placement.ts';
import type { ModelId, Subroutine } from '../../cast/models.ts';
import { fieldFor } from '../../ground/movement.ts';
import { addToTally, changeMarker, haltTravel, type BoardPlay } from '../../play.ts';
import { reveal } from '../../secrets.ts';
import { announce } from '../../telling.ts';
import { flushOut, quarryOf } from '../manhunt.ts';
import { OFFICIAL } from './plaza.ts';
import { discloseSpook } from './spook.ts';

export const LAST_ROUND = 8;

export function unsearchedMarkers({ markers }: Board): Marker[] {
  return markers.filter(({ state }) => state === 'unsearched');
}

export function hasFired(board: Board): boolean {
  return tally(board, 'shots') > 0;
}

export function isOfficialDead({ markers }: Board): boolean {
  return markers.some(({ state }) => state === 'dead');
}

/** He has neither been found nor fired. */
export function isLyingLow(board: Board): boolean {
  return !quarryOf(board) && !hasFired(board);
}

/** In base contact with the marker, as near to `towards` as there is room. */
export function placeJohn(
  play: BoardPlay,
  marker: Marker,
  towards: Point,
  subroutine: Subroutine,
): Procedure {
  const board = play.world;
  const field = fieldFor(board);
  const around = ring({ at: marker.at, radius: marker.radius + board.terrain.baseRadius }, 36);
  const at =
    sortBy(around, (spot) => distance(spot, towards)).find((spot) => canStand(field, spot)) ??
    roomNear(board, marker.at);
  changeMarker(play, marker.id, { state: 'lair' });
  return flushOut(play, 'john', { at, facing: bearing(at, OFFICIAL.at), weapon: 'sniper-rifle', subroutine });
}

/** He has one shot in all. */
function fire(play: BoardPlay, kills: boolean): void {
  addToTally(play, 'shots');
  discloseSpook(play);
  haltTravel(play);
  if (kills) changeMarker(play, 'official', { state: 'dead' });
  const text = kills ? 'The official is killed.' : 'The official is unhurt.';
  play.emit('everyone', { type: 'outcome', text, tone: kills ? 'bad' : 'good' });
}

function* rollShot(play: BoardPlay, killsOn: number): Procedure<boolean> {
  const face = yield* rollDie('the-shot');
  const kills = face >= killsOn;
  const text = `${kills ? 'A hit' : 'A miss'}: he needed ${killsOn}+.`;
  play.emit('everyone', { type: 'table-roll', face, text });
  fire(play, kills);
  return kills;
}

/** Taking the Shot, 1: found, and still on his feet at the NPC phase. */
export function* rushedShot(play: BoardPlay, john: ModelId): Procedure {
  reveal(play, john, 'breaks cover.');
  announce(play, john, 'snaps off a shot at the official.');
  yield* rollShot(play, 4);
  switchSubroutine(play, john, 'fleeing');
}

/** Taking the Shot, 2. */
export function* spookedShot(play: BoardPlay): Procedure {
  play.emit('everyone', { type: 'heading', text: 'John is spooked, and fires' });
  if (yield* rollShot(play, 5)) return;
  const marker = yield* pickAtRandom('lair', unsearchedMarkers(play.world));
  play.emit('everyone', { type: 'outcome', text: `John bolts from ${marker.name}.`, tone: 'plain' });
  yield* placeJohn(play, marker, OFFICIAL.at, 'fleeing');
}

/** Taking the Shot, 3. */
export function aimedShot(play: BoardPlay): void {
  play.emit('everyone', { type: 'heading', text: 'John has had all the time he needs' });
  fire(play, true);
}
