import type { ItemId } from '../cast/armory.ts';
import type { BackupKind, Humanity } from '../cast/models.ts';
import type { Briefing } from '../missions/briefing.ts';
import type { WarrantId } from '../staging/deployment-order.ts';
import type { Case } from '../campaign/case.ts';
import { primeBehind, type PrimeId } from '../primes/dossiers.ts';
import type { HouseRules } from '../house-rules.ts';
import type { OfficerRecord } from '../cast/officers.ts';
import type { Skill } from '../cast/profiles.ts';

export interface Hire {
  /** Its place among the backup, which gives it its name. */
  readonly slot: number;
  readonly kind: BackupKind;
  readonly officer: string;
}

export interface Finding {
  readonly face: number;
  readonly humanity: Humanity;
}

/** What the players have asked for. Only what the team and the mission allow is charged and carried. */
export interface Basket {
  /** By officer. One who is absent takes their suggested kit. */
  readonly items: Readonly<Record<string, readonly ItemId[]>>;
  readonly veteranSkills: Readonly<Record<string, Skill>>;
  readonly partners: Readonly<Record<string, string>>;
  readonly warrants: readonly Exclude<WarrantId, 'humanity'>[];
  /** The Humanity warrants, by mission, so that looking at another mission cannot buy a second roll. */
  readonly findings: Readonly<Record<string, Finding>>;
  readonly backup: readonly Hire[];
}

export const EMPTY_BASKET: Basket = {
  items: {},
  veteranSkills: {},
  partners: {},
  warrants: [],
  findings: {},
  backup: [],
};

/** A basket, with all that it is judged against. */
export interface Outfitting {
  readonly mission: Briefing;
  readonly rules: HouseRules;
  readonly team: readonly OfficerRecord[];
  /** Laid up or on probation. State police go for them. */
  readonly absent: readonly OfficerRecord[];
  readonly basket: Basket;
  /** The case that pays, if this is no one-off. */
  readonly file: Case | null;
}

export function primeIn({ file, mission }: Outfitting): PrimeId | null {
  return file?.prime ?? primeBehind(mission.id);
}
