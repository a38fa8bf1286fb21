import {
  keysOf,
  minBy,
  must,
  range,
  refuse,
  rollDie,
  type Procedure,
  type Refusal,
} from '../../core/index.ts';
import { EVIDENCE, type Evidence, type EvidenceType } from '../board.ts';
import type { GoalRoll, Modifier, Purpose } from '../dice/checks.ts';
import { iapForExceeding } from '../internal-affairs.ts';
import { intimidationTarget } from '../interviews.ts';
import { missionOf } from '../missions/index.ts';
import type { OfficerRecord } from '../cast/officers.ts';
import { poolOf, withModifiers, type Basis } from '../dice/pools.ts';
import { SKILLS } from '../cast/profiles.ts';
import { hasTrait, type Circumstance } from '../cast/traits.ts';
import {
  careerOf,
  changeBudget,
  changeCareer,
  changeEvidence,
  describeEvidence,
  editCase,
  finaleOf,
  mapEvidence,
  shortfall,
  totalOf,
  type Case,
  type CasePlay,
  type Casework,
  type Outcome,
  type Prisoner,
} from './case.ts';
import type { Target, Verdict } from '../dice/goals.ts';

/** Nobody waits on anybody at the station, so an action makes all its choices up front. */
export type StationAction =
  | {
      readonly type: 'interrogate';
      readonly prisoner: string;
      /** A data bank takes Process Evidence, whatever this says. */
      readonly skill: 'question' | 'intimidate';
      /** What to take from a major suspect, point by point. Beyond these, whatever the finale lacks most. */
      readonly wants?: readonly EvidenceType[] | undefined;
    }
  | { readonly type: 'combine'; readonly recipe: RecipeId }
  | { readonly type: 'ask-for-budget'; readonly skill: 'negotiate' | 'bureaucracy' }
  | { readonly type: 'heal'; readonly points: number }
  | { readonly type: 'by-the-book'; readonly colleague: string };

interface Thrown {
  readonly verdict: Verdict;
  readonly goals: number;
}

/** One action, before its price is known. */
export interface Errand {
  readonly title: string;
  /** The same, as it follows the officer's name in the log. */
  readonly deed: string;
  readonly roll?: GoalRoll;
  readonly target?: Target;
  /** What each verdict comes to. */
  readonly stakes: Readonly<Partial<Record<Verdict, string>>>;
  /** On top of the action's own price. */
  readonly budget?: number;
  readonly resolve: (
    play: CasePlay,
    thrown: Thrown,
  ) => Procedure<Omit<Outcome, 'faces'>> | Omit<Outcome, 'faces'>;
}

/** The Investigation Campaign: Combine/Change Evidence. */
export const RECIPES = {
  financial: { people: 2 },
  physical: { place: 2 },
  electronic: { people: 1, financial: 1 },
} as const satisfies Partial<Record<EvidenceType, Partial<Evidence>>>;
export type RecipeId = keyof typeof RECIPES;

const COMBINING = { tn: 3, threshold: 5 };
const ASKING = { tn: 2, threshold: 5 };

/** Bills to Pay counts only in the field. */
function stationRoll(
  { rules, file }: Casework,
  officer: OfficerRecord,
  purpose: Purpose,
  basis: Basis,
  { about, bonus = [] }: { about?: Prisoner; bonus?: readonly Modifier[] } = {},
): GoalRoll {
  const traits = officer.profile.traits.filter((trait) => trait !== 'bills-to-pay');
  const isFabricant = about?.humanity === 'fabricant';
  const circumstances: Partial<Record<Circumstance, boolean>> = about
    ? {
        fabricant: isFabricant,
        'calm-fabricant': isFabricant,
        human: !isFabricant,
        'opposite-sex': about.sex !== officer.sex,
      }
    : {};
  const label = 'skill' in basis ? SKILLS[basis.skill].name : 'Logic';
  const roller = { id: officer.id, profile: { ...officer.profile, traits } };
  return withModifiers(
    poolOf(
      { rules, prime: file.prime },
      roller,
      purpose,
      label,
      basis,
      (when) => circumstances[when] === true,
    ),
    [
      ...bonus,
      {
        label: 'Fabricant Crimes',
        dice: purpose === 'process-evidence' && hasTrait(officer, 'fabricant-crimes') ? 1 : 0,
      },
      { label: 'Fresh Recruit', dice: hasTrait(officer, 'fresh-recruit') ? -1 : 0 },
    ],
  );
}

