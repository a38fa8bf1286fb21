import { section9 } from '@stakeout/engine/section9';
import { D12, D4, sheet } from '@stakeout/rules/section9';
import { describe, expect, test } from 'vitest';
import { afterApply, withDoc } from '../support/leaky-games.ts';
import { recorder } from '../support/recorder.ts';
import { answer, loadedDie, logOf, refusal, startRaid } from './raid.ts';

const recordBoth = recorder(startRaid, section9);
const PEOPLE = ['gm', 'ana', 'ben', 'cy', 'sam', 'late'];

/**
 * `knownTo` names the players who are in on the secret; the GM always is. Each scenario ends with Lee, who
 * joins late and pages through everything. `faces` loads the dice at both tables, and a secret's own at one.
 */
function scenario(name, { secrets = [{ on: false }, { on: true }], knownTo = [], faces = {} }: any, play) {
  return {
    name,
    secrets,
    knownTo: ['gm', ...knownTo],
    dice: (secret, key, sides) => loadedDie({ ...faces, ...secret.faces }, key, sides),
    async play(secret, table) {
      await play(secret, table);
      await table.endStep();
      await table.joinLate();
    },
  };
}

const START = { type: 'start-scene' };
const END = { type: 'end-scene' };
const endTurn = (figure) => ({ type: 'end-turn', figure });
const hack = (figure, target, upgrades = 0) => ({ type: 'hack', figure, target, upgrades });
const shoot = (figure, weapon, target) => ({ type: 'attack', figure, weapon, targets: [target] });
const callTest = (by, secrecy, more = {}) => ({
  type: 'call-test',
  by,
  method: 'each',
  trait: 'awareness',
  difficulty: 5,
  secrecy,
  ...more,
});
const tiers = (gm) => gm.scene.world.intrusions.map(({ tier }) => tier);

const npcSheet = scenario(
  'an NPC’s Traits, Skills, Armor, hit points, gear and true name',
  {
    secrets: [
      { trueName: 'Goro', sheet: sheet({ traits: { muscle: D4 } }), strokes: 3 },
      {
        trueName: 'Somebody Else',
        sheet: sheet({
          traits: { muscle: D12, awareness: D12 },
          skills: { pistols: 4, athletics: 3 },
          specialties: { nimble: 2, tough: 1 },
          cyber: { torso: 'armored' },
          gear: ['gas-mask'],
        }),
        strokes: 0,
      },
    ],
    faces: { attack: 5, dodge: 2, location: 12, damage: 2, recover: 2 },
  },
  async ({ trueName, sheet: secretSheet, strokes }, { gm, ana, edit, step, passTo, lookout }) => {
    const wounds = { 'left-leg': { lethal: 0, nonLethal: strokes } };
    await edit(lookout, { trueName, sheet: secretSheet, wounds, unaware: false, data: trueName });
    await step(gm, START);
    await step(ana, shoot('imai', 'submachine-gun', lookout));
    expect(logOf(ana)).toMatch(/Lookout: Dodge: failure[^]*Lookout is hit in the torso\./);
    expect(gm.scene.world.figures[lookout].wounds.torso?.lethal).toBe(strokes > 0 ? 2 : undefined);
    await passTo(lookout);
    await step(gm, shoot(lookout, 'pistol', 'imai'));
    await answer(ana, 'take-hit');
    await step(gm, callTest([lookout], 'open'));
    await step(gm, END);
    await step(gm, { type: 'rest' });
  },
);

const barrier = scenario(
  'a Barrier and a mode, before and after a 3-point spend',
  {
    secrets: [
      { barrier: 11, closed: false },
      { barrier: 4, closed: true },
    ],
    faces: { hack: 10 },
  },
  async (secret, { gm, cy, edit, step, endStep, camera, lookout }) => {
    for (const id of [camera, lookout]) {
      await edit(id, { sheet: sheet({ barrier: secret.barrier }) });
      if (secret.closed) await gm.must({ type: 'set-mode', figure: id, closed: true });
    }
    await step(cy, { type: 'say', as: 'tekin', channel: 'brain', to: lookout, text: 'Are you open?' });
    await step(cy, hack('tekin', camera));
    await answer(cy, 'keep');
    await step(cy, hack('tekin', lookout));
    await answer(cy, 'succeed');
    await endStep();
    expect(logOf(cy)).toMatch(/Hack: Narrow failure[^]*Hack, set: Read-only access/);
    expect(tiers(gm)).toEqual(['read-only']);
  },
);

const modeOfVictim = scenario(
  'the mode of an NPC whom a player is inside',
  { faces: { hack: 20 } },
  async ({ on }, { gm, cy, edit, step, endStep, lookout, camera }) => {
    await edit(lookout, { closed: on, sheet: sheet({ barrier: 11 }) });
    await step(cy, hack('tekin', lookout));
    await step(cy, hack('tekin', camera));
    await edit(lookout, { closed: false });
    await endStep();
    expect(tiers(gm)).toEqual(['ghost-line', 'ghost-line']);
  },
);

