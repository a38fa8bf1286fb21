import { section9 } from '@stakeout/engine/section9';
import { PLAIN_SHEET } from '@stakeout/rules/section9';
import { expect, test } from 'vitest';
import { predictable } from '../support/chance.ts';
import { withDoc } from '../support/leaky-games.ts';
import { proxyTo } from '../support/proxy.ts';
import { serve } from '../support/server.ts';
import { catchUp, connect } from '../support/table.ts';
import { answer, loadedDie, logOf, raid, startRaid } from './raid.ts';

const MARKERS = [
  'true-name',
  'data',
  'gm-notes',
  'notes',
  'hidden',
  'zone',
  'trigger',
  'told',
  'direct',
  'forged',
];
const mark = (name) => `MARKER-${name}.`;
const markersIn = (text) => MARKERS.filter((name) => text.includes(mark(name)));

/** Ana, Sam and a latecomer go through one proxy, which keeps every HTTP body and socket frame. */
async function playWithMarkers(game) {
  const { api, port } = await serve({
    ...predictable((key, sides) => loadedDie({}, key, sides)),
    findGame: () => game,
  });
  const proxy = await proxyTo(port);
  const table = await startRaid(api, proxy.api);
  const { gm, ana, ben, edit, lookout, hacker } = table;
  for (const id of [lookout, 'imai'])
    await edit(id, { trueName: mark('true-name'), data: mark('data'), gmNotes: mark('gm-notes') });
  await edit(hacker, { name: mark('hidden') });
  await table.editZone('fuel', { name: mark('zone'), hidden: true });
  await ben.must({ type: 'set-notes', figure: 'duarte', notes: mark('notes') });
  await gm.must({ type: 'tell', agents: ['duarte'], text: mark('told') });
  await ben.must({ type: 'say', as: 'duarte', channel: 'brain', to: 'tekin', text: mark('direct') });
  await table.access(hacker, 'duarte');
  await table.exploit(hacker, 'duarte', { power: 'phantom', name: mark('forged'), zone: 'quay' });
  await table.access('imai', lookout, 'ghost-line');
  await gm.must({ type: 'start-scene' });
  await table.passTo(lookout);
  await gm.must({
    type: 'ready',
    figure: lookout,
    trigger: { when: 'described', text: mark('trigger') },
    weapon: null,
  });
  await table.passTo('imai');

  for (const tab of [await connect(proxy.api, ana.pass), await table.join('Lee', 'player', proxy.api)])
    for (const feed of ['log', 'chat']) await tab.loadEverything(feed);
  await catchUp(...table.everyone);
  return { outsiders: proxy.everythingReceived(), gm: gm.frames.join('') };
}

test('markers planted in secrets reach the GM, and no HTTP body or frame of an outsider', async () => {
  const { outsiders, gm } = await playWithMarkers(section9);
  expect(outsiders).toContain('"reservation"');
  expect(outsiders).toContain('Round 2');
  expect(markersIn(outsiders)).toEqual([]);
  expect(markersIn(gm)).toEqual(MARKERS);
  // The ready maps' own secrets, and the GM's templates.
  for (const secret of ['Goro Maddox', 'Wren Ishikawa-Dole', 'harbour authority', 'Heavy cyborg']) {
    expect(gm).toContain(secret);
    expect(outsiders).not.toContain(secret);
  }
});

test('the markers are found when the game leaks a teammate’s whole record', async () => {
  const game = { ...section9, view: withDoc('leak', ({ world }) => world?.figures.duarte ?? null, section9) };
  expect(markersIn((await playWithMarkers(game)).outsiders)).toEqual(['notes']);
});

test('an NPC with a hidden true name rolls and falls under the name that the players know', async () => {
  const { gm, ana, edit, lookout, everyone } = await raid({ damage: 1 });
  await edit(lookout, { trueName: mark('true-name') });
  await catchUp(...everyone);
  const toldBefore = logOf(ana).length;

  await gm.must({ type: 'fall', figure: lookout, zones: 3 });
  await catchUp(...everyone);
  const told = logOf(ana).slice(toldBefore);
  expect(told).toMatch(/Lookout: damage/);
  expect(told).toMatch(/Lookout falls/);
  expect(ana.scene.world.figures[lookout]).toMatchObject({ name: 'Lookout', trueName: '' });
  expect([ana, gm].map(({ frames }) => markersIn(frames.join('')))).toEqual([[], ['true-name']]);
});

test('the team has an agent’s sheet and dice, and a spectator neither', async () => {
  const { gm, ana, ben, sam, everyone } = await raid({ test: 5 });
  await gm.must({
    type: 'call-test',
    by: ['imai'],
    method: 'each',
    trait: 'muscle',
    difficulty: 5,
    secrecy: 'open',
  });
  await answer(ana, 'roll');
  await catchUp(...everyone);
  expect(ben.scene.world.figures.imai.sheet).toEqual(gm.scene.world.figures.imai.sheet);
  expect(logOf(sam)).toContain('Imai: Muscle: success');
  for (const secret of ['"melee-expert"', '"working"', '"whispers":4']) {
    expect(ben.frames.join('')).toContain(secret);
    expect(sam.frames.join('')).not.toContain(secret);
  }
});

test('a puppeteer alone has an NPC’s Traits and wounds, only while in control, and never its Skills or Barrier', async () => {
  const { gm, ana, cy, edit, access, exploit, everyone, enforcer } = await raid();
  const sheetFor = (tab) => tab.scene.world.figures[enforcer];
  await edit(enforcer, { wounds: { torso: { lethal: 1, nonLethal: 0 } } });
  await access('tekin', enforcer, 'puppet');
  await exploit('tekin', enforcer, { power: 'control' });
  await catchUp(...everyone);
  const { wounds, sheet } = sheetFor(gm);
  expect(sheetFor(cy)).toMatchObject({ wounds, trueName: '', sheet: { traits: sheet.traits, barrier: 0 } });
  expect(sheetFor(cy).sheet.skills).toEqual({});
  expect([sheetFor(ana).sheet, sheetFor(ana).wounds]).toEqual([PLAIN_SHEET, {}]);
  await exploit('tekin', enforcer, { power: 'release' });
  await cy.catchUp();
  expect(sheetFor(cy)).toEqual(sheetFor(ana));
});

test.for([
  { over: 'wireless', line: 'Imai detects a hacking attempt.' },
  { over: 'a cable', line: 'Imai detects a hacking attempt by Duarte.' },
])(
  'a teammate’s Botch over $over tells its target alone, and names the source only if wired',
  async ({ over, line }) => {
    const { ana, ben, cy, sam, place, everyone } = await raid({ hack: 1 });
    await ben.must({ type: 'set-standing-answer', topic: 'whisper-own', policy: 'never' });
    if (over === 'a cable') {
      await place('duarte', 'quay', 'imai');
      await ben.must({ type: 'plug', figure: 'duarte', target: 'imai', force: false });
      await answer(ana, 'yes');
    }
    await catchUp(...everyone);
    const [before, seen] = [logOf(ana), [cy.view, sam.view]];
    await ben.must({ type: 'hack', figure: 'duarte', target: 'imai' });
    await catchUp(...everyone);
    expect(logOf(ana)).toBe(`${before}\n${line}`);
    expect([cy.view, sam.view]).toEqual(seen);
  },
);
