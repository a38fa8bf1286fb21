import { promisify } from 'node:util';
import { FEEDS, parse, SAVE_FORMAT, type TableState } from '@stakeout/engine/table';
import { TABLE_FILE_LIMITS, UPLOAD_ID } from '@stakeout/protocol';
import { refuse, sum, type Result } from '@stakeout/rules/core';
import { strFromU8, strToU8, unzip, zip, type AsyncZippable, type Unzipped } from 'fflate';
import { z } from 'zod';
import { measure } from '../measure.ts';

const FORMAT = 'stakeout-table';
const [MANIFEST, JOURNAL] = ['table.json', 'journal.jsonl'];

const count = z.int().min(0);
const word = z.string().max(200);
const uploadId = z.string().regex(new RegExp(`^${UPLOAD_ID.source}$`));

const manifests = z.object({
  game: word,
  /** Its shape is the game's own, so it is judged by opening it. */
  start: z.custom<TableState>((state) => typeof state === 'object' && state !== null, 'Expected a table'),
  marks: z.array(
    z.object({ seq: count, target: count, depth: count.max(9), label: word, secret: z.boolean() }),
  ),
  uploads: z.array(z.object({ id: uploadId, seat: word })),
});

const rows = z.object({
  at: count,
  seat: word.nullable(),
  command: z.unknown(),
  dice: z.array(z.tuple([z.string(), count])),
  events: z.array(
    z.object({
      id: word.regex(new RegExp(`^(${FEEDS.join('|')})\\.[^.]+\\.\\d+$`)),
      event: z.looseObject({}),
    }),
  ),
  patch: z.array(
    z.object({
      op: z.enum(['add', 'replace', 'remove']),
      path: z.array(z.string()).min(1),
      value: z.unknown().optional(),
    }),
  ),
});

export type JournalRow = z.infer<typeof rows>;

/** A table with all its history. It holds no seat's token, no hash of one and no invite. */
export interface TableFile extends z.infer<typeof manifests> {
  /** One JSON row to a line, left unparsed so that a long history can be read a little at a time. */
  readonly journal: readonly string[];
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

export function writeTableFile({ journal, pictures, ...manifest }: TableFile): Promise<Uint8Array> {
  const files: AsyncZippable = {
    [MANIFEST]: strToU8(
      JSON.stringify({ format: FORMAT, version: SAVE_FORMAT, rows: journal.length, ...manifest }),
    ),
    [JOURNAL]: [strToU8(journal.join('\n')), { level: 1 }],
    ...Object.fromEntries([...pictures].map(([id, bytes]) => [`uploads/${id}.webp`, [bytes, { level: 0 }]])),
  };
  return promisify<AsyncZippable, Uint8Array>(zip)(files);
}

function json<Value>(where: string, schema: z.ZodType<Value>, text: string): Result<{ value: Value }> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse(`${where} is not valid JSON.`, 'malformed');
  }
  const size = measure(data);
  const parsed = size.ok ? parse(schema, data) : size;
  return parsed.ok ? parsed : { ...parsed, reason: `${where}: ${parsed.reason}` };
}

export function readRow(line: string, index: number): Result<{ value: JournalRow }> {
  return json(`Line ${index + 1} of ${JOURNAL}`, rows, line);
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

/** An entry is never inflated past the size that it declares, and those are added up first. */
async function unpack(bytes: Uint8Array): Promise<Result<{ files: Unzipped }>> {
  const entries = (keep: (size: number) => boolean): Promise<Unzipped> =>
    new Promise((resolve, reject) => {
      unzip(bytes, { filter: ({ originalSize }) => keep(originalSize) }, (error, files) =>
        error ? reject(error) : resolve(files),
      );
    });
  try {
    const sizes: number[] = [];
    await entries((size) => sizes.push(size) < 0);
    if (sizes.length > TABLE_FILE_LIMITS.entries)
      return refuse(`This file holds more than ${TABLE_FILE_LIMITS.entries} entries.`, 'malformed');
    if (sum(sizes) > TABLE_FILE_LIMITS.unpackedBytes)
      return refuse(
        `This file unpacks to more than ${TABLE_FILE_LIMITS.unpackedBytes / 1e6} MB.`,
        'malformed',
      );
    return { ok: true, files: await entries(() => true) };
  } catch {
    return refuse('This table file is damaged or cut short.', 'malformed');
  }
}

const headers = z.object({
  format: z.literal(FORMAT, 'This is not a Stakeout table'),
  version: count,
  rows: count.min(1),
});

export async function readTableFile(bytes: Uint8Array): Promise<Result<{ file: TableFile }>> {
  const unpacked = isZip(bytes) ? await unpack(bytes) : undefined;
  if (unpacked?.ok === false) return unpacked;
  const files = new Map(Object.entries(unpacked?.files ?? {}));
  const [manifestBytes, journalBytes] = [files.get(MANIFEST), files.get(JOURNAL)];
  if (!manifestBytes || !journalBytes)
    return refuse('This is not a table that Stakeout exported.', 'malformed');
  const text = strFromU8(manifestBytes);
  const header = json(MANIFEST, headers, text);
  if (!header.ok) return header;
  if (header.value.version > SAVE_FORMAT)
    return refuse('This table was exported by a newer Stakeout. Upgrade to import it.', 'malformed');
  const manifest = json(MANIFEST, manifests, text);
  if (!manifest.ok) return manifest;
  const journal = strFromU8(journalBytes).trimEnd().split('\n');
  if (journal.length !== header.value.rows)
    return refuse(`${JOURNAL} has ${journal.length} of its ${header.value.rows} lines.`, 'malformed');
  const pictures = new Map<string, Uint8Array>();
  for (const { id } of manifest.value.uploads) {
    const picture = files.get(`uploads/${id}.webp`);
    if (!picture) return refuse(`The picture ${id} is missing.`, 'malformed');
    pictures.set(id, picture);
  }
  return { ok: true, file: { ...manifest.value, journal, pictures } };
}
