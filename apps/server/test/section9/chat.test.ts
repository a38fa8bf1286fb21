import { WINDOW } from '@stakeout/protocol';
import { range } from '@stakeout/rules/core';
import { countWords } from '@stakeout/rules/section9';
import { describe, expect, test } from 'vitest';
import { catchUp, connect } from '../support/table.ts';
import { answer, lastMessage, raid, refusal } from './raid.ts';

const speech = (as) => ({ type: 'say', as, channel: 'speech' });
const brain = (as, to?) => ({ type: 'say', as, channel: 'brain', to });
const wired = (as, to?) => ({ type: 'say', as, channel: 'wired', to });
const feed = (as) => ({ type: 'say', as, channel: 'feed' });
const refused = (tab, command, text = 'hello') => refusal(tab, { ...command, text });

/** Puts one figure in a mode. A jammer reaches the whole pier, and so cuts off everyone on it. */
async function setMode({ edit, add }, mode, figure) {
  if (mode === 'Closed') await edit(figure, { closed: true });
  if (mode === 'Jammed') await add('jammer', 'floor', true);
}

/** A zone with no link, which is out of any jammer's reach. */
async function addIsland({ gm }) {
  await gm.must({ type: 'add-zone', name: 'Island', from: 'quay' });
  const { id } = Object.values<any>(gm.scene.world.zones).find(({ name }) => name === 'Island');
  await gm.must({
    type: 'set-link',
    a: 'quay',
    b: id,
    name: 'None',
    move: false,
    sight: false,
    sound: false,
    drop: 0,
  });
  return id;
}

async function cableImaiToDuarte({ ana, ben, place }) {
  await place('imai', 'quay', 'duarte');
  await ana.must({ type: 'plug', figure: 'imai', target: 'duarte', force: false });
  await answer(ben, 'yes');
}

const MODES = ['Normal', 'Closed', 'Jammed'];
const CUT_OFF = ['Closed', 'Jammed'];

describe('speech', () => {
  test.for(MODES)('[S-ACT-6] outside a scene it is free, and carries one sound link: %s', async (mode) => {
    const table = await raid();
    const { gm, ana, place, whoGets, lookout } = table;
    await setMode(table, mode, 'imai');
    await place('duarte', 'bay');
    await place('tekin', 'floor');
    expect(await whoGets(ana, speech('imai'))).toBe('gm ana ben');
    expect(lastMessage(gm).note).toBe('heard by Lookout, Camera, Duarte');
    await ana.must({ ...speech('imai'), text: 'far more than four words, and for the second time' });
    expect(await whoGets(gm, speech(lookout))).toBe('gm ana ben cy');
    await gm.must({
      type: 'set-link',
      a: 'quay',
      b: 'bay',
      name: 'Glass',
      move: true,
      sight: true,
      sound: false,
      drop: 0,
    });
    expect(await whoGets(ana, speech('imai'))).toBe('gm ana');
  });

  test('[S-ACT-7] in Normal Mode it has no limit in a scene, on anyone’s turn', async () => {
    const { gm, ben, whoGets } = await raid();
    await gm.must({ type: 'start-scene' });
    await ben.must({ ...speech('duarte'), text: 'far more than four words, and out of turn' });
    expect(await whoGets(ben, speech('duarte'))).toBe('gm ana ben cy');
  });

  test.for(CUT_OFF)('[S-ACT-7] in a scene it is one short message on one’s own turn: %s', async (mode) => {
    const table = await raid();
    const { gm, ben, whoGets, passTo, everyone, lookout } = table;
    await setMode(table, mode, 'duarte');
    await gm.must({ type: 'start-scene' });
    expect(await refused(ben, speech('duarte'), 'UNSAID')).toMatch(/only on your own turn/);
    await passTo('duarte');
    expect(await refused(ben, speech('duarte'), 'UNSAID two three four five')).toMatch(
      /4 words, and that is 5/,
    );
    expect(await refused(ben, speech('duarte'), 'UNSAID'.padEnd(49, 'a'))).toMatch(/48 characters/);
    expect(await whoGets(ben, speech('duarte'))).toBe('gm ana ben cy');
    expect(await refused(ben, speech('duarte'), 'UNSAID')).toMatch(/had your few words/);
    expect(await whoGets(gm, speech(lookout))).toBe('gm ana ben cy');
    await passTo('duarte');
    await ben.must({ ...speech('duarte'), text: 'a'.repeat(48) });
    await catchUp(...everyone);
    for (const { frames } of everyone) expect(frames.join('')).not.toContain('UNSAID');
  });

  test.for([
    { id: 'RX-42', text: 'Two on the stairs', words: 4, allowed: true },
    { id: 'RX-43', text: 'two-on-the-back-stairs', words: 5, allowed: false },
    { id: 'RX-44', text: '階段に二人いる', words: 3, allowed: true },
    { id: 'RX-45', text: '階段に二人いるから早く逃げて', words: 5, allowed: false },
    { id: 'underscores', text: 'two_on_the_back_stairs', words: 5, allowed: false },
    { id: 'Thai', text: 'ก'.repeat(21), words: 5, allowed: false },
    { id: 'mixed scripts', text: 'Go 階段に二 now !', words: 4, allowed: true },
  ])('[S-ACT-7] $id: $text is $words words', async ({ text, words, allowed }) => {
    const { gm, ana, ben, edit } = await raid();
    await edit('imai', { closed: true });
    await gm.must({ type: 'start-scene' });
    expect(countWords(text)).toBe(words);
    expect(await ana.client.send({ ...speech('imai'), text })).toMatchObject({ ok: allowed });
    await ben.catchUp();
    expect(ben.frames.join('').includes(Buffer.from(text).toString('latin1'))).toBe(allowed);
  });

  test('an infiltrator of a listener hears it, and someone with read-only access does not', async () => {
    const { gm, ana, cy, place, access, whoGets, enforcer } = await raid();
    await access('tekin', enforcer, 'read-only');
    await place('imai', 'catwalk');
    expect(await whoGets(ana, speech('imai'))).toBe('gm ana');
    await access('tekin', enforcer);
    expect(await whoGets(ana, speech('imai'))).toBe('gm ana cy');
    expect(lastMessage(cy).note).toBe('overheard through Enforcer');
    expect(await whoGets(gm, speech(enforcer))).toBe('gm ana cy');
  });
});

