import { BY_THE_BOOK, READY_MADE_BUILDS } from '@stakeout/rules/department';
import { expect, it } from 'vitest';
import { admitOfficer, readOfficerFile, writeOfficerFile } from '../../src/department/officer-file.ts';

const { reyes } = READY_MADE_BUILDS;
const sprinter = {
  name: 'Sprinter',
  points: 0,
  summary: 'Quick.',
  moveCm: 1,
  bonuses: [{ on: 'running', dice: 1 }],
};
const other = { name: 'Night Owl', points: 1, summary: '' };
const tableWith = (traits) => ({ ...BY_THE_BOOK, traits });
const saved = (changes = {}) => writeOfficerFile({ ...reyes, ...changes }, BY_THE_BOOK);

it.each(Object.values(READY_MADE_BUILDS))('$name comes back from a file unchanged', (build) => {
  expect(readOfficerFile(writeOfficerFile(build, BY_THE_BOOK))).toEqual({ ok: true, build, traits: {} });
});

it('keeps a name as the text that it is', () => {
  const name = '<b>Ó’Néill</b> "草薙"';
  expect(readOfficerFile(saved({ name })).build.name).toBe(name);
});

it('carries the house traits in use, and finds them by name at another table', () => {
  const file = readOfficerFile(
    writeOfficerFile({ ...reyes, traits: ['house-1'] }, tableWith({ 'house-1': sprinter, 'house-2': other })),
  );
  expect(file.traits).toEqual({ 'house-1': sprinter });
  expect(admitOfficer(file, tableWith({ 'house-1': other, 'house-7': sprinter })).build.traits).toEqual([
    'house-7',
  ]);
  expect(admitOfficer(file, tableWith({ 'house-1': other })).reason).toMatch(
    /lacks the house trait “Sprinter”/,
  );
  expect(admitOfficer(file, tableWith({ 'house-1': { ...sprinter, points: 2 } })).reason).toMatch(
    /2 over the limit/,
  );
});

it.each([
  ['nothing', ' \n', /is empty/],
  ['a cut-off file', saved().slice(0, 90), /is not JSON in UTF-8/],
  ['other JSON', '[1]', /not an officer file/],
  ['null', 'null', /not an officer file/],
  ['a later version', saved().replace('"version": 1', '"version": 2'), /version 2.*Update Stakeout/],
  ['a huge file', saved().padEnd(65_537), /at most 64 KB/],
  ['a long name', saved({ name: 'x'.repeat(25) }), /at most 24 characters \(officer.name\)/],
  ['a name of two lines', saved({ firstName: 'a\nb' }), /one line/],
  ['an unknown skill', saved({ skills: { juggling: 1 } }), /juggling/],
  ['half a die', saved({ skills: { notice: 0.5 } }), /officer.skills.notice/],
  ['an unknown field', saved({ vitality: 9 }), /vitality/],
])('refuses %s, naming the cause', (_what, text, cause) => {
  expect(readOfficerFile(text)).toMatchObject({ ok: false, reason: expect.stringMatching(cause) });
});
