import { expect } from 'vitest';
import { answer, logOf, refusal } from '../raid.ts';
import { callTest, END, endTurn, hack, scenario, shoot, START } from './scenario.ts';

export const hiddenToken = scenario(
  'a hidden NPC, with its initiative, its turns and grenades in its zone',
  { faces: { attack: 5, damage: 2, location: 12, flash: 7 } },
  async ({ on }, { gm, ana, ben, add, place, step, passTo, lookout }) => {
    const id = on ? await add('commando', 'quay', true) : 'nobody';
    if (on) await place(id, 'bay', lookout);
    await step(gm, START);
    await step(ana, { type: 'attack', figure: 'imai', weapon: 'flash-bang', targets: [], zone: 'bay' });
    if (on) await place(id, 'bay', 'barrier');
    await step(ana, endTurn('imai'));
    await step(ben, { type: 'attack', figure: 'duarte', weapon: 'frag-grenade', targets: [], zone: 'bay' });
    expect(logOf(gm).includes('Commando is Caught in the Blast')).toBe(on);
    await passTo('imai');
    await passTo('imai');
    if (on) await gm.must({ type: 'move', figure: id, zone: 'quay', beside: 'imai' });
    for (const command of [
      shoot('imai', 'submachine-gun', id),
      hack('imai', id),
      { type: 'say', as: 'imai', channel: 'brain', to: id, text: 'Hello' },
      { type: 'say', as: id, channel: 'speech', text: 'Hello' },
      { type: 'move', figure: 'imai', zone: 'quay', beside: id },
      { type: 'ready', figure: 'imai', trigger: { when: 'acts', figure: id }, weapon: 'sword' },
      { type: 'exploit', figure: 'imai', victim: id, exploit: { power: 'freeze' } },
      { type: 'set-notes', figure: id, notes: '' },
      endTurn(id),
    ])
      await refusal(ana, command);
    await step(ana, { type: 'move', figure: 'imai', zone: 'bay' });
    await step(gm, END);
  },
);

export const hiddenVoice = scenario(
  'the name of someone hidden who speaks',
  { secrets: [{ name: 'Hacker' }, { name: 'Sniper' }] },
  async ({ name }, { gm, cy, edit, place, access, step, hacker, lookout }) => {
    await edit(hacker, { name });
    await place(hacker, 'fuel');
    await access('tekin', lookout);
    await step(gm, { type: 'say', as: hacker, channel: 'speech', text: 'Psst' });
    await step(gm, { type: 'say', as: hacker, channel: 'brain', to: lookout, text: 'Wake up' });
    expect(cy.messages.slice(-2)).toEqual(['Psst', 'Wake up']);
  },
);

export const hiddenOpponent = scenario(
  'the roll of someone hidden in a Challenge',
  { secrets: [{ face: 4 }, { face: 5 }], faces: { 'test:imai': 3 } },
  async (secret, { gm, ana, step, hacker }) => {
    secret.faces = { test: secret.face };
    await step(gm, callTest(['imai', hacker], 'open', { method: 'challenge' }));
    for (const option of ['roll', 'keep', 'keep']) await answer(ana, option);
    expect(logOf(ana)).toContain('Imai loses.');
  },
);

export const spotted = scenario(
  'a sighting, from an ally with no open link',
  { knownTo: ['ana', 'cy'] },
  async ({ on }, { gm, cy, edit, step, hacker }) => {
    await edit('duarte', { closed: true });
    if (on) await edit(hacker, { spottedBy: ['imai'] });
    await step(gm, START);
    expect(hacker in cy.view.tokens).toBe(on);
  },
);

export const stolenEyes = scenario(
  'a sighting through a hacked camera, from an ally with no open link',
  { knownTo: ['ana', 'cy'] },
  async ({ on }, { gm, ana, edit, place, access, step, hacker, camera }) => {
    await edit('duarte', { closed: true });
    await access('tekin', camera);
    if (on) await place(hacker, 'bay');
    await step(gm, START);
    expect(hacker in ana.view.tokens).toBe(on);
  },
);

export const trap = scenario('a trap', {}, async ({ on }, { gm, ana, editZone, step, passTo }) => {
  if (on) await editZone('floor', { hazard: 'alarm', hazardHidden: true });
  await step(gm, START);
  await step(ana, { type: 'move', figure: 'imai', zone: 'bay' });
  await passTo('imai');
});