/** A fabricant officer gets one more for each incident. */
function iapFor(officer: OfficerRecord, points: number): number {
  return points + (hasTrait(officer, 'fabricant') ? 1 : 0);
}

function charge(play: CasePlay, { id }: OfficerRecord, points: number, why: string): Omit<Outcome, 'faces'> {
  changeCareer(play, id, { iap: careerOf(play.world.file, id).iap + points });
  return { text: `${why}: ${points} IAP.`, tone: 'bad' };
}

function hasTaken({ aftermath }: Case, { id }: OfficerRecord, action: StationAction['type']): boolean {
  return aftermath.entries.some((entry) => entry.officer === id && entry.action === action);
}

/** What a major suspect from the last mission can give. A finale lists nothing, so there it is anything. */
export function yieldsOfMajor({ history }: Case): readonly EvidenceType[] {
  const { yields } = missionOf({ mission: must(history.at(-1)?.mission) });
  return yields.length > 0 ? yields : keysOf(EVIDENCE);
}

/** How much evidence a major suspect gives on a pass. */
export function answersAt(goals: number): number {
  return Math.max(1, goals - 3);
}

/** Point by point: what was asked for, and then what the finale lacks most, the rarer kinds first. */
export function answersFrom(file: Case, points: number, wants: readonly EvidenceType[] = []): EvidenceType[] {
  const lacking = shortfall(file.evidence, finaleOf(file).cost);
  const rarestFirst = keysOf(EVIDENCE)
    .filter((kind) => yieldsOfMajor(file).includes(kind))
    .toReversed();
  return range(0, points - 1).reduce<EvidenceType[]>((taken, point) => {
    const left = (kind: EvidenceType): number => lacking[kind] - taken.filter((each) => each === kind).length;
    return taken.concat(wants[point] ?? must(minBy(rarestFirst, (kind) => -left(kind))));
  }, []);
}

/** The Investigation Campaign: Interrogate Suspect, Scan Fabricant Data Bank. */
export function interrogate(
  work: Casework,
  officer: OfficerRecord,
  action: Extract<StationAction, { type: 'interrogate' }>,
): Errand | Refusal {
  const prisoner = work.file.aftermath.prisoners.find(({ id }) => id === action.prisoner);
  if (!prisoner) return refuse('No such prisoner is in the cells.');
  const { id, name, rank, isDataBank } = prisoner;
  if (prisoner.tried) return refuse(`${name} has been ${isDataBank ? 'scanned' : 'interrogated'} already.`);
  const stray = action.wants?.find((kind) => !yieldsOfMajor(work.file).includes(kind));
  if (stray) return refuse(`That mission yields no ${EVIDENCE[stray]} evidence.`);
  const skill = isDataBank ? 'process-evidence' : action.skill;
  const iap = iapFor(officer, skill === 'intimidate' ? 2 : 1);
  return {
    title: `${isDataBank ? 'Scan' : SKILLS[skill].name} ${name}`,
    deed: isDataBank
      ? `scans the data bank of ${name}`
      : `${skill === 'intimidate' ? 'leans on' : 'questions'} ${name}`,
    roll: stationRoll(work, officer, skill, { skill }, { about: prisoner }),
    target: intimidationTarget(prisoner),
    stakes: {
      failed: 'nothing',
      passed: rank === 'major' ? '1 evidence for each goal over 3, and at least 1' : '1 People or Place',
      exceeded: isDataBank ? 'the data is lost' : `${iap} IAP`,
    },
    *resolve(play, { verdict, goals }) {
      editCase(
        play,
        ({ aftermath }) => (must(aftermath.prisoners.find((each) => each.id === id)).tried = true),
      );
      if (verdict === 'exceeded' && !isDataBank) return charge(play, officer, iap, 'Went too far');
      if (verdict !== 'passed') return { text: 'Nothing of use.', tone: 'plain' };
      const kinds: EvidenceType[] =
        rank === 'major'
          ? answersFrom(play.world.file, answersAt(goals), action.wants)
          : [(yield* rollDie('evidence-type')) <= 3 ? 'people' : 'place'];
      const gained = mapEvidence((kind) => kinds.filter((each) => each === kind).length);
      changeEvidence(play, gained);
      return { text: `+${describeEvidence(gained)}.`, tone: 'good' };
    },
  };
}

