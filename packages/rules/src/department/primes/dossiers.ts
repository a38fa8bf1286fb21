import type { WeaponId } from '../cast/armory.ts';
import type { Sex } from '../cast/models.ts';
import type { Skill } from '../cast/profiles.ts';

export const PRIME_IDS = ['nick', 'steve', 'rmb-0', 'christian', 'john', 'tom-droga'] as const;
export type PrimeId = (typeof PRIME_IDS)[number];

/** The rolls whose target number a prime suspect can move. */
export type Shifted = 'humanity' | 'process-evidence' | 'question' | 'intimidate';

export interface Prime {
  readonly id: PrimeId;
  readonly name: string;
  readonly sex: Sex;
  readonly calling: string;
  readonly nature: string;
  readonly story: string;
  /** The mission that closes the case. */
  readonly finale: string;
  readonly effects: readonly { readonly name: string; readonly text: string }[];
  readonly targetShifts?: Readonly<Partial<Record<Shifted, number>>>;
  /** Dice that a suspect gains once known to be a fabricant. */
  readonly fabricantSkills?: Readonly<Partial<Record<Skill, number>>>;
  readonly armorsFabricants?: boolean;
  /** Applied once, never in a chain. */
  readonly rearms?: Readonly<Partial<Record<WeaponId, WeaponId>>>;
  readonly plantsBombs?: boolean;
  readonly spoilsEvidence?: boolean;
  /** Every suspect is human, and a fabricant officer's Question and Intimidate are 1 harder still. */
  readonly hatesFabricants?: boolean;
}

/** Prime Suspects. */
export const PRIMES: Readonly<Record<PrimeId, Prime>> = {
  nick: {
    id: 'nick',
    name: 'Nick',
    sex: 'male',
    calling: 'Terrorist cell leader',
    nature: 'Grade 7 fabricant',
    story:
      'He walked out of a Tulsa lab, bought a new face, and now sends cheaper models into suburbs with bombs inside them.',
    finale: 'compound-buster',
    effects: [
      { name: 'Hiding', text: 'Humanity tests are +1 TN.' },
      {
        name: 'Terrorists',
        text: 'A fabricant or untested suspect who is killed explodes on a 5+: DN5 within 6 cm.',
      },
    ],
    targetShifts: { humanity: 1 },
    plantsBombs: true,
  },
  steve: {
    id: 'steve',
    name: 'Steve',
    sex: 'male',
    calling: 'Mad scientist',
    nature: 'Grade 8 fabricant',
    story:
      'Built to replace a research team, then stolen. He works for himself now, somewhere in Seattle, and keeps the spare parts.',
    finale: 'night-of-the-fabricant',
    effects: [
      { name: 'Increased grade', text: 'Known fabricants attack at +1D, and count as wearing light armor.' },
      {
        name: 'Better technology',
        text: 'Suspects carry blasters in place of pistols, sub machine guns and assault rifles.',
      },
    ],
    fabricantSkills: { 'melee-attack': 1, 'ranged-attack': 1 },
    armorsFabricants: true,
    rearms: {
      'slug-pistol': 'blaster-pistol',
      'sub-machine-gun': 'blaster-rifle',
      'assault-rifle': 'blaster-rifle',
    },
  },
  'rmb-0': {
    id: 'rmb-0',
    name: 'Rmb-0',
    sex: 'male',
    calling: 'Rogue military unit',
    nature: 'Grade 8 fabricant',
    story:
      'Made to raise insurgencies behind enemy lines. It never shipped out, and has picked this city for the enemy.',
    finale: 'dragnet',
    effects: [
      { name: 'Training', text: 'Known fabricants attack at +1D.' },
      { name: 'Sloppy', text: 'Process Evidence rolls are −1 TN.' },
    ],
    fabricantSkills: { 'melee-attack': 1, 'ranged-attack': 1 },
    targetShifts: { 'process-evidence': -1 },
  },
  christian: {
    id: 'christian',
    name: 'Christian',
    sex: 'male',
    calling: 'Facestealer',
    nature: 'Grade 4 fabricant, on paper',
    story:
      'A household model that keeps turning up in other people’s skins, each of them a step nearer to the mayor of Chicago.',
    finale: 'operation-facelift',
    effects: [
      { name: 'Harder to detect', text: 'Humanity tests are +1 TN.' },
      {
        name: 'Inadmissible',
        text: 'After each mission, a 1 on a D6 throws out one point of the evidence that it gave.',
      },
    ],
    targetShifts: { humanity: 1 },
    spoilsEvidence: true,
  },
  john: {
    id: 'john',
    name: 'John',
    sex: 'male',
    calling: 'Revolutionist',
    nature: 'Fabricant, maker unknown',
    story:
      'A rifleman with foreign backers and a dead senator behind him. He has come to Washington for somebody bigger.',
    finale: 'defend-the-eagle',
    effects: [
      { name: 'Good shots', text: 'Known fabricants shoot at +1D.' },
      {
        name: 'Foreign money',
        text: 'Suspects carry sub machine guns for pistols, and assault rifles for sub machine guns.',
      },
    ],
    fabricantSkills: { 'ranged-attack': 1 },
    rearms: { 'slug-pistol': 'sub-machine-gun', 'sub-machine-gun': 'assault-rifle' },
  },
  'tom-droga': {
    id: 'tom-droga',
    name: 'Tom Droga',
    sex: 'male',
    calling: 'Hate group leader',
    nature: 'Human',
    story:
      'His mobs have burned fabricant plants across southern California. He is raising another, and the county is on his side.',
    finale: 'defend-the-plant',
    effects: [
      { name: 'No fabricants', text: 'Every suspect is human. There is no Shoot on Sight warrant.' },
      { name: 'Fabricant hate', text: 'Question and Intimidate are +1 TN, or +2 for a fabricant officer.' },
    ],
    targetShifts: { question: 1, intimidate: 1 },
    hatesFabricants: true,
  },
};

/** Whoever is behind the mission or the case, if anyone is. */
export function primeOf({ prime }: { readonly prime: PrimeId | null }): Prime | undefined {
  return prime ? PRIMES[prime] : undefined;
}

export function primeBehind(finale: string): PrimeId | null {
  return PRIME_IDS.find((id) => PRIMES[id].finale === finale) ?? null;
}
