import { admitOfficer, readOfficerFile, writeOfficerFile } from '@stakeout/engine/department';
import { blueprintFrom, readMapFile, suggestedCellCm } from '@stakeout/engine/department/maps';
import {
  admitAgent,
  planOf,
  readAgentFile,
  readMissionFile,
  readPrep,
  writeAgentFile,
  writeMissionFile,
} from '@stakeout/engine/section9/public';
import { seededRandom } from '@stakeout/rules/core';
import { BY_THE_BOOK, READY_MADE_BUILDS } from '@stakeout/rules/department';
import { firstDay, PLAIN_HOUSE } from '@stakeout/rules/section9';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { predictable } from '../support/chance.ts';
import { post } from '../support/files.ts';
import { countRows, openFile, serve } from '../support/server.ts';
import { accepted, openTab, startMission } from '../support/table.ts';
import { damage, damageBytes } from './generate.ts';
import { after, opened, send, viewOf } from './stages.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 300);

const [station, office] = [opened('department', {}), opened('section9', {})];

/** What the client does with a file that it has read: it sends it as JSON, and the table goes on to use it. */
function load(state, first, ...then) {
  let reply = send(state, 'gm', JSON.parse(JSON.stringify(first)));
  for (const command of then) if (reply.ok) reply = send(reply.state, 'gm', command);
  if (reply.ok) for (const seat of ['gm', 'player']) viewOf(reply.state, seat);
  return reply;
}

function agentFile() {
  const { build } = office.world.agents.roster.imai;
  const career = firstDay(PLAIN_HOUSE, build);
  const service = { career, missions: 1, advancements: 0, favorites: [] };
  return writeAgentFile(PLAIN_HOUSE, { build: { ...build, name: 'Sato' }, service });
}

function missionFile() {
  const copied = after(office, ['gm', { type: 'prep-copy', plan: 'mine', from: 'starter' }]);
  return writeMissionFile(planOf(readPrep(viewOf(copied, 'gm').docs).drafts.mine!), {}, PLAIN_HOUSE);
}

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

const FILES = {
  officer: {
    text: writeOfficerFile({ ...READY_MADE_BUILDS.calloway!, name: 'Novak' }, BY_THE_BOOK),
    open(text) {
      const file = readOfficerFile(text);
      const officer = file.ok ? admitOfficer(file, BY_THE_BOOK) : file;
      return officer.ok
        ? load(station, { type: 'save-officer', id: 'officer-a', build: officer.build })
        : officer;
    },
  },
  agent: {
    text: agentFile(),
    open(text) {
      const file = readAgentFile(text);
      const papers = file.ok ? admitAgent(file, PLAIN_HOUSE, 12) : file;
      if (!papers.ok) return papers;
      const [agent, { build, service }] = ['agent-abcdefgh', papers];
      return load(
        office,
        { type: 'enlist-agent', agent, build, service },
        { type: 'begin' },
        { type: 'field-agent', agent },
      );
    },
  },
  mission: {
    text: missionFile(),
    open(text) {
      const read = readMissionFile(text);
      const plan = 'mine';
      return read.ok
        ? load(
            office,
            { type: 'prep-load', plan, file: read.file },
            { type: 'begin' },
            { type: 'start-mission', plan },
          )
        : read;
    },
  },
  map: {
    text: JSON.stringify({
      resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 20, y: 20 }, pixels_per_grid: 64 },
      line_of_sight: [points([2, 2], [6, 2], [6, 6]), points([9, 9], [12, 14])],
      portals: [{ bounds: points([6, 6], [6, 7]), closed: true }],
      image: 'iVBORw0KGgoAAAA',
    }),
    open(text) {
      const read = readMapFile(text);
      if (!read.ok) return read;
      const map = blueprintFrom(read.file, 'Yard', suggestedCellCm(read.file), 'window');
      return load(station, { type: 'add-map', id: 'map-a', map });
    },
  },
};

