import type { ItemId } from '../cast/armory.ts';
import type { HouseRules } from '../house-rules.ts';
import { BLANK_BUILD, type OfficerBuild } from './build.ts';

/** Our own 50-point officers: the book's are missing from the text that these rules were built from. */
export const READY_MADE_BUILDS: Readonly<Record<string, OfficerBuild>> = {
  calloway: {
    ...BLANK_BUILD,
    firstName: 'Ines',
    name: 'Calloway',
    sex: 'female',
    hair: 'bob',
    pitch: 'A steady shot who is hard to put down.',
    attributes: { prowess: 3, intuition: 2, logic: 2 },
    trainings: [{ id: 'pacification', perks: ['ranged-attack', 'ranged-dodge'], pitfall: 'question' }],
    division: 'enforcement',
    skills: { 'ranged-attack': 1, grapple: 2, intimidate: 1, negotiate: 1 },
    traits: ['king-kong'],
  },
  amadi: {
    ...BLANK_BUILD,
    firstName: 'Ruth',
    name: 'Amadi',
    sex: 'female',
    hair: 'curls',
    pitch: 'Knows the streets, and talks guns out of hands.',
    attributes: { prowess: 2, intuition: 3, logic: 2 },
    trainings: [{ id: 'investigation', perks: ['notice', 'question'], pitfall: 'bureaucracy' }],
    division: 'enforcement',
    skills: { 'ranged-attack': 1, running: 1, negotiate: 3, question: 1 },
    traits: ['born-on-the-streets'],
  },
  brandt: {
    ...BLANK_BUILD,
    firstName: 'Teo',
    name: 'Brandt',
    sex: 'male',
    hair: 'none',
    pitch: 'The muscle. Gets close and stays on his feet.',
    attributes: { prowess: 4, intuition: 1, logic: 2 },
    trainings: [{ id: 'pacification', perks: ['melee-attack', 'intimidate'], pitfall: 'process-evidence' }],
    division: 'enforcement',
    skills: { grapple: 2 },
    traits: ['iron-will', 'tough'],
  },
  okafor: {
    ...BLANK_BUILD,
    firstName: 'Dele',
    name: 'Okafor',
    sex: 'male',
    hair: 'hat',
    pitch: 'Asks the right question and misses nothing.',
    attributes: { prowess: 2, intuition: 2, logic: 3 },
    trainings: [{ id: 'investigation', perks: ['notice', 'question'], pitfall: 'intimidate' }],
    division: 'lab',
    skills: { notice: 1, negotiate: 2, question: 1, 'process-evidence': 1 },
    traits: ['by-the-book', 'sharp-senses', 'born-on-the-streets'],
  },
  reyes: {
    ...BLANK_BUILD,
    firstName: 'Marco',
    name: 'Reyes',
    sex: 'male',
    hair: 'crop',
    pitch: 'Runs suspects down and has the cuffs ready.',
    attributes: { prowess: 3, intuition: 2, logic: 2 },
    trainings: [{ id: 'pacification', perks: ['ranged-attack', 'intimidate'], pitfall: 'process-evidence' }],
    division: 'enforcement',
    skills: { 'ranged-attack': 1, grapple: 3, running: 1, notice: 1 },
  },
  sato: {
    ...BLANK_BUILD,
    firstName: 'Mina',
    name: 'Sato',
    sex: 'female',
    hair: 'bun',
    pitch: 'Can tell a fabricant from across the street.',
    attributes: { prowess: 2, intuition: 2, logic: 3 },
    trainings: [{ id: 'analysis', perks: ['process-evidence', 'bureaucracy'], pitfall: 'negotiate' }],
    division: 'lab',
    skills: { 'ranged-attack': 1, grapple: 1, running: 1, question: 2, 'process-evidence': 1 },
    traits: ['sharp-senses'],
  },
};

export const SUGGESTED_KIT: Readonly<Record<string, readonly ItemId[]>> = {
  calloway: ['blaster-pistol', 'light-armor'],
  amadi: ['blaster-pistol', 'light-armor'],
  brandt: ['blaster-pistol', 'heavy-armor'],
  okafor: ['light-armor', 'fabricant-scanner'],
  reyes: ['blaster-rifle', 'light-armor'],
  sato: ['blaster-pistol', 'fabricant-scanner'],
};

/** What each does with the 20 more points of a pen-and-paper game. */
const SEASONING: Readonly<
  Record<string, { attributes: Partial<OfficerBuild['attributes']> } & Pick<OfficerBuild, 'skills'>>
> = {
  calloway: {
    attributes: { intuition: 3 },
    skills: { 'ranged-attack': 2, 'ranged-dodge': 1, 'melee-dodge': 1, notice: 1 },
  },
  amadi: {
    attributes: { logic: 3 },
    skills: { 'ranged-attack': 2, 'ranged-dodge': 1, 'melee-dodge': 1, grapple: 1 },
  },
  brandt: {
    attributes: { intuition: 2 },
    skills: {
      'melee-attack': 1,
      'ranged-attack': 1,
      'melee-dodge': 1,
      intimidate: 1,
      grapple: 3,
      running: 1,
    },
  },
  okafor: { attributes: { intuition: 3 }, skills: { 'ranged-attack': 2, 'ranged-dodge': 1, bureaucracy: 1 } },
  reyes: { attributes: { logic: 3 }, skills: { 'melee-attack': 1, 'melee-dodge': 2, running: 3 } },
  sato: { attributes: { intuition: 3 }, skills: { 'ranged-dodge': 1, notice: 3, bureaucracy: 1 } },
};

const SEASONED_BUILDS = Object.fromEntries(
  Object.entries(READY_MADE_BUILDS).map(([id, build]) => {
    const { attributes, skills } = SEASONING[id] ?? {};
    const more = {
      attributes: { ...build.attributes, ...attributes },
      skills: { ...build.skills, ...skills },
    };
    return [id, { ...build, ...more }];
  }),
);

export function readyMadeBuilds({ penAndPaper }: HouseRules): Readonly<Record<string, OfficerBuild>> {
  return penAndPaper ? SEASONED_BUILDS : READY_MADE_BUILDS;
}
