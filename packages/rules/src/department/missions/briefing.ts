import type { EvidenceType } from '../board.ts';
import type { ItemId } from '../cast/armory.ts';
import type { BackupKind } from '../cast/models.ts';

/** What the players read before they start. */
export interface Briefing {
  readonly id: string;
  /** A finale has none. */
  readonly number?: number;
  readonly title: string;
  readonly briefing: string;
  readonly cost: { readonly budget: number } & Readonly<Partial<Record<EvidenceType, number>>>;
  readonly yields: readonly EvidenceType[];
  readonly prohibitions: readonly string[];
  /** Its major suspect, whom the Humanity and Shoot on Sight warrants can name. */
  readonly major?: string;
  readonly forbids?: (item: ItemId | 'backup') => boolean;
  readonly bars?: readonly BackupKind[];
}

export interface Objective {
  readonly text: string;
  readonly progress: string;
  readonly status: 'open' | 'met' | 'missed';
  /** The mission can be won without it. */
  readonly optional?: boolean;
}

/** A clock or a count that the mission shows beside its objectives. */
export interface Gauge {
  readonly label: string;
  readonly value: string;
  readonly hint?: string;
}