const privateNotes = scenario(
  'a player’s private notes',
  { knownTo: ['ben'] },
  async ({ on }, { gm, ben, step }) => {
    if (on) await ben.must({ type: 'set-notes', figure: 'duarte', notes: 'I owe the dealer' });
    await step(gm, START);
  },
);

const gmNotes = scenario(
  'the GM’s notes, even on a player’s own sheet',
  {},
  async ({ on }, { gm, edit, step, lookout }) => {
    for (const id of on ? ['imai', lookout] : [])
      await edit(id, { gmNotes: 'A mole', trueName: 'Nobody', data: 'Codes' });
    await step(gm, START);
  },
);

const npcHacks = [false, true].flatMap((inScene) =>
  [
    { face: 5, reached: [] },
    { face: 6, reached: ['read-only'] },
    { face: 13, reached: ['ghost-line'] },
  ].map(({ face, reached }) =>
    scenario(
      `an NPC’s hack that rolls ${face}, ${inScene ? 'in' : 'outside'} a scene`,
      { faces: { hack: face } },
      async ({ on }, { gm, ana, step, passTo, lookout }) => {
        if (inScene) await step(gm, START);
        if (inScene) await passTo(lookout);
        if (on) await gm.must(hack(lookout, 'imai'));
        expect(tiers(gm)).toEqual(on ? reached : []);
        await step(ana, { type: 'say', as: 'imai', channel: 'brain', to: 'duarte', text: 'All clear' });
        if (inScene) await step(gm, endTurn(lookout));
        if (inScene) await step(gm, END);
        await step(ana, { type: 'set-mode', figure: 'imai', closed: true });
      },
    ),
  ),
);

const teammateHacks = [false, true].map((inScene) =>
  scenario(
    `a teammate’s hack, with its question, its points and its tap, ${inScene ? 'in' : 'outside'} a scene`,
    { knownTo: ['cy'], faces: { hack: 5, test: 2 } },
    async ({ on }, { gm, ana, ben, cy, step, endStep, passTo, access }) => {
      if (inScene) await step(gm, START);
      if (inScene) await passTo('tekin');
      if (on) await cy.must(hack('tekin', 'imai', 1));
      await step(ana, { type: 'say', as: 'imai', channel: 'speech', text: 'Anything?' });
      if (on) await answer(cy, 'succeed');
      if (on) expect(cy.scene.world.figures.tekin.whispers).toBe(0);
      if (on) await access('tekin', 'imai');
      await step(ana, { type: 'say', as: 'imai', channel: 'brain', to: 'duarte', text: 'Between us' });
      if (inScene) await step(cy, endTurn('tekin'));

      // Tekin has nothing left to give, but is asked and waited for all the same.
      await step(gm, { type: 'edit-figure', figure: 'imai', changes: { whispers: 0 } });
      await step(gm, callTest(['imai'], 'open'));
      await answer(ana, 'roll');
      await answer(ana, 'succeed');
      await answer(ben, 'give-3');
      await endStep();
      await answer(cy, 'give-0');
    },
  ),
);

const hackOnNpc = scenario(
  'an agent’s hack on an NPC, from those outside the team',
  { knownTo: ['ana', 'ben', 'cy'], faces: { hack: 5 } },
  async ({ on }, { gm, cy, step, lookout }) => {
    if (on) await cy.must(hack('tekin', lookout));
    await step(gm, START);
  },
);

const hiddenBesideVictim = scenario(
  'someone hidden beside a teammate whose eyes a player has',
  {},
  async ({ on }, { gm, add, access, step }) => {
    await access('tekin', 'imai');
    if (on) await add('assassin', 'quay', true);
    await step(gm, START);
  },
);

const alteredPerception = scenario(
  'what a victim is made to see and hear',
  { knownTo: ['ana'] },
  async ({ on }, { gm, ana, access, exploit, step, passTo, idOf, hacker, rifleman }) => {
    await step(gm, START);
    if (on) {
      await access(hacker, 'imai');
      await exploit(hacker, 'imai', { power: 'mask', figure: rifleman });
      await exploit(hacker, 'imai', { power: 'phantom', name: 'Stranger', zone: 'quay' });
      await exploit(hacker, 'imai', { power: 'forge', name: 'Duarte', channel: 'brain', text: 'Fall back' });
      await gm.must({ type: 'say', as: idOf('Stranger'), channel: 'speech', text: 'Over here' });
      await ana.catchUp();
      expect(ana.view.tokens).toHaveProperty(idOf('Stranger'));
      expect(ana.view.tokens).not.toHaveProperty(rifleman);
    }
    await passTo('imai');
    await step(gm, END);
  },
);