describe('brain-to-brain', () => {
  test.for(['outside', 'in'])(
    '[S-ACT-6] [S-ACT-7] in Normal Mode it goes any distance, %s a scene',
    async (when) => {
      const { gm, ana, ben, place, whoGets, lookout } = await raid();
      await place('imai', 'catwalk');
      if (when === 'in') await gm.must({ type: 'start-scene' });
      expect(await whoGets(ben, brain('duarte'))).toBe('gm ana ben cy');
      expect(lastMessage(ana)).toMatchObject({ channel: 'brain', name: 'Duarte', note: 'to the team' });
      expect(await whoGets(ben, brain('duarte', 'imai'))).toBe('gm ana ben');
      expect(lastMessage(ana).note).toBe('to you alone');
      expect(await whoGets(ben, brain('duarte', lookout))).toBe('gm ben');
      expect(await whoGets(gm, brain(undefined))).toBe('gm ana ben cy');
      expect(await whoGets(gm, brain(lookout, 'tekin'))).toBe('gm cy');
    },
  );

  test('[S-ACT-7] someone in Closed Mode neither sends nor receives', async () => {
    const { gm, ana, ben, whoGets } = await raid();
    await gm.must({ type: 'start-scene' });
    await ana.must({ type: 'set-mode', figure: 'imai', closed: true });
    for (const to of [undefined, 'duarte'])
      expect(await refused(ana, brain('imai', to))).toMatch(/Closed Mode/);
    expect(await whoGets(ben, brain('duarte'))).toBe('gm ben cy');
    expect(lastMessage(ben).note).toBe('to the team; not delivered to Imai');
    expect(await whoGets(ben, brain('duarte', 'imai'))).toBe('gm ben');
    expect(await whoGets(gm, brain(undefined))).toBe('gm ben cy');
  });

  test('jamming either end stops it, and the sender sees only that it was not delivered', async () => {
    const table = await raid();
    const { gm, ana, ben, place, whoGets } = table;
    const island = await addIsland(table);
    await place('duarte', island);
    await place('tekin', island);
    await setMode(table, 'Jammed', 'imai');
    expect(await whoGets(ana, brain('imai'))).toBe('gm ana');
    expect(lastMessage(ana).note).toBe('to the team; not delivered');
    expect(await whoGets(ana, brain('imai', 'duarte'))).toBe('gm ana');
    expect(await whoGets(ben, brain('duarte'))).toBe('gm ben cy');
    expect(await whoGets(ben, brain('duarte', 'imai'))).toBe('gm ben');
    expect(lastMessage(ben).note).toBe('to Imai; not delivered to Imai');
    expect(await whoGets(gm, brain(undefined))).toBe('gm ben cy');
  });

  test.for(['imai', 'duarte'])(
    'an infiltrator of either end hears it, until that end closes: %s',
    async (end) => {
      const { ana, ben, cy, access, edit, whoGets } = await raid();
      await access('tekin', end, 'read-only');
      expect(await whoGets(ana, brain('imai', 'duarte'))).toBe('gm ana ben');
      const untapped = [lastMessage(ana).note, lastMessage(ben).note];
      await access('tekin', end);
      expect(await whoGets(ana, brain('imai', 'duarte'))).toBe('gm ana ben cy');
      expect(lastMessage(cy).note).toMatch(/^overheard through/);
      expect([lastMessage(ana).note, lastMessage(ben).note]).toEqual(untapped);
      await edit(end, { closed: true });
      await edit(end, { closed: false });
      expect(await whoGets(ana, brain('imai', 'duarte'))).toBe('gm ana ben');
    },
  );

  test.for([
    { why: 'Closed Mode', off: { closed: true }, on: { closed: false } },
    { why: 'jamming', off: { jamming: true }, on: { jamming: false } },
    { why: 'being unconscious', off: { fate: 'unconscious' }, on: { fate: 'up' } },
  ])('[S-ACT-7] no backlog follows $why, on reopening, reconnecting or paging', async ({ off, on }) => {
    const { api, gm, ana, ben, edit, whoGets, join } = await raid();
    await ben.must({ ...brain('duarte'), text: 'EARLIER' });
    await edit('imai', off);
    await ben.must({ ...brain('duarte'), text: 'MISSED' });
    await ben.must({ ...brain('duarte', 'imai'), text: 'MISSED' });
    const cursors = [ben.view.chat.at(-1).id];
    await edit('imai', on);
    cursors.push(gm.view.chat.at(-1).id);
    expect(await whoGets(ben, brain('duarte'))).toBe('gm ana ben cy');
    for (const n of range(1, WINDOW.chat)) await gm.say(`filler ${n}`);
    const again = await connect(api, ana.pass);
    expect(again.frames.join('')).not.toContain('EARLIER');
    await again.loadEverything('chat');
    for (const before of cursors)
      expect(await again.request('history', { feed: 'chat', before })).toEqual({ ok: true, lines: [] });
    expect(again.frames.join('')).toContain('EARLIER');

    const heir = await join('Lee');
    await gm.must({ type: 'assign', character: 'duarte', seat: heir.seat });
    await heir.loadEverything('chat');
    for (const { frames } of [ana, again, heir]) expect(frames.join('')).not.toContain('MISSED');
  });
});

