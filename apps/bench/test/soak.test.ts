import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import SQLite from 'better-sqlite3';
import { beforeAll, expect, test } from 'vitest';
import { audit } from '../src/audit.ts';
import { Soak } from '../src/soak.ts';

const entry = fileURLToPath(new URL('../../server/src/main.ts', import.meta.url));
let outcome, database;

beforeAll(async () => {
  const data = mkdtempSync(join(tmpdir(), 'stakeout-test-'));
  outcome = await new Soak({ entry, data, kills: 2, seed: 1 }).run();
  database = new SQLite(join(data, 'stakeout.sqlite'));
  return () => {
    database.close();
    rmSync(data, { recursive: true });
  };
}, 180_000);

function auditAfter(damage) {
  database.exec(`begin; ${damage}`);
  try {
    return audit(database, outcome.ledgers);
  } finally {
    database.exec('rollback');
  }
}

const LAST_ROW = `rowid = (select max(rowid) from journal where command_id is not null)`;

test('both games are played through two kills and some cuts, and nothing is amiss', () => {
  expect(outcome).toMatchObject({ kills: 2, problems: [] });
  expect(outcome.cuts).toBeGreaterThan(0);
  const played = outcome.ledgers.filter(({ sent }) =>
    sent.some(({ outcome, command }) => outcome === 'acknowledged' && JSON.parse(command).type !== 'chat'),
  );
  expect(new Set(played.map(({ game }) => game))).toEqual(new Set(['department', 'section9']));
  expect(audit(database, outcome.ledgers)).toEqual({ lost: 0, duplicated: 0, diverged: 0 });
});

test.for([
  { what: 'a missing command', counter: 'lost', damage: `delete from journal where ${LAST_ROW}` },
  {
    what: 'a missing seat',
    counter: 'lost',
    damage: `delete from seats where rowid = (select min(rowid) from seats where table_id in
      (select table_id from journal where ${LAST_ROW}))`,
  },
  {
    what: 'a command saved again under another id',
    counter: 'duplicated',
    damage: `insert into journal (table_id, seq, at, seat_id, command_id, command, dice, events, patch)
      select table_id, seq + 1000, at, seat_id, 'again', command, dice, '[]', '[]' from journal where ${LAST_ROW}`,
  },
  {
    what: 'a line that differs from what was shown',
    counter: 'diverged',
    damage: `update journal set events = replace(events, '"Line 0"', '"Line 9"')
      where table_id = (select table_id from journal where ${LAST_ROW})`,
  },
])('$what counts as $counter', ({ counter, damage }) => {
  expect(auditAfter(damage)[counter]).toBe(1);
});

test('a state that differs from what was shown counts as diverged', () => {
  const damage = `update snapshots set state = json_set(state, '$.gmSeatOpen', json('true')) where seq = 0`;
  expect(auditAfter(damage)).toEqual({ lost: 0, duplicated: 0, diverged: expect.toSatisfy((n) => n > 10) });
});
