import {
  changedKeys,
  holdTheSame,
  memoize,
  memoizeRecent,
  must,
  projection,
  sortBy,
} from '@stakeout/rules/core';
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
import { atlasDocs, readAtlas } from './maps/table.ts';
import { sessionDocs } from './rpg/view.ts';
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
  readonly briefing: Omit<BriefingState, 'file' | 'atlas'>;
  readonly file: Omit<Case, 'history'> | null;
  readonly [turn: `turn:${number}`]: TurnRecord;
  readonly prompts: DepartmentView['prompts'];
  readonly situation?: Situation;
  readonly terrain?: Board['terrain'];
  readonly turn?: Board['turn'];
  readonly lastSeen?: Board['lastSeen'];
  readonly [model: `model:${string}`]: Sheet;
}

const sheetOf = memoizeRecent(({ at: _at, facing: _facing, ...sheet }: Model): Sheet => sheet);

/** Whether nothing differs but what is under this key. */
function differOnlyIn<Value extends object>(key: keyof Value, before: Value, after: Value): boolean {
  const changed = changedKeys(before as Scene['docs'], after as Scene['docs']);
  return changed?.every((each) => each === key) ?? false;
}

/** Each kind of viewer has its own, so that one's last scene is what its next is drawn from. */
function drawing(isGm: boolean): (state: DepartmentState, board: Board) => Scene {
  const tokensOf = projection({
    value: ({ at: { x, y }, facing }: Model): Token => ({ x, y, facing }),
    isAlike: (a, b) => a.x === b.x && a.y === b.y && a.facing === b.facing,
  });
  const sheetsOf = projection({ key: (id) => `model:${id}`, value: sheetOf, isAlike: holdTheSame });
  type Drawn = { state: DepartmentState; board: Board } & Record<'sheets' | 'docs', Scene['docs']>;
  const latest = new WeakMap<Board['terrain'], Drawn>();
  return (state, board) => {
    const { models, terrain, initiative } = board;
    const sheets = sheetsOf(models, terrain);
    let last = latest.get(terrain);
    if (
      last?.sheets !== sheets ||
      !differOnlyIn('board', last.state, state) ||
      !differOnlyIn('models', last.board, board)
    )
      latest.set(
        terrain,
        (last = {
          state,
          board,
          sheets,
          docs: { ...sheets, ...tableDocs(state, isGm), ...boardDocs(board) },
        }),
      );
    return { tokens: tokensOf(models, terrain), turnOrder: slotsOf(initiative), docs: last.docs };
  };
}

const [drawForGm, drawForPlayers] = [drawing(true), drawing(false)];

const splitBriefing = memoize(({ file: whole, atlas: _apart, ...briefing }: BriefingState) => {
  if (!whole) return { briefing, file: null };
  const { history, ...file } = whole;
  return { briefing, file, ...Object.fromEntries(history.map((turn, index) => [`turn:${index}`, turn])) };
});

const slotsOf = memoize((initiative: Board['initiative']) =>
  Object.fromEntries(initiative.map(({ officer, goals }, order) => [officer, { order, score: goals }])),
);

function tableDocs(state: DepartmentState, isGm: boolean): Scene['docs'] {
  const { briefing, campaign, stage, round, paused, holdsSecrets } = state;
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
  const prompts = allInUnits(briefing.rules, paused?.prompts ?? []);
  return {
    flow,
    prompts,
    ...splitBriefing(briefing),
    ...atlasDocs(state, isGm),
    ...sessionDocs(state, isGm),
  };
}

function boardDocs(board: Board): Partial<Docs> {
  const {
    rules: _inBriefing,
    terrain,
    models: _apart,
    initiative: _slots,
    turn,
    lastSeen,
    ...situation
  } = board;
  return { situation, terrain, turn, lastSeen };
}

function toScene(state: DepartmentState, board: Board | null, isGm: boolean): Scene {
  if (!board) return { tokens: {}, turnOrder: {}, docs: tableDocs(state, isGm) };
  return (isGm ? drawForGm : drawForPlayers)(state, board);
}

const trueScene = memoizeRecent((state: DepartmentState) => toScene(state, state.board, true));
const knownScene = memoizeRecent((state: DepartmentState) =>
  toScene(state, state.board && knownBoard(state.board), false),
);

const teamScenes = memoizeRecent<DepartmentState, Map<TeamId | undefined, Scene>>(() => new Map());

function teamScene(state: DepartmentState, board: Board, team: TeamId | undefined): Scene {
  const { paused } = state;
  const prompts = paused?.prompts.map((prompt) => promptFor(must(board.match), team, prompt)) ?? [];
  return toScene({ ...state, paused: paused && { ...paused, prompts } }, boardFor(board, team), false);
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

function readBriefing(docs: Docs): Omit<BriefingState, 'atlas'> {
  const history: TurnRecord[] = [];
  for (let turn = docs['turn:0']; turn; turn = docs[`turn:${history.length}`]) history.push(turn);
  return { ...docs.briefing, file: docs.file && { ...docs.file, history } };
}

/** Puts a scene back together as a board that the rules can run on. */
export function readScene({ tokens, turnOrder, docs: documents }: Scene): DepartmentView {
  const docs = documents as unknown as Docs;
  const { flow, prompts, situation, terrain, turn = null, lastSeen = {} } = docs;
  const briefing = { ...readBriefing(docs), atlas: readAtlas(documents) };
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
