// Rewrites docs/statecharts.md from the engine's machines.
import { join } from 'node:path';
import { ROOT, RUNTIME } from './lib/folders.js';
import { findNode } from './lib/node.js';
import { handOver } from './lib/processes.js';
import { packageScript } from './lib/script.js';
import { setUpWorkspace } from './lib/workspace.js';

await packageScript(async () => {
  await setUpWorkspace();
  await handOver(await findNode(RUNTIME), [join(ROOT, 'packages/engine/tools/statecharts.ts')]);
});
