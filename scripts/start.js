import { buildIfStale } from './lib/build.js';
import { BUNDLE, RUNTIME } from './lib/folders.js';
import { findNode } from './lib/node.js';
import { handOver } from './lib/processes.js';
import { packageScript } from './lib/script.js';

await packageScript(async () => {
  await buildIfStale();
  // npm has moved to the root of the checkout, but relative paths mean where the user typed the command.
  await handOver(await findNode(RUNTIME), [BUNDLE, ...process.argv.slice(2)], process.env.INIT_CWD);
});
