import { memoize } from '@stakeout/rules/core';
import {
  missionOf,
  READY_MADE_OFFICERS,
  recordOf,
  type Basket,
  type HouseRules,
  type OfficerBuild,
  type OfficerRecord,
  type Outfitting,
} from '@stakeout/rules/department';
import type { GameContext } from '../../table/index.ts';

export interface BuiltOfficer {
  readonly id: string;
  readonly build: OfficerBuild;
}

/** All that is settled before a mission. None of it is secret. */
export interface BriefingState {
  readonly mission: string;
  readonly rules: HouseRules;
  readonly roster: readonly BuiltOfficer[];
  readonly basket: Basket;
}

export const recordsOf = memoize(({ roster, rules }: BriefingState): OfficerRecord[] => [
  ...READY_MADE_OFFICERS,
  ...roster.map(({ id, build }) => recordOf(id, build, rules)),
]);

export function outfittingOf(briefing: BriefingState, control: GameContext['control']): Outfitting {
  return {
    mission: missionOf(briefing),
    rules: briefing.rules,
    team: recordsOf(briefing).filter(({ id }) => Object.hasOwn(control, id)),
    basket: briefing.basket,
  };
}

export function without<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();
}
