import { keysOf } from '../../core/index.ts';
import { DERIVED, SKILLS, type Skill } from '../cast/profiles.ts';

export type Perk = Skill | 'deduction';

export interface Training {
  readonly name: string;
  readonly summary: string;
  readonly points: number;
  /** Each inner list is one perk. Attack and Defense are taken as melee or ranged, never both. */
  readonly perks: readonly (readonly Perk[])[];
  readonly picks: number;
  readonly dicePerPerk: number;
  readonly pitfalls: readonly Skill[];
}

const specialist = { points: 0, picks: 2, dicePerPerk: 1 };

/** Character Creation: Select your Training, with its columns read as in R-39. */
const trainings = {
  administration: {
    ...specialist,
    name: 'Administration',
    summary: 'At home behind a desk, less so in a fight.',
    perks: [['bureaucracy'], ['negotiate'], ['question']],
    pitfalls: ['melee-attack', 'ranged-attack', 'melee-dodge'],
  },
  investigation: {
    ...specialist,
    name: 'Investigation',
    summary: 'Reads a crime scene, and a witness.',
    perks: [['notice'], ['question'], ['process-evidence']],
    pitfalls: ['bureaucracy', 'intimidate'],
  },
  pacification: {
    ...specialist,
    name: 'Pacification',
    summary: 'Goes through the door first.',
    perks: [['melee-attack', 'ranged-attack'], ['melee-dodge', 'ranged-dodge'], ['intimidate']],
    pitfalls: ['process-evidence', 'question'],
  },
  analysis: {
    ...specialist,
    name: 'Analysis',
    summary: 'Better with samples than with people.',
    perks: [['process-evidence'], ['bureaucracy'], ['deduction']],
    pitfalls: ['negotiate', 'notice'],
  },
  generalist: {
    name: 'Generalist',
    summary: '+2 to any one skill, and no pitfall.',
    points: 5,
    perks: keysOf(SKILLS).map((skill) => [skill]),
    picks: 1,
    dicePerPerk: 2,
    pitfalls: [],
  },
} satisfies Record<string, Training>;

export type TrainingId = keyof typeof trainings;
export const TRAININGS: Readonly<Record<TrainingId, Training>> = trainings;

export interface TrainingChoice {
  readonly id: TrainingId;
  readonly perks: readonly Perk[];
  readonly pitfall: Skill | null;
}

export function perkName(perk: Perk): string {
  return (perk === 'deduction' ? DERIVED[perk] : SKILLS[perk]).name;
}

/** What a training adds to one skill, or takes from it. */
export function trainedDice({ id, perks, pitfall }: TrainingChoice, which: Perk): number {
  return (perks.includes(which) ? TRAININGS[id].dicePerPerk : 0) - (pitfall === which ? 1 : 0);
}
