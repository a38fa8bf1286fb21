// Plays campaigns against every prime suspect, and rewrites the figures that the client shows.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { buildIfStale } from './lib/build.js';
import { BUNDLE, ROOT, RUNTIME } from './lib/folders.js';
import { findNode } from './lib/node.js';
import { packageScript } from './lib/script.js';

const PRIMES = ['nick', 'steve', 'rmb-0', 'christian', 'john', 'tom-droga'];
const RECORDS = join(ROOT, 'packages/rules/src/department/campaign/bot-records.ts');

await packageScript(async () => {
  const { values } = parseArgs({
    options: { runs: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
  });
  const options = ['--players', '3', '--runs', values.runs, '--seed', values.seed];
  await buildIfStale();
  const node = await findNode(RUNTIME);
  const rows = [];
  for (const prime of PRIMES) {
    // A campaign that is stuck or has an error fails the command, and then nothing is written.
    const args = [BUNDLE, 'simulate', 'department', '--campaign', prime, ...options, '--json'];
    /** @type {{ runs: number, won: number, turns: number, ms: number }} */
    const { runs, won, turns, ms } = JSON.parse((await promisify(execFile)(node, args)).stdout);
    console.error(`${prime}: won ${won} of ${runs}, in a median of ${turns} turns (${ms} ms)`);
    rows.push(
      `  ${prime.includes('-') ? `'${prime}'` : prime}: { runs: ${runs}, won: ${won}, turns: ${turns} },`,
    );
  }
  writeFileSync(
    RECORDS,
    `import type { PrimeId } from '../primes/dossiers.ts';

/**
 * How three bots fare against each prime suspect; \`turns\` is the median length of a campaign.
 * Written by \`npm run bot-records -- --runs ${values.runs} --seed ${values.seed}\`.
 */
export const BOT_RECORDS: Readonly<Record<PrimeId, { runs: number; won: number; turns: number }>> = {
${rows.join('\n')}
};
`,
  );
});
