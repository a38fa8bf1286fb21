// An install from a git URL has only `prepare` to build it. `pnpm install` runs it too, and needs no build.
import { buildIfStale } from './lib/build.js';
import { packageScript } from './lib/script.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) await packageScript(buildIfStale);
