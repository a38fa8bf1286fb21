import { signed } from '../../core/index.ts';
import type { Maneuver } from '../house-rules.ts';
import { ATTRIBUTES, SKILLS, type Skill, type StatBlockId } from '../cast/profiles.ts';
import type { Bonus, Circumstance, RollTag, Trait } from '../cast/traits.ts';

export const STAT_BLOCK_NAMES: Readonly<Record<StatBlockId, string>> = {
  'minor-suspect': 'Minor suspect',
  'major-suspect': 'Major suspect',
  'lab-technician': 'Lab technician',
  'state-police': 'State police',
  'riot-officer': 'Riot officer',
  nick: 'Nick',
  steve: 'Steve',
  'rmb-0': 'Rmb-0',
  christian: 'Christian',
  john: 'John',
  'tom-droga': 'Tom Droga',
};

export const ROLL_TAG_NAMES: Readonly<Record<RollTag, string>> = {
  ...(Object.fromEntries(Object.entries(SKILLS).map(([id, { name }]) => [id, name])) as Record<
    Skill,
    string
  >),
  ...ATTRIBUTES,
  reaction: 'Reaction',
  deduction: 'Deduction',
  resolve: 'Resolve',
  investigation: 'Investigation actions',
  resist: 'Damage Resistance',
  knockout: 'KO checks',
  disperse: 'Dispersing a crowd',
  any: 'Any roll',
};

export const CIRCUMSTANCE_NAMES: Readonly<Record<Circumstance, string>> = {
  fabricant: 'against a fabricant',
  'hostile-fabricant': 'against a Hostile fabricant',
  'calm-fabricant': 'against a fabricant who is not Hostile',
  human: 'against a human',
  'near-partner': 'near a Buddy Cop’s partner',
  'opposite-sex': 'with the opposite sex',
};

export const MANEUVER_EFFECTS: Readonly<Record<Maneuver['effect'], string>> = {
  none: 'Only damages',
  'knock-down': 'Knocks down',
  stun: 'Stuns',
};

function describeBonus({ on, dice, rerolls, when }: Bonus): string[] {
  const gains = [dice && `${signed(dice)}D`, rerolls && `${rerolls} re-roll${rerolls === 1 ? '' : 's'}`]
    .filter(Boolean)
    .join(' and ');
  return gains ? [`${ROLL_TAG_NAMES[on]}: ${gains}${when ? ` ${CIRCUMSTANCE_NAMES[when]}` : ''}.`] : [];
}

/** A house trait's summary is written from its numbers, so the two cannot disagree. */
export function describeTrait({ bonuses = [], moveCm, vitality }: Omit<Trait, 'summary'>): string {
  const sentences = [
    ...bonuses.flatMap(describeBonus),
    moveCm && `${signed(moveCm)} cm Move.`,
    vitality && `${signed(vitality)} Vitality.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'No effect on the board.';
}

export function describeManeuver({ attack, dice, damageNumber, effect }: Maneuver): string {
  return `A ${attack} at ${signed(dice)}D and ${signed(damageNumber)} DN. ${MANEUVER_EFFECTS[effect]}.`;
}