export function combine(work: Casework, officer: OfficerRecord, recipe: RecipeId): Errand | Refusal {
  const parts = RECIPES[recipe];
  const lacking = shortfall(work.file.evidence, parts);
  if (totalOf(lacking) > 0)
    return refuse(
      `It takes ${describeEvidence(parts)}, and the case is short of ${describeEvidence(lacking)}.`,
    );
  const bonus = [{ label: 'Family', dice: hasTrait(officer, 'family') ? 2 : 0 }];
  return {
    title: `Combine ${describeEvidence(parts)} into ${EVIDENCE[recipe]}`,
    deed: `tries to make ${EVIDENCE[recipe]} evidence out of ${describeEvidence(parts)}`,
    roll: stationRoll(work, officer, 'process-evidence', { skill: 'process-evidence' }, { bonus }),
    target: COMBINING,
    stakes: {
      failed: 'nothing changes',
      passed: `1 ${EVIDENCE[recipe]}`,
      exceeded: 'both points are destroyed',
    },
    resolve(play, { verdict }) {
      if (verdict === 'failed') return { text: 'No luck, and nothing is lost.', tone: 'plain' };
      changeEvidence(play, parts, -1);
      if (verdict === 'exceeded') return { text: 'Both points are destroyed.', tone: 'bad' };
      changeEvidence(play, { [recipe]: 1 });
      return { text: `+1 ${EVIDENCE[recipe]}.`, tone: 'good' };
    },
  };
}

/** The Investigation Campaign: Ask For More Budget. */
export function askForBudget(
  work: Casework,
  officer: OfficerRecord,
  skill: 'negotiate' | 'bureaucracy',
): Errand | Refusal {
  if (hasTaken(work.file, officer, 'ask-for-budget'))
    return refuse(`${officer.name} has asked already this turn.`);
  const iapAt = (goals: number): number => iapFor(officer, iapForExceeding(goals, ASKING, 'question'));
  return {
    title: 'Ask for Budget',
    deed: 'asks for more Budget',
    roll: stationRoll(work, officer, 'task', { skill }),
    target: ASKING,
    stakes: {
      failed: 'nothing',
      passed: '1 Budget for each goal',
      exceeded: `${iapAt(ASKING.threshold + 1)} IAP or more`,
    },
    resolve(play, { verdict, goals }) {
      if (verdict === 'failed') return { text: 'Turned down.', tone: 'plain' };
      if (verdict === 'exceeded') return charge(play, officer, iapAt(goals), 'Pushed too hard');
      const gained = changeBudget(play, goals);
      return { text: `+${gained} Budget${gained < goals ? ', which reaches the cap' : ''}.`, tone: 'good' };
    },
  };
}

export function heal({ file }: Casework, { id, name }: OfficerRecord, points: number): Errand | Refusal {
  const { wounds } = careerOf(file, id);
  if (points > wounds)
    return refuse(wounds === 0 ? `${name} is unhurt.` : `${name} has lost only ${wounds} Vitality.`);
  return {
    title: 'Heal',
    deed: 'sees the doctor',
    budget: points,
    stakes: { passed: `${points} Vitality` },
    resolve(play) {
      changeCareer(play, id, { wounds: wounds - points });
      return { text: `+${points} Vitality.`, tone: 'good' };
    },
  };
}

/** Character Creation: By the Book. */
export function byTheBook(work: Casework, officer: OfficerRecord, id: string): Errand | Refusal {
  if (!hasTrait(officer, 'by-the-book')) return refuse('It takes By the Book.');
  if (hasTaken(work.file, officer, 'by-the-book')) return refuse('It can be done once a turn.');
  const [colleague, { iap }] = [work.records.find((record) => record.id === id), careerOf(work.file, id)];
  if (!colleague || iap === 0) return refuse('That officer has no IAP.');
  return {
    title: `Do ${colleague.name}’s paperwork`,
    deed: id === officer.id ? 'catches up on paperwork' : `does ${colleague.name}’s paperwork`,
    roll: stationRoll(work, officer, 'task', { attribute: 'logic' }),
    stakes: { passed: '1 IAP less for each goal' },
    resolve(play, { goals }) {
      const cleared = Math.min(iap, goals);
      changeCareer(play, id, { iap: iap - cleared });
      return cleared > 0
        ? { text: `−${cleared} IAP.`, tone: 'good' }
        : { text: 'It all stands.', tone: 'plain' };
    },
  };
}
