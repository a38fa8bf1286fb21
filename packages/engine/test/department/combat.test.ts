import { chanceOf, diceIn } from '@stakeout/rules/department';
import { ring } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import {
  block,
  cm,
  dumpster,
  farPartner,
  gunman,
  hostile,
  officer,
  pool,
  skirmish,
  suspect,
} from './skirmish.ts';

const shoot = { type: 'shoot', target: 'sam' };
const strike = { type: 'strike', target: 'sam' };
const grapple = { type: 'grapple', target: 'sam' };
const atRange = (range) => gunman({ at: cm(12 + range) });
const shooter = (changes = {}) => officer({ at: cm(10), ...changes });

/** Rolls a miss with these bonuses on top of 2 dice each, and returns the bonuses that were rolled. */
function missWith(table, order, [attack, defense], more = {}) {
  table.play(order, { attack: pool(2 + attack), defense: pool(2 + defense), ...more });
  return table.events('roll').map(({ faces }) => faces.length - 2);
}

describe('close combat', () => {
  it('[D-COMBAT-1] [D-COMBAT-2] [D-GEAR-4] EX-MELEE-1 EX-MELEE-2 EX-MELEE-3 a charge with a knife', () => {
    const table = skirmish({
      ann: officer({ weapon: 'knife', skills: { 'melee-attack': 1 } }),
      sam: hostile({ at: cm(27), vitality: 3, profile: { prowess: 3 } }),
    });
    table.play(
      { type: 'charge', target: 'sam', attack: 'blow' },
      { run: pool(2), attack: [2, 4, 4, 5, 6], defense: [2, 3, 5], resist: [1, 3, 3, 3, 3, 6] },
    );
    expect(table.lastEvent('damage')).toMatchObject({ damageNumber: 4, vitalityLost: 2, vitality: 1 });
  });

  it.each([
    [3, 2],
    [4, 3],
  ])('[D-COMBAT-2] [D-GEAR-4] fists with Prowess %i are DN%i', (prowess, damageNumber) => {
    const table = skirmish({ ann: officer({ prowess }), sam: hostile({ vitality: 3 }) });
    table.play(strike, { attack: pool(prowess, 1), defense: pool(2), resist: pool(5, 1) });
    expect(table.lastEvent('damage').damageNumber).toBe(damageNumber);
  });

  it('[D-COMBAT-1] a blow is dodged with Melee Dodge, not Ranged Dodge', () => {
    const sam = hostile({ profile: { skills: { 'melee-dodge': 1, 'ranged-dodge': 3 } } });
    expect(missWith(skirmish({ ann: officer(), sam }), strike, [0, 1])).toEqual([0, 1]);
  });

  it.each([
    [2, 1],
    [3, 2],
    [4, 3],
    [5, 3],
  ])('[D-COMBAT-4] EX-GANG-1 %i against one attack at +%iD', (count, bonus) => {
    const team = ring({ at: cm(22), radius: 200 }, count).map((at, n) => [`cop${n}`, officer({ at })]);
    const table = skirmish({ ...Object.fromEntries(team), sam: hostile() });
    expect(missWith(table, strike, [bonus, 0])).toEqual([bonus, 0]);
  });

  it('[D-COMBAT-4] the larger side also defends with its advantage', () => {
    const table = skirmish({ ann: officer(), sam: hostile(), tom: hostile({ at: cm(18) }) });
    expect(missWith(table, strike, [0, 1])).toEqual([0, 1]);
  });

  it('[D-CROWD-1] a target in a crowd defends a blow at +2D', () => {
    expect(
      missWith(skirmish({ ann: officer(), sam: hostile() }, { crowds: [cm(25)] }), strike, [0, 2], {
        disperse: 1,
      }),
    ).toEqual([0, 2]);
  });
});

describe('range', () => {
  it.each([
    ['', 'blaster-rifle', 5, [2, 0]],
    ['', 'blaster-rifle', 5.1, [1, 0]],
    ['', 'blaster-rifle', 10, [1, 0]],
    ['', 'blaster-rifle', 10.1, [0, 0]],
    ['EX-RANGE-1 ', 'blaster-pistol', 17, [0, 0]],
    ['', 'slug-pistol', 20, [0, 0]],
    ['EX-RANGE-2 ', 'blaster-pistol', 22, [0, 2]],
    ['EX-RANGE-4 ', 'blaster-rifle', 29, [0, 1]],
    ['', 'slug-pistol', 30, [0, 2]],
    ['', 'blaster-rifle', 40, [0, 2]],
  ])('[D-COMBAT-6] %sa %s at %f cm gives attack and defense %j', (_, weapon, range, bonuses) => {
    expect(missWith(skirmish({ ann: shooter({ weapon }), sam: atRange(range) }), shoot, bonuses)).toEqual(
      bonuses,
    );
  });

  it.each([
    ['slug-pistol', 30.1],
    ['blaster-rifle', 40.1],
  ])('[D-COMBAT-6] a %s cannot reach %f cm', (weapon, range) => {
    expect(skirmish({ ann: shooter({ weapon }), sam: atRange(range) }).whyNot(shoot)).toMatch(/Out of range/);
  });

  it('previews the odds of the pools that it rolls', () => {
    const { check } = skirmish({ ann: shooter(), sam: atRange(5) }).plan(shoot);
    expect([diceIn(check.roll).dice, diceIn(check.against).dice]).toEqual([4, 2]);
    expect(chanceOf(check)).toBeCloseTo(15637 / 23328, 12);
  });
});

