import { builtProfile, BY_THE_BOOK } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { cm, deed, farPartner, gunman, hostile, officer, pool, skirmish, suspect } from './skirmish.ts';
import { build } from './briefing-room.ts';

const on = (type, more = {}) => ({ type, target: 'sam', ...more });
const KEYS = {
  strike: ['attack', 'defense'],
  shoot: ['attack', 'defense'],
  question: ['question', 'hold-out'],
};
const built = (changes) =>
  officer({ profile: builtProfile(build({ prowess: 2, intuition: 2, logic: 2, ...changes }), BY_THE_BOOK) });

/** Loses the contest on a pool of this size, which the script checks, and returns the size. */
function rolled(table, type, dice, more = {}) {
  const [ours, theirs] = KEYS[type];
  table.play(on(type, more), { [ours]: pool(dice), [theirs]: pool(2) });
  return table.events('roll')[0].faces.length;
}

describe('dice from a background or a trait', () => {
  const fabricant = { humanity: 'fabricant' };

  it.each([
    ['[D-CHAR-4] Bills to Pay adds 1D to Prowess rolls', 'bills-to-pay', 'strike', {}, 3],
    ['[D-CHAR-4] Bills to Pay takes 1D from Logic rolls', 'bills-to-pay', 'question', {}, 1],
    [
      '[D-CHAR-5] Tragic adds 1D against a Hostile fabricant',
      'tragic',
      'strike',
      { ...fabricant, subroutine: 'hostile' },
      3,
    ],
    ['[D-CHAR-5] Tragic takes 1D with any other fabricant', 'tragic', 'question', fabricant, 1],
    ['[D-CHAR-5] Tragic is blind to an untested fabricant', 'tragic', 'question', {}, 2],
    ['[D-CHAR-7] Technophile adds 2D to Logic rolls', 'technophile', 'question', {}, 4],
    ['[D-CHAR-25] Getting Too Old takes 1D from a blow', 'getting-too-old', 'strike', {}, 1],
    ['[D-CHAR-27] Flirt adds 1D with the opposite sex', 'flirt', 'question', { sex: 'male' }, 3],
    ['[D-CHAR-27] Flirt adds nothing with the same sex', 'flirt', 'question', { sex: 'female' }, 2],
    ['[D-CHAR-33] a Fabricant questions fabricants at +1D', 'fabricant', 'question', fabricant, 3],
    ['[D-CHAR-33] a Fabricant questions humans at −1D', 'fabricant', 'question', {}, 1],
    ['[D-CHAR-6] Family changes no roll in the field', 'family', 'question', {}, 2],
    ['[D-CHAR-8] Fresh Recruit loses no die in the field', 'fresh-recruit', 'question', {}, 2],
    ['[D-CHAR-16] the McCarthy Unit changes no roll in the field', 'mccarthy-unit', 'question', {}, 2],
    ['[D-CHAR-17] Violent Crimes changes no roll in the field', 'violent-crimes', 'strike', {}, 2],
    ['[D-CHAR-19] Administration changes no roll in the field', 'administration', 'question', {}, 2],
    ['[D-CHAR-28] By the Book changes no roll in the field', 'by-the-book', 'question', {}, 2],
  ])('%s', (_, trait, type, sam, dice) => {
    expect(
      rolled(
        skirmish({ ann: officer({ traits: [trait] }), sam: suspect(sam) }, { fabricants: ['sam'] }),
        type,
        dice,
      ),
    ).toBe(dice);
  });

  it('[D-CHAR-9] a Veteran’s skill never rolls under 3D', () => {
    const ann = officer({ logic: 1, skills: { question: 1 }, traits: ['veteran'], veteranSkill: 'question' });
    expect(rolled(skirmish({ ann, sam: suspect() }), 'question', 3)).toBe(3);
  });

  it.each([
    [14, 3],
    [13.9, 2],
  ])('[D-CHAR-24] a Buddy Cop with a partner at %f shoots on %iD', (x, dice) => {
    const table = skirmish({
      ann: officer({ traits: ['buddy-cop'], partner: 'bo' }),
      bo: officer({ at: cm(x) }),
      sam: gunman({ at: cm(37) }),
    });
    expect(rolled(table, 'shoot', dice)).toBe(dice);
  });
});

