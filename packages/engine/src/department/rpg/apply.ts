import { refuse, type Refusal } from '@stakeout/rules/core';
import { isBriefingCommand } from '../briefing/commands.ts';
import type { DepartmentCommand } from '../commands.ts';
import { waiting } from '../playing.ts';
import { GM_ONLY, type Outcome, type Request } from '../request.ts';
import { callTest, cancelTest, rollTest } from './called-tests.ts';
import { addNpc, bringNpcOn, editNpc, removeNpc, takeNpcOff } from './casting.ts';
import type { SessionCommand } from './commands.ts';
import { directNpc, endNpcPhase, nameCover, nameRange, rollNpcTables } from './directing.ts';
import { awardIap, judgeReferral, setThresholds } from './internal-affairs.ts';
import { closeStory, endScene, layBoard, newScene, openStory, relayBoard, startFight } from './scenes.ts';
import { isPenAndPaper, wrongScene } from './session.ts';

/** These leave the scene alone, so they need not wait for a player's answer. */
const PAPERWORK: ReadonlySet<SessionCommand['type']> = new Set([
  'add-npc',
  'call-test',
  'cancel-test',
  'award-iap',
  'judge-referral',
  'set-thresholds',
]);

function sessionProblem({ state, actor }: Request, { type }: SessionCommand): Refusal | undefined {
  if (!isPenAndPaper(state)) return refuse('This is not a pen-and-paper game.', 'not-now');
  if (actor.role !== 'gm' && type !== 'roll-test') return GM_ONLY;
  return PAPERWORK.has(type) ? undefined : waiting(state);
}

export function applySession(request: Request, command: SessionCommand): Outcome {
  const problem = sessionProblem(request, command);
  if (problem) return problem;
  switch (command.type) {
    case 'open-story':
      return openStory(request);
    case 'close-story':
      return closeStory(request);
    case 'new-scene':
      return newScene(request, command);
    case 'start-fight':
      return startFight(request);
    case 'lay-board':
      return layBoard(request, command);
    case 'end-scene':
      return wrongScene(request.state, 'end-scene') ?? endScene(request.state);
    case 'add-npc':
      return addNpc(request, command);
    case 'edit-npc':
      return editNpc(request, command);
    case 'remove-npc':
      return removeNpc(request, command);
    case 'bring-on':
      return bringNpcOn(request, command);
    case 'take-off':
      return takeNpcOff(request, command);
    case 'npc-order':
      return directNpc(request, command);
    case 'roll-npc-tables':
      return rollNpcTables(request);
    case 'end-npc-phase':
      return endNpcPhase(request, command);
    case 'name-range':
      return nameRange(request, command);
    case 'name-cover':
      return nameCover(request, command);
    case 'call-test':
      return callTest(request, command);
    case 'cancel-test':
      return cancelTest(request, command);
    case 'roll-test':
      return rollTest(request, command);
    case 'award-iap':
      return awardIap(request.state, command);
    case 'judge-referral':
      return judgeReferral(request, command);
    case 'set-thresholds':
      return setThresholds(request, command);
  }
}

/** What becomes of an ordinary command at a pen-and-paper table, if anything different. */
export function intercept(request: Request, command: DepartmentCommand): Outcome | undefined {
  const { state, actor } = request;
  if (!isPenAndPaper(state)) return undefined;
  if (isBriefingCommand(command)) return wrongScene(state, 'outfit');
  if (command.type === 'start-mission') return refuse('The GM starts a pen-and-paper game.', 'not-now');
  if (command.type === 'reroll-board') return actor.role === 'gm' ? relayBoard(request) : GM_ONLY;
  if (command.type === 'gm-override' && command.override.what === 'iap')
    return refuse('IAP is the whole team’s in a pen-and-paper game.');
  const needsBoard = command.type === 'gm-move' || command.type === 'gm-hide';
  return needsBoard && state.session.scene.value !== 'board' ? refuse('This scene has no board.') : undefined;
}