describe('line of fire', () => {
  it('[D-COMBAT-6] a wall blocks it', () => {
    const table = skirmish({ ann: shooter(), sam: atRange(15) }, { buildings: [block(18, 25, 1, 10)] });
    expect(table.whyNot(shoot)).toBe('No line of fire');
  });

  it('[D-COMBAT-6] an enemy blocks it and a friend does not', () => {
    expect(skirmish({ ann: shooter(), tom: suspect({ at: cm(18) }), sam: atRange(15) }).whyNot(shoot)).toBe(
      'No line of fire',
    );
    expect(
      missWith(skirmish({ ann: shooter(), bo: officer({ at: cm(18) }), sam: atRange(15) }), shoot, [0, 0]),
    ).toEqual([0, 0]);
  });

  it('[D-COMBAT-5] nobody fires out of a close combat, and firing into one gives +1D defense', () => {
    expect(skirmish({ ann: shooter(), tom: hostile({ at: cm(8) }), sam: atRange(15) }).whyNot(shoot)).toMatch(
      /base contact/,
    );
    expect(
      missWith(skirmish({ ann: shooter(), bo: officer({ at: cm(29) }), sam: atRange(15) }), shoot, [0, 1]),
    ).toEqual([0, 1]);
  });

  it('[D-CROWD-1] nobody fires out of a crowd', () => {
    expect(skirmish({ ann: shooter(), sam: atRange(15) }, { crowds: [cm(6)] }).whyNot(shoot)).toBe(
      'Cannot fire out of a crowd',
    );
  });
});

describe('cover', () => {
  it.each([
    ['[D-COMBAT-7] a dumpster is hard cover', { props: [dumpster(25)] }, 2],
    [
      '[D-COMBAT-7] a wall that hides part of the base is hard cover',
      { buildings: [block(24, 20, 1, 10)] },
      2,
    ],
    ['[D-COMBAT-7] a crowd in between is soft cover', { crowds: [cm(18)] }, 1],
    ['[D-COMBAT-7] only the best cover counts', { crowds: [cm(18)], props: [dumpster(25)] }, 2],
    ['[D-COMBAT-7] the shooter’s own low cover does not count', { props: [dumpster(12)] }, 0],
    ['[D-COMBAT-7] cover behind the target does not count', { props: [dumpster(29)] }, 0],
    ['[D-CROWD-1] touching a crowd gives +2D', { crowds: [cm(31)] }, 2],
  ])('%s', (_, terrain, bonus) => {
    expect(missWith(skirmish({ ann: shooter(), sam: atRange(15) }, terrain), shoot, [0, bonus])).toEqual([
      0,
      bonus,
    ]);
  });

  it('[D-COMBAT-7] EX-STACK-1 soft cover and Long range add up', () => {
    const table = skirmish(
      { ann: shooter({ weapon: 'blaster-rifle' }), sam: atRange(29) },
      { crowds: [cm(25)] },
    );
    expect(missWith(table, shoot, [0, 2])).toEqual([0, 2]);
  });
});

describe('damage', () => {
  const hit = (weapon, setToStun, [goals, dodged], resisted, more = {}) =>
    skirmish({
      ann: shooter({ weapon, setToStun, skills: { 'ranged-attack': 3 } }),
      sam: { ...atRange(15), vitality: 9 },
    }).play(shoot, {
      attack: pool(5, goals),
      defense: pool(2, dodged),
      resist: pool(5, resisted),
      ...more,
    });

  it.each([
    ['[D-GEAR-11] a slug pistol is DN4', 'slug-pistol', false, [3, 1], 4],
    ['[D-GEAR-2] a blaster pistol is DN5', 'blaster-pistol', false, [1, 0], 5],
    ['[D-GEAR-2] stun takes 1 off the DN', 'blaster-pistol', true, [1, 0], 4],
    ['[D-COMBAT-2] a margin of 3 adds 1', 'slug-pistol', false, [3, 0], 5],
    [
      '[D-COMBAT-5] [D-GEAR-2] EX-RANGED-1 5 goals against 1 make a blaster rifle DN7',
      'blaster-rifle',
      false,
      [5, 1],
      7,
    ],
    ['[D-COMBAT-2] EX-RANGED-2 7 goals against 1 add 2', 'slug-pistol', false, [7, 1], 6],
  ])('%s', (_, weapon, setToStun, goals, damageNumber) => {
    expect(hit(weapon, setToStun, goals, 0).lastEvent('damage')).toMatchObject({
      damageNumber,
      vitalityLost: damageNumber,
    });
  });

  it.each([
    [0, 6],
    [3, 3],
    [5, 1],
    [6, 0],
    [7, 0],
  ])(
    '[D-COMBAT-2] [D-GEAR-12] EX-DN-1 %i goals against an assault rifle’s DN6 cost %i Vitality',
    (resisted, lost) => {
      expect(hit('assault-rifle', false, [1, 0], resisted, { attack: pool(6, 1) }).models.sam.vitality).toBe(
        9 - lost,
      );
    },
  );

  it('[D-GEAR-11] a slug pistol has no stun setting', () => {
    expect(skirmish({ ann: officer() }).whyNot({ type: 'set-stun', stun: true })).toMatch(/no stun setting/);
  });
});