describe('divisions', () => {
  it('[D-CHAR-15] Enforcement disperses a crowd at +1D', () => {
    const table = skirmish({ ann: built({ division: 'enforcement' }) }, { crowds: [cm(28)] });
    expect(table.play(deed('disperse:crowd-1'), { disperse: pool(3) }).lastEvent('roll').faces).toHaveLength(
      3,
    );
  });

  it('[D-CHAR-18] Fabricant Crimes rolls initiative at +1D', () => {
    const table = skirmish({
      ann: built({ division: 'fabricant-crimes' }),
      sam: suspect({ condition: 'dead' }),
    });
    expect(table.activate('sam').lastEvent('roll').faces).toHaveLength(5);
  });

  it('[D-CHAR-20] Lab processes evidence at +1D', () => {
    const table = skirmish({
      ann: { ...built({ division: 'lab' }), gear: ['fabricant-scanner'] },
      sam: suspect(),
    });
    expect(table.play(on('scan'), { humanity: pool(3) }).lastEvent('roll').faces).toHaveLength(3);
  });
});

describe('other traits', () => {
  it('[D-CHAR-26] Questionable Associates trade 1 IAP for 1 People, once, as a Free action', () => {
    const ann = officer({ traits: ['questionable-associates'] });
    const table = skirmish({ ann, sam: suspect() }).play(on('associates'));
    expect([table.board.evidence.people, table.models.ann.iap, table.board.turn.acted]).toEqual([
      1,
      1,
      false,
    ]);
    expect(table.whyNot(on('associates'))).toMatch(/once a mission/);
    expect(skirmish({ ann, sam: hostile() }).whyNot(on('associates'))).toMatch(/not calm/);
  });

  it.each([
    [3, 2],
    [4, 4],
  ])('[D-CHAR-30] Mighty Blow with Prowess %i makes fists DN%i', (prowess, damageNumber) => {
    const table = skirmish({
      ann: officer({ prowess, traits: ['mighty-blow'] }),
      sam: hostile({ vitality: 9 }),
    });
    table.play(on('strike'), { attack: pool(prowess, 1), defense: pool(2), resist: pool(5) });
    expect(table.lastEvent('damage').damageNumber).toBe(damageNumber);
  });

  it('[D-CHAR-33] a Fabricant gets no KO check, and one more IAP an incident', () => {
    const table = skirmish({
      ann: officer({ traits: ['fabricant'], vitality: 1 }),
      bo: farPartner(),
      sam: suspect(),
    });
    expect(table.play(on('strike'), { attack: pool(2), defense: pool(2) }).models.ann.iap).toBe(2);
    table.activate('sam', { table: 1, attack: pool(3, 1), defense: pool(2), resist: pool(5) });
    expect(table.models.ann.condition).toBe('knocked-out');
  });
});

describe('house rules', () => {
  const rules = {
    ...BY_THE_BOOK,
    traits: {
      'house-brawler': {
        name: 'Brawler',
        points: 1,
        summary: '',
        bonuses: [{ on: 'melee-attack', dice: 1 }],
      },
    },
    maneuvers: {
      'house-sweep': { name: 'Sweep', attack: 'blow', dice: -1, damageNumber: 1, effect: 'knock-down' },
      'house-graze': { name: 'Graze', attack: 'shot', dice: 1, damageNumber: -1, effect: 'stun' },
    },
  };

  it('[D-CHAR-35] a house trait adds its dice', () => {
    expect(
      rolled(
        skirmish({ ann: officer({ traits: ['house-brawler'] }), sam: hostile() }, { rules }),
        'strike',
        3,
      ),
    ).toBe(3);
  });

  it.each([
    ['strike', 'house-sweep', 22, 1, { prone: true }],
    ['shoot', 'house-graze', 37, 3, { stunned: true }],
  ])('[D-CHAR-35] a %s as %s changes the dice, the DN and the effect', (type, maneuver, x, dice, effect) => {
    const table = skirmish({ ann: officer(), sam: gunman({ at: cm(x), vitality: 9 }) }, { rules });
    expect(table.whyNot(on(type, { maneuver: 'house-other' }))).toMatch(/no such maneuver/);
    table.play(on(type, { maneuver }), { attack: pool(dice, 1), defense: pool(2), resist: pool(5) });
    expect(table.models.sam).toMatchObject({ vitality: 6, ...effect });
  });
});
