// Runs one of the programs in apps/bench against a fresh build.
import { join } from 'node:path';
import { buildIfStale } from './lib/build.js';
import { ROOT, RUNTIME } from './lib/folders.js';
import { findNode } from './lib/node.js';
import { handOver } from './lib/processes.js';
import { packageScript } from './lib/script.js';

await packageScript(async () => {
  const [program, ...args] = process.argv.slice(2);
  await buildIfStale();
  await handOver(await findNode(RUNTIME), [join(ROOT, `apps/bench/src/${program}.ts`), ...args]);
});
