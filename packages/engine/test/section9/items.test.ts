import { armorAt, PARTS, sheet, withPart } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { attackWith, CLOSE, deed, fitted, preview, refresh } from './arms.ts';
import { diceOf, poolOf } from './gadgets.ts';
import { agent, callTest, dummy, freePlay, lethal, scene, stun, TORSO } from './scene.ts';

const duel = (ann, bob = {}, zones = {}) => scene({ ann: agent(ann), bob: dummy(bob) }, zones);
const brawl = (ann) => duel({ ...CLOSE, ...ann }, CLOSE);
const fit = (...ids) =>
  ids
    .map((id) => PARTS.find((part) => part.id === id))
    .reduce((each, part) => withPart(each, part), sheet({}));

/** Head, torso, left and right arm, left and right leg. */
function armorOf(ann) {
  const { world, figures } = freePlay({ ann: agent(ann) });
  return ['head', 'torso', 'left-arm', 'right-arm', 'left-leg', 'right-leg']
    .map((part) =>
      armorAt(world, figures.ann, part, { throughCover: false }).reduce((total, { by }) => total + by, 0),
    )
    .join('');
}

describe('each weapon', () => {
  it.each(
    Object.entries({
      'melee-expert': ['breaching-hammer', 'combat-knife', 'stun-baton', 'sword', 'throwing-knives'],
      'unarmed-expert': ['unarmed'],
      rifles: ['anti-materiel-rifle', 'anti-tank-rifle', 'assault-rifle', 'rifle', 'shotgun'],
      pistols: ['hand-cannon', 'pistol', 'stun-gun', 'submachine-gun'],
      'machine-guns': ['heavy-machine-gun', 'light-machine-gun', 'mini-gun', 'rotary-cannon'],
      'demolitions-expert': [
        'flash-bang',
        'frag-grenade',
        'gas-grenade',
        'smoke-grenade',
        'grenade-launcher',
        'missile-launcher',
        'rocket-propelled-grenade',
      ],
    }).flatMap(([skill, weapons]) => weapons.map((weapon) => [weapon, skill])),
  )('[S-GEAR-4] [S-GEAR-5] [S-SKILL-1] %s is rolled with %s', (weapon, skill) => {
    const table = brawl({ weapons: [weapon], skills: { [skill]: 5, tactician: 3 } });
    const ann = { ...table.figures.ann, arms: { ...table.figures.ann.arms, setUp: [weapon] } };
    table.rig({ world: { ...table.world, figures: { ...table.figures, ann } } });
    expect(preview(table, attackWith(weapon, 'bob')).dice.split(' ').toSorted()).toEqual(['D12', 'D6']);
  });

  it.each([
    ['combat-knife', 'D6', 'D4'],
    ['stun-baton', 'D4', 'D6'],
    ['sword', 'D6', 'D4'],
    ['throwing-knives', 'D6', 'D4'],
    ['pistol', 'D4', 'D6'],
    ['stun-gun', 'D4', 'D4'],
  ])('[S-GEAR-4] [S-GEAR-5] %s in one hand attacks with %s for %s', (weapon, dice, damage) => {
    const table = brawl({ weapons: [weapon], wounds: { 'left-arm': lethal(4) } });
    expect(preview(table, attackWith(weapon, 'bob'))).toMatchObject({ dice, damage });
  });

  it.each(['stun-baton', 'stun-gun'])('[S-DMG-9] %s does non-lethal damage', (weapon) => {
    const table = brawl({ weapons: [weapon] });
    table.play(attackWith(weapon, 'bob'), { attack: 4, location: TORSO, damage: 3 });
    expect(table.figures.bob.wounds).toEqual({ torso: stun(3) });
  });

  it('[S-GEAR-8] a launcher of flash-bangs dazzles at Range 3', () => {
    const table = duel({ weapons: ['flash-launcher'] }, { zone: 'd' });
    table.play(attackWith('flash-launcher', 'bob'), { attack: 4, duration: 'd4:2', flash: 5 });
    expect(table.figures.bob).toMatchObject({ dazedRounds: 2, losesTurn: 'flash', wounds: {} });
  });

  it('[S-GEAR-8] a launcher of gas grenades chokes at Range 3', () => {
    const table = duel({ weapons: ['gas-launcher'] }, { zone: 'd' });
    table.play(attackWith('gas-launcher', 'bob'), { attack: 4, duration: [2, 2] }).endTurn({ choke: 3 });
    expect(table.figures.bob.wounds).toEqual({ head: stun(1) });
  });

  it.each([
    ['a rifle', fitted('rifle', 'mounted-flashlight')],
    ['a helmet', { worn: ['combat-helmet'], fitted: { 'combat-helmet': ['mounted-flashlight'] } }],
  ])('[S-GEAR-11] a Mounted Flashlight on %s lights 1 zone', (_, ann) => {
    const dark = { b: { dark: true }, c: { dark: true } };
    const [near, far] = ['b', 'c'].map((zone) => duel({ weapons: ['rifle'], ...ann }, { zone }, dark));
    const toHit = (table) => preview(table, attackWith('rifle', 'bob')).difficulty;
    expect(toHit(near)).toBe(8);
    expect([near, far].map((table) => toHit(refresh(table.play(deed('flashlight')))))).toEqual([4, 8]);
  });
});

