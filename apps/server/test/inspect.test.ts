import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeOfficerFile } from '@stakeout/engine/department';
import { writeAgentFile } from '@stakeout/engine/section9/public';
import { BY_THE_BOOK, READY_MADE_BUILDS } from '@stakeout/rules/department';
import { PLAIN_HOUSE, READY_MADE_AGENTS } from '@stakeout/rules/section9';
import { expect, test } from 'vitest';
import { expectOneLine, run } from './support/command-line.ts';
import { temporaryFolder } from './support/server.ts';

const reyes = (changes = {}) => writeOfficerFile({ ...READY_MADE_BUILDS.reyes, ...changes }, BY_THE_BOOK);

const [{ id: _id, ...IMAI }] = READY_MADE_AGENTS;
const imai = (changes = {}) => writeAgentFile(PLAIN_HOUSE, { build: { ...IMAI, ...changes }, service: null });

function inspect(text, ...options) {
  const path = join(temporaryFolder(), 'officer.json');
  writeFileSync(path, text);
  return run('inspect', path, ...options);
}

test('inspect --json describes an officer, also as Notepad saves one', async () => {
  const { code, stdout, stderr } = await inspect(`\uFEFF${reyes().replaceAll('\n', '\r\n')}`, '--json');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({ kind: 'department-officer', name: 'Marco Reyes', points: 50 });
});

test('inspect --json describes an agent, also as Notepad saves one', async () => {
  const { stdout } = await inspect(`\uFEFF${imai().replaceAll('\n', '\r\n')}`, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    kind: 'section9-agent',
    name: 'Kaede Imai',
    skills: { Stealthy: 3 },
  });
});

const mission = (body) => JSON.stringify({ kind: 'section9-mission', version: 1, mission: body }, null, 2);

test('inspect --json describes a mission, also as Notepad saves one', async () => {
  const text = mission({ title: '夜勤', clues: [{ id: 'ink', title: 'Wet ink' }] });
  const { stdout } = await inspect(`\uFEFF${text.replaceAll('\n', '\r\n')}`, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ kind: 'section9-mission', title: '夜勤', clues: 1, scenes: 0 });
});

test.for([
  {
    what: 'a mission with a loose end',
    text: mission({ title: 'A', clues: [{ id: 'ink', title: 'Ink', foundAt: ['bank'] }] }),
    message: /no location, person or scene “bank” \(mission.clues.0.foundAt.0\)/,
  },
  { what: 'an illegal officer', text: reyes({ traits: ['tough'] }), message: /1 over the limit of 50/ },
  { what: 'a file that is not JSON', text: 'name,prowess\nReyes,3\n', message: /not JSON/ },
  { what: 'a padded officer', text: reyes() + ' '.repeat(70_000), message: /at most 64 KB/ },
  { what: 'a huge file', text: ' '.repeat(5_000_000), message: /too large/ },
  { what: 'a foreign file', text: '{}', message: /one of department-officer, section9-agent/ },
  { what: 'an illegal agent', text: imai({ skills: { medic: 4 } }), message: /Medic starts at rank 3/ },
])('inspecting $what gets one clear line', async ({ text, message }) => {
  expectOneLine(await inspect(text), message);
});

test('inspecting a missing file gets one clear line', async () => {
  expectOneLine(await run('inspect', join(temporaryFolder(), 'absent.json')), /no such file.*absent\.json/);
});
