import type { PrimeId } from '../primes/dossiers.ts';

/** How three bots fare against each prime suspect; `turns` is the median length. Written by `npm run bot-records`. */
export const BOT_RECORDS: Readonly<Record<PrimeId, { runs: number; won: number; turns: number }>> = {
  nick: { runs: 0, won: 0, turns: 0 },
  steve: { runs: 0, won: 0, turns: 0 },
  'rmb-0': { runs: 0, won: 0, turns: 0 },
  christian: { runs: 0, won: 0, turns: 0 },
  john: { runs: 0, won: 0, turns: 0 },
  'tom-droga': { runs: 0, won: 0, turns: 0 },
};
