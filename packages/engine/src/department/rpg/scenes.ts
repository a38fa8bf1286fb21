import { keysOf, lookUpOwn, must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  BOARD_SCENE,
  EDGES,
  embody,
  firstScene,
  fitOnto,
  generatedStage,
  isBackup,
  isNpc,
  isStanding,
  nextScene,
  npcId,
  officers,
  sceneOnBoard,
  SETTINGS,
  spreadApart,
  withModel,
  type Blueprint,
  type Board,
  type CastMember,
  type Deployed,
  type Setting,
} from '@stakeout/rules/department';
import { begin, type GameContext } from '../../table/index.ts';
import { deploymentOrderOf } from '../briefing.ts';
import type { CommandOf } from '../commands.ts';
import { toMission } from '../flow.ts';
import type { DepartmentState, Progress } from '../state.ts';
import { findMap, NO_SUCH_MAP } from '../maps/atlas.ts';
import { missionMachine } from '../mission-machine.ts';
import { wrongStage, type Outcome, type Request } from '../request.ts';
import { roundMachine } from '../round-machine.ts';
import { CITIES } from '../setting-up.ts';
import { toAll, toSession, withSession, wrongScene } from './session.ts';

function headed(state: DepartmentState, text: string): Progress {
  return { state, events: [toAll({ type: 'heading', text })] };
}

/** Whoever the team hires joins the cast, since the GM runs backup (Appendix I: NPCs). */
function hired(
  cast: readonly CastMember[],
  { id: slot, name, sex, profile, weapons, gear }: Deployed,
): CastMember {
  const id = npcId(`${slot}-${name}`.replaceAll(/\W/g, '-').slice(-70));
  const fresh = { id, name, sex, profile, weapons, gear, wounds: 0, known: true };
  return cast.find((member) => member.id === id) ?? { ...fresh, part: 'backup', humanity: 'human' };
}

export function openStory({ state, context }: Request): Outcome {
  const signed = wrongScene(state, 'open-story') ?? deploymentOrderOf(state.briefing, context.control);
  if (!signed.ok) return signed;
  const [{ order }, { cast, carried }] = [signed, state.session];
  const team = order.team
    .filter((each) => !isBackup(each))
    .map((each) => ({
      ...each,
      vitality: Math.max(0, each.profile.vitality - (lookUpOwn(carried.wounds, each.id) ?? 0)),
    }));
  const backup = order.team.filter(isBackup).map((each) => hired(cast, each));
  const opening = backup.reduce(
    (board, member) => withModel(board, embody(board, member, { x: 0, y: 0 })),
    firstScene(state.briefing.rules, order, team),
  );
  const budget = Math.max(0, order.budget - carried.spent);
  const board = { ...spreadApart(opening), budget, evidence: carried.evidence };
  const started = withSession(toSession(state, 'open-story'), { cast: [...new Set([...cast, ...backup])] });
  return headed({ ...started, board, signedOut: order }, 'The story begins');
}

/** Back to the lobby, to change officers or kit. */
export function closeStory({ state }: Request): Outcome {
  const problem = wrongScene(state, 'close-story');
  if (problem) return problem;
  const board = must(state.board);
  const wounds = officers(board)
    .filter(({ id }) => !isNpc(id))
    .map(({ id, profile, vitality }) => [id, profile.vitality - vitality] as const);
  const carried = {
    wounds: { ...state.session.carried.wounds, ...Object.fromEntries(wounds) },
    spent: must(state.signedOut).budget - board.budget,
    evidence: board.evidence,
  };
  const closed = withSession(toSession(state, 'close-story'), { carried, tests: [] });
  return headed({ ...closed, board: null, signedOut: null }, 'Back at the station');
}

export function newScene({ state }: Request, { title }: CommandOf<'new-scene'>): Outcome {
  return (
    wrongScene(state, 'narrate') ??
    headed({ ...withSession(state, { title }), board: nextScene(must(state.board)) }, title || 'A new scene')
  );
}

function fitForAction(board: Board): string[] {
  return officers(board)
    .filter((officer) => isStanding(officer) && !isBackup(officer))
    .map(({ id }) => id);
}

function actionProblem(state: DepartmentState, type: 'start-fight' | 'lay-board'): Refusal | undefined {
  return (
    wrongScene(state, type) ??
    (fitForAction(must(state.board)).length > 0
      ? undefined
      : refuse('Every officer is down. Give one some Vitality first.'))
  );
}

export function startFight({ state }: Request): Outcome {
  return (
    actionProblem(state, 'start-fight') ??
    headed(
      toMission(toSession(state, 'start-fight'), { type: 'start-mission', team: [] }),
      'A fight breaks out',
    )
  );
}

function laidOut(
  state: DepartmentState,
  type: 'start-mission' | 'reroll-board',
  place: Setting | Blueprint,
  { dice }: GameContext,
): Outcome {
  const [edge, seed] = [must(EDGES[dice('deploy-edge', EDGES.length) - 1]), dice('city', CITIES)];
  const before = must(state.board);
  const open = (stage: Board, title: string): Progress => {
    const board = sceneOnBoard(before, stage);
    return headed({ ...toMission(state, { type, team: fitForAction(board) }), board }, title);
  };
  if (typeof place === 'string')
    return open(generatedStage(before.rules, place, seed, edge), SETTINGS[place]);
  const fitted = fitOnto(place, BOARD_SCENE, before.rules, { seed, edge }, (stage) =>
    open(stage, place.name),
  );
  return fitted.ok ? fitted.value : fitted;
}

export function layBoard({ state, context }: Request, command: CommandOf<'lay-board'>): Outcome {
  const problem = actionProblem(state, 'lay-board');
  if (problem) return problem;
  if (command.map !== undefined) {
    const map = findMap(state.briefing.atlas, command.map);
    return map ? laidOut(toSession(state, 'lay-board'), 'start-mission', map, context) : NO_SUCH_MAP;
  }
  const settings = keysOf(SETTINGS);
  const setting = command.setting ?? must(settings[context.dice('setting', settings.length) - 1]);
  return laidOut(toSession(state, 'lay-board'), 'start-mission', setting, context);
}

export function relayBoard({ state, context }: Request): Outcome {
  if (state.board?.terrain.drawn) return refuse('This board is your own. End the scene to lay out another.');
  return (
    wrongStage(state, { type: 'reroll-board', team: [] }) ??
    laidOut(state, 'reroll-board', state.board?.terrain.setting === 'club' ? 'club' : 'street', context)
  );
}

export function endScene(state: DepartmentState): Progress {
  const ended = withSession(toSession(state, 'end-scene'), { directed: [] });
  const board = nextScene(must(state.board));
  return headed(
    { ...ended, board, stage: begin(missionMachine), round: begin(roundMachine) },
    'The dust settles',
  );
}
