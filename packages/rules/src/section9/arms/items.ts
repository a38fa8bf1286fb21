import type { Location } from '../combat/body.ts';
import type { Die } from '../rolling/dice.ts';
import type { Skill } from '../skills.ts';

export interface Item {
  readonly name: string;
  readonly cost: number;
  readonly bulky?: boolean;
  readonly summary: string;
}

export interface Weapon extends Item {
  /** A `round` is one more shot for a launcher. What is `built-in` is not requisitioned by itself. */
  readonly kind: 'melee' | 'ranged' | 'explosive' | 'round' | 'built-in';
  readonly skill: Skill;
  /** In zones, or close combat. */
  readonly range: number | 'cc';
  /** Grenades that do no damage have none. */
  readonly damage?: Die;
  readonly rof?: number;
  readonly ap?: number;
  /** What one hand costs: nothing, a Downgrade to the attack, or one to the damage. Without it, it takes two. */
  readonly oneHanded?: 'free' | 'attack' | 'damage';
  readonly nonLethal?: boolean;
  readonly thrown?: boolean;
  readonly fadesWithRange?: boolean;
  /** It fills a zone. Unless it is launched, it is single-use. */
  readonly grenade?: 'frag' | 'flash' | 'gas' | 'smoke';
  readonly fires?: { readonly round: string; readonly comesWith: number };
  /** It takes an action between shots. */
  readonly reloads?: boolean;
  readonly mount?: 'tripod' | 'emplacement';
  /** It is left on the map instead of being wielded. */
  readonly placed?: boolean;
}

export interface WornArmor extends Item {
  readonly armor: Readonly<Partial<Record<Location, number>>>;
  readonly againstBlasts?: number;
}
