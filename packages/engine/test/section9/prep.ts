import { planOf, readMissionFile, withBorrowed, writeMissionFile } from '../../src/section9/public/index.ts';
import { lobby } from './scene.ts';

/** A command about the mission `heist`. */
export const prep = (verb, fields = {}) => ({ type: `prep-${verb}`, plan: 'heist', ...fields });
export const draw = (edit) => prep('map', { part: 'raid', edit });
export const planAt = (table, id = 'heist') => planOf(table.view('gm').prep.drafts[id]);
export const mapAt = (table) => planAt(table).scenes[0].map;

export const HEIST = [
  prep('new'),
  prep('head', {
    changes: { title: 'The Heist', briefing: 'A vault is empty.', summary: 'The guard did it.' },
  }),
  prep('gear', { item: 'shotgun', issued: true }),
  prep('add', { shelf: 'scenes', part: 'raid' }),
  prep('scene', { part: 'raid', changes: { title: 'The raid', phase: 'action' } }),
  draw({ type: 'new-map' }),
  draw({ type: 'add-zone', name: 'Vault', from: 'entrance' }),
  { type: 'prep-add-template', template: 'own-boss', from: 'enforcer' },
  { type: 'prep-template', template: 'own-boss', changes: { name: 'Boss', sheet: { barrier: 13 } } },
  draw({ type: 'add-npc', npc: 'boss', template: 'own-boss', zone: 'entrance' }),
  draw({ type: 'edit-npc', npc: 'boss', changes: { trueName: 'Ada Quill', hidden: true } }),
  prep('add', { shelf: 'locations', part: 'bank' }),
  prep('lead', { part: 'bank', changes: { name: 'The bank', knownAtStart: true } }),
  prep('add', { shelf: 'people', part: 'guard' }),
  prep('add', { shelf: 'handouts', part: 'note' }),
  prep('handout', { part: 'note', changes: { text: 'Back in five.' } }),
  prep('add', { shelf: 'clues', part: 'key' }),
  prep('clue', { part: 'key', changes: { test: { trait: 'awareness', difficulty: 5 } } }),
  prep('tie', { part: 'key', tie: 'foundAt', target: 'bank', tied: true }),
  prep('tie', { part: 'key', tie: 'leadsTo', target: 'guard', tied: true }),
];

export const withHeist = (table = lobby(['imai'])) =>
  HEIST.reduce((sofar, command) => sofar.gm(command), table);

/** As the client does. */
export function save(table, id = 'heist') {
  const { prep: library, house } = table.view('gm');
  return writeMissionFile(planAt(table, id), library.templates, withBorrowed(house, library.borrowed));
}

export function load(table, text, plan = 'heist') {
  const read = readMissionFile(text);
  if (!read.ok) throw new Error(read.reason);
  return table.gm({ type: 'prep-load', plan, file: JSON.parse(JSON.stringify(read.file)) });
}
