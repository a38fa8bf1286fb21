import { describe, expect, it } from 'vitest';
import { sum } from '../../src/core/index.ts';
import { GEAR, READY_MADE_AGENTS, sidesOf, SPECIALTIES, WEAPONS, WORN } from '../../src/section9/index.ts';

describe.each(READY_MADE_AGENTS)('$name', ({ sheet, weapons }) => {
  it('swaps one Trait down for one up', () => {
    const sizes = [...Object.values(sheet.traits).map(sidesOf), sheet.barrier];
    expect(sizes.toSorted((a, b) => a - b)).toEqual([4, 6, 6, 6, 6, 8]);
  });

  it('has 12 Skill points and one cyber-part, or 15 and none', () => {
    const ranks = [...Object.values(sheet.skills), ...Object.values(sheet.specialties)];
    expect([
      [12, 1],
      [15, 0],
    ]).toContainEqual([sum(ranks), Object.keys(sheet.cyber).length]);
    expect(sheet.cyber.torso).toBeUndefined();
    expect(Math.max(...ranks)).toBeLessThanOrEqual(3);
    expect(Object.entries(sheet.specialties).filter(([id, rank]) => rank > SPECIALTIES[id].ranks)).toEqual(
      [],
    );
  });

  it('spends at most 12 Requisition', () => {
    const items = [
      ...weapons.map((id) => WEAPONS[id]),
      ...sheet.worn.map((id) => WORN[id]),
      ...sheet.gear.map((id) => GEAR[id]),
    ];
    expect(sum(items.map(({ cost }) => cost))).toBeLessThanOrEqual(12);
  });
});
