import type { Situation } from '../events.ts';
import type { D6Table } from '../dice/goals.ts';
import type { Subroutine } from '../cast/models.ts';

/** What each result does, in our words. */
export const RESULT_TEXTS = {
  scan: 'scans for police',
  'look-around': 'looks around',
  wander: 'wanders off',
  'look-for-more': 'looks for more police',
  'slip-away': 'tries to slip away',
  panic: 'panics',
  bolt: 'bolts',
  submit: 'cooperates',
  'lash-out': 'lashes out',
  'keep-running': 'runs for the nearest way out',
  'look-back': 'looks back',
  'calm-down': 'calms down',
  'leg-it': 'runs directly away',
  'run-and-hide': 'runs for cover to hide',
  'think-of-fighting': 'thinks of fighting',
  surrender: 'gives up',
  'look-where-they-were': 'looks where the police were',
  'root-them-out': 'goes hunting',
  advance: 'advances and attacks',
  'cover-and-fire': 'takes cover and attacks',
  'all-out': 'attacks all out',
  'think-of-fleeing': 'thinks of running',
} as const;

export type ResultId = keyof typeof RESULT_TEXTS;

export const SITUATION_NAMES: Readonly<Record<Situation, string>> = {
  'all-hidden': 'All hidden',
  'not-outnumbered': 'Not outnumbered',
  outnumbered: 'Outnumbered',
  'in-contact': 'In contact',
};

type Table = D6Table<{ readonly result: ResultId }>;

/** NPCs: Subroutines. The Fleeing tables follow the quick reference sheet, where they are intact. */
export const SUBROUTINE_TABLES: Readonly<Record<Subroutine, Readonly<Partial<Record<Situation, Table>>>>> = {
  normal: {
    'all-hidden': [
      { upTo: 3, result: 'scan' },
      { upTo: 5, result: 'look-around' },
      { upTo: 6, result: 'wander' },
    ],
    'not-outnumbered': [
      { upTo: 2, result: 'look-for-more' },
      { upTo: 5, result: 'slip-away' },
      { upTo: 6, result: 'panic' },
    ],
    outnumbered: [
      { upTo: 3, result: 'slip-away' },
      { upTo: 6, result: 'panic' },
    ],
    'in-contact': [
      { upTo: 1, result: 'bolt' },
      { upTo: 5, result: 'submit' },
      { upTo: 6, result: 'lash-out' },
    ],
  },
  fleeing: {
    'all-hidden': [
      { upTo: 2, result: 'keep-running' },
      { upTo: 5, result: 'look-back' },
      { upTo: 6, result: 'calm-down' },
    ],
    'not-outnumbered': [
      { upTo: 3, result: 'leg-it' },
      { upTo: 5, result: 'run-and-hide' },
      { upTo: 6, result: 'think-of-fighting' },
    ],
    outnumbered: [
      { upTo: 4, result: 'leg-it' },
      { upTo: 5, result: 'run-and-hide' },
      { upTo: 6, result: 'surrender' },
    ],
  },
  hostile: {
    'all-hidden': [
      { upTo: 2, result: 'look-where-they-were' },
      { upTo: 5, result: 'root-them-out' },
      { upTo: 6, result: 'calm-down' },
    ],
    'not-outnumbered': [
      { upTo: 1, result: 'advance' },
      { upTo: 5, result: 'cover-and-fire' },
      { upTo: 6, result: 'all-out' },
    ],
    outnumbered: [
      { upTo: 4, result: 'cover-and-fire' },
      { upTo: 6, result: 'think-of-fleeing' },
    ],
  },
};
