import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeOfficerFile } from '@stakeout/engine/department';
import { BY_THE_BOOK, READY_MADE_BUILDS } from '@stakeout/rules/department';
import { expect, test } from 'vitest';
import { expectOneLine, run } from './support/command-line.ts';
import { temporaryFolder } from './support/server.ts';

const reyes = (changes = {}) => writeOfficerFile({ ...READY_MADE_BUILDS.reyes, ...changes }, BY_THE_BOOK);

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

test.for([
  { what: 'an illegal officer', text: reyes({ traits: ['tough'] }), message: /1 over the limit of 50/ },
  { what: 'a file that is not JSON', text: 'name,prowess\nReyes,3\n', message: /is JSON/ },
  { what: 'a huge file', text: ' '.repeat(5_000_000), message: /at most 64 KB/ },
])('inspecting $what gets one clear line', async ({ text, message }) => {
  expectOneLine(await inspect(text), message);
});

test('inspecting a missing file gets one clear line', async () => {
  expectOneLine(await run('inspect', join(temporaryFolder(), 'absent.json')), /no such file.*absent\.json/);
});
