import { describe, expect, it } from 'vitest';
import {
  attributePoints,
  BLANK_BUILD,
  BY_THE_BOOK,
  cardNumbers,
  cardPool,
  judgeBuild,
  READY_MADE_BUILDS,
  READY_MADE_OFFICERS,
  recordOf,
} from '../src/department/index.ts';

const training = (id, perks, pitfall = null) => ({ id, perks, pitfall });
const investigation = training('investigation', ['notice', 'question'], 'bureaucracy');
const pacification = training('pacification', ['ranged-attack', 'intimidate'], 'question');

/** 29 points, in a division that adds no dice. */
const PLAIN = { ...BLANK_BUILD, name: 'Doyle', trainings: [investigation], division: 'mccarthy-unit' };
const judge = (changes = {}, rules = BY_THE_BOOK) => judgeBuild({ ...PLAIN, ...changes }, rules);
const cost = (changes, rules = BY_THE_BOOK) => judge(changes, rules).points - 29;
const fields = (changes) => judge(changes).problems.map(({ field }) => field);
const numbers = (changes, rules = BY_THE_BOOK) => cardNumbers(judge(changes, rules).profile, rules);
const pool = (changes, skill) => cardPool(judge(changes).profile, BY_THE_BOOK, skill);

describe('points and attributes', () => {
  it('[D-CHAR-1] EX-COST-1 each attribute die costs more than the last', () => {
    const totals = (attribute) => [1, 2, 3, 4].map((dice) => attributePoints(attribute, dice));
    expect(totals('prowess')).toEqual([5, 11, 19, 31]);
    expect(totals('intuition')).toEqual([4, 9, 16, 27]);
    expect(totals('logic')).toEqual([4, 9, 16, 27]);
  });

  it('[D-CHAR-1] EX-CHAR-1 Wycowski costs 36, with Reaction 4, Deduction 5 and Resolve 5', () => {
    const wycowski = { attributes: { prowess: 2, intuition: 2, logic: 3 } };
    expect(judge(wycowski)).toMatchObject({ points: 36, problems: [] });
    expect(numbers(wycowski)).toMatchObject({ reaction: 4, deduction: 5, resolve: 5 });
  });

  it('[D-CHAR-1] 50 points is legal and 51 is not', () => {
    const attributes = { prowess: 4, intuition: 2, logic: 2 };
    expect(judge({ attributes, traits: ['tough'] })).toMatchObject({ points: 50, problems: [] });
    expect(judge({ attributes, traits: ['king-kong'] }).problems).toEqual([
      { field: 'points', reason: 'This officer costs 51 points, 1 over the limit of 50.' },
    ]);
  });

  it('[D-CHAR-1] an attribute runs from 1 to 4', () => {
    expect(fields({ attributes: { prowess: 0, intuition: 1, logic: 5 } })).toEqual(['prowess', 'logic']);
  });

  it('[D-CHAR-3] an officer starts with a slug pistol, Move 6 and Vitality 3, and needs a name', () => {
    expect(recordOf('doyle', PLAIN, BY_THE_BOOK)).toMatchObject({
      sidearm: 'slug-pistol',
      kit: [],
      profile: { moveCm: 6, vitality: 3 },
    });
    expect(fields({ name: ' ' })).toEqual(['name']);
  });

  it('[D-CHAR-3] Fate and DR follow the table’s options', () => {
    const attributes = { prowess: 2, intuition: 2, logic: 3 };
    const options = { ...BY_THE_BOOK.options, fateFrom: 'resolve', resistanceFrom: 'prowess' };
    expect(numbers({ attributes })).toMatchObject({ fate: 3, resistance: 6 });
    expect(numbers({ attributes }, { ...BY_THE_BOOK, options })).toMatchObject({ fate: 5, resistance: 3 });
  });
});

