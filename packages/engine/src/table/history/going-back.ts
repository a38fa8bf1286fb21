import { must } from '@stakeout/rules/core';
import type { Game, SeatId } from '../game.ts';
import { post, streamsOf, type Line } from '../lines.ts';
import { gmOf, viewerAt, type TableState } from '../state.ts';
import { marksBetween, type Mark } from './chronicle.ts';
import type { Return } from './steps.ts';
import { withHistory } from './undo.ts';
import type { Kept } from './undone.ts';

/** Only the game goes back: never seats, chat or safety tools. Whoever sees no change is told of none. */
export function goBack(
  game: Game,
  now: TableState,
  past: TableState,
  { by, label, deed, isRewind }: Return,
  at: number,
): { state: TableState; lines: Line[] } {
  const undone = now.history.steps[by];
  const staysFree = !isRewind && undone?.isFree === true;
  const steps = Object.values(past.history.steps).map((step) => ({
    ...step,
    isFree: step.isFree && staysFree,
    isKnown: step.isKnown || isRewind || Object.values(now.history.steps).some(({ isKnown }) => isKnown),
  }));
  const state = withHistory(
    { ...now, world: game.chronicle.rewound(now.world, past.world) },
    {
      steps: Object.fromEntries(steps.map((step) => [step.by, step])),
      latest: past.history.latest,
      motion: null,
    },
  );
  const sees = (seat: SeatId, { world }: TableState): string =>
    JSON.stringify(game.view(world, viewerAt(now, seat)));
  const seats = Object.keys(now.seats).filter(
    (seat) => seat !== gmOf(now) && (isRewind || seat === by || sees(seat, now) !== sees(seat, state)),
  );
  const name = now.seats[by]?.name ?? 'Somebody';
  const brief = isRewind ? `${name} went back in time` : `${name} undid an action`;
  const detailed = isRewind ? `Rewound to ${label}` : `Undone: ${deed?.text ?? label}`;
  const heading = (text: string, streams: readonly string[]): Kept => ({
    ...(game.chronicle.heading(text) as object),
    kept: Object.fromEntries(streams.map((stream) => [stream, past.lineCounts[`log.${stream}`] ?? 0])),
  });
  const told = seats.map((seat) => ({
    audience: { seats: [seat] },
    event: heading(seat === by ? detailed : brief, streamsOf(viewerAt(now, seat))),
  }));
  // The GM's stream is told even where there is no GM, since a declassified replay reads it.
  const gms = heading(detailed, ['everyone', 'gm', gmOf(now) ?? 'gm']);
  return post(state, 'log', [...told, { audience: 'gm', event: gms }], at);
}

/** History is never deleted, so the way forward again is one more mark. `seq` is the journal's length. */
export function marksOfReturn(
  game: Game,
  before: TableState,
  after: TableState,
  { seq: target, isRewind }: Return,
  seq: number,
): (Mark & { target?: number })[] {
  const [chapter, ...within] = game.chronicle.momentOf(before.world).filter(({ secret }) => !secret);
  const place = within.map(({ label }) => label).join(', ') || must(chapter).label;
  const label = `${place}, before the ${isRewind ? 'rewind' : 'undo'}`;
  // A chapter's mark that leads to an earlier row takes that row's chapter up again.
  const marks = marksBetween(game, before.world, after.world).map((mark) => ({ ...mark, target }));
  return [{ depth: 1, label, secret: gmOf(after) !== undefined, target: seq }, ...marks];
}
