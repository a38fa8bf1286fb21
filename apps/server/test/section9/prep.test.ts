import { section9 } from '@stakeout/engine/section9';
import { expect, test } from 'vitest';
import { recorder } from '../support/recorder.ts';
import { serve } from '../support/server.ts';
import { startRaid } from './raid.ts';
import { scenario, START } from './scenarios/scenario.ts';

const recordBoth = recorder(startRaid, section9);

const preparing = scenario('what the GM prepares', {}, async ({ on }, { gm, step }) => {
  await step(gm, START);
  if (on) {
    await gm.must({ type: 'prep-copy', plan: 'mine', from: 'starter' });
    const edit = { type: 'add-zone', name: 'Roof', from: 'alley' };
    await gm.must({ type: 'prep-map', plan: 'mine', part: 'server', edit });
    await gm.must({ type: 'prep-add-template', template: 'own-boss', from: 'enforcer' });
    await gm.must({ type: 'prep-bin', plan: 'mine' });
  }
  await step(gm, { type: 'add-zone', name: 'Street', from: 'quay' });
});

test('players get the same bytes whether or not the GM prepares during a scene', async () => {
  const [idle, busy] = await recordBoth(preparing);
  expect(idle.gm).not.toEqual(busy.gm);
  expect(idle.gm.flat().join('')).toContain('Varga');
  for (const who of ['ana', 'ben', 'cy', 'sam', 'late']) {
    expect(busy[who], who).toEqual(idle[who]);
    expect(busy[who].flat().join('')).toContain('Street');
    expect(busy[who].flat().join('')).not.toContain('Varga');
  }
});

test('a mission of nearly the largest size crosses the socket, and comes back whole', async () => {
  const { gm } = await startRaid((await serve()).api);
  const handouts = Array.from({ length: 24 }, (_, n) => ({
    id: `h${n}`,
    title: 'Log',
    text: '攻'.repeat(4000),
  }));
  await gm.must({ type: 'prep-load', plan: 'long', file: { mission: { title: 'Long', handouts } } });
  expect(Object.values(gm.scene.prep.drafts.long.handouts.byId)).toMatchObject(handouts);
  expect(gm.client.getState().connection).toBe(1);
});
