import { buildIfStale } from './lib/build.js';
import { packageScript } from './lib/script.js';

await packageScript(buildIfStale);
