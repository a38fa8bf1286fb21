import { gearLeft, isConscious } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { deedIds, use } from './gadgets.ts';
import { agent, freePlay, lethal, npc, scene } from './scene.ts';

const close = { cluster: 'x' };
const far = npc({ zone: 'j' });
const treat = (item, wound) => use('ann', item, { wound });

describe('medical items', () => {
  it('[S-GEAR-15] RX-27 a bandage takes a torso from −3 to 1 HP, once', () => {
    const table = freePlay({ ann: agent({ gear: ['active-bandage'], wounds: { torso: lethal(7) } }) });
    expect(table.play(treat('active-bandage', 'ann:torso')).figures.ann.wounds).toEqual({ torso: lethal(3) });
    expect(deedIds(table, 'ann')).not.toContain('active-bandage');
  });

  it('[S-GEAR-15] a bandage is for the Injured, in close range, and can bring someone round', () => {
    const bob = agent({ wounds: { head: lethal(3), torso: lethal(4) } });
    const table = scene({ ann: agent({ gear: ['active-bandage'] }), bob, far });
    expect(table.whyNot(treat('active-bandage', 'bob:torso'))).toMatch(/Wound/);
    expect(table.whyNot(treat('active-bandage', 'bob:head'))).toMatch(/Get close/);
    table.play({ type: 'move', zone: 'a', beside: 'bob' }).play(treat('active-bandage', 'bob:head'));
    expect(isConscious(table.figures.bob)).toBe(true);
  });

  it('[S-GEAR-15] on a Destroyed location it heals nothing, but bleeding drops to Difficulty 2', () => {
    const wounds = { 'left-leg': lethal(6) };
    const table = scene({ ann: agent({ gear: ['active-bandage'], wounds }), far });
    table.play(treat('active-bandage', 'ann:left-leg')).endTurn({ bleed: 2 });
    expect(table.difficulties('Bleeding')).toEqual([2]);
    expect(table.figures.ann).toMatchObject({ wounds, fate: 'up' });
  });

  it.each([
    [0, 3],
    [4, 4],
  ])(
    '[S-GEAR-15] a stimulant gives full HP; a torso with %i strokes ends the scene with %i',
    (since, after) => {
      const wounds = { torso: lethal(6), 'left-arm': { lethal: 0, nonLethal: 6 } };
      const table = scene({ ann: agent({ gear: ['stimulant-injector'], wounds }), far });
      expect(table.whyNot(treat('stimulant-injector', 'ann:left-arm'))).toMatch(/Wound/);
      expect(table.play(treat('stimulant-injector', 'ann:torso')).figures.ann.wounds.torso).toEqual(
        lethal(0),
      );
      table.edit('ann', { wounds: { torso: lethal(since) } }).gm({ type: 'end-scene' });
      expect(table.figures.ann.wounds.torso).toEqual(lethal(after));
    },
  );

  const bleeder = npc({ ...close, wounds: { torso: lethal(8), head: lethal(1) } });
  const aid = { type: 'first-aid', figure: 'ann', target: 'bleeder' };

  it('[S-GEAR-15] nanites show every injury to their user, and give a re-roll on first aid', () => {
    const table = freePlay({
      ann: agent({ ...close, gear: ['diagnostic-nanites', 'first-aid-kit'] }),
      bob: agent(),
      bleeder,
    });
    table.play(use('ann', 'diagnostic-nanites', { target: 'bleeder' }));
    expect(table.told('ann')).toContain('torso at -4 HP, head at 1 HP');
    expect(table.told('bob')).not.toContain('HP');
    table.play(aid, { 'first-aid': 2 }).answer('free-reroll', { 'first-aid': [6, 1] });
    expect(table.figures.bleeder.bleeding.stopped).toBe(true);
  });

  it.each([
    ['first-aid-kit', 6],
    ['field-surgery-kit', 4],
  ])('[S-GEAR-15] R46 with a %s the untrained treat a torso against %i', (item, difficulty) => {
    const table = freePlay({ ann: agent({ ...close, gear: [item] }), bleeder }).play(aid, { 'first-aid': 3 });
    expect(table.difficulties('First aid')).toEqual([difficulty]);
  });

  const needle = () =>
    freePlay({
      ann: agent({ ...close, gear: ['tranquilizer-shot'], skills: { medic: 1 } }),
      foe: npc(close),
    });
  const inject = (manner) => use('ann', 'tranquilizer-shot', { target: 'foe', manner });

  it('[S-GEAR-15] the unwilling sleep only if Muscle and Medic beat them', () => {
    const table = needle().play(inject('force'), { resist: 4, inject: ['d6:4', 'd4:1'] });
    expect(table.figures.foe.fate).toBe('up');
    table.play(inject('force'), { resist: 4, inject: [5, 1], sleep: 'd4:3' });
    expect(table.figures.foe).toMatchObject({ fate: 'unconscious', kit: { sleepMinutes: 180 } });
    expect(gearLeft(table.figures.ann)).toEqual([]);
  });

  it('[S-GEAR-15] the willing need no Challenge, and wake when the hours are up', () => {
    const table = needle().play(inject('offer')).answer('yes', { sleep: 1 });
    for (let minutes = 0; minutes < 50; minutes += 10) table.gm({ type: 'rest' });
    expect(table.figures.foe.fate).toBe('unconscious');
    expect(table.gm({ type: 'rest' }).figures.foe.fate).toBe('up');
  });
});
