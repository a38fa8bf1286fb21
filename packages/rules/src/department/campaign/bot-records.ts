import type { PrimeId } from '../primes/dossiers.ts';

/**
 * How three bots fare against each prime suspect; `turns` is the median length of a campaign.
 * Written by `npm run bot-records -- --runs 50 --seed 1`.
 */
export const BOT_RECORDS: Readonly<Record<PrimeId, { runs: number; won: number; turns: number }>> = {
  nick: { runs: 50, won: 49, turns: 8 },
  steve: { runs: 50, won: 45, turns: 8 },
  'rmb-0': { runs: 50, won: 50, turns: 7 },
  christian: { runs: 50, won: 48, turns: 14 },
  john: { runs: 50, won: 48, turns: 16 },
  'tom-droga': { runs: 50, won: 50, turns: 13 },
};
