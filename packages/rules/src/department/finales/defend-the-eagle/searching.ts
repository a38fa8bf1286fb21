import { must, range, refuse, roll, sortBy, sum, type Procedure, type Result } from '../../../core/index.ts';
import { byTest } from '../../actions/action.ts';
import { officerOf, tally, type Board, type Marker } from '../../board.ts';
import { noticeRoll } from '../../combat/hiding.ts';
import { gapBetween, type ModelId, type Officer } from '../../cast/models.ts';
import { changeMarker, type BoardPlay, type Deed, type Plan } from '../../play.ts';
import { isLyingLow, placeJohn, spookedShot, unsearchedMarkers } from './john.ts';
import { eaglePlotOf, raiseSpook, spookLimit, spookRange } from './spook.ts';

/** The turn's card finds a path to each that it offers, so it offers only the nearest. */
const OFFERED = 3;

/** Defend the Eagle: Rooting Out John, and The Spook Level. */
export function checkOf({ kind }: Marker): { readonly tn: number; readonly spook: number } {
  return kind === 'crowd' ? { tn: 1, spook: 2 } : { tn: 2, spook: 1 };
}

/** The book's 2D6 after each successful search, rolled in advance so that the GM can know. */
export function* rollForJohn(markers: number): Procedure<number> {
  const faces = yield* roll('john', 2 * (markers - 1));
  return (
    range(1, markers - 1).find((search) => sum(faces.slice(2 * search - 2, 2 * search)) === 12) ?? markers
  );
}

export function searchesMade(board: Board): number {
  return tally(board, 'searches');
}

function failedKey(officer: ModelId, { id }: Marker): string {
  return `failed:${officer}:${id}`;
}

/** Once for each marker, officer and round. */
function hasTried(board: Board, officer: Officer, marker: Marker): boolean {
  return board.tallies[failedKey(officer.id, marker)] === board.round;
}

/** A search that finds him comes before the Spook that it causes. */
function* settleCheck(play: BoardPlay, officer: ModelId, marker: Marker, passed: boolean): Procedure {
  const [key, value] = passed
    ? ['searches', searchesMade(play.world) + 1]
    : [failedKey(officer, marker), play.world.round];
  play.edit(({ tallies }) => void (tallies[key] = value));
  if (passed && searchesMade(play.world) === must(eaglePlotOf(play.world)).foundOn) {
    play.emit('everyone', { type: 'heading', text: 'John is found, with his rifle up' });
    return yield* placeJohn(play, marker, officerOf(play.world, officer).at, 'hostile');
  }
  if (passed) {
    changeMarker(play, marker.id, { state: 'searched' });
    play.emit('everyone', { type: 'outcome', text: `John is not in ${marker.name}.`, tone: 'good' });
  }
  if (raiseSpook(play, checkOf(marker).spook + (passed ? 0 : 1))) yield* spookedShot(play);
  return undefined;
}

function warningsFor(board: Board, spook: number): string[] {
  const [{ least, most }, limit] = [spookRange(board), spookLimit(board)];
  if (most + spook + 1 < limit) return [];
  const risk =
    least + spook >= limit
      ? 'Unless it finds him, this will'
      : `${most + spook >= limit ? 'This' : 'A failure'} ${least === most ? 'will' : 'may'}`;
  return [`${risk} spook John into a shot that kills on 5+.`];
}

function planCheck(board: Board, officer: Officer, marker: Marker): Result<Plan> {
  if (hasTried(board, officer, marker)) return refuse(`${officer.name} has tried ${marker.name} this round`);
  const { tn, spook } = checkOf(marker);
  const plan = byTest(
    {
      title: `Check ${marker.name}`,
      detail: `A Free action. +${spook} Spook, or +${spook + 1} on a failure.`,
      verb: 'Check',
      does: `checks ${marker.name}.`,
    },
    noticeRoll(board, officer),
    tn,
    (play, passed) => settleCheck(play, officer.id, marker, passed),
  );
  return plan.ok ? { ...plan, warnings: warningsFor(board, spook) } : plan;
}

export function checksFor(board: Board, officer: Officer): Deed[] {
  if (!isLyingLow(board)) return [];
  const markers = sortBy(unsearchedMarkers(board), (marker) => gapBetween(officer, marker));
  const untried = markers.filter((marker) => !hasTried(board, officer, marker));
  // The positions are far off, and would never be offered until it was too late to walk there.
  const offered = [...untried.slice(0, OFFERED), untried.find(({ kind }) => kind === 'position')];
  return markers.map((marker) => ({
    id: `check:${marker.id}`,
    name: `Check ${marker.name}`,
    kind: 'free',
    skill: 'notice',
    subject: marker,
    withinCm: 0,
    pressing: offered.includes(marker),
    clickable: true,
    plan: () => planCheck(board, officer, marker),
  }));
}
