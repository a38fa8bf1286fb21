import { describe, expect, it } from 'vitest';
import { agent, lethal, stun } from '../scene.ts';
import { briefed, PLAN, toPhase } from './mission.ts';

const resting = (changes = {}) =>
  briefed(PLAN, { imai: agent(changes), duarte: agent() }).gm(toPhase('downtime'));
const rest = (care = 'home') => ({ type: 'take-rest', hours: 8, care: { imai: care } });
const reflect = { type: 'reflect', agent: 'imai' };
const meditate = (from) => ({ type: 'meditate', agent: 'imai', from });

function torn() {
  const aspects = [
    { name: 'Duty', permanent: 1, temporary: 2 },
    { name: 'Doubt', permanent: 1, temporary: 0 },
  ];
  return {
    synthesis: { aspects, crisis: null, compel: null, invoking: null, isResolving: false, isRetired: false },
  };
}

describe('healing in Downtime', () => {
  it.each([
    ['RX-23', 0, 'home', [], 1],
    ['RX-24', -1, 'home', [], -1],
    ['RX-25', -2, 'medical', ['d4:3'], 1],
    ['RX-26', -4, 'medical', [], -4],
  ])('[S-RUN-5] %s: a torso at %i HP, with %s care and dice %j, goes to %i', (_id, hp, care, heal, after) => {
    const table = resting({ wounds: { torso: lethal(4 - hp) } }).gm(rest(care), { heal });
    expect(4 - table.figures.imai.wounds.torso.lethal).toBe(after);
  });

  it('[S-RUN-5] rolls for each location, never past unhurt, and clears non-lethal strokes', () => {
    const table = resting({ wounds: { torso: lethal(4), 'left-leg': lethal(2), head: stun(4) } });
    table.gm(rest('medical'), { 'heal:imai:torso': 1, 'heal:imai:left-leg': 3 });
    expect(table.figures.imai.wounds).toEqual({ torso: lethal(3) });
  });

  it.each([
    [['d4:4', 'd6:5'], 2],
    [['d4:4', 'd6:2'], 3],
  ])('[S-RUN-5] the healing die explodes: %j leaves %i of 7 strokes (R1)', (heal, left) => {
    const table = resting({ wounds: { torso: lethal(7) } }).gm(rest('medical'), { heal });
    expect(table.figures.imai.wounds.torso).toEqual(lethal(left));
  });

  it('[S-RUN-5] keeps the better die after a diagnosed patient’s re-roll (R8)', () => {
    const kit = { ...resting().figures.imai.kit, diagnosed: true };
    const table = resting({ kit, wounds: { torso: lethal(6) } });
    table.gm(rest('medical'), { 'heal:imai:torso': 2, 'heal-again': 1 });
    expect(table.figures.imai.wounds.torso).toEqual(lethal(4));
  });

  it('[S-RUN-5] re-rolls one poor die for a diagnosed patient', () => {
    const kit = { ...resting().figures.imai.kit, diagnosed: true };
    const table = resting({ kit, wounds: { 'left-leg': lethal(5), torso: lethal(6) } });
    table.gm(rest('medical'), { heal: [1, 1], 'heal-again': [4, 1] });
    expect(table.figures.imai.wounds).toEqual({ 'left-leg': lethal(1), torso: lethal(5) });
    expect(table.figures.imai.kit.diagnosed).toBe(false);
  });

  it('[S-RUN-5] heals once in a phase, only those who rest, and takes hours (R66)', () => {
    const table = resting({ wounds: { torso: lethal(3) } }).edit('duarte', { wounds: { torso: lethal(3) } });
    const start = table.game.missions.clock;
    table.gm(rest());
    expect(table.game.missions.clock - start).toBe(8 * 3600);
    expect(table.figures.duarte.wounds.torso).toEqual(lethal(3));
    expect(table.refusal('gm', rest())).toMatch(/has rested/);
    expect(table.refusal('gm', toPhase('downtime'))).toMatch(/already/);
    expect(table.gm(toPhase('action')).refusal('gm', rest())).toBe('That waits for Downtime.');
    expect(table.gm(toPhase('downtime')).gm(rest()).figures.imai.wounds.torso).toEqual(lethal(1));
  });
});

describe('a quiet moment', () => {
  it.each([
    [4, 4, 5],
    [3, 5, 4],
    [5, 3, 4],
  ])(
    '[S-RUN-6] reflecting on 4 points with Presence %i and Awareness %i leaves %i',
    (presence, awareness, after) => {
      const table = resting({ whispers: 4, skills: { perceptive: 3 } }).gm(rest());
      table.send('imai', reflect, { 'reflect-presence': presence, 'reflect-awareness': awareness });
      expect(table.rolls.map(({ difficulty, working }) => [difficulty.total, working.dice.length])).toEqual([
        [4, 1],
        [4, 1],
      ]);
      expect([table.figures.imai.whispers, table.prompts]).toEqual([after, []]);
    },
  );

  it('[S-RUN-6] reflection has a Difficulty of at least 2 (R66)', () => {
    const table = resting()
      .gm(rest())
      .send('imai', reflect, { 'reflect-presence': 2, 'reflect-awareness': 2 });
    expect([table.difficulties('imai'), table.figures.imai.whispers]).toEqual([[2, 2], 1]);
  });

  it('[S-RUN-6] meditation moves one temporary level across, in place of reflection', () => {
    const table = resting(torn());
    expect(table.refusal('imai', meditate(0))).toMatch(/not rested/);
    table.gm(rest());
    expect(table.refusal('duarte', meditate(0))).toMatch(/not yours/);
    expect(table.refusal('imai', meditate(1))).toBe('Doubt has no temporary level to move.');
    table.send('imai', meditate(0));
    expect(table.figures.imai.synthesis.aspects.map(({ temporary }) => temporary)).toEqual([1, 1]);
    for (const again of [reflect, meditate(0)])
      expect(table.refusal('imai', again)).toMatch(/spent this Downtime/);
  });

  it('[S-RUN-6] has no meditation at a table without Synthesis', () => {
    const table = resting(torn())
      .gm(rest())
      .gm({ type: 'set-options', options: { synthesis: false } });
    expect(table.refusal('imai', meditate(0))).toMatch(/no Synthesis Conflict/);
  });
});
