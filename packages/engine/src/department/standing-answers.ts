import type { FateTopic } from '@stakeout/rules/department';
import type { StandingTopic } from '../table/index.ts';

const policies = { ask: 'Ask me', never: 'Never', one: 'Spend 1', all: 'Spend all' };

/** The rolls that come up every round do not ask by default, and no default spends Fate. */
export const STANDING_TOPICS: readonly (StandingTopic & { id: FateTopic })[] = [
  { id: 'fate-defense', name: 'Fate to dodge, resist and stay up', policies, byDefault: 'ask' },
  { id: 'fate-hiding', name: 'Fate to stay hidden', policies, byDefault: 'never' },
  { id: 'fate-initiative', name: 'Fate on initiative', policies, byDefault: 'never' },
];
