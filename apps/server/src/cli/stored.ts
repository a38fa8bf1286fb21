import { existsSync } from 'node:fs';
import { locationOf, type Location } from '../storage/database.ts';

export interface StoredOptions {
  readonly data: string;
  readonly json: boolean;
}

/** Where the server would keep its tables. A mistyped folder must not get a new, empty database. */
export function findDatabase(data: string): Location {
  const location = locationOf({ data, databaseUrl: process.env.DATABASE_URL });
  if (typeof location === 'string' && !existsSync(location))
    throw new Error(`There is no database at ${location}. Give the same --data as the server has.`);
  return location;
}
