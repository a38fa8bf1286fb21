import { memoize, must, sortBy } from '@stakeout/rules/core';
import {
  allInUnits,
  knownBoard,
  teamRunning,
  type Board,
  type Case,
  type Model,
  type PromptBody,
  type TeamId,
  type TurnRecord,
} from '@stakeout/rules/department';
import type { OpenPrompt, Scene, Token, Viewer } from '../table/index.ts';
import type { BriefingState } from './briefing/state.ts';
import type { DepartmentState } from './state.ts';
import { boardFor, promptFor } from './teams.ts';

export type Phase = 'fateRefresh' | 'npcActions' | 'initiative' | 'turns';

export type Step = DepartmentState['campaign']['value'];

interface Flow {
  /** Of the campaign turn. */
  readonly step: Step;
  /** Those at the station who are not yet done. */
  readonly working: readonly string[];
  /** Why the case was lost. */
  readonly reason: string;
  readonly stage: DepartmentState['stage']['value'];
  /** The officers who are not yet ready. */
  readonly deploying: readonly string[];
  readonly round: number;
  readonly phase: Phase;
  readonly holdsSecrets: boolean;
}

export interface DepartmentView extends Flow {
  readonly briefing: BriefingState;
  /** The GM's is the true board; everyone else's is the known one. */
  readonly board: Board | null;
  readonly prompts: readonly OpenPrompt<PromptBody>[];
}

type Sheet = Omit<Model, 'at' | 'facing'>;
type Situation = Omit<Board, 'rules' | 'terrain' | 'models' | 'initiative' | 'turn' | 'lastSeen'>;

/** One document for each part that changes on its own, so that a change resends little. */
interface Docs {
  readonly flow: Flow;
  readonly briefing: Omit<BriefingState, 'file'>;
  readonly file: Omit<Case, 'history'> | null;
  readonly [turn: `turn:${number}`]: TurnRecord;
  readonly prompts: DepartmentView['prompts'];
  readonly situation?: Situation;
  readonly terrain?: Board['terrain'];
  readonly turn?: Board['turn'];
  readonly lastSeen?: Board['lastSeen'];
  readonly [model: `model:${string}`]: Sheet;
}

const splitModel = memoize(({ at, facing, ...sheet }: Model): { token: Token; sheet: Sheet } => ({
  token: { ...at, facing },
  sheet,
}));

const splitBriefing = memoize(({ file: whole, ...briefing }: BriefingState) => {
  if (!whole) return { briefing, file: null };
  const { history, ...file } = whole;
  return { briefing, file, ...Object.fromEntries(history.map((turn, index) => [`turn:${index}`, turn])) };
});

function toScene(
  { briefing, campaign, stage, round, paused, holdsSecrets }: DepartmentState,
  board: Board | null,
): Scene {
  const phase = typeof round.value === 'string' ? round.value : 'turns';
  const flow: Flow = {
    step: campaign.value,
    ...campaign.context,
    stage: stage.value,
    deploying: stage.context.deploying,
    round: round.context.round,
    phase,
    holdsSecrets,
  };
  const always = {
    flow,
    ...splitBriefing(briefing),
    prompts: allInUnits(briefing.rules, paused?.prompts ?? []),
  };
  if (!board) return { tokens: {}, turnOrder: {}, docs: always };
  const { rules: _inBriefing, terrain, models, initiative, turn, lastSeen, ...situation } = board;
  const figures = sortBy(Object.values(models), ({ order }) => order);
  const sheets = Object.fromEntries(figures.map((model) => [`model:${model.id}`, splitModel(model).sheet]));
  return {
    tokens: Object.fromEntries(figures.map((model) => [model.id, splitModel(model).token])),
    turnOrder: Object.fromEntries(
      initiative.map(({ officer, goals }, order) => [officer, { order, score: goals }]),
    ),
    docs: { ...always, situation, terrain, turn, lastSeen, ...sheets } satisfies Docs,
  };
}

const trueScene = memoize((state: DepartmentState) => toScene(state, state.board));
const knownScene = memoize((state: DepartmentState) =>
  toScene(state, state.board && knownBoard(state.board)),
);

const teamScenes = memoize<DepartmentState, Map<TeamId | undefined, Scene>>(() => new Map());

function teamScene(state: DepartmentState, board: Board, team: TeamId | undefined): Scene {
  const { paused } = state;
  const prompts = paused?.prompts.map((prompt) => promptFor(must(board.match), team, prompt)) ?? [];
  return toScene({ ...state, paused: paused && { ...paused, prompts } }, boardFor(board, team));
}

/** A team shares what it knows. Outside a match all the players are one team, and onlookers know as much. */
export function view(state: DepartmentState, { role, characters }: Viewer): Scene {
  if (role === 'gm') return trueScene(state);
  if (!state.board?.match) return knownScene(state);
  const [team, scenes] = [teamRunning(state.board.match, characters), teamScenes(state)];
  const scene = scenes.get(team) ?? teamScene(state, state.board, team);
  scenes.set(team, scene);
  return scene;
}

function readBriefing(docs: Docs): BriefingState {
  const history: TurnRecord[] = [];
  for (let turn = docs['turn:0']; turn; turn = docs[`turn:${history.length}`]) history.push(turn);
  return { ...docs.briefing, file: docs.file && { ...docs.file, history } };
}

/** Puts a scene back together as a board that the rules can run on. */
export function readScene({ tokens, turnOrder, docs: documents }: Scene): DepartmentView {
  const docs = documents as unknown as Docs;
  const { flow, prompts, situation, terrain, turn = null, lastSeen = {} } = docs;
  const briefing = readBriefing(docs);
  if (!situation || !terrain) return { ...flow, briefing, prompts, board: null };
  const models = Object.entries(tokens).map(
    ([id, { x = 0, y = 0, facing = 0 }]) =>
      [id, { ...must(docs[`model:${id}`]), at: { x, y }, facing } as Model] as const,
  );
  const initiative = sortBy(Object.entries(turnOrder), ([, { order }]) => order).map(
    ([officer, { score }]) => ({ officer, goals: score }),
  );
  return {
    ...flow,
    briefing,
    prompts,
    board: {
      ...situation,
      rules: briefing.rules,
      terrain,
      turn,
      lastSeen,
      initiative,
      models: Object.fromEntries(models),
    },
  };
}
