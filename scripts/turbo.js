// Runs turbo tasks with the right Node and pnpm, and without telemetry, which turbo.json cannot turn off.
import { run } from './lib/processes.js';
import { packageScript } from './lib/script.js';
import { setUpWorkspace } from './lib/workspace.js';

await packageScript(async () => {
  await setUpWorkspace();
  await run(['turbo run', ...process.argv.slice(2)].join(' '), { stdio: 'inherit' });
});
