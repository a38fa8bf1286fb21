/** The database's tables. JSON is stored as text. */
export interface Rows {
  settings: { name: string; value: string };
  /** `epoch` is the lease: it rises each time a process loads the table. */
  tables: {
    id: string;
    game: string;
    invite: string;
    format: number;
    epoch: number;
    /** The room that holds the lease, where other processes may ask for it. */
    room: string | null;
    /** About what its journal and snapshots take. */
    bytes: number;
    seq: number;
    created_at: number;
  };
  seats: { token_hash: string; table_id: string; seat_id: string };
  journal: {
    table_id: string;
    seq: number;
    at: number;
    seat_id: string | null;
    command_id: string | null;
    command: string;
    dice: string;
    events: string;
    patch: string;
  };
  snapshots: { table_id: string; seq: number; format: number; state: string; checksum: string };
  uploads: { table_id: string; id: string; seat_id: string; bytes: Uint8Array };
  /** The timeline. `seq` is the row that made a mark, and `target` the row that it leads back to. */
  marks: {
    table_id: string;
    position: number;
    seq: number;
    target: number;
    at: number;
    depth: number;
    label: string;
    secret: number;
  };
  /** The journal's events again, up to the newest snapshot. `position` never leaves the server. */
  lines: {
    table_id: string;
    feed: string;
    stream: string;
    position: number;
    id: string;
    at: number;
    event: string;
  };
}

/** Orders the lines or marks of one journal row among those of every other. */
export function positionOf(seq: number, index: number): number {
  return seq * 100_000 + index;
}