describe('each piece of armor', () => {
  it.each([
    ['armored-suit', '222222'],
    ['ballistic-shield', '444400'],
    ['ballistic-vest', '020000'],
    ['blast-helmet', '200000'],
    ['combat-helmet', '100000'],
    ['diving-suit', '000000'],
    ['heavy-jacket', '010000'],
    ['riot-helmet', '200000'],
    ['smart-weave', '011111'],
    ['stealth-suit', '010000'],
    ['thermal-optical-camouflage', '000000'],
  ])('[S-GEAR-16] %s gives Armor %s', (id, armor) => {
    expect(armorOf({ worn: [id] })).toBe(armor);
  });
});

describe('each cyber-part', () => {
  it.each([
    ['life-like-head', '200000', '422222', 'D8', 'D4'],
    ['life-like-left-arm', '001000', '223222', 'D8', 'D4'],
    ['life-like-right-arm', '000100', '222322', 'D8', 'D4'],
    ['life-like-left-leg', '000010', '222232', 'D8', 'D4'],
    ['life-like-right-leg', '000001', '222223', 'D8', 'D4'],
    ['life-like-torso', '221111', '443333', 'D10', 'D6'],
    ['armored-head', '400000', '422222', 'D8', 'D6'],
    ['armored-left-arm', '004000', '224222', 'D8', 'D6'],
    ['armored-right-arm', '000400', '222422', 'D8', 'D6'],
    ['armored-left-leg', '000040', '222242', 'D8', 'D6'],
    ['armored-right-leg', '000004', '222224', 'D8', 'D6'],
    ['armored-torso', '444444', '444444', 'D12', 'D8'],
  ])(
    '[S-CYB-2] [S-CYB-3] %s gives Armor %s, or %s in an Armored Suit, and strikes with %s for %s',
    (id, bare, suited, dice, damage) => {
      expect([armorOf(fit(id)), armorOf({ ...fit(id), worn: ['armored-suit'] })]).toEqual([bare, suited]);
      expect(preview(brawl(fit(id)), attackWith('unarmed', 'bob'))).toMatchObject({ dice, damage });
    },
  );

  it('[S-CYB-2] a cyber-leg adds nothing to a knife', () => {
    const table = brawl({ ...fit('armored-left-leg'), weapons: ['combat-knife'] });
    expect(preview(table, attackWith('combat-knife', 'bob')).dice).toBe('D6');
  });

  it('[S-CYB-2] an Injured cyber-arm does not lend its damage to the other fist', () => {
    const table = brawl({ ...fit('armored-left-arm'), wounds: { 'left-arm': lethal(4) } });
    expect(preview(table, attackWith('unarmed', 'bob')).damage).toBe('D4-1');
  });

  it.each(['eyes', 'ears', 'nose', 'tongue', 'fingertips'])(
    '[S-CYB-4] %s Upgrade Tests by that sense',
    (id) => {
      const table = freePlay({ ann: agent(fit(id)), bob: agent() });
      const dice = (who, ticked) => diceOf(poolOf(table, who, 'awareness', { ticked }));
      expect([dice('ann', [`cyber-${id}`]), dice('ann', []), dice('bob', [`cyber-${id}`])]).toEqual([
        'D8',
        'D6',
        'D6',
      ]);
    },
  );

  it('[S-CYB-4] EX-61 organs applied three times are Armor 3, under no worn armor', () => {
    const thrice = fit('organs', 'organs', 'organs');
    expect([armorOf(thrice), armorOf({ ...thrice, worn: ['armored-suit'] })]).toEqual(['030000', '232222']);
  });
});

it('[S-SKILL-1] EX-50 Perceptive at rank 2 adds a D6', () => {
  const table = freePlay({ ann: agent({ skills: { perceptive: 2 } }) }).gm(callTest('ann'));
  expect(table.answer('roll perceptive', { test: ['d6:2', 'd6:5'] }).lastRoll.result).toBe(5);
});
