import { hash } from 'node:crypto';
import type { TableView } from '@stakeout/engine/table';

/** One command, as its sender knows it. */
export interface Sent {
  readonly seat: string;
  readonly id: string;
  readonly command: string;
  outcome: 'unanswered' | 'acknowledged' | 'refused';
  /** It went out on one connection and was answered on another. */
  wasResent?: boolean;
  /** The digest of the sender's view when it was acknowledged. */
  view?: string;
}

/** All that one table's clients were told. The database plays no part in writing it. */
export interface Ledger {
  readonly tableId: string;
  readonly game: string;
  /** The token of each seat that was granted. */
  readonly tokens: string[];
  readonly sent: Sent[];
  /** Every version of each log or chat line that any client was shown, by its id. */
  readonly lines: Map<string, Set<string>>;
}

function sorted(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

export function digest(value: unknown): string {
  return hash('sha1', JSON.stringify(value, sorted), 'base64');
}

/** Who is online is not saved, so the seats are left out. */
export function digestView({ table, undo, handouts, tokens, turnOrder, docs }: TableView): string {
  return digest({ table, undo, handouts, tokens, turnOrder, docs });
}
