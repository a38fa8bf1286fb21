import { setImmediate as breathe } from 'node:timers/promises';
import {
  addressOf,
  BOUNDARIES,
  MOST_SEATS,
  newcomers,
  parse,
  patched,
  storedAccessories,
  viewTable,
  type Game,
  type Line,
  type TableState,
} from '@stakeout/engine/table';
import { PICTURE_LIMITS } from '@stakeout/protocol';
import { keysOf, must, refuse, type Result } from '@stakeout/rules/core';
import { z } from 'zod';
import { reencode } from '../files/pictures.ts';
import { readRow, writeTableFile, type JournalRow, type TableFile } from '../files/table-file.ts';
import type { Entry, Store } from '../storage/store.ts';
import { Audience } from './audiences.ts';

/** Other tables get a turn between batches. */
const BATCH = 200;

const shells = storedAccessories.extend({
  game: z.string(),
  gmSeatOpen: z.boolean(),
  seats: z
    .record(
      z.string(),
      newcomers.extend({
        isHost: z.boolean(),
        order: z.int().min(0),
        standing: z.record(z.string(), z.string()),
        bot: z.enum(['partner', 'stand-in']).optional(),
      }),
    )
    .refine((seats) => Object.keys(seats).length <= MOST_SEATS, 'There are too many seats')
    .refine(
      (seats) => Object.values(seats).filter(({ isHost }) => isHost).length === 1,
      'A table has one host',
    ),
  control: z.record(z.string(), z.string()),
  lineCounts: z.record(z.string(), z.int()),
  safety: z.object({
    paused: z.boolean(),
    boundaries: z.array(z.object({ kind: z.enum(keysOf(BOUNDARIES)), text: z.string() })),
  }),
});

export async function exportTable(
  store: Store,
  { id, game, seq }: { id: string; game: Game; seq: number },
): Promise<Uint8Array> {
  const [past, uploads] = [store.pastOf(id), store.uploadsOf(id)];
  const journal: string[] = [];
  for (let after = 0; after < seq; after += BATCH) {
    journal.push(...(await past.linesOfJournal(after, Math.min(seq, after + BATCH))));
    await breathe();
  }
  const listed = await uploads.list();
  const pictures = new Map<string, Uint8Array>();
  for (const upload of listed) pictures.set(upload.id, must(await uploads.find(upload.id)).bytes);
  const marks = (await past.marksBetween(0)).filter((mark) => mark.seq <= seq);
  return writeTableFile({
    game: game.id,
    start: must(await past.stateAt(0)).state,
    marks: marks.map(({ seq: made, target, depth, label, secret }) => ({
      seq: made,
      target,
      depth,
      label,
      secret,
    })),
    uploads: listed.map((upload) => ({ id: upload.id, seat: upload.seat_id })),
    journal,
    pictures,
  });
}

function linesOf({ at, events }: JournalRow): Line[] {
  return events.map(({ id, event }) => ({ id, at, event, ...addressOf(id) }));
}

/** Plays the file's patches through, handing on each batch, and checks that every seat can be shown the result. */
export async function rebuild(
  file: TableFile,
  game: Game | undefined,
  keep?: (entries: readonly Entry[]) => Promise<void>,
): Promise<Result<{ state: TableState }>> {
  if (!game) return refuse('This table plays a game that this server does not have.', 'malformed');
  const marks = Map.groupBy(file.marks, ({ seq }) => seq);
  const seen = new Set<string>();
  let [state, entries] = [file.start, [] as Entry[]];
  if (file.marks.some(({ seq, target }) => target > seq))
    return refuse('Its timeline points into the future.', 'malformed');
  for (const [index, line] of file.journal.entries()) {
    const row = readRow(line, index);
    if (!row.ok) return row;
    const { at, seat, command = null, dice, patch } = row.value;
    const [seq, lines] = [index + 1, linesOf(row.value)];
    const next = lines.every(({ id }) => !seen.has(id) && seen.add(id))
      ? attempt(() => patched(state, patch))
      : undefined;
    if (!next)
      return refuse(`Line ${seq} of its journal does not follow from the lines before.`, 'malformed');
    state = next;
    entries.push({
      seq,
      at,
      command,
      dice,
      patch,
      lines,
      state,
      marks: marks.get(seq) ?? [],
      ...(seat !== null && { sender: { seat } }),
    });
    if (entries.length < BATCH && seq < file.journal.length) continue;
    await keep?.(entries);
    entries = [];
    await breathe();
  }
  const shell = parse(shells, state);
  if (!shell.ok) return { ...shell, reason: `The table in this file is damaged: ${shell.reason}` };
  // Such a seat would break the tree that every client is sent.
  if (Object.keys(state.seats).some((seat) => seat in Object.prototype))
    return refuse('The table in this file is damaged: a seat has a reserved id.', 'malformed');
  const opens =
    state.game === game.id &&
    attempt(() => Object.keys(state.seats).map((seat) => encodeView(game, state, seat)));
  return opens
    ? { ok: true, state }
    : refuse('The game in this file is damaged, and cannot be shown.', 'malformed');
}

/** As a join does, since the wire is stricter about types than a view is. */
function encodeView(game: Game, state: TableState, seat: string): Buffer {
  const audience = new Audience();
  audience.mirror.show(viewTable(game, state, seat, () => false));
  return audience.fullState();
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The file may not be an honest export, so its pictures are encoded afresh like any upload. */
export async function importPictures(
  store: Store,
  tableId: string,
  { uploads, pictures }: TableFile,
): Promise<Result<object>> {
  for (const { id, seat } of uploads) {
    const picture = await reencode(must(pictures.get(id)), PICTURE_LIMITS.sides.picture);
    if (!picture.ok) return { ...picture, reason: `The picture ${id}: ${picture.reason}` };
    await store.uploadsOf(tableId).add({ id, seat_id: seat, bytes: picture.bytes });
  }
  return { ok: true };
}