describe('a wired link', () => {
  test.for(MODES)('[S-ACT-7] reaches the pair alone, with no word limit and no tap: %s', async (mode) => {
    const table = await raid();
    const { gm, ana, ben, cy, access, whoGets } = table;
    await cableImaiToDuarte(table);
    await setMode(table, mode, 'duarte');
    await gm.must({ type: 'start-scene' });
    await access('tekin', 'imai');
    await ben.must({ ...wired('duarte'), text: 'far more than four words, and out of turn' });
    expect(await whoGets(ben, wired('duarte'))).toBe('gm ana ben');
    expect(await whoGets(ana, wired('imai', 'duarte'))).toBe('gm ana ben');
    expect(await refused(ana, wired('imai', 'tekin'))).toMatch(/No cable runs/);
    expect(await refused(cy, wired('tekin', 'imai'))).toMatch(/No cable/);
  });

  test('takes close range and consent, and ends when the pair part', async () => {
    const table = await raid();
    const { ana, ben, place } = table;
    const plug = { type: 'plug', figure: 'imai', target: 'duarte', force: false };
    expect(await refusal(ana, plug)).toMatch(/Get close/);
    await place('imai', 'quay', 'duarte');
    await ana.must(plug);
    expect(await refused(ana, wired('imai'))).toMatch(/No cable/);
    await answer(ben, 'no');
    expect(await refused(ana, wired('imai'))).toMatch(/No cable/);
    await cableImaiToDuarte(table);
    await place('duarte', 'bay');
    expect(await refused(ana, wired('imai'))).toMatch(/No cable/);
  });
});

