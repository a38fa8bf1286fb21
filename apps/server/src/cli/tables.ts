import { diff, notify, SAVE_FORMAT, type TableState } from '@stakeout/engine/table';
import { must, sortBy } from '@stakeout/rules/core';
import type { Kysely } from 'kysely';
import { openDatabase } from '../storage/database.ts';
import { Past } from '../storage/past.ts';
import type { Rows } from '../storage/rows.ts';
import { Store } from '../storage/store.ts';
import { hashSecret, newSecret } from '../tables/tokens.ts';
import { findDatabase, type StoredOptions } from './stored.ts';

export interface ReissueOptions extends StoredOptions {
  readonly publicUrl: string;
}

interface Listing {
  readonly id: string;
  readonly game: string;
  readonly lastSaved: string;
  /** Missing if the table cannot be read, and then `problem` says why. */
  readonly host?: { readonly seat: string; readonly name: string };
  readonly people: readonly string[];
  readonly problem?: string;
}

async function withDatabase(data: string, work: (database: Kysely<Rows>) => Promise<void>): Promise<void> {
  const database = await openDatabase(findDatabase(data));
  await work(database).finally(() => database.destroy());
}

function peopleAt({ seats }: TableState): Pick<Listing, 'host' | 'people'> {
  const seated = sortBy(Object.entries(seats), ([, { order }]) => order);
  const [seat, { name }] = must(seated.find(([, { isHost }]) => isHost));
  return { host: { seat, name }, people: seated.map(([, person]) => person.name) };
}

/** The most recently saved first. It takes no lease, so play goes on undisturbed. */
async function list(database: Kysely<Rows>, only?: string): Promise<Listing[]> {
  const rows = await database
    .selectFrom('tables')
    .innerJoin('journal', (join) =>
      join.onRef('journal.table_id', '=', 'tables.id').onRef('journal.seq', '=', 'tables.seq'),
    )
    .select(['id', 'game', 'tables.seq', 'at'])
    .select((query) =>
      query
        .selectFrom('snapshots')
        .select(({ fn }) => fn.max('snapshots.format').as('newest'))
        .whereRef('snapshots.table_id', '=', 'tables.id')
        .as('snapshotFormat'),
    )
    .select('tables.format')
    .$if(only !== undefined, (query) => query.where('id', '=', must(only)))
    .orderBy('at', 'desc')
    .execute();
  const listings: Listing[] = [];
  for (const { id, game, seq, at, format, snapshotFormat } of rows) {
    const isNewer = Math.max(format, snapshotFormat ?? 0) > SAVE_FORMAT;
    const past = isNewer ? undefined : await new Past(database, id).stateAt(seq).catch(() => undefined);
    const problem = isNewer ? 'It was saved by a newer Stakeout.' : 'It is damaged.';
    const lastSaved = new Date(at).toISOString();
    listings.push({ id, game, lastSaved, ...(past ? peopleAt(past.state) : { people: [], problem }) });
  }
  return listings;
}

/** A name is a user's text, which must not steer the operator's terminal. */
function printable(text: string): string {
  return text.replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

export function printTables({ data, json }: StoredOptions): Promise<void> {
  return withDatabase(data, async (database) => {
    const listings = await list(database);
    const tables = listings.map(({ host, ...listing }) => ({ ...listing, host: host?.name ?? null }));
    const lines = tables.map(({ id, game, lastSaved, host, people, problem }) => {
      const who = problem ?? people.map((name) => (name === host ? `${name} (host)` : name)).join(', ');
      return printable(`${id}  ${game.padEnd(10)}  ${lastSaved.slice(0, 10)}  ${who}`);
    });
    console.log(json ? JSON.stringify({ tables }) : lines.join('\n') || 'There are no tables yet.');
  });
}

/**
 * Writing takes the lease from a running server, whose room then closes rather than make another change.
 * So everyone shows their token again, and a socket that was opened with the old link gets no further.
 */
async function announce(store: Store, tableId: string, text: string): Promise<void> {
  for (let isSaved = false; !isSaved;) {
    const loaded = await store.load(tableId);
    if (!loaded.ok) throw new Error(loaded.reason);
    const at = Date.now();
    const told = notify(loaded.state, text, at);
    if (!told.ok) throw new Error(told.reason);
    const { state, lines } = told;
    const change = { state, lines, patch: diff(loaded.state, state), dice: [], marks: [] };
    isSaved = await store.append(loaded.lease, {
      ...change,
      seq: loaded.seq + 1,
      at,
      command: { type: 'reissue' },
    });
  }
}

export function reissue(tableId: string, { data, publicUrl, json }: ReissueOptions): Promise<void> {
  return withDatabase(data, async (database) => {
    const [table] = await list(database, tableId);
    if (!table) throw new Error(`There is no table '${tableId}'. \`stakeout tables\` lists them.`);
    if (!table.host) throw new Error(`That table cannot be opened. ${table.problem}`);
    const { seat, name } = table.host;
    const [store, token] = [new Store(database), newSecret()];
    await store.setToken(tableId, seat, hashSecret(token));
    await announce(
      store,
      tableId,
      `The server’s operator made a new link for ${name}’s seat. The old one no longer works.`,
    );
    const link = `${publicUrl}#/seat/${tableId}/${token}`;
    console.log(json ? JSON.stringify({ table: tableId, host: name, link }) : link);
    if (!json) console.error(printable(`Give this link to ${name} alone. The old one no longer works.`));
  });
}
