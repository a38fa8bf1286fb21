import { fileURLToPath } from 'node:url';

/** The built client. The path is the same from `src` and from the bundle in `dist`. */
export const CLIENT_FOLDER = fileURLToPath(new URL('../../web/dist', import.meta.url));
