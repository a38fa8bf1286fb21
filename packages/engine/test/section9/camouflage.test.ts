import { describe, expect, it } from 'vitest';
import { diceOf, poolOf, seen, toHit, use } from './gadgets.ts';
import { agent, dummy, freePlay, npc, scene, shoot, TORSO } from './scene.ts';

const suit = { worn: ['thermal-optical-camouflage'], dodged: true };
const faded = () =>
  scene({ ann: agent(suit), foe: dummy({ traits: { reflexes: 4, awareness: 5 } }) }).play(
    use('ann', 'camouflage'),
  );

describe('thermal-optical camouflage', () => {
  it('[S-GEAR-17] R60 it takes an action, is full concealment, and adds a D20 to hiding', () => {
    const table = faded();
    expect(table.world.turns.ann.main).toBe(false);
    expect(diceOf(poolOf(table, 'ann', 'reflexes', { on: ['hiding'] }))).toBe('D6 D20');
    expect(toHit(table.endTurn().plan(shoot('ann')))).toBe(8);
  });

  it('[S-GEAR-17] a hit ends it', () => {
    const table = faded().endTurn().play(shoot('ann'), { attack: 8, location: TORSO, damage: 1 });
    expect(table.figures.ann.kit.camouflage).toBe('recharging');
  });

  it.each([
    ['still', 15],
    ['slow', 12],
    ['quick', 8],
    ['fighting', 6],
  ])('[S-GEAR-17] a wearer who is %s is spotted on %i', (pace, difficulty) => {
    const table = faded().endTurn();
    const look = use('foe', 'spot-camouflage', { target: 'ann' });
    table.play(look).answer(pace, { spot: difficulty - 1 });
    expect(table.figures.ann.spottedBy).toEqual([]);
    table.play(look).answer(pace, { spot: difficulty }).nextRound();
    expect(toHit(table.plan(shoot('ann')))).toBe(4);
  });

  it('[S-GEAR-17] an agent in it is concealed from one looker and not from another', () => {
    const looker = () => dummy({ traits: { reflexes: 4, awareness: 5 } });
    const table = scene({ ann: agent(suit), foe: looker(), pal: looker() })
      .play(use('ann', 'camouflage'))
      .endTurn();
    table.play(use('foe', 'spot-camouflage', { target: 'ann' })).answer('slow', { spot: 12 });
    expect(toHit(table.endTurn().plan(shoot('ann')))).toBe(8);
    expect(toHit(table.endTurn().endTurn().plan(shoot('ann')))).toBe(4);
  });

  it('[S-GEAR-17] it lasts 30 minutes, and recharges in an hour', () => {
    const table = freePlay({ ann: agent(suit) }).play(use('ann', 'camouflage'));
    const states = Array.from({ length: 9 }, () => table.gm({ type: 'rest' }).figures.ann.kit.camouflage);
    expect(states).toEqual(['on', 'on', ...Array.from({ length: 6 }, () => 'recharging'), 'ready']);
    expect(
      table.play(use('ann', 'camouflage')).play(use('ann', 'camouflage')).whyNot(use('ann', 'camouflage')),
    ).toMatch(/60 more minutes/);
  });

  it('[S-GEAR-17] an NPC in it leaves the players’ map, and a failed blind Test tells them nothing', () => {
    const table = freePlay({ ann: agent({ traits: { awareness: 5 } }), foe: npc(suit) }).play(
      use('foe', 'camouflage'),
    );
    const [view, told] = [table.view('ann'), table.told('ann')];
    expect(seen(table, 'ann')).toEqual(['ann']);
    table.play(use('foe', 'pass-by')).answer('slow', { spot: 11 });
    expect([table.view('ann'), table.told('ann')]).toEqual([view, told]);
    expect(seen(table.play(use('foe', 'pass-by')).answer('slow', { spot: 12 }), 'ann')).toContain('foe');
  });
});
