import { keysOf, lookUpOwn } from '../../core/index.ts';
import { nameAt, type House } from '../house.ts';
import {
  REPEATABLES,
  SETBACKS,
  SPECIALTIES,
  type Particular,
  type Setback,
  type Specialty,
} from '../sheets.ts';
import { SKILLS, type Skill } from '../skills.ts';

export const SKILL_SUMMARIES: Readonly<Record<keyof typeof SKILLS, string>> = {
  athletics: 'Run, climb, swim, jump, balance and heave.',
  bureaucrat: 'Work the law, the ministries and the deals behind them.',
  composed: 'Keep your nerve, lead, and hold out under questioning.',
  'cybernetics-expert': 'Fit, judge and mend cyber-parts; hack a cyberbrain or dive the net.',
  deceptive: 'Lie, bluff and distract.',
  'demolitions-expert': 'Attack with grenades and launchers; read a blast or defuse a bomb.',
  dexterous: 'Pick pockets, palm things and tamper unnoticed.',
  driver: 'Chases and stunts in anything on wheels or tracks, or a Fuchikoma.',
  'machine-guns': 'Fire and know machine guns and rotary cannons.',
  pistols: 'Fire and know pistols, hand cannons and submachine guns.',
  rifles: 'Fire and know rifles of every size, and shotguns.',
  insightful: 'Read feelings and motives, and catch a lie.',
  investigator: 'Research, analyse and deduce.',
  mechanic: 'Build and mend vehicles, weapons, robots and other machines.',
  medic: 'Treat wounds, diagnose, do an autopsy, name a drug or poison.',
  'melee-expert': 'Fight with a knife, a baton or a sword.',
  perceptive: 'Spot clues, threats and people in hiding.',
  persuasive: 'Charm, bargain or lean on someone.',
  pilot: 'Handle aircraft, boats and walkers, or a Fuchikoma.',
  resilient: 'Endure pain, poison, gas and exhaustion, and fight off Bleeding / Shock.',
  stealthy: 'Hide, sneak, tail someone or lay an ambush.',
  streetwise: 'Find people, goods and rumors in the underworld.',
  tactician: 'Plan a fight, foresee the enemy and find the weak point.',
  'tech-expert': 'Hack, program, mend and search computer systems.',
  'unarmed-expert': 'Fight with bare hands or knuckle dusters.',
};

/** A line for each rank, saying what that rank adds. */
export const SPECIALTY_SUMMARIES: Readonly<Record<Specialty | Particular['kind'], readonly string[]>> = {
  academic: ['Tests in your field are 3 easier.', 'You may also re-roll them.'],
  alert: ['You are 2 harder to hit while unaware.', 'You may re-roll initiative.'],
  ambidextrous: [
    'Either hand counts as your good one.',
    'Attack with two one-handed weapons, at one Downgrade each.',
  ],
  assassin: ['In close combat, the unaware are helpless against you.', 'Those attacks do double damage.'],
  contact: ['They do you safe favors; a risky one takes a Presence Test.', 'You may re-roll that Test.'],
  'counter-hacker': ['Hack back at once when a hack on you is Botched.', 'That hack is Upgraded.'],
  'criminal-background': ['Re-roll Tests to understand or deal with criminals.'],
  'disguise-artist': [
    'Disguise or camouflage anyone: they may re-roll Deceptive and Stealthy Tests that rest on it.',
    'Make a mask of someone’s face: it also Upgrades the impersonation.',
  ],
  expertise: ['D4', 'D6', 'D8', 'D10', 'D12', 'D20'].map(
    (die) => `Add a ${die} to Tests in a narrow area that no Standard Skill covers.`,
  ),
  'face-in-the-crowd': ['Re-roll Tests to hide in plain sight.'],
  fearless: ['Presence Tests against fear are 3 easier.', 'You may also re-roll them.'],
  forger: ['Copy any document, or invent one with a Deceptive Test. Showing it Upgrades a Test.'],
  intimidating: ['Whoever you coerce in a Challenge is Downgraded.', 'You may also re-roll your side.'],
  'light-footed': ['Upgrade Muscle Tests to jump, balance or land. Difficult terrain does not slow you.'],
  'martial-artist': [
    'Your unarmed damage is Upgraded.',
    'An unarmed hit may disarm or floor instead of hurting.',
  ],
  multilingual: ['Fluent Japanese, English, Russian and Korean, and a little of several more.'],
  nimble: ['Dodging is 1 easier.', 'Dodging is 2 easier.'],
  'pack-mule': ['Carry a second Bulky item, and have 2 more Requisition.'],
  pitcher: ['Grenades reach Range 2. Upgrade thrown damage, and Muscle Tests to throw or catch.'],
  respected: ['Re-roll Tests to understand or deal with the authorities.'],
  'revolver-specialist': [
    'Your Pistol is a Revolver, with ROF 2.',
    'Your Hand Cannon is a Magnum Revolver, with ROF 2.',
  ],
  'safe-house': ['A stocked hideout that nobody can trace. If found, it is replaced after the mission.'],
  'squad-leader': [
    'Spend your action to have an ally move or attack at once.',
    'The ordered attack is Upgraded.',
  ],
  tough: [
    '1 Armor on the torso.',
    '1 Armor on each arm and leg.',
    '1 Armor on the head, and your first failed Bleeding / Shock Test succeeds.',
  ],
  'vehicle-owner': [
    'A car or motorcycle of your own, always near. If wrecked, it is replaced after the mission.',
  ],
};

