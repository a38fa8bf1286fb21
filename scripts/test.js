import { build } from './lib/build.js';
import { findChromium } from './lib/chromium.js';
import { run } from './lib/processes.js';
import { packageScript } from './lib/script.js';
import { provideServers } from './lib/servers.js';
import { setUpWorkspace } from './lib/workspace.js';

/**
 * @param {string} command
 * @returns {Promise<void>}
 */
function check(command) {
  console.error(`\n> ${command}`);
  return run(command, { stdio: 'inherit' });
}

await packageScript(async () => {
  await setUpWorkspace();
  process.env.STAKEOUT_CHROMIUM = await findChromium();
  const isRequired = process.env.STAKEOUT_TEST_SERVERS === 'required';
  const missing = (await provideServers({ mayUseApt: isRequired })).join(', ');
  if (missing && isRequired) throw new Error(`Could not install ${missing}.`);
  // The browser tests' servers must not open the developer's own database.
  delete process.env.DATABASE_URL;
  delete process.env.REDIS_URL;
  await check('pnpm run format:check');
  await check('pnpm run lint');
  await check('turbo run types types:scripts --output-logs errors-only');
  await check('knip');
  await build();
  await check('vitest run');
  await check('pnpm --dir e2e run e2e');
  if (missing)
    console.error(
      `\nSKIPPED: the hosting tests that need ${missing}. To run them, install those or micromamba.`,
    );
});
