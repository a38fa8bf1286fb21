import { gap, within, type Disc, type Point } from '../../geometry/index.ts';
import type { GearId, WeaponId } from './armory.ts';
import type { Profile, Skill } from './profiles.ts';
import { hasTrait } from './traits.ts';

export type ModelId = string;
export type Subroutine = 'normal' | 'fleeing' | 'hostile';
export type Humanity = 'human' | 'fabricant';
export type Sex = 'female' | 'male';
export type Feat = 'knockout' | 'evidence';
/** An officer who has `escaped` has left the board. */
export type Condition = 'standing' | 'restrained' | 'knocked-out' | 'surrendered' | 'dead' | 'escaped';

export const TEAMS = { blue: 'Blue', red: 'Red', green: 'Green', yellow: 'Yellow' } as const;

export type TeamId = keyof typeof TEAMS;

export type BackupKind = 'lab-technician' | 'state-police' | 'riot-officer';

interface Figure {
  readonly id: ModelId;
  readonly name: string;
  /** Order of arrival on the board. */
  readonly order: number;
  readonly sex: Sex;
  readonly profile: Profile;
  /** In hand. */
  readonly weapon: WeaponId;
  readonly gear: readonly GearId[];
  readonly at: Point;
  /** Of its base. */
  readonly radius: number;
  readonly facing: number;
  readonly vitality: number;
  readonly condition: Condition;
  readonly hidden: boolean;
  /** Knocked down, or dropped on purpose. */
  readonly prone: boolean;
  readonly stunned: boolean;
  readonly burning: boolean;
}

/** Backup characters are officers too, except where `isBackup` says otherwise. */
export interface Officer extends Figure {
  readonly side: 'police';
  /** Only in a match between rival teams. */
  readonly team?: TeamId;
  readonly fate: number;
  readonly iap: number;
  /** State police, out in place of an absent officer whose id they go by. */
  readonly standIn: boolean;
  readonly feats: readonly Feat[];
  /** The last blow to knock them out was non-lethal. */
  readonly fellToStun: boolean;
  /** All that they carry, the one in hand included. */
  readonly weapons: readonly WeaponId[];
  readonly setToStun: boolean;
  readonly lockedToStun: boolean;
  readonly medKitUses: number;
  readonly askedAssociates: boolean;
  readonly veteranSkill: Skill | null;
  readonly partner: ModelId | null;
  /** Where they go by themselves, turn after turn, until something happens. */
  readonly heading: Point | null;
}

export interface Suspect extends Figure {
  readonly side: 'suspect';
  readonly rank: 'minor' | 'major';
  /** The part that the mission has cast them in. */
  readonly role: string;
  readonly subroutine: Subroutine;
  /** What the officers know. The truth is in the board's secrets. */
  readonly humanity: Humanity | 'unknown';
  /** A lead is open until the mission's table for that suspect has been rolled. */
  readonly lead: 'none' | 'open' | 'followed';
  /** The mission wants this suspect brought in. */
  readonly wanted: boolean;
  readonly warrant: 'arrest' | 'shoot-on-sight' | null;
  readonly hasAttacked: boolean;
  /** Rolled "nothing to hide" on their last activation. */
  readonly submits: boolean;
  /** Got to their feet in this activation. */
  readonly stoodUp: boolean;
  readonly questioned: boolean;
  readonly scanned: boolean;
  readonly memoryWiped: boolean;
  readonly lastSawOfficerAt: Point | null;
  /** The officer whom the mission has set them on. */
  readonly quarry: ModelId | null;
}

export type Model = Officer | Suspect;

export function isStanding(model: Model): boolean {
  return model.condition === 'standing';
}

export function isApprehended({ condition }: Suspect): boolean {
  return condition === 'restrained' || condition === 'knocked-out' || condition === 'surrendered';
}

export function isHiddenSuspect(model: Model): boolean {
  return model.side === 'suspect' && model.hidden;
}

export function teamOf(model: Model | undefined): TeamId | undefined {
  return model?.side === 'police' ? model.team : undefined;
}

/** Officers and suspects, or officers of rival teams. */
export function areFoes(a: Model, b: Model): boolean {
  return a.side !== b.side || teamOf(a) !== teamOf(b);
}

/** Hidden from some player, and not only from the suspects. */
export function isSecret(model: Model): boolean {
  return model.hidden && (model.side === 'suspect' || model.team !== undefined);
}

/** A suspect is one only once the officers know it. */
export function isFabricant(model: Model): boolean {
  return model.side === 'suspect' ? model.humanity === 'fabricant' : hasTrait(model, 'fabricant');
}

/** Edge to edge. A bare point stands for a base like the first. */
export function gapBetween(
  a: Disc,
  { at, radius = a.radius }: { readonly at: Point; readonly radius?: number },
): number {
  return Math.max(0, gap(a, { at, radius }));
}

export function inContact(a: Disc, b: { readonly at: Point; readonly radius?: number }): boolean {
  return within(gapBetween(a, b), 0);
}

/** NPCs: NPC Actions, and Missions: Backup. Only an officer can try what they have no dice in. */
export function lacksSkill(model: Model, skill: Skill): boolean {
  return (model.side === 'suspect' || isBackup(model)) && !model.profile.skills[skill];
}

/** The officer whose player runs this model. */
export function leaderOf(id: string): string {
  return id.replace(/\+.*/, '');
}

export function isBackup({
  id,
  standIn = false,
}: {
  readonly id: ModelId;
  readonly standIn?: boolean;
}): boolean {
  return standIn || id.includes('+');
}
