import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { SAVE_FORMAT } from '@stakeout/engine/table';
import { STORAGE_LIMITS } from '@stakeout/protocol';
import { range } from '@stakeout/rules/core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../src/storage/database.ts';
import { SNAPSHOT_EVERY, Store } from '../src/storage/store.ts';
import { lacks, startPostgres } from './support/programs.ts';
import { temporaryFolder } from './support/server.ts';
import { accepted } from './support/table.ts';

/** Too large for 32 bits, as every time is. */
const AT = 1_800_000_000_000;
const AWKWARD = 'a\0b \u0001\u0002 \u0001\0 \\u0000 \' " $1 ? 草薙 🕵️';

const stateAt = (seq): any => ({ game: 'test', count: seq });
const idOf = (text, stream = 'everyone', feed = 'chat') => `${feed}.${stream}.${text}`;
const line = (text, stream?, feed?) => ({ id: idOf(text, stream, feed), event: { text } });
const entry = (seq, more = {}): any => ({
  seq,
  at: AT + seq,
  command: { type: 'count' },
  dice: [['die', 6]],
  lines: [],
  marks: [],
  patch: [{ op: 'replace', path: ['count'], value: seq }],
  state: stateAt(seq),
  ...more,
});

/** What every database must do. */
function contract(newLocation) {
  async function setUp() {
    const database = await openDatabase(await newLocation());
    onTestFinished(() => database.destroy());
    const store = new Store(database);
    for (const id of ['one', 'two']) {
      const newSeat = { seat: 'host', tokenHash: `${id}-hash` };
      await store.createTable(id, `${id}-invite`, stateAt(0), AT, entry(1, { newSeat }));
    }
    const { lease } = accepted(await store.load('one'));
    return { database, store, lease, past: store.pastOf('one') };
  }

  test('a setting keeps its first value, and a sound database has no trouble', async () => {
    const { store } = await setUp();
    const values = await Promise.all(range(1, 5).map((n) => store.remember('key', `value ${n}`)));
    expect(new Set([...values, await store.remember('key', 'late')]).size).toBe(1);
    expect(await store.check()).toBeUndefined();
  });

  test('invites and tokens lead to their own table, and a token can be replaced', async () => {
    const { store, lease } = await setUp();
    expect(await store.findByInvite('two-invite')).toBe('two');
    expect(await store.findSeat('one', 'one-hash')).toBe('host');
    expect(await store.findSeat('one', 'two-hash')).toBeUndefined();
    expect(await store.setToken('one', 'host', 'new-hash', lease.epoch)).toBe(true);
    expect(await store.findSeat('one', 'one-hash')).toBeUndefined();
    expect(await store.findSeat('one', 'new-hash')).toBe('host');
    expect(await store.findSeat('two', 'two-hash')).toBe('host');
  });

  test('only the holder of the lease replaces the invite', async () => {
    const { store, lease } = await setUp();
    expect(await store.setInvite(lease, 'new-invite')).toBe(true);
    await store.load('one');
    expect(await store.setInvite(lease, 'late-invite')).toBe(false);
    const found = ['one-invite', 'new-invite', 'late-invite'].map((invite) => store.findByInvite(invite));
    expect(await Promise.all(found)).toEqual([undefined, 'one', undefined]);
  });

  test('history and pictures count towards the limits on storage', async () => {
    const { database, store, lease } = await setUp();
    const fits = async (bytes) => (await store.quotaProblem({ tables: 1, bytes })) === undefined;
    const spare = STORAGE_LIMITS.bytes - 15_000;
    await store.append(lease, entry(2, { command: 'x'.repeat(10_000) }));
    expect(await fits(spare)).toBe(true);
    await store.uploadsOf('two').add({ id: 'pic', seat_id: 'host', bytes: Buffer.alloc(10_000) });
    expect(await fits(spare)).toBe(false);

    await database.updateTable('tables').set({ bytes: STORAGE_LIMITS.historyBytesPerTable }).execute();
    await expect(store.append(lease, entry(3))).rejects.toThrow('has reached 1 GB');
    expect(await store.append(lease, entry(3), { evenIfFull: true })).toBe(true);
  });

  test('a load is the last sound snapshot plus patches', async () => {
    const { database, store, lease, past } = await setUp();
    const last = SNAPSHOT_EVERY + 2;
    for (const seq of range(2, last)) expect(await store.append(lease, entry(seq))).toBe(true);
    expect(await store.load('one')).toMatchObject({
      seq: last,
      state: stateAt(last),
      skippedDamagedSnapshot: false,
    });
    expect(await past.stateAt(7)).toMatchObject({ state: stateAt(7) });
    await database.updateTable('snapshots').set({ state: '{' }).where('seq', '=', SNAPSHOT_EVERY).execute();
    expect(await store.load('one')).toMatchObject({ state: stateAt(last), skippedDamagedSnapshot: true });
  });

  test('the journal gives back what it was given, and knows a command by its seat', async () => {
    const { store, lease, past } = await setUp();
    const written = entry(2, { sender: { seat: 'host', commandId: 'first' }, lines: [line('a')] });
    await store.append(lease, written);
    const { at, command, dice, patch } = written;
    const events = [line('a')];
    expect(await past.rowsBetween(1, 2)).toEqual([{ at, patch, events }]);
    expect((await past.linesOfJournal(1, 2)).map((row) => JSON.parse(row))).toEqual([
      { at, seat: 'host', command, dice, events, patch },
    ]);
    expect(await store.hasCommand('one', 'host', 'first')).toBe(true);
    expect(await store.hasCommand('one', 'guest', 'first')).toBe(false);
    expect(await store.hasCommand('two', 'host', 'first')).toBe(false);
  });

  test('an entry that fails half-way leaves nothing behind', async () => {
    const { store, lease, past } = await setUp();
    const newSeat = { seat: 'guest', tokenHash: 'one-hash' };
    await expect(store.append(lease, entry(2, { newSeat }))).rejects.toThrow(/unique/i);
    expect(await past.rowsBetween(1, 2)).toEqual([]);
    expect(await store.append(lease, entry(2))).toBe(true);
  });

  test.for([
    [false, false],
    [true, false],
    [true, true],
  ])(
    'lines and marks keep their order past 32 bits, and a cursor works only in its stream (snapshots: %s, %s)',
    async ([first, second]) => {
      const { store, lease, past } = await setUp();
      const mark = (depth, label, secret = false) => ({ depth, label, secret });
      await store.append(
        lease,
        entry(9, { lines: [line('a'), line('b', 'gm')], marks: [mark(0, 'First')] }),
        { snapshot: first },
      );
      const marks = [{ ...mark(1, 'Aside', true), target: 9 }, mark(0, 'Second')];
      await store.append(
        lease,
        entry(100_000, { lines: [line('c'), line('d', 'everyone', 'log'), line('e')], marks }),
        { snapshot: second },
      );
      const read = async (streams, count, before?) =>
        (await store.readLines('one', 'chat', streams, count, before))
          .map(({ event }: any) => event.text)
          .join('');
      expect(await read(['everyone', 'gm'], 2)).toBe('ce');
      expect(await read(['everyone', 'gm'], 1, idOf('c'))).toBe('b');
      expect(await read(['everyone', 'gm'], 3)).toBe('bce');
      expect(await read(['everyone'], 9, idOf('e'))).toBe('ac');
      expect(await read(['everyone'], 9, idOf('b', 'gm'))).toBe('');
      expect(await store.readLines('one', 'chat', ['gm'], 1)).toEqual([
        { id: idOf('b', 'gm'), at: AT + 9, event: { text: 'b' } },
      ]);
      expect(await past.chapters()).toMatchObject([
        { label: 'First' },
        { label: 'Second', position: 1e10 + 1 },
      ]);
      expect(await past.marksBetween(0, 1e10 + 1)).toMatchObject([
        { label: 'First', secret: false, target: 9, at: AT + 9 },
        { label: 'Aside', secret: true, target: 9, seq: 100_000 },
      ]);
    },
  );

  test('any text is kept as it is, and may be looked up', async () => {
    const { store, lease, past } = await setUp();
    const state = { ...stateAt(2), name: AWKWARD };
    const marks = [{ depth: 0, label: AWKWARD, secret: false }];
    const sender = { seat: 'host', commandId: AWKWARD };
    await store.append(lease, entry(2, { state, marks, sender, lines: [line(AWKWARD)] }), { snapshot: true });
    expect(await store.load('one')).toMatchObject({ state, skippedDamagedSnapshot: false });
    expect(await past.chapters()).toMatchObject([{ label: AWKWARD }]);
    expect(await store.readLines('one', 'chat', ['everyone'], 1)).toMatchObject([
      { id: idOf(AWKWARD), event: { text: AWKWARD } },
    ]);
    expect(await store.hasCommand('one', 'host', AWKWARD)).toBe(true);
    expect(await store.hasCommand('one', 'host', AWKWARD.replaceAll('\0', ''))).toBe(false);
    expect(await store.findByInvite('one-invite\0')).toBeUndefined();
    expect(await store.findSeat('one\0', 'one-hash')).toBeUndefined();
  });

  test('a picture is kept byte for byte, at its own table', async () => {
    const { store } = await setUp();
    const bytes = new Uint8Array([9, 0, 92, 255, ...randomBytes(50_000)]).subarray(1);
    await store.uploadsOf('one').add({ id: 'pic', seat_id: 'host', bytes });
    expect(Buffer.from(bytes).equals((await store.uploadsOf('one').find('pic'))!.bytes)).toBe(true);
    expect(await store.uploadsOf('one').list()).toEqual([{ id: 'pic', seat_id: 'host', size: 50_003 }]);
    expect(await store.uploadsOf('two').find('pic')).toBeUndefined();
  });

  test('an import arrives in batches', async () => {
    const { store } = await setUp();
    await store.createTable('new', 'new-invite', stateAt(0), AT);
    for (const batch of [range(1, 3), range(4, 5)])
      await store.appendAll(
        'new',
        batch.map((seq) => entry(seq, { sender: { seat: 'host' } })),
      );
    expect(await store.load('new')).toMatchObject({ seq: 5, state: stateAt(5) });
    expect(await store.pastOf('new').stateAt(4)).toMatchObject({ state: stateAt(4) });
  });

  test('deleting a table leaves no row of it, and every row of another', async () => {
    const { database, store, lease } = await setUp();
    await store.append(
      lease,
      entry(2, { lines: [line('a')], marks: [{ depth: 0, label: 'a', secret: false }] }),
      { snapshot: true },
    );
    await store.uploadsOf('one').add({ id: 'pic', seat_id: 'host', bytes: new Uint8Array(1) });
    expect(await store.deleteTable('one', lease.epoch)).toBe(true);
    for (const name of ['seats', 'journal', 'snapshots', 'lines', 'marks', 'uploads'] as const)
      expect(await database.selectFrom(name).selectAll().where('table_id', '=', 'one').execute()).toEqual([]);
    expect(await store.holdersOf(['one'])).toEqual([]);
    expect(await store.append(lease, entry(3))).toBe(false);
    expect(await store.load('two')).toMatchObject({ state: stateAt(1) });
  });

  test('one of many rivals takes a lease, and its last holder can change nothing', async () => {
    const { store, lease } = await setUp();
    const tries = await Promise.all(range(0, 19).map((n) => store.takeOver(lease, `room ${n}`)));
    expect(tries.filter(Boolean)).toMatchObject([{ lease: { epoch: lease.epoch + 1 }, seq: 1 }]);
    const room = `room ${tries.findIndex(Boolean)}`;
    expect(await store.append(lease, entry(2))).toBe(false);
    expect(await store.setToken('one', 'host', 'new-hash', lease.epoch)).toBe(false);
    expect(await store.deleteTable('one', lease.epoch)).toBe(false);
    await store.release('one', 'another room');
    expect(await store.holdersOf(['one'])).toEqual([{ epoch: lease.epoch + 1, room }]);
    await store.release('one', room);
    expect(await store.holdersOf(['one'])).toEqual([{ epoch: lease.epoch + 1, room: null }]);
    expect(await store.findSeat('one', 'one-hash')).toBe('host');
    expect(await store.load('one')).toMatchObject({ seq: 1, invite: 'one-invite' });
  });

  test.for(['tables', 'snapshots'] as const)(
    'a newer format in %s stops a table being taken',
    async (name) => {
      const { database, store, lease } = await setUp();
      await database
        .updateTable(name)
        .set({ format: SAVE_FORMAT + 1 })
        .execute();
      for (const reply of [await store.load('one'), await store.takeOver(lease, 'room')])
        expect(reply).toMatchObject({ ok: false, reason: expect.stringMatching(/newer Stakeout/) });
      expect(await store.holdersOf(['one'])).toEqual([{ epoch: lease.epoch, room: null }]);
    },
  );

  test('a migration that was cut short before it was recorded runs again', async () => {
    const location = await newLocation();
    const first = await openDatabase(location);
    await new Store(first).remember('key', 'kept');
    await first.deleteFrom('kysely_migration' as any).execute();
    await first.destroy();
    const again = await openDatabase(location);
    onTestFinished(() => again.destroy());
    expect(await new Store(again).remember('key', 'lost')).toBe('kept');
  });
}

describe('on SQLite', () => contract(() => join(temporaryFolder(), 'stakeout.sqlite')));

describe.skipIf(lacks('postgres'))('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.remove());
  contract(async () => new URL(await postgres.newDatabase()));
});
