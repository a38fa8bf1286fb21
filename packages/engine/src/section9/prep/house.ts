import type { House } from '@stakeout/rules/section9';
import { BOOKS, definitionOf } from '../agents/entries.ts';
import type { Borrowed } from './schemas.ts';

/** Where the table has an entry of its own with that id, the table's stands. */
export function withBorrowed(house: House, borrowed: Borrowed): House {
  return Object.entries(borrowed).reduce((sofar, [id, entry]) => {
    const book = BOOKS[entry.kind];
    return Object.hasOwn(sofar[book], id)
      ? sofar
      : { ...sofar, [book]: { ...sofar[book], [id]: definitionOf(entry) } };
  }, house);
}