const lostTurn = scenario(
  'a turn lost to a hack',
  { knownTo: ['ana'], faces: { hack: 9 } },
  async ({ on }, { gm, ana, step, passTo, exploit, lookout }) => {
    await step(gm, START);
    await step(ana, { type: 'aim', figure: 'imai', target: lookout });
    await passTo(lookout);
    if (on) {
      await gm.must(hack(lookout, 'imai'));
      await exploit(lookout, 'imai', { power: 'freeze' });
      await answer(ana, 'reroll');
    }
    await passTo('imai');
    expect(gm.scene.world.turns.imai.lost).toBe(on);
    await step(ana, endTurn('imai'));
  },
);

const puppets = ['an NPC', 'a teammate'].map((who) =>
  scenario(
    `whether ${who} is moving an agent’s body`,
    { knownTo: who === 'an NPC' ? ['ana'] : ['ana', 'cy'] },
    async ({ on }, { gm, ana, ben, cy, step, access, exploit, hacker }) => {
      const [puppeteer, tab] = who === 'an NPC' ? [hacker, gm] : ['tekin', cy];
      await step(gm, START);
      if (on) await access(puppeteer, 'imai', 'puppet');
      if (on) await exploit(puppeteer, 'imai', { power: 'control' });
      const pilot = on ? tab : ana;
      await refusal(ben, endTurn('imai'));
      await step(pilot, { type: 'move', figure: 'imai', zone: 'bay' });
      for (const channel of ['speech', 'brain'])
        await step(pilot, { type: 'say', as: 'imai', channel, text: 'Follow me' });
      await step(pilot, endTurn('imai'));
      await step(gm, END);
    },
  ),
);

const puppeteer = scenario(
  'who the puppeteer is, from the puppet’s own player',
  {
    secrets: [{ by: 'hacker' }, { by: 'lookout' }],
  },
  async ({ by }, table) => {
    await table.access(table[by], 'imai', 'puppet');
    await table.exploit(table[by], 'imai', { power: 'control' });
    await table.step(table.gm, START);
    await refusal(table.ana, endTurn('imai'));
    expect(logOf(table.ana)).toContain('Imai is a puppet');
  },
);