test.for(Object.keys(FILES))('a damaged %s file is loaded or refused, and never throws', (kind) => {
  const [{ text, open }, random] = [FILES[kind], seededRandom(SEED)];
  const before = JSON.stringify([station, office]);
  accepted(open(text));
  const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  for (const nested of [deep, text.replace(/"(officer|agent|mission|resolution)":/, `"$1":${deep},"rest":`)])
    expect(open(nested)).toMatchObject({ ok: false, code: 'malformed' });
  let refused = 0;
  for (let run = 0; run < RUNS; run += 1) {
    const reply = open(
      run % 4
        ? JSON.stringify(damage(JSON.parse(text), random))
        : damageBytes(Buffer.from(text), random).toString(),
    );
    if (!reply.ok) refused += 1;
    expect(reply.ok || reply.reason, `run ${run}`).toBeTruthy();
  }
  expect(refused).toBeGreaterThan(RUNS / 2);
  expect(JSON.stringify([station, office])).toBe(before);
});

async function exported() {
  const { api, data, logged } = await serve(predictable());
  const { gm } = await startMission(api);
  const bytes = await accepted(await api.exportTable(gm.pass)).file.bytes();
  const files = unzipSync(bytes);
  const [manifest, journal] = [
    strFromU8(files['table.json']!),
    strFromU8(files['journal.jsonl']!).split('\n'),
  ];
  const pack = (table, lines) =>
    zipSync({ 'table.json': strToU8(table), 'journal.jsonl': strToU8(lines.join('\n')) }, { level: 0 });
  const sqlite = openFile(data);
  const rows = () =>
    ['tables', 'seats', 'journal', 'snapshots', 'lines', 'marks'].map((name) => countRows(sqlite, name));
  return { api, logged, bytes, manifest, journal, pack, rows };
}

test('a damaged table file opens, or is refused and leaves nothing behind', async () => {
  const { api, logged, bytes, manifest, journal, pack, rows } = await exported();
  const random = seededRandom(SEED);
  // A client's decoder prints what it cannot read.
  const complaints = vi.spyOn(console, 'error');
  onTestFinished(() => complaints.mockRestore());
  const spoil = (json) => JSON.stringify(damage(JSON.parse(json), random));
  const ways = [
    () => damageBytes(bytes, random),
    () => pack(spoil(manifest), journal),
    (line = random(0, journal.length - 1)) => pack(manifest, journal.with(line, spoil(journal[line]))),
  ];
  let refused = 0;
  for (let run = 0; run < RUNS / 3; run += 1) {
    const before = rows();
    const reply = await post(api, 'tables/import', '', ways[run % ways.length]!());
    if (reply.ok) {
      const { client } = openTab(api, reply);
      const { status } = await client.until((state) => state.status !== 'connecting');
      client.close();
      expect([status, logged, complaints.mock.calls], `run ${run}`).toEqual(['online', [], []]);
      continue;
    }
    refused += 1;
    expect(reply, `run ${run} ${logged.at(-1)}`).toMatchObject({ code: 'malformed' });
    expect(rows()).toEqual(before);
  }
  expect(refused).toBeGreaterThan(RUNS / 10);
  expect(logged).toEqual([]);
});

test('a table file whose seat is called constructor is refused', async () => {
  const { api, manifest, journal, pack } = await exported();
  const lines = journal.with(1, journal[1]!.replace(/"seats","\w+"/, '"seats","constructor"'));
  expect((await post(api, 'tables/import', '', pack(manifest, lines))).reason).toContain('reserved id');
});

test('a table file that is nested too deeply is refused', async () => {
  const { api, manifest, journal, pack } = await exported();
  const deep = `{"deep":${'['.repeat(100_000)}${']'.repeat(100_000)},`;
  for (const file of [
    pack(manifest.replace('"start":{', `"start":${deep}`), journal),
    pack(manifest, journal.with(0, journal[0]!.replace('"command":{', `"command":${deep}`))),
  ])
    expect((await post(api, 'tables/import', '', file)).reason).toContain('nested more than 64 deep');
});
