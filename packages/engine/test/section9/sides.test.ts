import { areFoes } from '@stakeout/rules/section9';
import { expect, it } from 'vitest';
import { deed, deedIds, named } from './arms.ts';
import { agent, dummy, scene } from './scene.ts';

const change = { ...deed('change-sides'), figure: 'bob' };

it('the GM can put an NPC on the agents’ side, where a turret spares it, and take it off again', () => {
  const table = scene({ ann: agent({ weapons: ['auto-turret'] }), bob: dummy() });
  table.play(deed('place:auto-turret')).gm(change).nextRound();
  expect([table.rolls, areFoes(table.world, table.figures.ann, table.figures.bob)]).toEqual([[], false]);
  table.gm(change).nextRound({ attack: [2, 2, 2] });
  expect([table.rolls.length, named(table, 'Auto-Turret').arms.side]).toEqual([3, 'agents']);
});

it('an ally’s sheet stays secret, and its side is not a player’s to change', () => {
  const seen = (bob) =>
    scene({ ann: agent(), bob: dummy(bob) })
      .gm(change)
      .view('ann');
  expect(seen({ barrier: 12, skills: { pistols: 4 }, closed: true })).toEqual(seen({}));
  const table = scene({ ann: agent(), bob: dummy() });
  expect(table.refusal('ann', change)).toMatch('not yours');
  expect(deedIds(table, 'ann')).not.toContain('change-sides');
});