export const SETBACK_SUMMARIES: Readonly<Record<keyof typeof SETBACKS, string>> = {
  addict: 'You need your fix, and suffer without it.',
  arrogant: 'You rate yourself too high and others too low.',
  compliant: 'You do what the powerful tell you.',
  crude: 'You have no manners and want none.',
  debt: 'You owe more than you can pay, and they will call.',
  dissociated: 'Too long in the net: you doubt what is real.',
  distinctive: 'People notice you and remember you.',
  emotionless: 'You seem cold, and cannot reach people.',
  enemy: 'Someone powerful wants you ruined. Worth 2 more Skill points at creation.',
  gullible: 'You believe what you are told, and lie badly.',
  hedonist: 'You cannot turn down a good time.',
  'hot-headed': 'It takes little to set you off.',
  huge: 'You fit nowhere, hide badly and scare people by accident.',
  infamous: 'Your bad name arrives before you.',
  loner: 'You trust nobody much, and it is mutual.',
  nihilist: 'You see no point, and it spreads.',
  oblivious: 'Details pass you by.',
  'old-wound': 'It never healed, and flares up at the worst time.',
  paranoid: 'You dwell on the worst that could happen.',
  phobia: 'One thing makes you panic.',
  reckless: 'You act first and think afterwards.',
  small: 'You lack reach, weight and menace.',
  traumatized: 'Reminders bring it all back.',
  wanted: 'The law is after you.',
  zealot: 'Your creed gets in the way of work and friends.',
};

const NAMED_IN_BOOK: ReadonlySet<string> = new Set([
  'athletics',
  'composed',
  'deceptive',
  'demolitions-expert',
  'driver',
  'machine-guns',
  'pistols',
  'rifles',
  'medic',
  'melee-expert',
  'perceptive',
  'persuasive',
  'pilot',
  'resilient',
  'stealthy',
  'tech-expert',
  'unarmed-expert',
  'expertise',
  'pack-mule',
  'debt',
]);

/** Whether we made up the name of this Skill or Setback, since our copy of the book lacks it. */
export function isOurSkillName(id: string): boolean {
  return !NAMED_IN_BOOK.has(id) && !id.startsWith('house-');
}

/** The book's Standard Skills, then the table's own. */
export function skillsAt(house: House): Skill[] {
  return [...keysOf(SKILLS), ...keysOf(house.skills)];
}

export function skillName(house: House, skill: Skill): string {
  return nameAt(house, skill, lookUpOwn<string>({ ...SKILLS, ...house.skills }, skill) ?? 'A lost Skill');
}

export function specialtyName(house: House, id: Specialty | Particular['kind']): string {
  return nameAt(house, id, { ...SPECIALTIES, ...REPEATABLES }[id].name);
}

export function particularName(house: House, { kind, subject }: Particular): string {
  return `${specialtyName(house, kind)} (${subject})`;
}

export function setbackName(house: House, { kind, detail }: Setback): string {
  return kind === 'custom' ? detail : `${nameAt(house, kind, SETBACKS[kind])}${detail && ` (${detail})`}`;
}