describe('a device feed', () => {
  test.for([
    { mode: 'Normal', of: 'owner', gets: 'gm ana cy' },
    { mode: 'Closed', of: 'owner', gets: 'gm cy' },
    { mode: 'Closed', of: 'device', gets: 'gm' },
    { mode: 'Jammed', of: 'device', gets: 'gm' },
  ])('and the speech that a bug relays reach $gets when the $of is $mode', async ({ mode, of, gets }) => {
    const table = await raid();
    const { gm, ana, add, edit, access, whoGets, enforcer } = table;
    const bug = await add('bug', 'floor');
    await edit(bug, { feedsTo: 'imai' });
    await access('tekin', bug);
    await setMode(table, mode, of === 'owner' ? 'imai' : bug);
    expect(await whoGets(gm, feed(bug))).toBe(gets);
    expect(await whoGets(gm, speech(enforcer))).toBe(gets);
    expect(await refused(ana, feed(bug))).toMatch(/not yours/);
    expect(await refused(ana, feed('imai'))).toMatch(/Only a device/);
  });
});

describe('forged perception', () => {
  const lie = (text, channel = 'brain') => ({ power: 'forge', name: 'Duarte', channel, text });
  const forgery = (figure, text) => ({ type: 'exploit', figure, victim: 'imai', exploit: lie(text) });

  test('in Normal Mode it reaches the victim alone, and takes infiltration', async () => {
    const { gm, ana, access, exploit, whoGets, hacker } = await raid();
    await access(hacker, 'imai', 'read-only');
    expect(await refusal(gm, forgery(hacker, 'hello'))).toBe('Needs Infiltration');
    await access(hacker, 'imai');
    for (const channel of ['brain', 'speech']) {
      expect(await whoGets(gm, (text) => exploit(hacker, 'imai', lie(text, channel)))).toBe('gm ana');
      expect(lastMessage(ana)).toMatchObject({ name: 'Duarte', channel });
    }
  });

  test('a player’s forgery waits for the GM, and a vetoed one never arrives', async () => {
    const { gm, ana, cy, access, whoGets } = await raid();
    await access('tekin', 'imai');
    await cy.must(forgery('tekin', 'VETOED'));
    await answer(gm, 'no');
    const approved = async (text) => {
      await cy.must(forgery('tekin', text));
      await ana.catchUp();
      expect(ana.frames.join('')).not.toContain(text);
      await answer(gm, 'yes');
    };
    expect(await whoGets(cy, approved)).toBe('gm ana cy');
    expect(ana.frames.join('')).not.toContain('VETOED');
  });

  test('in Closed Mode it takes a hack made while closed', async () => {
    const { gm, access, edit, exploit, whoGets, hacker, faces } = await raid();
    await access(hacker, 'imai');
    await edit('imai', { closed: true });
    expect(await refusal(gm, forgery(hacker, 'hello'))).toMatch(/no access/);
    Object.assign(faces, { hack: 15 });
    await gm.must({ type: 'hack', figure: hacker, target: 'imai' });
    expect(await whoGets(gm, (text) => exploit(hacker, 'imai', lie(text)))).toBe('gm ana');
  });

  test('under jamming it takes a cable', async () => {
    const table = await raid();
    const { gm, access, exploit, whoGets, hacker } = table;
    await cableImaiToDuarte(table);
    await access(hacker, 'imai');
    await access('duarte', 'imai');
    await setMode(table, 'Jammed', 'imai');
    expect(await refusal(gm, forgery(hacker, 'hello'))).toMatch(/no access/);
    expect(await whoGets(gm, (text) => exploit('duarte', 'imai', lie(text)))).toBe('gm ana ben');
  });

  test('a forged token is heard by its victim alone', async () => {
    const { gm, ana, access, exploit, whoGets, hacker, idOf } = await raid();
    await access(hacker, 'imai');
    await exploit(hacker, 'imai', { power: 'phantom', name: 'Stranger', zone: 'quay' });
    for (const channel of [speech, brain]) {
      expect(await whoGets(gm, channel(idOf('Stranger')))).toBe('gm ana');
      expect(lastMessage(ana).name).toBe('Stranger');
    }
  });
});

async function expectOutOfCharacterChat({ gm, ana, sam, whoGets }) {
  for (const tab of [ana, sam, gm]) expect(await whoGets(tab, { type: 'chat' })).toBe('gm ana ben cy sam');
  expect(await whoGets(ana, { type: 'chat', whisperTo: gm.seat })).toBe('gm ana');
  expect(await whoGets(gm, { type: 'chat', whisperTo: ana.seat })).toBe('gm ana');
  expect(await whoGets(sam, { type: 'chat', whisperTo: gm.seat })).toBe('gm sam');
}

test.for(MODES)('table talk reaches all, and a whisper its two ends, whoever is tapped: %s', async (mode) => {
  const table = await raid();
  await setMode(table, mode, 'imai');
  await table.gm.must({ type: 'start-scene' });
  await table.access('tekin', 'imai');
  await expectOutOfCharacterChat(table);
  expect(await refused(table.ana, { type: 'chat', whisperTo: table.ben.seat })).toMatch(/to or from the GM/);
});

