import { sheet } from '@stakeout/rules/section9';
import { expect } from 'vitest';
import { answer, logOf, refusal } from '../raid.ts';
import { callTest, END, endTurn, hack, scenario, shoot, START, tiers } from './scenario.ts';

export const npcHacks = [false, true].flatMap((inScene) =>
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

export const teammateHacks = [false, true].map((inScene) =>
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
      await answer(ben, 'give-2');
      await endStep();
      await answer(cy, 'give-0');
      await answer(ana, 'keep');
    },
  ),
);

export const hackOnNpc = scenario(
  'an agent’s hack on an NPC, from those outside the team',
  { knownTo: ['ana', 'ben', 'cy'], faces: { hack: 5 } },
  async ({ on }, { gm, cy, step, lookout }) => {
    if (on) await cy.must(hack('tekin', lookout));
    await step(gm, START);
  },
);

export const hiddenBesideVictim = scenario(
  'someone hidden beside a teammate whose eyes a player has',
  {},
  async ({ on }, { gm, add, access, step }) => {
    await access('tekin', 'imai');
    if (on) await add('assassin', 'quay', true);
    await step(gm, START);
  },
);

export const alteredPerception = scenario(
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

export const lostTurn = scenario(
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

export const puppets = ['an NPC', 'a teammate'].map((who) =>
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

export const puppeteer = scenario(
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

export const puppeteerSkills = scenario(
  'the Skills of an NPC who runs an agent’s body',
  { secrets: [{ skills: {} }, { skills: { pistols: 5 } }], faces: { attack: 3 } },
  async ({ skills }, { gm, ben, step, edit, access, exploit, hacker, lookout }) => {
    await edit(hacker, { sheet: sheet({ skills }) });
    await edit(lookout, { unaware: false });
    await access(hacker, 'imai', 'puppet');
    await exploit(hacker, 'imai', { power: 'control' });
    await step(gm, START);
    await step(gm, shoot('imai', 'submachine-gun', lookout));
    const { working, result } = ben.view.log.findLast(({ event }) => event.working).event;
    expect(working.pool.dice.map(({ label }) => label)).toEqual(['Reflexes', 'Pistols/SMGs']);
    expect([result, Math.max(...working.dice.map(({ value }) => value))]).toEqual([3, 3]);
  },
);
