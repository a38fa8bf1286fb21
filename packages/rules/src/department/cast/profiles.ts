export const ATTRIBUTES = { prowess: 'Prowess', intuition: 'Intuition', logic: 'Logic' } as const;
export type Attribute = keyof typeof ATTRIBUTES;

/** Introduction: The Derived Attributes. */
export const DERIVED = {
  reaction: { name: 'Reaction', from: ['prowess', 'intuition'] },
  deduction: { name: 'Deduction', from: ['intuition', 'logic'] },
  resolve: { name: 'Resolve', from: ['prowess', 'logic'] },
} as const;
export type Derived = keyof typeof DERIVED;

/** Character Creation: Purchase Skills. */
export const SKILLS = {
  'melee-attack': { name: 'Melee Attack', attribute: 'prowess' },
  'ranged-attack': { name: 'Ranged Attack', attribute: 'prowess' },
  'melee-dodge': { name: 'Melee Dodge', attribute: 'prowess' },
  'ranged-dodge': { name: 'Ranged Dodge', attribute: 'prowess' },
  grapple: { name: 'Grapple', attribute: 'prowess' },
  intimidate: { name: 'Intimidate', attribute: 'prowess' },
  running: { name: 'Running', attribute: 'prowess' },
  notice: { name: 'Notice', attribute: 'intuition' },
  negotiate: { name: 'Negotiate', attribute: 'intuition' },
  question: { name: 'Question', attribute: 'logic' },
  'process-evidence': { name: 'Process Evidence', attribute: 'logic' },
  bureaucracy: { name: 'Bureaucracy', attribute: 'logic' },
} as const;
export type Skill = keyof typeof SKILLS;

export interface Profile extends Readonly<Record<Attribute, number>> {
  readonly vitality: number;
  readonly moveCm: number;
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  /** The ids of its background, division and special traits. */
  readonly traits: readonly string[];
  /** Perks that add to a derived value alone. */
  readonly raised?: Readonly<Partial<Record<Derived, number>>>;
  /** Fate gained from a bump, less any burned. */
  readonly extraFate?: number;
}

export function derived(profile: Profile, which: Derived): number {
  const [first, second] = DERIVED[which].from;
  return profile[first] + profile[second] + (profile.raised?.[which] ?? 0);
}

export function skillsOf({ skills }: Profile): { name: string; dice: number }[] {
  const dice: Readonly<Record<string, number>> = skills;
  return Object.entries(SKILLS)
    .map(([id, { name }]) => ({ name, dice: dice[id] ?? 0 }))
    .filter((skill) => skill.dice !== 0);
}

const anyone = { prowess: 2, intuition: 2, logic: 2, vitality: 3, moveCm: 6, traits: [] };

/** Our own numbers: the printed stat blocks are missing from the text that these rules were built from. */
const statBlocks = {
  'minor-suspect': {
    ...anyone,
    vitality: 2,
    skills: { 'melee-attack': 1, 'ranged-attack': 1, notice: 1, running: 1 },
  },
  'major-suspect': {
    ...anyone,
    prowess: 3,
    skills: { 'melee-attack': 1, 'ranged-attack': 2, 'ranged-dodge': 1, notice: 2, running: 1, grapple: 1 },
  },
  'lab-technician': {
    ...anyone,
    prowess: 1,
    logic: 3,
    skills: { 'process-evidence': 3, notice: 1, 'melee-dodge': 1, 'ranged-dodge': 1, running: 1 },
  },
  'state-police': {
    ...anyone,
    skills: { 'melee-attack': 1, 'ranged-attack': 1, grapple: 1, notice: 1, running: 1 },
  },
  'riot-officer': {
    ...anyone,
    prowess: 3,
    skills: { 'melee-attack': 1, 'ranged-attack': 1, 'melee-dodge': 1, grapple: 2, negotiate: 3, running: 1 },
  },
  // The prime suspects' profiles already hold every fabricant bonus.
  nick: {
    ...anyone,
    prowess: 4,
    intuition: 3,
    vitality: 4,
    skills: { 'melee-attack': 2, 'ranged-attack': 2, 'ranged-dodge': 1, notice: 2, grapple: 1 },
  },
  steve: {
    ...anyone,
    prowess: 3,
    intuition: 3,
    logic: 4,
    skills: { 'melee-attack': 1, 'ranged-attack': 1, notice: 1, running: 2, grapple: 1 },
  },
  'rmb-0': {
    ...anyone,
    prowess: 4,
    intuition: 3,
    vitality: 4,
    skills: {
      'melee-attack': 3,
      'ranged-attack': 3,
      'melee-dodge': 1,
      'ranged-dodge': 1,
      notice: 2,
      running: 2,
      grapple: 3,
    },
  },
  christian: {
    ...anyone,
    prowess: 3,
    intuition: 3,
    skills: { 'melee-attack': 2, 'melee-dodge': 1, notice: 2, running: 2, grapple: 1 },
  },
  john: {
    ...anyone,
    prowess: 4,
    intuition: 3,
    skills: { 'melee-attack': 1, 'ranged-attack': 3, 'ranged-dodge': 1, notice: 2, running: 2, grapple: 2 },
  },
  'tom-droga': {
    ...anyone,
    intuition: 3,
    skills: { 'melee-attack': 1, 'ranged-attack': 1, intimidate: 2, negotiate: 3 },
  },
} satisfies Record<string, Profile>;

export type StatBlockId = keyof typeof statBlocks;
export const STAT_BLOCKS: Readonly<Record<StatBlockId, Profile>> = statBlocks;

/** NPCs: Minor Suspects. It applies only once the suspect is known to be a fabricant. */
export function asFabricant(profile: Profile): Profile {
  const skills = { ...profile.skills, 'melee-attack': (profile.skills['melee-attack'] ?? 0) + 1 };
  return { ...profile, prowess: profile.prowess + 1, skills };
}
