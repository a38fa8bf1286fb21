import { D10, D12, D4, D6, D8, PARTS, sheet, speedOf, withPart } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { diceOf, poolOf } from './gadgets.ts';
import { agent, freePlay, lethal, npc, scene } from './scene.ts';

const fit = (ids, start = sheet({})) =>
  ids.reduce(
    (each, id) =>
      withPart(
        each,
        PARTS.find((part) => part.id === id),
      ),
    start,
  );
const cyborg = (ids, changes) => freePlay({ ann: agent({ ...fit(ids), ...changes }) });

describe('cyber-parts', () => {
  it.each([
    ['S-CYB-2', ['life-like-left-arm'], 'muscle', {}, 'D6'],
    ['S-CYB-2', ['life-like-left-arm'], 'muscle', { on: ['melee'] }, 'D8'],
    ['S-CYB-2', ['armored-right-leg'], 'muscle', { ticked: ['cyber-leg'] }, 'D8'],
    ['S-CYB-2', ['armored-right-leg'], 'reflexes', { ticked: ['cyber-leg'] }, 'D6'],
    ['S-CYB-2', ['armored-head'], 'muscle', { ticked: ['cyber-cranium'] }, 'D8'],
    ['S-CYB-2', ['armored-head'], 'presence', {}, 'D4'],
    ['S-CYB-2', ['life-like-head'], 'presence', {}, 'D8'],
    [
      'S-CYB-2',
      ['armored-left-arm', 'armored-left-leg'],
      'muscle',
      { ticked: ['cyber-arm', 'cyber-leg'] },
      'D8',
    ],
    ['S-CYB-3', ['life-like-torso'], 'muscle', { on: ['melee', 'bleeding'] }, 'D10'],
    ['S-CYB-3', ['life-like-torso'], 'reflexes', {}, 'D10'],
    ['S-CYB-3', ['life-like-torso'], 'awareness', { ticked: ['cyber-ears'] }, 'D8'],
    ['S-CYB-3', ['armored-torso'], 'muscle', {}, 'D12'],
    ['S-CYB-3', ['armored-torso'], 'reflexes', {}, 'D6'],
    ['S-CYB-4', ['eyes'], 'awareness', { on: ['spotting'] }, 'D8'],
    ['S-CYB-4', ['eyes'], 'awareness', { ticked: ['cyber-ears'] }, 'D6'],
    ['S-CYB-4', ['eyes', 'nose'], 'awareness', { ticked: ['cyber-eyes', 'cyber-nose'] }, 'D8'],
  ])('[%s] R61 with %j, %s %j rolls %s', (_, parts, trait, options, dice) => {
    expect(diceOf(poolOf(cyborg(parts), 'ann', trait, options))).toBe(dice);
  });

  it('[S-CYB-2] an Injured cyber-arm gives nothing', () => {
    const table = cyborg(['armored-left-arm'], { wounds: { 'left-arm': lethal(4) } });
    expect(diceOf(poolOf(table, 'ann', 'muscle', { on: ['melee'] }))).toBe('D6');
  });

  it('[S-CYB-3] a body raises only the Traits below its floors, and includes every part', () => {
    const start = sheet({ traits: { muscle: D4, reflexes: D12, presence: D4 } });
    const body = fit(['life-like-torso'], start);
    expect(body.traits).toMatchObject({ muscle: D8, reflexes: D12, presence: D8, awareness: D6 });
    expect(fit(['armored-torso'], start).traits).toMatchObject({ muscle: D10, presence: D4 });
    expect(fit(['life-like-head', 'organs'], body)).toEqual(body);
  });

  it.each([
    [['life-like-left-leg'], 1],
    [['life-like-left-leg', 'armored-right-leg'], 2],
    [['armored-torso'], 2],
    [['life-like-torso'], 3],
  ])('[S-CYB-2] [S-CYB-3] R26 %j moves %i', (parts, zones) => {
    expect(speedOf(cyborg(parts).figures.ann)).toBe(zones);
  });

  it('[S-CYB-4] organs go in four times, and Upgrade the Bleeding Test once', () => {
    const fitted = fit(Array.from({ length: 5 }, () => 'organs'));
    expect(fitted.organs).toBe(4);
    const table = scene({ ann: agent({ ...fitted, wounds: { torso: lethal(8) } }), foe: npc({ zone: 'j' }) });
    expect(table.endTurn({ bleed: 'd8:7' }).figures.ann.fate).toBe('up');
  });
});
