import { must, rollDie, type Procedure } from '../../../core/index.ts';
import { tally, type Board } from '../../board.ts';
import type { BoardPlay } from '../../play.ts';

export interface EaglePlot {
  /** John is in the marker of this successful search, counting from 1. */
  readonly foundOn: number;
  readonly spook: number;
}

/** What the officers can work out about the Spook Level. */
export interface SpookRange {
  readonly least: number;
  readonly most: number;
}

/** Only for whoever has the board's secrets. */
export function eaglePlotOf({ secrets }: Board): EaglePlot | undefined {
  return secrets.plot as EaglePlot | undefined;
}

/** At this level he takes the shot. Backup does not count (R-16). */
export function spookLimit(board: Board): number {
  return 4 * tally(board, 'players');
}

export function spookRange(board: Board): SpookRange {
  return { least: tally(board, 'spook-least'), most: tally(board, 'spook-most') };
}

export function isSpookOpen({ rules }: Board): boolean {
  return rules.options.spookLevel === 'open';
}

/** The range closes on the level itself where the table plays it openly (R-74), and at the shot. */
function setSpook(play: BoardPlay, spook: number, { least, most }: SpookRange): void {
  const board = play.world;
  const isKnown = isSpookOpen(board) || spook >= spookLimit(board);
  play.edit(({ secrets, tallies }) => {
    secrets.plot = { ...must(eaglePlotOf(board)), spook } satisfies EaglePlot;
    tallies['spook-least'] = isKnown ? spook : Math.max(0, least);
    tallies['spook-most'] = isKnown ? spook : Math.max(0, Math.min(most, spookLimit(board) - 1));
  });
}

export function discloseSpook(play: BoardPlay): void {
  const { spook } = must(eaglePlotOf(play.world));
  setSpook(play, spook, { least: spook, most: spook });
}

export function* calmDown(play: BoardPlay): Procedure {
  const board = play.world;
  const face = yield* rollDie('spook-decay');
  const [before, { least, most }] = [must(eaglePlotOf(board)).spook, spookRange(board)];
  const spook = Math.max(0, before - face);
  setSpook(play, spook, { least: least - 6, most: most - 1 });
  const text =
    before === 0 ? 'The Spook Level stays at 0.' : `The Spook Level falls from ${before} to ${spook}.`;
  play.emit(isSpookOpen(board) ? 'everyone' : 'gm', { type: 'table-roll', face, text });
}

/** Returns whether that is more than John can stand (R-73). */
export function raiseSpook(play: BoardPlay, by: number): boolean {
  const board = play.world;
  const [spook, { least, most }] = [must(eaglePlotOf(board)).spook + by, spookRange(board)];
  setSpook(play, spook, { least: least + by, most: most + by });
  const text = `+${by} Spook${isSpookOpen(board) ? `, making ${spook}` : ''}.`;
  play.emit('everyone', { type: 'outcome', text, tone: 'plain' });
  return spook >= spookLimit(board);
}
