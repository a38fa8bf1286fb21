import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { Command, InvalidArgumentError } from 'commander';
import { audit } from './audit.ts';
import { BUILT_SERVER } from './built-server.ts';
import { Soak } from './soak.ts';

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

const { kills, seed, json } = new Command('npm run soak --')
  .description('Bots play both games while the server is killed and their connections are cut')
  .option('--kills <count>', 'times to kill the server', wholeNumber, 20)
  .option('--seed <number>', 'picks the moments, and the connections to cut', wholeNumber, 1)
  .option('--json', 'print one JSON object', false)
  .parse()
  .opts<{ kills: number; seed: number; json: boolean }>();

const data = mkdtempSync(join(tmpdir(), 'stakeout-soak-'));
// Leaving by `exit` takes the server down too.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

const started = performance.now();
const { ledgers, problems, ...counts } = await new Soak({
  entry: BUILT_SERVER,
  data,
  kills,
  seed,
  onKill: (kill, commands) => console.error(`Kill ${kill} of ${kills}, after ${commands} commands`),
}).run();

const database = new SQLite(join(data, 'stakeout.sqlite'));
const findings = audit(database, ledgers);
const integrity = String(database.pragma('integrity_check', { simple: true }));
if (integrity !== 'ok') problems.push(`The database is damaged: ${integrity}`);
database.close();

const acknowledged = ledgers.flatMap(({ sent }) => sent).filter(({ outcome }) => outcome === 'acknowledged');
const report = {
  ...counts,
  acknowledged: acknowledged.length,
  resent: acknowledged.filter(({ wasResent }) => wasResent).length,
  ...findings,
  errors: problems.length,
  ms: Math.round(performance.now() - started),
};
for (const problem of new Set(problems)) console.error(problem);
const lines = Object.entries(report).map(([name, count]) => `${name}: ${count}`);
console.log(json ? JSON.stringify(report) : lines.join('\n'));

if (findings.lost + findings.duplicated + findings.diverged + problems.length === 0) {
  rmSync(data, { recursive: true });
} else {
  console.error(`The database is kept in ${data}`);
  process.exitCode = 1;
}
