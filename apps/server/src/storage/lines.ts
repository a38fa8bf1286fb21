// The journal holds every line. `lines` indexes them by who may read them, up to the newest snapshot, since
// writing to its indexes once for 200 commands costs far less than doing so for each.
import { addressOf, type Feed } from '@stakeout/engine/table';
import type { SeenLine } from '@stakeout/protocol';
import type { Kysely } from 'kysely';
import { Past } from './past.ts';
import { positionOf, type Rows } from './rows.ts';

/** Well within what either database takes in one statement. */
const ROWS_AT_ONCE = 1000;

type PlacedLine = SeenLine & { readonly feed: Feed; readonly stream: string; readonly position: number };

async function indexedUpTo(database: Kysely<Rows>, tableId: string): Promise<number> {
  const newest = await database
    .selectFrom('snapshots')
    .select('seq')
    .where('table_id', '=', tableId)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return newest?.seq ?? 0;
}

async function linesAfter(database: Kysely<Rows>, tableId: string, after: number): Promise<PlacedLine[]> {
  return (await new Past(database, tableId).eventsAfter(after)).flatMap(({ seq, at, events }) =>
    events.map(({ id, event }, index) => ({
      id,
      at,
      event,
      position: positionOf(seq, index),
      ...addressOf(id),
    })),
  );
}

/** Comes just before a snapshot, in its transaction. */
export async function indexLines(database: Kysely<Rows>, tableId: string): Promise<void> {
  const lines = await linesAfter(database, tableId, await indexedUpTo(database, tableId));
  const rows = lines.map((line) => ({ ...line, table_id: tableId, event: JSON.stringify(line.event) }));
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await database
      .insertInto('lines')
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export interface LinesWanted {
  readonly feed: Feed;
  readonly streams: readonly string[];
  readonly count: number;
  readonly beforeId?: string | undefined;
}

/** The last `count` lines of these streams, oldest first. A cursor from any other stream finds nothing. */
export async function readLines(
  database: Kysely<Rows>,
  tableId: string,
  { feed, streams, count, beforeId }: LinesWanted,
): Promise<SeenLine[]> {
  const upTo = await indexedUpTo(database, tableId);
  const end = positionOf(upTo + 1, 0);
  const indexed = database.selectFrom('lines').where('table_id', '=', tableId);
  const cursor =
    beforeId === undefined
      ? undefined
      : await indexed
          .select('position')
          .where('id', '=', beforeId)
          .where('stream', 'in', streams)
          .where('position', '<', end)
          .executeTakeFirst();
  const latest = (cursor ? [] : await linesAfter(database, tableId, upTo)).filter(
    (line) => line.feed === feed && streams.includes(line.stream),
  );
  const place =
    cursor || beforeId === undefined ? latest.length : latest.findIndex(({ id }) => id === beforeId);
  if (place < 0) return [];
  const newest = latest.slice(Math.max(0, place - count), place);
  const missing = count - newest.length;
  // A query for each stream walks its index backwards, however long the history is.
  const pages = await Promise.all(
    (missing > 0 ? streams : []).map((stream) =>
      indexed
        .select(['id', 'at', 'event', 'position'])
        .where('feed', '=', feed)
        .where('stream', '=', stream)
        .where('position', '<', cursor?.position ?? end)
        .orderBy('position', 'desc')
        .limit(missing)
        .execute(),
    ),
  );
  const older = pages
    .flat()
    .toSorted((a, b) => a.position - b.position)
    .slice(-missing)
    .map(({ id, at, event }) => ({ id, at, event: JSON.parse(event) as unknown }));
  return [...older, ...newest.map(({ id, at, event }) => ({ id, at, event }))];
}
