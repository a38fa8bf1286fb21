import { sum } from '../../core/index.ts';
import { D4, D8, sidesOf } from '../rolling/dice.ts';
import { PARTS, withPart, type PartId } from '../gadgets/parts.ts';
import type { House } from '../house.ts';
import { newSynthesis } from '../psyche/gauge.ts';
import { PLAIN_SHEET, type Sheet, type Trait } from '../sheets.ts';
import type { Figure } from '../world.ts';
import { allowanceOf, drawAll, type Loadout } from './loadout.ts';
import { schoolingProblem, trainingsOf, type Schooling } from './training.ts';

export const LOOKS = ['bob', 'crop', 'bun', 'curls', 'hat', 'none'] as const;
export const HIGHEST_STARTING_RANK = 3;
export type AnyTrait = Trait | 'barrier';

export interface Identity {
  readonly firstName: string;
  /** What the table calls them. */
  readonly name: string;
  /** For the printed sheet. At the table, it is whoever picks the agent. */
  readonly player: string;
  readonly role: string;
  readonly pitch: string;
  readonly backStory: string;
  readonly look: (typeof LOOKS)[number];
}

/** Character creation: every choice of the ten steps. */
export interface AgentBuild extends Identity, Schooling, Pick<Sheet, 'setbacks' | 'hand'> {
  readonly lowered: AnyTrait | null;
  readonly raised: AnyTrait | null;
  /** The more influential comes first. */
  readonly aspects: readonly [string, string] | null;
  readonly loadout: Loadout;
  readonly part: PartId | null;
}

/** What lasts of an agent from one mission, or one table, to the next. */
export type Career = Pick<Figure, 'sheet' | 'synthesis' | 'whispers' | 'wounds' | 'notes'>;

export const BLANK_AGENT: AgentBuild = {
  firstName: '',
  name: '',
  player: '',
  role: '',
  pitch: '',
  backStory: '',
  look: 'crop',
  hand: 'right',
  lowered: null,
  raised: null,
  aspects: null,
  loadout: [],
  part: null,
  skills: {},
  specialties: {},
  particulars: [],
  setbacks: [],
};

export function agentName({ firstName, name }: Identity): string {
  return `${firstName} ${name}`.trim();
}

/** R14: 12, with 3 for no cyber-part, 2 for a second Setback and 2 for an Enemy. */
export function skillBudget({ part, setbacks }: AgentBuild): { label: string; points: number }[] {
  return [
    { label: 'to start', points: 12 },
    { label: 'unaugmented', points: part ? 0 : 3 },
    { label: 'second Setback', points: setbacks.length > 1 ? 2 : 0 },
    { label: 'Enemy', points: setbacks.some(({ kind }) => kind === 'enemy') ? 2 : 0 },
  ].filter(({ points }) => points > 0);
}

export function skillPoints(house: House, build: AgentBuild): { spent: number; total: number } {
  return {
    spent: sum(trainingsOf(house, build).map(({ rank }) => rank)),
    total: sum(skillBudget(build).map(({ points }) => points)),
  };
}

/** The agent on their first day, before drawing any gear. R13: Barrier takes part in the swap. */
export function firstDay({ startingWhispers }: House, build: AgentBuild): Career {
  const { lowered, raised, skills, specialties, particulars, setbacks, hand, aspects } = build;
  let sheet: Sheet = { ...PLAIN_SHEET, skills, specialties, particulars, setbacks, hand };
  for (const [trait, die] of [[lowered, D4] as const, [raised, D8] as const]) {
    if (trait === 'barrier') sheet = { ...sheet, barrier: sidesOf(die) };
    else if (trait) sheet = { ...sheet, traits: { ...sheet.traits, [trait]: die } };
  }
  const part = PARTS.find(({ id }) => id === build.part);
  return {
    sheet: part ? withPart(sheet, part) : sheet,
    synthesis: aspects && newSynthesis(...aspects),
    whispers: startingWhispers,
    wounds: {},
    notes: '',
  };
}

export type BuildStep = 'name' | 'traits' | 'synthesis' | 'gear' | 'part' | 'skills' | 'setbacks';

function traitsProblem({ lowered, raised }: AgentBuild): string | undefined {
  if ((lowered === null) !== (raised === null))
    return 'One Trait goes down to D4 as another goes up to D8. Choose both, or neither.';
  return lowered !== null && lowered === raised ? 'The swap is between two different Traits.' : undefined;
}

function aspectsProblem({ aspects }: AgentBuild): string | undefined {
  const [first, second] = aspects?.map((aspect) => aspect.trim().toLowerCase()) ?? [];
  return aspects && (!first || !second || first === second) ? 'Name two different Aspects.' : undefined;
}

function skillsProblem(house: House, build: AgentBuild): string | undefined {
  const high = trainingsOf(house, build).find(({ rank }) => rank > HIGHEST_STARTING_RANK);
  const { spent, total } = skillPoints(house, build);
  return (
    schoolingProblem(house, build) ??
    (high && `${high.name} starts at rank ${HIGHEST_STARTING_RANK} at most.`) ??
    (spent > total ? `These Skills cost ${spent} points, and there are ${total}.` : undefined)
  );
}

function setbacksProblem({ setbacks }: AgentBuild): string | undefined {
  const [first, second, third] = setbacks;
  if (!first) return 'Pick a Setback. Nobody is perfect.';
  if (third) return 'An agent starts with one Setback, or two.';
  if (setbacks.some(({ kind, detail }) => kind === 'custom' && detail.trim() === ''))
    return 'Name your own Setback.';
  return first.kind === second?.kind && first.kind !== 'custom' ? 'Pick two different Setbacks.' : undefined;
}

/** What is wrong at each step, if anything. `score` is the team's Requisition, which a newcomer takes (R15). */
export function judgeAgent(
  house: House,
  build: AgentBuild,
  score: number,
): { step: BuildStep; reason: string }[] {
  const isBody = PARTS.some(({ id, kind }) => id === build.part && kind === 'body');
  const reasons: [BuildStep, string | undefined][] = [
    ['name', build.name.trim() === '' ? 'Give the agent a surname.' : undefined],
    ['traits', traitsProblem(build)],
    ['synthesis', aspectsProblem(build)],
    ['gear', drawAll(allowanceOf(house, build, score), build.loadout).problems[0]],
    ['part', isBody ? 'Nobody starts with a full cyborg body.' : undefined],
    ['skills', skillsProblem(house, build)],
    ['setbacks', setbacksProblem(build)],
  ];
  return reasons.flatMap(([step, reason]) => (reason === undefined ? [] : [{ step, reason }]));
}
