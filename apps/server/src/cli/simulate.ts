import { simulate } from '@stakeout/bots';

export interface SimulateOptions {
  readonly mission: string;
  readonly campaign?: string;
  readonly map: string;
  readonly players: number;
  readonly runs: number;
  readonly seed: number;
  readonly json: boolean;
}

function setupOf(game: string, { mission, campaign, map }: SimulateOptions): object {
  if (campaign === undefined) return game === 'section9' ? { map } : { mission };
  if (game === 'section9') throw new Error('--campaign is for department, not section9.');
  return { mode: 'campaign', prime: campaign };
}

export function printSimulation(game: string, options: SimulateOptions): void {
  const started = performance.now();
  const { players, seed, json } = options;
  const outcome = simulate({ game, setup: setupOf(game, options), players, runs: options.runs, seed });
  if (!outcome.ok) throw new Error(outcome.reason);
  const { problems, ...report } = { ...outcome.report, ms: Math.round(performance.now() - started) };
  for (const problem of problems) console.error(problem);
  const { runs, won, lost, stuck, errors, turns, ms } = report;
  const length = turns === undefined ? '' : `; the median length is ${turns} turns`;
  console.log(
    json
      ? JSON.stringify(report)
      : `${runs} games in ${ms} ms: ${won} won, ${lost} lost, ${stuck} stuck, ${errors} errors${length}`,
  );
  if (stuck + errors > 0) process.exitCode = 1;
}
