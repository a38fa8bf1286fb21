import type { GearId, WeaponId } from '../cast/armory.ts';
import { isBackup, type Humanity, type Officer, type Sex, type TeamId } from '../cast/models.ts';
import type { PrimeId } from '../primes/dossiers.ts';
import type { Profile, Skill } from '../cast/profiles.ts';
import type { Match } from '../teams/match.ts';

export type WarrantId = 'humanity' | 'arrest' | 'shoot-on-sight' | 'enhanced-surveillance';

/** An officer or a backup character, as signed out for one mission. */
export interface Deployed {
  /** A backup character's is its officer's, then `+`, then anything. */
  readonly id: string;
  readonly name: string;
  readonly sex: Sex;
  readonly profile: Profile;
  /** The first is in hand. */
  readonly weapons: readonly WeaponId[];
  readonly gear: readonly GearId[];
  readonly lockedToStun?: boolean;
  readonly veteranSkill?: Skill;
  readonly partner?: string;
  /** Less than full, for someone whose wounds were not paid for. */
  readonly vitality?: number;
  readonly standIn?: boolean;
  readonly team?: TeamId;
}

/** All that outfitting hands to the mission. */
export interface DeploymentOrder {
  readonly team: readonly Deployed[];
  readonly prime: PrimeId | null;
  readonly warrants: readonly WarrantId[];
  /** What the Humanity warrant found out about the mission's major suspect. */
  readonly majorIs: Humanity | null;
  /** What is left after the mission and the basket are paid for. */
  readonly budget: number;
  readonly match?: Match;
}

export interface Headcount {
  readonly players: number;
  readonly withBackup: number;
}

/** A player is an officer deployed, or whoever stands in for one. */
export function headcount(team: readonly Pick<Officer, 'id'>[]): Headcount {
  return { players: team.filter(({ id }) => !isBackup({ id })).length, withBackup: team.length };
}
