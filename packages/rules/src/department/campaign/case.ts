import type { Draft } from 'immer';
import { keysOf, lookUpOwn, must, sum, type Play } from '../../core/index.ts';
import { EVIDENCE, NO_EVIDENCE, type Ending, type Evidence, type EvidenceType } from '../board.ts';
import type { Modifier } from '../dice/checks.ts';
import type { DepartmentEvent, Tone } from '../events.ts';
import type { Target } from '../dice/goals.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Briefing } from '../missions/briefing.ts';
import { missionOf } from '../missions/index.ts';
import type { Suspect } from '../cast/models.ts';
import type { OfficerRecord } from '../cast/officers.ts';
import { PRIMES, type PrimeId } from '../primes/dossiers.ts';
import { hasTrait } from '../cast/traits.ts';
import { NEW_CAREER, type Career } from './careers.ts';

const USUAL_CAP = 100;
const FAME_BUDGET = 10;

/** A throw and what came of it, kept so that everyone can look at it afterwards. */
export interface Outcome {
  readonly faces: readonly number[];
  /** Where the dice came from, if they were a pool. */
  readonly parts?: readonly Modifier[];
  readonly target?: Target;
  readonly text: string;
  readonly tone: Tone;
}

export interface Casualty {
  readonly officer: string;
  readonly state: 'knocked-out' | 'taken-out';
  readonly byStun: boolean;
  /** Of the Resolve roll. */
  readonly faces: readonly number[];
  readonly parts?: readonly Modifier[];
  readonly goals: number;
  /** Earned in the mission, and paid if they live. */
  readonly experience: number;
  readonly outcome: Outcome | null;
}

export interface Prisoner extends Pick<Suspect, 'id' | 'name' | 'sex' | 'rank' | 'humanity'> {
  /** A decommissioned fabricant is scanned, not questioned. */
  readonly isDataBank: boolean;
  readonly tried: boolean;
}

export interface StationEntry extends Outcome {
  readonly officer: string;
  readonly action: 'interrogate' | 'combine' | 'ask-for-budget' | 'heal' | 'by-the-book';
  readonly title: string;
  readonly price: number;
}

/** What the last mission left to deal with. */
export interface Aftermath {
  /** All who went out, or had somebody go for them. */
  readonly team: readonly string[];
  /** Those who may take station actions. */
  readonly atStation: readonly string[];
  readonly experience: Readonly<Record<string, number>>;
  readonly casualties: readonly Casualty[];
  readonly prisoners: readonly Prisoner[];
  readonly entries: readonly StationEntry[];
  readonly hearings: readonly (Outcome & { readonly officer: string; readonly verdict: string })[];
}

export interface TurnRecord {
  /** None for a turn at the desk. */
  readonly mission: string | null;
  readonly ending: Ending | null;
  readonly won: boolean;
  readonly evidence: Evidence;
  /** As the turn left it, or as it stands if the turn is still going. */
  readonly budget: number;
  readonly notes: readonly { readonly text: string; readonly tone: Tone }[];
}

/** The Investigation Campaign. None of it is secret. */
export interface Case {
  readonly prime: PrimeId;
  readonly startingBudget: number;
  readonly budget: number;
  readonly evidence: Evidence;
  readonly careers: Readonly<Record<string, Career>>;
  readonly aftermath: Aftermath;
  /** One for each turn that has been paid for. */
  readonly history: readonly TurnRecord[];
}

/** A case with the people and the rules that it is worked by. The records already show their careers. */
export interface Casework {
  readonly file: Case;
  readonly rules: HouseRules;
  readonly records: readonly OfficerRecord[];
}

export type CasePlay = Play<Casework, DepartmentEvent>;

export const NO_AFTERMATH: Aftermath = {
  team: [],
  atStation: [],
  experience: {},
  casualties: [],
  prisoners: [],
  entries: [],
  hearings: [],
};

export function startingBudgetOf({ options }: HouseRules, team: readonly OfficerRecord[]): number {
  return options.startingBudget + FAME_BUDGET * team.filter((officer) => hasTrait(officer, 'famous')).length;
}

export function openCase(prime: PrimeId, rules: HouseRules, team: readonly OfficerRecord[]): Case {
  const budget = startingBudgetOf(rules, team);
  return {
    prime,
    startingBudget: budget,
    budget,
    evidence: NO_EVIDENCE,
    careers: {},
    aftermath: NO_AFTERMATH,
    history: [],
  };
}

/** */
export function budgetCap({ startingBudget }: Case): number {
  return Math.max(USUAL_CAP, startingBudget);
}

export function finaleOf({ prime }: Pick<Case, 'prime'>): Briefing {
  return missionOf({ mission: PRIMES[prime].finale });
}

export function mapEvidence(points: (kind: EvidenceType) => number): Evidence {
  return { ...NO_EVIDENCE, ...Object.fromEntries(keysOf(EVIDENCE).map((kind) => [kind, points(kind)])) };
}

/** What the team lacks of that cost. */
export function shortfall(held: Evidence, cost: Partial<Evidence>): Evidence {
  return mapEvidence((kind) => Math.max(0, (cost[kind] ?? 0) - held[kind]));
}

export function totalOf(evidence: Evidence): number {
  return sum(Object.values(evidence));
}

export function describeEvidence(evidence: Partial<Evidence>): string {
  return keysOf(EVIDENCE)
    .filter((kind) => evidence[kind])
    .map((kind) => `${evidence[kind]} ${EVIDENCE[kind]}`)
    .join(', ');
}

export function careerOf({ careers }: Case, officer: string): Career {
  return lookUpOwn(careers, officer) ?? NEW_CAREER;
}

export function recordIn({ records }: Casework, officer: string): OfficerRecord {
  return must(
    records.find(({ id }) => id === officer),
    `officer ${officer}`,
  );
}

export function editCase(play: CasePlay, recipe: (file: Draft<Case>) => void): void {
  play.edit(({ file }) => void recipe(file));
}

export function changeCareer(play: CasePlay, officer: string, changes: Partial<Career>): void {
  const career = { ...careerOf(play.world.file, officer), ...changes };
  editCase(play, ({ careers }) => Object.assign(careers, { [officer]: career }));
}

/** Returns how much it really changed by, which the cap may make less. */
export function changeBudget(play: CasePlay, by: number): number {
  const before = play.world.file.budget;
  const budget = Math.min(budgetCap(play.world.file), before + by);
  editCase(play, (file) => {
    file.budget = budget;
    must(file.history.at(-1)).budget = budget;
  });
  return budget - before;
}

export function changeEvidence(play: CasePlay, by: Partial<Evidence>, sign: 1 | -1 = 1): void {
  editCase(
    play,
    (file) => (file.evidence = mapEvidence((kind) => file.evidence[kind] + sign * (by[kind] ?? 0))),
  );
}

export function addToHistory(play: CasePlay, text: string, tone: Tone): void {
  editCase(play, ({ history }) => must(history.at(-1)).notes.push({ text, tone }));
}

/** Goes in the log, and in the history of the case. */
export function note(play: CasePlay, text: string, tone: Tone = 'plain'): void {
  play.emit('everyone', { type: 'outcome', text, tone });
  addToHistory(play, text, tone);
}
