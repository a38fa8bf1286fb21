import { pickAtRandom, range, seededRandom, type Procedure } from '../../../core/index.ts';
import { canStand, CM, distance, type Point } from '../../../geometry/index.ts';
import { change, type BoardPlay } from '../../play.ts';
import { placeCrowds } from '../../staging/crowds.ts';
import type { Headcount } from '../../staging/deployment-order.ts';
import { drawPlaces, fitsCrowd } from '../../missions/placement.ts';
import type { ModelId } from '../../cast/models.ts';
import { fieldFor } from '../../ground/movement.ts';
import { nextName, spawn } from '../../staging/spawning.ts';
import { CROWD_RADIUS } from '../../ground/terrain.ts';
import type { FaceliftPlot } from './guest-list.ts';

const GUESTS_PER_PLAYER = 3;
const FROM_EDGE = 9 * CM;
const ELBOW_ROOM = 1.5 * CM;

export function* throwTheParty(play: BoardPlay, { players }: Headcount): Procedure {
  play.edit((board) => void (board.deployEdge = 'south'));
  const board = play.world;
  const { seed, width, baseRadius, props } = board.terrain;
  const [random, field] = [seededRandom(seed), fieldFor(board)];
  // A guest wedged against a table could be stood there, but not walked to.
  const roomy = { ...field, ground: { ...field.ground, radius: baseRadius + CM / 4 } };
  const somewhere = (radius: number): Point => {
    const along = (): number => random(FROM_EDGE + radius, width - FROM_EDGE - radius);
    return { x: along(), y: along() };
  };
  const crowds = drawPlaces<Point>(board, players, (placed) => {
    const at = somewhere(CROWD_RADIUS);
    const isOffTables = props.every((prop) => distance(prop.at, at) > CROWD_RADIUS + CM);
    return isOffTables && fitsCrowd(board, at, placed) ? at : undefined;
  });
  placeCrowds(play, crowds);
  const places = drawPlaces<Point>(board, GUESTS_PER_PLAYER * players, (placed) => {
    const at = somewhere(baseRadius);
    const isApart = placed.every((other) => distance(other, at) >= 2 * baseRadius + ELBOW_ROOM);
    return isApart && canStand(roomy, at) ? at : undefined;
  });
  const guests: ModelId[] = [];
  for (const at of places) {
    const name = nextName(play.world, 'Guest');
    const id = yield* spawn(play, { name, role: 'guest', at, facing: random(0, 359), humanity: 'human' });
    // They are human, but the officers have only their word for it.
    change(play, id, { humanity: 'unknown' });
    guests.push(id);
  }
  yield* hideChristian(play, guests, players);
}

/** Nothing about the guest he replaces changes, so no die or name can betray him. */
function* hideChristian(play: BoardPlay, guests: readonly ModelId[], players: number): Procedure {
  const christian = yield* pickAtRandom('christian', guests);
  const picked = new Set([christian]);
  for (const n of range(2, players)) {
    const innocents = guests.filter((id) => !picked.has(id));
    picked.add(yield* pickAtRandom(`shortlist:${n}`, innocents));
  }
  const plot: FaceliftPlot = { christian, shortlist: guests.filter((id) => picked.has(id)) };
  play.edit(({ secrets }) => {
    secrets.plot = plot;
    secrets.humanity[christian] = 'fabricant';
  });
  play.emit('gm', {
    type: 'outcome',
    text: `Christian is secretly Guest ${guests.indexOf(christian) + 1}.`,
    tone: 'plain',
  });
}
