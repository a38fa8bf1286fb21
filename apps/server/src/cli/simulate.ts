import { simulate } from '@stakeout/bots';

export interface SimulateOptions {
  readonly mission: string;
  readonly map: string;
  readonly players: number;
  readonly runs: number;
  readonly seed: number;
  readonly json: boolean;
}

export function printSimulation(game: string, { mission, map, json, ...options }: SimulateOptions): void {
  const started = performance.now();
  const outcome = simulate({ game, setup: game === 'section9' ? { map } : { mission }, ...options });
  if (!outcome.ok) throw new Error(outcome.reason);
  const { problems, ...report } = { ...outcome.report, ms: Math.round(performance.now() - started) };
  for (const problem of problems) console.error(problem);
  const { runs, won, lost, stuck, errors, ms } = report;
  console.log(
    json
      ? JSON.stringify(report)
      : `${runs} games in ${ms} ms: ${won} won, ${lost} lost, ${stuck} stuck, ${errors} errors`,
  );
  if (stuck + errors > 0) process.exitCode = 1;
}