describe('who may send', () => {
  test('nobody speaks as another’s agent, an NPC or Dispatch, and a spectator speaks as nobody', async () => {
    const { ana, sam, lookout } = await raid();
    for (const channel of [speech, brain, wired, feed]) {
      for (const as of ['duarte', lookout]) expect(await refused(ana, channel(as))).toMatch(/not yours/);
      expect(await refused(ana, channel(undefined))).toMatch(/Only the GM/);
      expect(await refused(sam, channel('imai'))).toMatch(/not yours/);
    }
  });

  test('a puppeteer learns nothing of an NPC puppet’s mode from what it sends', async () => {
    const { cy, edit, access, exploit, whoGets, enforcer } = await raid();
    await edit(enforcer, { closed: true });
    await access('tekin', enforcer, 'puppet');
    await exploit('tekin', enforcer, { power: 'control' });
    expect(await whoGets(cy, brain(enforcer, 'imai'))).toBe('gm cy');
    expect(lastMessage(cy).note).toBe('to Imai');
  });

  test('the unconscious neither send nor receive in character', async () => {
    const table = await raid();
    const { gm, ana, ben, edit, access, exploit, whoGets, hacker, camera } = table;
    await cableImaiToDuarte(table);
    await edit(camera, { feedsTo: 'imai' });
    await access(hacker, 'imai');
    await edit('imai', { fate: 'unconscious' });
    for (const channel of [speech, brain, wired])
      expect(await refused(ana, channel('imai'))).toMatch(/cannot speak/);
    for (const channel of [speech, brain]) expect(await whoGets(ben, channel('duarte'))).toBe('gm ben cy');
    expect(await whoGets(ben, wired('duarte'))).toBe('gm ben');
    expect(await whoGets(gm, feed(camera))).toBe('gm');
    const forge = (text) =>
      exploit(hacker, 'imai', { power: 'forge', name: 'Duarte', channel: 'brain', text });
    expect(await whoGets(gm, forge)).toBe('gm');
    await expectOutOfCharacterChat(table);
  });

  test.for(['helpless', 'frozen by a hack'])('someone %s receives, but cannot send', async (how) => {
    const table = await raid();
    const { gm, ana, ben, edit, access, exploit, whoGets, hacker } = table;
    await cableImaiToDuarte(table);
    await access(hacker, 'imai');
    await (how === 'helpless'
      ? edit('imai', { helpless: true })
      : exploit(hacker, 'imai', { power: 'freeze' }));
    await gm.must({ type: 'start-scene' });
    for (const channel of [speech, brain, wired]) {
      expect(await refused(ana, channel('imai'))).toMatch(/cannot/);
      expect(await whoGets(ben, channel('duarte'))).toContain('ana');
    }
    await expectOutOfCharacterChat(table);
  });

  test('a puppeteer sends as the puppet and keeps wireless; the puppet’s player keeps table talk', async () => {
    const table = await raid();
    const { ana, ben, cy, place, access, exploit, whoGets } = table;
    await place('tekin', 'catwalk');
    await access('tekin', 'imai', 'puppet');
    await exploit('tekin', 'imai', { power: 'control' });
    for (const channel of [speech, brain]) {
      expect(await refused(ana, channel('imai'))).toBe('Someone else has Imai’s body.');
      expect(await whoGets(cy, channel('imai'))).toBe('gm ana ben cy');
      expect(lastMessage(ben).name).toBe('Imai');
    }
    await whoGets(cy, brain('imai', 'duarte'));
    expect(lastMessage(ana).note).toBe('to Duarte');
    expect(await refused(cy, speech('tekin'))).toMatch(/cannot move/);
    expect(await whoGets(cy, brain('tekin', 'duarte'))).toBe('gm ben cy');
    await expectOutOfCharacterChat(table);
  });
});

test('a player whose agent has not arrived follows the log as an onlooker', async () => {
  const { gm, sam, join } = await raid();
  const lee = await join('Lee');
  await lee.must({ type: 'assign', character: 'baek', seat: lee.seat });
  await gm.must({ type: 'start-scene' });
  await catchUp(lee, sam);
  const events = (tab) => tab.view.log.map(({ event }) => event);
  expect(events(lee)).toContainEqual({ type: 'heading', text: 'Round 1' });
  expect(events(lee)).toEqual(events(sam).slice(-events(lee).length));
});
