import { BY_THE_BOOK, type DepartmentEvent } from '@stakeout/rules/department';
import { begin, type Game } from '../table/index.ts';
import { apply } from './apply.ts';
import { startBriefing } from './briefing.ts';
import { recordsOf } from './briefing/state.ts';
import { campaignMachine } from './campaign/machine.ts';
import { notation } from './chat-dice.ts';
import { chronicle } from './chronicle.ts';
import { commands, setups, type DepartmentCommand, type DepartmentSetup } from './commands.ts';
import { missionMachine } from './mission-machine.ts';
import { mayReceive } from './pointing.ts';
import { roundMachine } from './round-machine.ts';
import { newSession } from './rpg/session.ts';
import { STANDING_TOPICS } from './standing-answers.ts';
import type { DepartmentState } from './state.ts';
import { swearIn } from './teams.ts';
import { view } from './view.ts';

export * from './briefing.ts';
export * from './officer-file.ts';
export { SESSION_LIMITS } from './rpg/commands.ts';
export { readSession, type SessionView } from './rpg/view.ts';
export type { DepartmentCommand } from './commands.ts';
export { STANDING_TOPICS } from './standing-answers.ts';
export type { DepartmentState } from './state.ts';
export { readScene, type DepartmentView, type Phase, type Step } from './view.ts';

export const department: Game<DepartmentState, DepartmentCommand, DepartmentEvent, DepartmentSetup> = {
  id: 'department',
  setups,
  commands,
  standingTopics: STANDING_TOPICS,
  chronicle,
  notation,
  mayReceive,
  start: (setup) => ({
    briefing: {
      ...startBriefing(setup),
      rules: { ...BY_THE_BOOK, penAndPaper: setup.mode === 'rpg' },
    },
    session: newSession(),
    campaign: begin(campaignMachine),
    signedOut: null,
    stage: begin(missionMachine),
    round: begin(roundMachine),
    board: null,
    holdsSecrets: false,
    paused: null,
  }),
  apply,
  assign: swearIn,
  view,
  characters: ({ board, briefing }) =>
    recordsOf(briefing)
      .map(({ id }) => id)
      .filter((id) => !board || id in board.models),
};
