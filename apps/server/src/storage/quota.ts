import { STORAGE_LIMITS } from '@stakeout/protocol';
import { refuse, type Refusal } from '@stakeout/rules/core';
import type { Kysely } from 'kysely';
import type { Rows } from './rows.ts';

/** Thrown inside a transaction, so that nothing of it is written. */
export class TableFull extends Error {
  override name = 'TableFull';
  override message = `This table’s history has reached ${STORAGE_LIMITS.historyBytesPerTable / 1e9} GB, which is all that one may hold. Carry on at a new table.`;
}

/** Whether the server may take on more tables and pictures. Play at the tables that it has goes on regardless. */
export async function quotaProblem(
  database: Kysely<Rows>,
  more: { tables: number; bytes: number },
): Promise<Refusal | undefined> {
  const held = await database
    .selectFrom('tables')
    .select(({ fn }) => [
      fn.countAll().as('tables'),
      fn.sum('bytes').as('history'),
      database
        .selectFrom('uploads')
        .select((upload) => upload.fn.sum(upload.fn('length', ['uploads.bytes'])).as('size'))
        .as('pictures'),
    ])
    .executeTakeFirstOrThrow();
  if (more.tables > 0 && Number(held.tables) + more.tables > STORAGE_LIMITS.tables)
    return refuse(`This server holds ${STORAGE_LIMITS.tables} tables, which is its most. Delete one first.`);
  return Number(held.history) + Number(held.pictures) + more.bytes > STORAGE_LIMITS.bytes
    ? refuse(
        `This server stores at most ${STORAGE_LIMITS.bytes / 1e9} GB, and has no room for that. Delete a table first.`,
      )
    : undefined;
}
