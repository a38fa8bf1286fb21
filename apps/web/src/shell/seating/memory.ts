import type { SeatPass } from '@stakeout/protocol';

export interface RememberedTable extends SeatPass {
  readonly title: string;
  readonly summary: string;
  readonly badge?: string;
  readonly visitedAt: number;
}

const TABLE = 'stakeout.table.';
const LOOK = 'stakeout.look.';

/** One entry for each table, so that two tabs never overwrite each other's seats. */
export function rememberedTable(tableId: string): RememberedTable | undefined {
  const json = localStorage.getItem(TABLE + tableId);
  return json === null ? undefined : (JSON.parse(json) as RememberedTable);
}

export function rememberedTables(): RememberedTable[] {
  return Object.keys(localStorage)
    .flatMap((key) => (key.startsWith(TABLE) ? (rememberedTable(key.slice(TABLE.length)) ?? []) : []))
    .toSorted((a, b) => b.visitedAt - a.visitedAt);
}

export function rememberTable(
  { tableId, token }: SeatPass,
  details?: Pick<RememberedTable, 'title' | 'summary' | 'badge'>,
): void {
  const table = {
    title: 'New table',
    summary: '',
    ...rememberedTable(tableId),
    ...details,
    tableId,
    token,
    visitedAt: Date.now(),
  };
  localStorage.setItem(TABLE + tableId, JSON.stringify(table));
}

/** Whatever is kept about a table has a key that ends in its id. */
export function forgetTable(tableId: string): void {
  for (const key of Object.keys(localStorage)) if (key.endsWith(`.${tableId}`)) localStorage.removeItem(key);
}

const invitesFollowed = new Map<string, string>();

/** An invite leads to the seat that the browser remembers. If that seat is gone, it is still of use. */
export function noteInvite(tableId: string, invite: string): void {
  invitesFollowed.set(tableId, invite);
}

export function inviteFollowedTo(tableId: string): string | undefined {
  return invitesFollowed.get(tableId);
}

/** When this browser last had a table in view. */
export interface Look {
  readonly at: number;
  /** The time of the newest line, by the server's clock. */
  readonly readTo: number;
}

export function lastLook(tableId: string): Look | undefined {
  const json = localStorage.getItem(LOOK + tableId);
  return json === null ? undefined : (JSON.parse(json) as Look);
}

export function rememberLook(tableId: string, look: Look): void {
  localStorage.setItem(LOOK + tableId, JSON.stringify(look));
}

type Note = 'name' | 'key' | 'sound' | 'effects' | 'notify';

export function recall(note: Note): string {
  return localStorage.getItem(`stakeout.${note}`) ?? '';
}

export function remember(note: Note, value: string): void {
  localStorage.setItem(`stakeout.${note}`, value);
}
