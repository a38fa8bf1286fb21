import type { Failure } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';

/** The connection failed, so a commit that was under way may or may not have happened. */
export class DatabaseUnreachable extends Error {
  override name = 'DatabaseUnreachable';

  constructor(cause: unknown) {
    super(`The database cannot be reached: ${messageOf(cause)}`, { cause });
  }
}

const TROUBLES = {
  'database-unreachable': 'The server cannot reach its database.',
  'database-read-only': 'The server’s database is read-only.',
  'disk-full': 'The server’s disk is full.',
  'disk-failing': 'The server cannot use its disk, which may be full or failing.',
  'redis-unreachable': 'The server cannot reach Redis, which links its processes.',
} as const;

/** What an operator can mend, as opposed to a bug. */
export type Trouble = keyof typeof TROUBLES;

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** A refused connection to a name with several addresses has a code and no message. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || (codeOf(error) ?? error.name) : String(error);
}

export function troubleIn(error: unknown): Trouble | undefined {
  if (error instanceof DatabaseUnreachable) return 'database-unreachable';
  const code = codeOf(error) ?? '';
  // The numbers are PostgreSQL's.
  if (/^(SQLITE_FULL|53100)$/.test(code)) return 'disk-full';
  if (/^(SQLITE_IOERR|58030)/.test(code)) return 'disk-failing';
  return /^(SQLITE_READONLY|25006)/.test(code) ? 'database-read-only' : undefined;
}

export function describe(...troubles: Trouble[]): string {
  return troubles.map((trouble) => TROUBLES[trouble]).join(' ');
}

export function refusalOf(trouble: Trouble): Failure {
  return refuse(`${describe(trouble)} Try again once that is mended.`, 'unavailable');
}

/** An error's own message may hold a secret, so only the log gets that. */
export function refusalFor(error: unknown): Failure {
  const trouble = troubleIn(error);
  return trouble
    ? refusalOf(trouble)
    : refuse('The server could not carry that out, and nothing changed. Its log says why.', 'unavailable');
}
