import { memoize } from '@stakeout/rules/core';
import {
  BOARDLESS_SCENE,
  careerOf,
  missionOf,
  NEW_CAREER,
  readyMadeOfficers,
  recordOf,
  seasoned,
  type Basket,
  type Career,
  type Case,
  type Casework,
  type HouseRules,
  type OfficerBuild,
  type OfficerRecord,
  type Outfitting,
  type PrimeId,
  type Terms,
} from '@stakeout/rules/department';
import type { GameContext } from '../../table/index.ts';
import type { Atlas } from '../maps/atlas.ts';
import type { Mode } from './limits.ts';

export interface BuiltOfficer {
  readonly id: string;
  readonly build: OfficerBuild;
}

/** All that is settled before a mission. None of it is secret, but a pen-and-paper GM's atlas. */
export interface BriefingState {
  readonly mode: Mode;
  readonly mission: string;
  /** The coming mission is a first one, and everyone has a coach. It changes no rule. */
  readonly guided?: true;
  /** Whom a case would be opened on. */
  readonly prime: PrimeId;
  readonly file: Case | null;
  readonly rules: HouseRules;
  readonly roster: readonly BuiltOfficer[];
  readonly basket: Basket;
  /** For a match between rival teams. */
  readonly terms: Terms;
  readonly atlas: Atlas;
}

/** Everyone, the dead and the fired too, as the open case has left them. */
export const recordsOf = memoize(({ roster, rules, file }: BriefingState): OfficerRecord[] => {
  const records = [...readyMadeOfficers(rules), ...roster.map(({ id, build }) => recordOf(id, build, rules))];
  return file
    ? records.map((record) => ({ ...record, profile: seasoned(record.profile, careerOf(file, record.id)) }))
    : records;
});

export function caseworkOf(briefing: BriefingState): Casework | undefined {
  const { file, rules } = briefing;
  return file ? { file, rules, records: recordsOf(briefing) } : undefined;
}

export function outfittingOf(briefing: BriefingState, control: GameContext['control']): Outfitting {
  const { rules, basket, file } = briefing;
  const careerFor = ({ id }: OfficerRecord): Career => (file ? careerOf(file, id) : NEW_CAREER);
  const picked = recordsOf(briefing).filter(
    (record) => Object.hasOwn(control, record.id) && !careerFor(record).gone,
  );
  return {
    mission: briefing.mode === 'rpg' ? BOARDLESS_SCENE : missionOf(briefing),
    rules,
    team: picked.filter((record) => !careerFor(record).absence),
    absent: picked.filter((record) => careerFor(record).absence),
    basket,
    file,
  };
}

export function without<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();
}