describe('skills', () => {
  it.each(
    Object.entries({
      'ranged-dodge': 5,
      'melee-dodge': 3,
      'ranged-attack': 3,
      'melee-attack': 3,
      grapple: 2,
      intimidate: 2,
      running: 2,
      notice: 2,
      negotiate: 2,
      question: 2,
      'process-evidence': 2,
      bureaucracy: 2,
    }),
  )('[D-CHAR-2] a die of %s costs %i', (skill, points) => {
    expect(cost({ skills: { [skill]: 1 } })).toBe(points);
  });

  it('[D-CHAR-2] the fourth and fifth dice cost 1 more, counting training and division', () => {
    expect([3, 4, 5].map((grapple) => cost({ skills: { grapple } }))).toEqual([6, 9, 12]);
    expect(cost({ division: 'enforcement', skills: { notice: 3 } })).toBe(2 + 3 + 3);
    expect(cost({ skills: { bureaucracy: 4 } })).toBe(8);
  });

  it('[D-CHAR-2] a skill stops at 5D, counting training and division, and cannot be sold', () => {
    expect(fields({ skills: { notice: 4 } })).toEqual([]);
    expect(fields({ skills: { notice: 4 }, division: 'enforcement' })).toEqual(['notice']);
    expect(fields({ skills: { running: -1 } })).toEqual(['running']);
  });

  it('[D-CHAR-2] a negative skill never takes a pool under 1D', () => {
    expect(pool({ attributes: { prowess: 2, intuition: 2, logic: 1 } }, 'bureaucracy')).toBe(1);
  });
});

describe('backgrounds', () => {
  it.each([
    ['[D-CHAR-4]', 'bills-to-pay', 7],
    ['[D-CHAR-5]', 'tragic', 0],
    ['[D-CHAR-6]', 'family', 5],
    ['[D-CHAR-7]', 'technophile', 5],
    ['[D-CHAR-8]', 'fresh-recruit', 0],
    ['[D-CHAR-9]', 'veteran', 3],
  ])('%s %s costs %i and goes on the profile', (_rule, background, points) => {
    expect(judge({ background })).toMatchObject({
      points: 29 + points,
      problems: [],
      profile: { traits: [background, 'mccarthy-unit'] },
    });
  });

  it('[D-CHAR-4] Bills to Pay moves a die from Logic skills to Prowess skills, and leaves derived values', () => {
    const build = { background: 'bills-to-pay' };
    expect([pool(build, 'grapple'), pool(build, 'question'), pool(build, 'notice')]).toEqual([3, 2, 3]);
    expect(numbers(build)).toEqual(numbers({}));
  });

  it('[D-CHAR-7] Technophile adds 2D to Logic skills', () => {
    expect(pool({ background: 'technophile' }, 'process-evidence')).toBe(4);
  });

  it('[D-CHAR-8] only a Fresh Recruit has two trainings: different ones, with both pitfalls', () => {
    const recruit = (...trainings) => ({ background: 'fresh-recruit', trainings });
    expect(fields({ trainings: [investigation, pacification] })).toEqual(['trainings']);
    expect(fields({ trainings: [] })).toEqual(['trainings']);
    expect(fields(recruit(investigation, investigation))).toEqual(['trainings']);
    expect(fields(recruit(investigation, pacification))).toEqual([]);
    expect(judge(recruit(investigation, pacification)).profile.skills).toEqual({
      notice: 1,
      bureaucracy: -1,
      'ranged-attack': 1,
      intimidate: 1,
    });
    expect(cost(recruit(investigation, training('generalist', ['running'])))).toBe(5);
  });
});

