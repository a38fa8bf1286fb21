import type { WeaponId } from '../combat/armory.ts';
import type { FigureId, ZoneId } from '../ids.ts';
import type { Die } from '../rolling/dice.ts';
import type { ChassisId } from './chassis.ts';

export const PLACEABLES = ['auto-turret', 'remote-charge', 'trip-mine'] as const;
export type Placeable = (typeof PLACEABLES)[number];

export interface Vehicle {
  readonly pilot: FigureId | null;
  /** It fights on by itself when it has no pilot. */
  readonly ai: boolean;
  readonly hatchForced: boolean;
  /** What it had before a pilot's better values were lent to it. */
  readonly own: { readonly hacking: Die; readonly presence: Die; readonly barrier: number } | null;
  readonly engineOut: boolean;
  readonly torsoWeaponOut: boolean;
  readonly burning: boolean;
  readonly onWheels: boolean;
  readonly jumpJets: boolean;
}

export interface Placed {
  readonly item: Placeable;
  readonly by: FigureId | null;
  /** The figure, cover or link that a charge is stuck to. */
  readonly on: string | null;
  /** The Difficulty of spotting a mine. */
  readonly concealment: number;
}

/** What a figure is doing with its weapons and armor, or which weapon or vehicle it is. */
export interface Arms {
  readonly chassis: ChassisId | null;
  /** Whom a machine fights for. */
  readonly side: 'agents' | 'foes' | null;
  readonly vehicle: Vehicle | null;
  readonly placed: Placed | null;
  /** The last round in which a turret fired or a vehicle burned. */
  readonly tickedRound: number;
  readonly piloting: { readonly vehicle: FigureId; readonly remote: boolean } | null;
  /** Getting in or out of a vehicle earns no second turn in that round. */
  readonly restsInRound: number;
  /** Thrown, fired, placed or broken, and so no longer among the figure's weapons. */
  readonly used: readonly WeaponId[];
  /** One entry for each round fired of those that a launcher came with. */
  readonly fired: readonly WeaponId[];
  readonly dropped: readonly { readonly weapon: WeaponId; readonly zone: ZoneId }[];
  /** Launchers, and guns whose under-barrel attachment is empty. */
  readonly unloaded: readonly WeaponId[];
  /** On a mounting or a bipod. */
  readonly setUp: readonly WeaponId[];
  /** Loaded with ordinary rounds instead of their special ammunition. */
  readonly plainRounds: readonly WeaponId[];
  readonly lock: FigureId | null;
  readonly shield: 'raised' | 'crouched' | 'slung';
  readonly prone: boolean;
  /** The rank of the Squad Leader whose order they are following. */
  readonly ordered: number;
}

export const FRESH_ARMS: Arms = {
  chassis: null,
  side: null,
  vehicle: null,
  placed: null,
  tickedRound: 0,
  piloting: null,
  restsInRound: 0,
  used: [],
  fired: [],
  dropped: [],
  unloaded: [],
  setUp: [],
  plainRounds: [],
  lock: null,
  shield: 'raised',
  prone: false,
  ordered: 0,
};

export const FRESH_VEHICLE: Vehicle = {
  pilot: null,
  ai: true,
  hatchForced: false,
  own: null,
  engineOut: false,
  torsoWeaponOut: false,
  burning: false,
  onWheels: false,
  jumpJets: false,
};