describe('knockouts', () => {
  const shotAt = (ann, script) =>
    skirmish({
      ann: officer(ann),
      bo: farPartner(),
      sam: gunman({ at: cm(40), weapon: 'blaster-pistol' }),
    }).activate('sam', {
      table: 1,
      attack: pool(3, 1),
      defense: pool(2),
      ...script,
    }).models.ann;

  it('[D-COMBAT-9] EX-KO-1 Vitality stops at 0, and 2 goals fail the TN4 check', () => {
    expect(shotAt({ vitality: 1 }, { resist: pool(5, 2), knockout: pool(4, 2) })).toMatchObject({
      vitality: 0,
      condition: 'knocked-out',
    });
  });

  it.each([
    [3, 'knocked-out'],
    [4, 'standing'],
  ])('[D-COMBAT-9] %i goals on Resolve leave an officer %s', (goals, condition) => {
    expect(shotAt({}, { resist: pool(5, 2), knockout: pool(4, goals) }).condition).toBe(condition);
  });

  it('[D-COMBAT-9] on 0 Vitality the next wound is a KO with no check', () => {
    expect(shotAt({ vitality: 0 }, { resist: pool(5, 5) }).condition).toBe('standing');
    expect(shotAt({ vitality: 0 }, { resist: pool(5, 4) }).condition).toBe('knocked-out');
  });

  it.each([
    ['[D-CHAR-22] King Kong adds a die to resist', 'king-kong', { resist: pool(6, 5) }],
    [
      '[D-CHAR-23] Iron Will adds a die to the KO check',
      'iron-will',
      { resist: pool(5), knockout: pool(5, 4) },
    ],
    [
      '[D-CHAR-32] Tough re-rolls two dice of the KO check',
      'tough',
      { resist: pool(5), knockout: pool(4), reroll: [6, 6] },
    ],
  ])('%s', (_, trait, script) => {
    expect(shotAt({ traits: [trait] }, script).condition).toBe('standing');
  });

  it.each([
    ['a stun KO is an arrest', true, 'knocked-out'],
    ['a lethal KO is a death', false, 'dead'],
  ])('[D-NPC-3] [D-GEAR-2] %s', (_, setToStun, condition) => {
    const table = skirmish({ ann: shooter({ weapon: 'blaster-pistol', setToStun }), sam: atRange(15) });
    table.play(shoot, { attack: pool(2, 1), defense: pool(2), resist: pool(5), knockout: pool(4, 3) });
    expect(table.models.sam.condition).toBe(condition);
  });
});

describe('Grapple', () => {
  it('[D-MAN-4] is Prowess + Grapple on both sides, and restrains without damage', () => {
    const table = skirmish({
      ann: officer({ skills: { grapple: 3 } }),
      sam: hostile({ profile: { skills: { grapple: 1 } } }),
    });
    table.play(grapple, { attack: pool(5, 5), defense: pool(3, 1) });
    expect(table.models.sam).toMatchObject({ condition: 'restrained', vitality: 2 });
  });

  it.each(['restrained', 'knocked-out'])(
    '[D-MAN-4] [D-NPC-3] a %s suspect stays down on 4 goals of Resolve',
    (condition) => {
      const table = skirmish({ ann: officer(), sam: suspect({ condition }) }).activate('sam', {
        escape: pool(4, 4),
      });
      expect(table.models.sam.condition).toBe(condition);
    },
  );

  it.each(['restrained', 'knocked-out'])(
    '[D-MAN-4] [D-NPC-3] a %s suspect gets up on 5, and acts as Hostile',
    (condition) => {
      const table = skirmish({ ann: officer(), sam: suspect({ condition }) });
      table.activate('sam', { escape: pool(4, 5), table: 2, attack: pool(3), defense: pool(2) });
      expect(table.models.sam).toMatchObject({
        condition: 'standing',
        subroutine: 'hostile',
        hasAttacked: true,
      });
    },
  );

  it('[D-ACT-4] a prisoner who gets up finds the hidden officer touching them', () => {
    const table = skirmish({ ann: officer({ hidden: true }), sam: suspect({ condition: 'restrained' }) });
    table.activate('sam', { escape: pool(4, 5), table: 2, attack: pool(3), defense: pool(2) });
    expect(table.lastEvent('activation').situation).toBe('not-outnumbered');
  });

  it.each(['surrendered', 'dead', 'escaped'])(
    '[D-NPC-3] a suspect who is %s rolls nothing and cannot be attacked',
    (condition) => {
      const table = skirmish({ ann: officer(), sam: suspect({ condition }) }).activate('sam');
      expect(table.whyNot(strike)).toMatch(/out of the action/);
    },
  );
});