export const unseenZone = scenario(
  'an unseen zone, with its name, links and occupants',
  { faces: { attack: 5 } },
  async ({ on }, { gm, ana, add, edit, editZone, step, passTo, lookout }) => {
    await editZone('floor', { hidden: true });
    if (on) await editZone('floor', { name: 'Laboratory', hazard: 'gas', width: 200 });
    if (on)
      await gm.must({
        type: 'set-link',
        a: 'quay',
        b: 'floor',
        name: 'Tunnel',
        move: true,
        sight: false,
        sound: true,
        drop: 0,
      });
    await add(on ? 'guard' : 'gunner', 'floor');
    await add('guard', 'bay');
    await edit(lookout, { weapons: ['smoke-grenade'] });
    await step(gm, START);
    for (const zone of ['floor', 'catwalk']) await refusal(ana, { type: 'move', figure: 'imai', zone });
    await passTo(lookout);
    await step(gm, { type: 'attack', figure: lookout, weapon: 'smoke-grenade', targets: [], zone: 'floor' });
    await step(gm, { type: 'move', figure: lookout, zone: 'floor' });
  },
);

export const readied = scenario(
  'an NPC’s readied trigger and aim',
  {},
  async ({ on }, { gm, ana, step, passTo, rifleman }) => {
    await step(gm, START);
    await passTo(rifleman);
    if (on)
      await gm.must({
        type: 'ready',
        figure: rifleman,
        trigger: { when: 'enters', zone: 'floor' },
        weapon: 'rifle',
      });
    await passTo('imai');
    await step(ana, { type: 'move', figure: 'imai', zone: 'bay' });
    await passTo(rifleman);
    if (on) await gm.must({ type: 'aim', figure: rifleman, target: 'imai' });
    await passTo('imai');
  },
);

export const told = scenario(
  'what the GM tells or offers a chosen player',
  { knownTo: ['ben'] },
  async ({ on }, { gm, ben, step }) => {
    if (on) await gm.must({ type: 'tell', agents: ['duarte'], text: 'You know the lookout' });
    if (on) await gm.must({ type: 'bargain', figure: 'duarte', price: 2, text: 'He owes you' });
    await step(gm, START);
    if (on) await answer(ben, 'no');
  },
);

export const blindResult = scenario(
  'a blind roll’s dice and Difficulty, from the roller too',
  {
    secrets: [
      { difficulty: 9, faces: { test: 1 } },
      { difficulty: 3, faces: { test: 11 } },
    ],
  },
  async ({ difficulty }, { gm, ana, step }) => {
    await step(gm, callTest(['imai'], 'blind', { difficulty }));
    await answer(ana, 'roll');
  },
);

export const blindRoll = scenario(
  'that a blind roll was made at all',
  { knownTo: ['ben'] },
  async ({ on }, { gm, ben, step, lookout }) => {
    if (on) await gm.must(callTest(['duarte', lookout], 'blind'));
    await step(gm, START);
    if (on) await answer(ben, 'roll upgrade-1');
  },
);

export const hiddenDifficulty = scenario(
  'a hidden Difficulty, before and after a 3-point spend',
  { secrets: [{ difficulty: 5 }, { difficulty: 9 }], faces: { test: 3 } },
  async ({ difficulty }, { gm, ana, step }) => {
    await step(gm, callTest(['imai'], 'hidden', { difficulty }));
    await answer(ana, 'roll');
    await answer(ana, 'succeed');
    expect(logOf(ana)).toMatch(/Awareness: failure[^]*Awareness, success bought: success/);
  },
);

export const waitingFor = scenario(
  'the name of someone hidden for whom the table waits',
  { secrets: [{ name: 'Hacker' }, { name: 'Sniper' }] },
  async ({ name }, { gm, ana, edit, place, step, passTo, hacker }) => {
    await gm.must({ type: 'set-standing-answer', topic: 'npc-readied', policy: 'ask' });
    await edit(hacker, { name });
    await place(hacker, 'bay');
    await step(gm, START);
    await passTo('imai');
    await gm.must({
      type: 'ready',
      figure: hacker,
      trigger: { when: 'enters', zone: 'bay' },
      weapon: 'stun-gun',
    });
    await step(ana, { type: 'move', figure: 'imai', zone: 'bay' });
    expect(ana.scene.waitingFor).toEqual(['the GM']);
    expect(await refusal(ana, endTurn('imai'))).toBe('The table is waiting for an answer.');
    const { ticket } = gm.scene.prompts[0];
    for (const guess of [ticket, 'no-such-ticket'])
      expect(await refusal(ana, { type: 'answer', ticket: guess, option: 'wrong' })).toMatch(
        /no longer open/,
      );
    await answer(gm, 'hold');
  },
);
