import type { Topic } from '@stakeout/rules/section9';
import type { StandingTopic } from '../../table/index.ts';

export const MAP_TITLES = {
  'pier-14': 'Raid on Pier 14',
  'data-vault': 'The Data Vault',
  'night-market': 'The Night Market',
} as const;
export type MapId = keyof typeof MAP_TITLES;

const onRolls = { failure: 'After a failure', always: 'Every roll', never: 'Never' };
const askOrNot = { always: 'Ask me', never: 'Never' };

/** With these defaults an attack asks its target one question, and no default spends a point. */
export const STANDING_TOPICS: readonly (StandingTopic & { id: Topic })[] = [
  {
    id: 'defense',
    name: 'When I am hit',
    policies: { ask: 'Ask me', auto: 'Dodge or parry' },
    byDefault: 'ask',
  },
  { id: 'whisper-own', name: 'Offer Ghost-Whispers on my Tests', policies: onRolls, byDefault: 'failure' },
  { id: 'whisper-defense', name: 'Offer them on my defense rolls', policies: onRolls, byDefault: 'never' },
  { id: 'whisper-location', name: 'Offer them on hit locations', policies: askOrNot, byDefault: 'never' },
  { id: 'whisper-damage', name: 'Offer them on damage', policies: askOrNot, byDefault: 'never' },
  {
    id: 'npc-defense',
    name: 'When an NPC is hit',
    policies: { auto: 'Defend for me', ask: 'Ask me' },
    byDefault: 'auto',
    forGm: true,
  },
  {
    id: 'npc-readied',
    name: 'When an NPC’s trigger is met',
    policies: { auto: 'Attack', ask: 'Ask me' },
    byDefault: 'auto',
    forGm: true,
  },
];
