import type { Kysely } from 'kysely';
import type { Rows } from './rows.ts';

export type StoredUpload = Omit<Rows['uploads'], 'table_id'>;

/** One table's pictures. They live in the database, so that one file is the whole backup. */
export class Uploads {
  private readonly database: Kysely<Rows>;
  private readonly tableId: string;

  constructor(database: Kysely<Rows>, tableId: string) {
    this.database = database;
    this.tableId = tableId;
  }

  async add(upload: StoredUpload): Promise<void> {
    await this.database
      .insertInto('uploads')
      .values({ ...upload, table_id: this.tableId })
      .execute();
  }

  find(id: string): Promise<StoredUpload | undefined> {
    return this.database
      .selectFrom('uploads')
      .selectAll()
      .where('table_id', '=', this.tableId)
      .where('id', '=', id)
      .executeTakeFirst();
  }

  list(): Promise<{ id: string; seat_id: string; size: number }[]> {
    return this.database
      .selectFrom('uploads')
      .select(({ fn }) => ['id', 'seat_id', fn<number>('length', ['bytes']).as('size')])
      .where('table_id', '=', this.tableId)
      .execute();
  }
}
