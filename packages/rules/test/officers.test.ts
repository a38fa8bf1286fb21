import { describe, expect, it } from 'vitest';
import { sum } from '../src/core/index.ts';
import { READY_MADE_OFFICERS } from '../src/department/index.ts';

// Character Creation's prices, kept apart from the code that they check.
const ATTRIBUTE_DICE = { prowess: [5, 6, 8, 12], intuition: [4, 5, 7, 11], logic: [4, 5, 7, 11] };
const DEAR_SKILLS = { 'ranged-dodge': 5, 'melee-dodge': 3, 'ranged-attack': 3, 'melee-attack': 3 };
const TRAITS = {
  'born-on-the-streets': 1,
  'by-the-book': 2,
  'iron-will': 1,
  'king-kong': 2,
  'sharp-senses': 1,
  tough: 1,
};
const DIVISIONS = { Enforcement: 'notice', Lab: 'process-evidence' };
const TRAININGS = {
  Investigation: {
    perks: ['notice', 'question', 'process-evidence'],
    pitfalls: ['bureaucracy', 'intimidate'],
  },
  Pacification: {
    perks: ['melee-attack', 'ranged-attack', 'melee-dodge', 'ranged-dodge', 'intimidate'],
    pitfalls: ['process-evidence', 'question'],
  },
  Analysis: { perks: ['process-evidence', 'bureaucracy'], pitfalls: ['negotiate', 'notice'] },
};

/** The two perks and the pitfall that each officer took. */
const PICKS = {
  calloway: ['ranged-attack', 'ranged-dodge', 'question'],
  amadi: ['notice', 'question', 'bureaucracy'],
  brandt: ['melee-attack', 'intimidate', 'process-evidence'],
  okafor: ['notice', 'question', 'intimidate'],
  reyes: ['ranged-attack', 'intimidate', 'process-evidence'],
  sato: ['process-evidence', 'bureaucracy', 'negotiate'],
};

const attributePoints = (profile) =>
  sum(
    Object.entries(ATTRIBUTE_DICE).flatMap(([attribute, prices]) => prices.slice(0, profile[attribute] ?? 0)),
  );

describe('the ready-made officers', () => {
  it('EX-COST-1 EX-CHAR-1 are priced as the worked examples are', () => {
    expect(attributePoints({ prowess: 3 })).toBe(19);
    expect(attributePoints({ prowess: 2, intuition: 2, logic: 3 })).toBe(36);
  });

  it.each(Object.entries(PICKS))('%s costs exactly 50 points', (id, [first, second, pitfall]) => {
    const { profile, training, division } = READY_MADE_OFFICERS.find((officer) => officer.id === id);
    expect(TRAININGS[training].perks).toEqual(expect.arrayContaining([first, second]));
    expect(TRAININGS[training].pitfalls).toContain(pitfall);

    const bought = { ...profile.skills };
    for (const free of [first, second, DIVISIONS[division]]) bought[free] = (bought[free] ?? 0) - 1;
    bought[pitfall] = (bought[pitfall] ?? 0) + 1;
    expect(Math.min(...Object.values(bought))).toBe(0);
    // A fourth die would cost more.
    expect(Math.max(...Object.values(profile.skills))).toBeLessThanOrEqual(3);

    const skills = sum(Object.entries(bought).map(([skill, dice]) => dice * (DEAR_SKILLS[skill] ?? 2)));
    expect(attributePoints(profile) + skills + sum(profile.traits.map((trait) => TRAITS[trait]))).toBe(50);
  });

  it('are all priced here', () => {
    expect(READY_MADE_OFFICERS.map(({ id }) => id)).toEqual(Object.keys(PICKS));
  });
});
