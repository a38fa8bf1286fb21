import { fileURLToPath } from 'node:url';

export const BUILT_SERVER = fileURLToPath(new URL('../../server/dist/main.js', import.meta.url));

/** The shell's own settings must not point a server at a database that somebody cares about. */
export const SERVER_ENV = { ...process.env, DATABASE_URL: undefined, REDIS_URL: undefined };

export function onLoopback(data: string): string[] {
  return ['--host', '127.0.0.1', '--port', '0', '--data', data];
}