const hiddenToken = scenario(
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

const hiddenVoice = scenario(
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

const hiddenOpponent = scenario(
  'the roll of someone hidden in a Challenge',
  { secrets: [{ face: 4 }, { face: 5 }], faces: { 'test:imai': 3 } },
  async (secret, { gm, ana, step, hacker }) => {
    secret.faces = { test: secret.face };
    await step(gm, callTest(['imai', hacker], 'open', { method: 'challenge' }));
    for (const option of ['roll', 'keep', 'keep']) await answer(ana, option);
    expect(logOf(ana)).toContain('Imai loses.');
  },
);

const spotted = scenario(
  'a sighting, from an ally with no open link',
  { knownTo: ['ana', 'cy'] },
  async ({ on }, { gm, cy, edit, step, hacker }) => {
    await edit('duarte', { closed: true });
    if (on) await edit(hacker, { spottedBy: ['imai'] });
    await step(gm, START);
    expect(hacker in cy.view.tokens).toBe(on);
  },
);

const stolenEyes = scenario(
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

const trap = scenario('a trap', {}, async ({ on }, { gm, ana, editZone, step, passTo }) => {
  if (on) await editZone('floor', { hazard: 'alarm', hazardHidden: true });
  await step(gm, START);
  await step(ana, { type: 'move', figure: 'imai', zone: 'bay' });
  await passTo('imai');
});

const unseenZone = scenario(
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

const readied = scenario(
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

const told = scenario(
  'what the GM tells or offers a chosen player',
  { knownTo: ['ben'] },
  async ({ on }, { gm, ben, step }) => {
    if (on) await gm.must({ type: 'tell', agents: ['duarte'], text: 'You know the lookout' });
    if (on) await gm.must({ type: 'bargain', figure: 'duarte', price: 2, text: 'He owes you' });
    await step(gm, START);
    if (on) await answer(ben, 'no');
  },
);

const blindResult = scenario(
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

const blindRoll = scenario(
  'that a blind roll was made at all',
  { knownTo: ['ben'] },
  async ({ on }, { gm, ben, step, lookout }) => {
    if (on) await gm.must(callTest(['duarte', lookout], 'blind'));
    await step(gm, START);
    if (on) await answer(ben, 'roll upgrade-1');
  },
);

const hiddenDifficulty = scenario(
  'a hidden Difficulty, before and after a 3-point spend',
  { secrets: [{ difficulty: 5 }, { difficulty: 9 }], faces: { test: 3 } },
  async ({ difficulty }, { gm, ana, step }) => {
    await step(gm, callTest(['imai'], 'hidden', { difficulty }));
    await answer(ana, 'roll');
    await answer(ana, 'succeed');
    expect(logOf(ana)).toMatch(/Awareness: failure[^]*Awareness, set: success/);
  },
);

const waitingFor = scenario(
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

describe('two tables that differ only in a secret', () => {
  test.for(
    [
      npcSheet,
      barrier,
      modeOfVictim,
      privateNotes,
      gmNotes,
      ...npcHacks,
      ...teammateHacks,
      hackOnNpc,
      hiddenBesideVictim,
      alteredPerception,
      lostTurn,
      ...puppets,
      puppeteer,
      hiddenToken,
      hiddenVoice,
      hiddenOpponent,
      spotted,
      stolenEyes,
      trap,
      unseenZone,
      readied,
      told,
      blindResult,
      blindRoll,
      hiddenDifficulty,
      waitingFor,
    ].map((each) => [each.name, each] as const),
  )('send the same bytes to all who are not in on it: %s', async ([, each]) => {
    const [one, other] = await recordBoth(each);
    for (const who of PEOPLE) {
      expect(one[who].flat().join('')).toContain('Raid on Pier 14');
      if (each.knownTo.includes(who)) expect(one[who], who).not.toEqual(other[who]);
      else expect(one[who], who).toEqual(other[who]);
    }
  });

  const leaking = (read) => ({ ...section9, view: withDoc('leak', read, section9) });
  test.for([
    {
      leak: 'a count of intrusions',
      game: leaking(({ world }) => world?.intrusions.length ?? 0),
      each: npcHacks[1],
    },
    {
      leak: 'a count of open turns',
      game: leaking(({ world }) => Object.keys(world?.turns ?? {}).length),
      each: hiddenToken,
    },
    { leak: 'a count of open questions', game: leaking(({ jobs }) => jobs.length), each: teammateHacks[0] },
    {
      leak: 'the GM’s rolls',
      game: {
        ...section9,
        apply: afterApply(
          ({ events }) => ({
            events: events.map((line) => (line.audience === 'gm' ? { ...line, audience: 'everyone' } : line)),
          }),
          section9,
        ),
      },
      each: blindResult,
    },
  ])('are told apart when the game leaks $leak', async ({ game, each }) => {
    const [one, other] = await recordBoth(each, game);
    for (const who of ['ana', 'sam']) expect(one[who], who).not.toEqual(other[who]);
  });
});

describe('a victim’s frames are byte for byte those of the truth', () => {
  const messages = ['speech', 'brain'].map((channel) =>
    scenario(`a forged message: ${channel}`, {}, async ({ on }, { ana, ben, access, exploit, hacker }) => {
      const words = { channel, text: 'Hold your fire' };
      await access(hacker, 'imai');
      if (on) await exploit(hacker, 'imai', { power: 'forge', name: 'Duarte', ...words });
      else await ben.must({ type: 'say', as: 'duarte', ...words });
      await ana.catchUp();
      expect(ana.messages.at(-1)).toBe(words.text);
    }),
  );

  const token = scenario(
    'a forged token',
    {},
    async ({ on }, { gm, ana, add, edit, editZone, place, access, exploit, step, hacker }) => {
      await access(hacker, 'imai');
      await editZone('fuel', { hidden: true });
      await step(gm, START);
      if (on) await exploit(hacker, 'imai', { power: 'phantom', name: 'Stranger', zone: 'bay' });
      else {
        // Made out of sight but not hidden, so that it draws the id that the forgery does.
        const id = await add('civilian', 'fuel');
        await edit(id, { name: 'Stranger', weapons: ['pistol'], hidden: true });
        await place(id, 'bay');
        await edit(id, { hidden: false });
      }
      await ana.catchUp();
      const { id } = Object.values<any>(ana.scene.world.figures).find(({ name }) => name === 'Stranger');
      await step(gm, { type: 'say', as: id, channel: 'speech', text: 'Over here' });
      await step(ana, { type: 'aim', figure: 'imai', target: id });
    },
  );

  const mask = scenario(
    'a masked token',
    {},
    async ({ on }, { gm, ana, edit, access, exploit, step, hacker, lookout }) => {
      await access(hacker, 'imai');
      await step(gm, START);
      await (on
        ? exploit(hacker, 'imai', { power: 'mask', figure: lookout })
        : edit(lookout, { hidden: true }));
      expect(await refusal(ana, shoot('imai', 'submachine-gun', lookout))).toBe('No such target is in view');
    },
  );

  test.for([...messages, token, mask])('$name', async (each) => {
    const [truth, lie] = await recordBoth(each);
    expect(lie.ana).toEqual(truth.ana);
    for (const who of ['gm', 'cy']) expect(lie[who], who).not.toEqual(truth[who]);
  });
});
