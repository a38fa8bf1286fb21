import { lookUpOwn } from '../core/index.ts';
import { STAT_BLOCKS, type Profile, type StatBlockId } from './cast/profiles.ts';
import type { Scale } from './ground/terrain.ts';
import { PRINTED_TRAITS, type Trait } from './cast/traits.ts';

/** The eight places where a table may read the book another way. */
export interface Options {
  readonly fateFrom: 'logic' | 'resolve';
  readonly resistanceFrom: 'resolve' | 'prowess';
  readonly scale: Scale;
  readonly preMeasuring: boolean;
  readonly knockback: boolean;
  readonly startingBudget: number;
  readonly bumps: 'rolled' | 'chosen';
  readonly spookLevel: 'secret' | 'open';
}

/** Actions and Combat: Combat Maneuvers. A table's own variation on an attack. */
export interface Maneuver {
  readonly name: string;
  readonly attack: 'shot' | 'blow';
  readonly dice: number;
  readonly damageNumber: number;
  /** What a hit does besides its damage. */
  readonly effect: 'none' | 'knock-down' | 'stun';
}

/** A table's own traits and maneuvers have ids that begin `house-`. */
export interface HouseRules {
  readonly options: Options;
  /** Appendix I: officers have more points and more Vitality. It follows the table's way to play. */
  readonly penAndPaper: boolean;
  readonly statBlocks: Readonly<Record<StatBlockId, Profile>>;
  readonly traits: Readonly<Record<string, Trait>>;
  readonly maneuvers: Readonly<Record<string, Maneuver>>;
}

export const BY_THE_BOOK: HouseRules = {
  options: {
    fateFrom: 'logic',
    resistanceFrom: 'resolve',
    scale: '15mm',
    preMeasuring: true,
    knockback: false,
    startingBudget: 100,
    bumps: 'rolled',
    spookLevel: 'secret',
  },
  penAndPaper: false,
  statBlocks: STAT_BLOCKS,
  traits: {},
  maneuvers: {},
};

/** For plain data. */
export function allInUnits<Data>(rules: HouseRules, data: Data): Data {
  return rules.options.scale === '28mm' ? (JSON.parse(inUnits(rules, JSON.stringify(data))) as Data) : data;
}

/** Every text is written in centimetres, and at 28 mm the same numbers are inches. */
export function inUnits({ options }: HouseRules, text: string): string {
  return options.scale === '28mm' ? text.replaceAll(/(?<=\d )cm\b/g, 'in') : text;
}

export function findTrait({ traits }: HouseRules, id: string): Trait | undefined {
  return lookUpOwn(PRINTED_TRAITS, id) ?? lookUpOwn(traits, id);
}

export function traitsOf(rules: HouseRules, { traits }: Profile): Trait[] {
  return traits.flatMap((id) => findTrait(rules, id) ?? []);
}
