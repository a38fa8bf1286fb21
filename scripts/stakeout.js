#!/usr/bin/env node
// The installed `stakeout` command. Like everything in this folder, it runs on Node 20 with no dependencies.
import { BUNDLE, userCache } from './lib/folders.js';
import { findNode } from './lib/node.js';
import { handOver } from './lib/processes.js';
import { script } from './lib/script.js';

await script(async () => {
  await handOver(await findNode(userCache()), [BUNDLE, ...process.argv.slice(2)]);
});
