import { accessesIn, seenBy } from '@stakeout/rules/section9';
import { expect, it } from 'vitest';
import { agent, device, dummy, freePlay, HEAD, npc, scene, shoot } from './scene.ts';

const access = (figure, victim, tier) => ({ type: 'set-access', figure, victim, tier });
const exploit = (victim, use) => ({ type: 'exploit', figure: 'ann', victim, exploit: use });

it('[S-HACK-12] shared memories are read-only access, known to both ends and the GM', () => {
  const offer = { type: 'offer-access', figure: 'ann', target: 'bo' };
  const table = freePlay({ ann: agent(), bo: agent(), cy: agent() }).play(offer);
  const shared = [{ hacker: 'bo', victim: 'ann', tier: 'read-only', offered: true }];
  const known = (seat) => accessesIn(table.view(seat).world);
  expect(['ann', 'bo', 'gm', 'cy'].map(known)).toEqual([shared, shared, shared, []]);
  expect(accessesIn(table.play(offer).world)).toEqual([]);
});

it('names the agents who see a hidden NPC through stolen eyes', () => {
  const table = freePlay({
    ann: agent(),
    bo: agent({ closed: true }),
    eye: device({ zone: 'c' }),
    spy: npc({ zone: 'c', hidden: true }),
  });
  table.gm(access('ann', 'eye', 'infiltration'));
  expect(seenBy(table.world, table.figures.spy).map(({ id }) => id)).toEqual(['ann']);
});

it('shows the team its own puppets, without their sheets, and no NPC’s', () => {
  const table = freePlay({ ann: agent(), bo: agent(), thug: npc(), boss: npc(), pawn: npc() });
  table.gm(access('ann', 'thug', 'puppet')).play(exploit('thug', { power: 'control' }));
  table.gm(access('boss', 'pawn', 'puppet')).gm({ ...exploit('pawn', { power: 'control' }), figure: 'boss' });
  expect(table.view('bo').world.figures).toMatchObject({
    thug: { puppetOf: 'ann', veiled: true },
    pawn: { puppetOf: null },
  });
});

it('tells a forger alone that the GM is awaited, and what was vetoed', () => {
  const table = freePlay({ ann: agent(), bo: agent() }).gm(access('ann', 'bo', 'infiltration'));
  table.play(exploit('bo', { power: 'phantom', name: 'Gunman', zone: 'a' }));
  expect([table.view('ann').awaited, table.view('bo').awaited]).toEqual([
    ['the GM to approve showing bo a false Gunman'],
    [],
  ]);
  expect(table.answer('no').told('ann')).toContain('showing bo a false Gunman will not work');
  expect(table.told('bo')).toBe('');
});

it('gives the odds of a readied shot', () => {
  const table = scene({ ann: agent(), thug: npc({ zone: 'b' }) });
  table.play({ type: 'ready', trigger: { when: 'enters', zone: 'a' }, weapon: 'pistol' }).endTurn();
  expect(table.play({ type: 'move', zone: 'a' }).prompt.body.choices.fire.odds).toEqual({
    of: 'to hit',
    byUpgrades: [0.5],
  });
});

it('says when Nimble has eased a dodge', () => {
  const table = scene({ thug: npc(), ann: agent({ specialties: { nimble: 1 } }) }).play(shoot('ann'), {
    attack: 4,
  });
  expect(table.prompt.body.choices.dodge.detail).toBe('Need 7 (Nimble takes off 1)');
});

it('calls a part that non-lethal strokes have filled Stunned', () => {
  const pair = { cluster: 'x', weapons: [] };
  const table = scene({
    ann: agent(pair),
    thug: dummy({ ...pair, reeling: true, wounds: { head: { lethal: 0, nonLethal: 2 } } }),
  });
  table.play(shoot('thug', { weapon: 'unarmed', pulled: true }), {
    attack: 5,
    location: HEAD,
    damage: [3, 3],
  });
  expect(table.told('ann')).toContain('head: Stunned');
});