describe('trainings', () => {
  const trained = (...choice) => {
    const { problems, profile } = judge({ trainings: [training(...choice)] });
    return problems.length > 0
      ? problems.map(({ reason }) => reason).join(' ')
      : { ...profile.skills, ...profile.raised };
  };

  it('[D-CHAR-10] Administration trades an attack or Melee Dodge for desk skills', () => {
    expect(trained('administration', ['bureaucracy', 'negotiate'], 'melee-dodge')).toEqual({
      bureaucracy: 1,
      negotiate: 1,
      'melee-dodge': -1,
    });
    expect(trained('administration', ['question', 'negotiate'], 'ranged-attack')).toEqual({
      question: 1,
      negotiate: 1,
      'ranged-attack': -1,
    });
    expect(trained('administration', ['question', 'negotiate'], 'ranged-dodge')).toMatch(/not a pitfall/);
  });

  it('[D-CHAR-11] Investigation takes two different perks of its own, and a pitfall', () => {
    expect(trained('investigation', ['notice', 'process-evidence'], 'intimidate')).toEqual({
      notice: 1,
      'process-evidence': 1,
      intimidate: -1,
    });
    expect(trained('investigation', ['notice', 'notice'], 'intimidate')).toMatch(/must differ/);
    expect(trained('investigation', ['notice', 'grapple'], 'intimidate')).toMatch(/Grapple is not a perk/);
    expect(trained('investigation', ['notice'])).toMatch(/takes 2 perks.*comes with a pitfall/);
  });

  it('[D-CHAR-12] Pacification takes Attack and Defense as melee or ranged, not both', () => {
    expect(trained('pacification', ['melee-attack', 'ranged-dodge'], 'question')).toEqual({
      'melee-attack': 1,
      'ranged-dodge': 1,
      question: -1,
    });
    expect(trained('pacification', ['melee-attack', 'ranged-attack'], 'question')).toMatch(/are one perk/);
  });

  it('[D-CHAR-13] Analysis may raise Deduction alone', () => {
    const trainings = [training('analysis', ['deduction', 'bureaucracy'], 'notice')];
    expect(judge({ trainings }).profile.skills).toEqual({ bureaucracy: 1, notice: -1 });
    expect(numbers({ trainings })).toMatchObject({ deduction: 5, intuition: 2, logic: 2 });
  });

  it('[D-CHAR-14] Generalist costs 5 for +2 to one skill, with no pitfall', () => {
    expect(trained('generalist', ['ranged-dodge'])).toEqual({ 'ranged-dodge': 2 });
    expect(cost({ trainings: [training('generalist', ['ranged-dodge'])] })).toBe(5);
    expect(trained('generalist', ['deduction'])).toMatch(/not a perk/);
    expect(trained('generalist', ['notice', 'running'])).toMatch(/takes 1 perk/);
  });
});

describe('divisions', () => {
  it('[D-CHAR-15] Enforcement adds 1 Notice', () => {
    expect(pool({ division: 'enforcement' }, 'notice')).toBe(pool({}, 'notice') + 1);
  });

  it.each(['mccarthy-unit', 'violent-crimes'])(
    '[D-CHAR-16] [D-CHAR-17] %s is free, and changes no number on the card',
    (division) => {
      expect(judge({ division })).toEqual({
        points: 29,
        problems: [],
        profile: { ...judge().profile, traits: [division] },
      });
    },
  );

  it('[D-CHAR-18] Fabricant Crimes adds 1 Reaction', () => {
    expect(numbers({ division: 'fabricant-crimes' })).toMatchObject({
      reaction: 5,
      prowess: 2,
      intuition: 2,
    });
  });

  it('[D-CHAR-19] Administration adds 1 Bureaucracy', () => {
    expect(pool({ division: 'administration' }, 'bureaucracy')).toBe(pool({}, 'bureaucracy') + 1);
  });

  it('[D-CHAR-20] Lab adds 1 Process Evidence', () => {
    expect(pool({ division: 'lab' }, 'process-evidence')).toBe(3);
  });
});

