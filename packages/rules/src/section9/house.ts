import type { Weapon, WornArmor } from './arms/items.ts';
import type { HouseId } from './ids.ts';

/** The eight places where a table may read the book another way. */
export interface Options {
  /** A Ghost-Whisper re-roll may follow a free one. */
  readonly secondReroll: boolean;
  /** Three points cannot buy more than the dice have faces. */
  readonly cappedSuccess: boolean;
  /** Each mission tops Ghost-Whispers up to the starting pool. */
  readonly topUpWhispers: boolean;
  readonly synthesis: boolean;
  /** Anyone in close combat treats the unaware as helpless. */
  readonly unawareAreHelpless: boolean;
  readonly closedMayHack: boolean;
  readonly speechLimit: 'enforce' | 'warn' | 'off';
  readonly difficulties: 'shown' | 'hidden';
}

export interface HouseTool {
  readonly name: string;
  readonly cost: number;
  readonly bulky: boolean;
  /** The Tests that it Upgrades, in words. */
  readonly helpsWith: string;
}

/** What a table has changed or added. None of it is secret. */
export interface House {
  readonly options: Options;
  readonly startingWhispers: number;
  /** By the id of a Skill, a Setback or an item. */
  readonly names: Readonly<Record<string, string>>;
  readonly costs: Readonly<Record<string, number>>;
  readonly skills: Readonly<Record<HouseId, string>>;
  readonly weapons: Readonly<Record<HouseId, Weapon>>;
  readonly armor: Readonly<Record<HouseId, WornArmor>>;
  readonly tools: Readonly<Record<HouseId, HouseTool>>;
}

export const PLAIN_HOUSE: House = {
  options: {
    secondReroll: false,
    cappedSuccess: false,
    topUpWhispers: false,
    synthesis: true,
    unawareAreHelpless: false,
    closedMayHack: false,
    speechLimit: 'enforce',
    difficulties: 'shown',
  },
  startingWhispers: 4,
  names: {},
  costs: {},
  skills: {},
  weapons: {},
  armor: {},
  tools: {},
};

export function nameAt({ names }: House, id: string, printed: string): string {
  return names[id] ?? printed;
}
