import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders.js';
import { run } from './processes.js';
import { findOnPath } from './search-path.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((base) =>
    base
      ? [
          join(base, 'Google/Chrome/Application/chrome.exe'),
          join(base, 'Microsoft/Edge/Application/msedge.exe'),
        ]
      : [],
  ),
];

/**
 * The path of a Chromium for Playwright to drive, installed if need be. The workspace must be set up.
 * @returns {Promise<string>}
 */
export async function findChromium() {
  const chosen = process.env.STAKEOUT_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`STAKEOUT_CHROMIUM is ${chosen}, which does not exist.`);
  const found = chosen || installedChromium();
  if (found) return found;

  console.error('Installing Chromium. To use a browser of your own, set STAKEOUT_CHROMIUM to its path.');
  await installChromium();
  const installed = installedChromium();
  if (!installed) throw new Error('Found no Chromium. Set STAKEOUT_CHROMIUM to the path of one.');
  return installed;
}

/** @returns {string | undefined} */
function installedChromium() {
  return COMMANDS.map(findOnPath).find(Boolean) ?? USUAL_PLACES.find(existsSync) ?? playwrightChromium();
}

/** @returns {string | undefined} */
function playwrightChromium() {
  const path = execFileSync('node', ['--print', "require('@playwright/test').chromium.executablePath()"], {
    cwd: join(ROOT, 'e2e'),
    encoding: 'utf8',
  }).trim();
  return existsSync(path) ? path : undefined;
}

/** @returns {Promise<void>} */
async function installChromium() {
  // Not Ubuntu, whose package of that name only points to a snap.
  const debian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (debian && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    await run('apt-get update -qq', { env });
    await run('apt-get install -y -qq --no-install-recommends chromium', { env });
  } else {
    await run('pnpm exec playwright install --no-shell chromium', { cwd: join(ROOT, 'e2e') });
  }
}
