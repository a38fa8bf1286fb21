import { minBy, must, pickAtRandom, roll, rollDie, sortBy, type Procedure } from '../../../core/index.ts';
import {
  bearing,
  CM,
  cutOnEntering,
  distance,
  endOf,
  gapToEdge,
  runBlindly,
  within,
  type Point,
} from '../../../geometry/index.ts';
import { officers, tally, type Board, type Marker } from '../../board.ts';
import { halve, lookUp, type D6Table } from '../../dice/goals.ts';
import { inContact, isStanding, type Officer } from '../../cast/models.ts';
import { EDGES, gapToBoardEdge, headingTo } from '../../ground/terrain.ts';
import { addToTally, haltTravel, type BoardPlay } from '../../play.ts';
import { quadrantOf, QUADRANTS, tokenLimit } from './net.ts';
import { tokenField } from './yard.ts';

export interface Drift {
  readonly token: Marker;
  readonly heading: number;
  readonly cm: number;
}

export function officerTouching(board: Board, token: Marker): Officer | undefined {
  return officers(board).find((officer) => isStanding(officer) && inContact(officer, token));
}

/** It stops at the first officer in its way. It slides round buildings as a Fleeing suspect does (R-34). */
export function landingOf(board: Board, { token, heading, cm }: Drift): Point | 'escapes' {
  const field = tokenField(board.terrain);
  const inTheWay = officers(board)
    .filter(isStanding)
    .map(({ at, radius }) => ({ at, radius: radius + token.radius }));
  const end = endOf(cutOnEntering(runBlindly(field, token.at, heading, cm * CM), inTheWay));
  return within(gapToEdge(field.ground, end), 0) ? 'escapes' : end;
}

/** Moves the tokens all at once, and returns those that have come onto an officer. One already underfoot stays. */
export function moveTokens(play: BoardPlay, drifts: readonly Drift[]): Marker[] {
  const board = play.world;
  const landings = new Map(
    drifts
      .filter(({ token }) => !officerTouching(board, token))
      .map((drift) => [drift.token.id, landingOf(board, drift)]),
  );
  const markers = board.markers.flatMap((token) => {
    const at = landings.get(token.id) ?? token.at;
    return at === 'escapes' ? [] : [{ ...token, at }];
  });
  play.edit((draft) => void (draft.markers = markers));
  const escaped = board.markers.length - markers.length;
  if (escaped > 0) {
    addToTally(play, 'escaped', escaped);
    haltTravel(play);
    const count = `${tally(play.world, 'escaped')} of ${tokenLimit(board)}`;
    const text = `${escaped === 1 ? '1 token escapes' : `${escaped} tokens escape`}, making ${count}.`;
    play.emit('everyone', { type: 'outcome', text, tone: 'bad' });
  }
  return markers.filter((token) => landings.has(token.id) && officerTouching(board, token));
}

/** `edge` counts from the nearest, which is 0. */
const DRIFT: D6Table<{ readonly text: string; readonly edge?: number }> = [
  { upTo: 2, text: 'the nearest officer' },
  { upTo: 4, text: 'the nearest edge', edge: 0 },
  { upTo: 6, text: 'the second nearest edge', edge: 1 },
];

function* headingOf(board: Board, { id, at }: Marker, rank: number | undefined): Procedure<number> {
  if (rank === undefined) {
    const nearest = minBy(officers(board).filter(isStanding), (officer) => distance(officer.at, at));
    return bearing(at, must(nearest).at);
  }
  const gaps = sortBy(
    EDGES.map((edge) => ({ edge, gap: gapToBoardEdge(board.terrain, edge, at) })),
    ({ gap }) => gap,
  );
  const tied = gaps.filter(({ gap }) => gap === must(gaps[rank]).gap);
  return headingTo((tied.length > 1 ? yield* pickAtRandom(`edge:${id}`, tied) : must(tied[0])).edge);
}

/** Dragnet: Lurker. A D6 for each quadrant and a D3 for each token, logged as one line for the quadrant. */
export function* rollDrifts(play: BoardPlay): Procedure<Drift[]> {
  const board = play.world;
  const drifts: Drift[] = [];
  for (const quadrant of QUADRANTS) {
    const tokens = board.markers.filter(({ at }) => quadrantOf(board, at) === quadrant);
    if (tokens.length === 0) continue;
    const face = yield* rollDie(`quadrant:${quadrant}`);
    const { row } = lookUp(DRIFT, face);
    const these = tokens.length === 1 ? '1 token makes' : `${tokens.length} tokens make`;
    play.emit('everyone', {
      type: 'table-roll',
      face,
      text: `In the ${quadrant}, ${these} for ${row.text}.`,
    });
    const faces = yield* roll(`drift:${quadrant}`, tokens.length);
    for (const [index, token] of tokens.entries())
      drifts.push({
        token,
        heading: yield* headingOf(board, token, row.edge),
        cm: halve(must(faces[index])),
      });
  }
  return drifts;
}
