import { D12, D4, sheet } from '@stakeout/rules/section9';
import { expect } from 'vitest';
import { answer, logOf } from '../raid.ts';
import { callTest, END, hack, scenario, shoot, START, tiers } from './scenario.ts';

export const npcSheet = scenario(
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

export const barrier = scenario(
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
    expect(logOf(cy)).toMatch(/Hack: Narrow failure[^]*Hack, success bought: Read-only access/);
    expect(tiers(gm)).toEqual(['read-only']);
  },
);

export const modeOfVictim = scenario(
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

export const privateNotes = scenario(
  'a player’s private notes',
  { knownTo: ['ben'] },
  async ({ on }, { gm, ben, step }) => {
    if (on) await ben.must({ type: 'set-notes', figure: 'duarte', notes: 'I owe the dealer' });
    await step(gm, START);
  },
);

export const gmNotes = scenario(
  'the GM’s notes, even on a player’s own sheet',
  {},
  async ({ on }, { gm, edit, step, lookout }) => {
    for (const id of on ? ['imai', lookout] : [])
      await edit(id, { gmNotes: 'A mole', trueName: 'Nobody', data: 'Codes' });
    await step(gm, START);
  },
);