describe('special traits', () => {
  it.each([
    ['[D-CHAR-21]', 'born-on-the-streets', 1],
    ['[D-CHAR-22]', 'king-kong', 2],
    ['[D-CHAR-23]', 'iron-will', 1],
    ['[D-CHAR-24]', 'buddy-cop', 1],
    ['[D-CHAR-25]', 'getting-too-old', 1],
    ['[D-CHAR-26]', 'questionable-associates', 2],
    ['[D-CHAR-27]', 'flirt', 1],
    ['[D-CHAR-28]', 'by-the-book', 2],
    ['[D-CHAR-29]', 'famous', 1],
    ['[D-CHAR-30]', 'mighty-blow', 2],
    ['[D-CHAR-31]', 'sharp-senses', 1],
    ['[D-CHAR-32]', 'tough', 1],
    ['[D-CHAR-33]', 'fabricant', 2],
  ])('%s %s costs %i, once only', (_rule, trait, points) => {
    expect(judge({ traits: [trait] })).toMatchObject({
      points: 29 + points,
      problems: [],
      profile: { traits: ['mccarthy-unit', trait] },
    });
    expect(fields({ traits: [trait, trait] })).toEqual([`trait:${trait}`]);
  });

  it('[D-CHAR-22] King Kong adds 1D to DR', () => {
    expect(numbers({ traits: ['king-kong'] }).resistance).toBe(6);
  });

  it('[D-CHAR-32] [D-CHAR-33] a Fabricant has Vitality 4 and cannot be Tough', () => {
    expect(numbers({ traits: ['fabricant'] }).vitality).toBe(4);
    expect(fields({ traits: ['fabricant', 'tough'] })).toEqual(['trait:tough']);
  });

  it('[D-CHAR-34] a Personal Sidearm is a pistol or rifle, for its price plus 2', () => {
    const traits = ['personal-sidearm'];
    expect(
      ['blaster-pistol', 'blaster-rifle', 'sniper-rifle'].map((sidearm) => cost({ traits, sidearm })),
    ).toEqual([4, 5, 6]);
    expect(fields({ traits, sidearm: 'assault-rifle' })).toEqual([]);
    for (const illegal of [{ traits }, { traits, sidearm: 'shotgun' }, { sidearm: 'blaster-pistol' }])
      expect(fields(illegal)).toEqual(['sidearm']);
  });

  it('[D-CHAR-35] a table’s own trait is priced and added to the profile', () => {
    const sprinter = {
      name: 'Sprinter',
      points: 3,
      summary: '',
      moveCm: 1,
      vitality: 1,
      skills: { running: 1 },
      raised: { reaction: 1 },
    };
    const [build, rules] = [{ traits: ['house-1'] }, { ...BY_THE_BOOK, traits: { 'house-1': sprinter } }];
    expect(judge(build, rules)).toMatchObject({
      points: 32,
      problems: [],
      profile: { skills: { running: 1 } },
    });
    expect(numbers(build, rules)).toMatchObject({ moveCm: 7, vitality: 4, reaction: 5 });
  });

  it.each(['house-1', 'technophile', 'lab', 'constructor'])('%s is not a special trait', (id) => {
    expect(fields({ traits: [id] })).toEqual([`trait:${id}`]);
  });
});

describe('the ready-made officers', () => {
  const FINAL_SKILLS = {
    calloway: {
      'ranged-attack': 2,
      'ranged-dodge': 1,
      grapple: 2,
      intimidate: 1,
      notice: 1,
      negotiate: 1,
      question: -1,
    },
    amadi: { 'ranged-attack': 1, running: 1, notice: 2, negotiate: 3, question: 2, bureaucracy: -1 },
    brandt: { 'melee-attack': 1, grapple: 2, intimidate: 1, notice: 1, 'process-evidence': -1 },
    okafor: { intimidate: -1, notice: 2, negotiate: 2, question: 2, 'process-evidence': 2 },
    reyes: { 'ranged-attack': 2, grapple: 3, intimidate: 1, running: 1, notice: 2, 'process-evidence': -1 },
    sato: {
      'ranged-attack': 1,
      grapple: 1,
      running: 1,
      negotiate: -1,
      question: 2,
      'process-evidence': 3,
      bureaucracy: 1,
    },
  };

  it.each(Object.keys(READY_MADE_BUILDS))('%s is legal at exactly 50 points', (id) => {
    expect(judgeBuild(READY_MADE_BUILDS[id], BY_THE_BOOK)).toMatchObject({ points: 50, problems: [] });
  });

  it('come to these skills', () => {
    expect(READY_MADE_OFFICERS.map(({ id, profile }) => [id, profile.skills])).toEqual(
      Object.entries(FINAL_SKILLS),
    );
  });
});
