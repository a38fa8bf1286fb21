import {
  caseworkOf,
  readScene,
  readSession,
  type DepartmentCommand,
  type DepartmentView,
} from '@stakeout/engine/department';
import type { OpenPrompt, Partner, TableView } from '@stakeout/engine/table';
import { must } from '@stakeout/rules/core';
import {
  isBackup,
  isStanding,
  leaderOf,
  modelOf,
  officerOf,
  officers,
  planTest,
  postBattleQueue,
  type Board,
  type CalledTest,
  type Order,
  type PromptBody,
} from '@stakeout/rules/department';
import { answer } from './answers.ts';
import { recover } from './campaign/post-battle.ts';
import { bestStationAction } from './campaign/station.ts';
import { fightItOut } from './melee.ts';
import { keepWatch } from './nightclub.ts';
import { bestExtraDice, firstOf } from './orders.ts';
import { chooseOrder, isDragging, playbookOf, recovery } from './tactics.ts';

/** What the table is waiting for from this seat. */
type Duty =
  | { readonly to: 'answer'; readonly prompt: OpenPrompt<PromptBody> }
  | { readonly to: 'roll'; readonly test: CalledTest }
  | { readonly to: 'deploy' | 'work'; readonly team: string[] }
  | { readonly to: 'recover' | 'play'; readonly officer: string };

function isPersons({ table: { control, bots } }: TableView, officer: string): boolean {
  const holder = control[leaderOf(officer)];
  return holder !== undefined && !bots[holder];
}

function dutyOf(view: TableView, scene: DepartmentView): Duty | undefined {
  const { stage, step, deploying, working, prompts, board, briefing } = scene;
  const isMine = (officer: string): boolean => view.table.control[leaderOf(officer)] === view.table.me;
  if (prompts.length > 0) {
    const prompt = prompts.find(({ of }) => isMine(of));
    return prompt && { to: 'answer', prompt };
  }
  const test = 'session' in view.docs && readSession(view.docs).tests.find(({ by }) => isMine(by));
  if (test) return { to: 'roll', test };
  if (stage === 'deployment' && deploying.some(isMine))
    return { to: 'deploy', team: deploying.filter(isMine) };
  if (stage === 'playing' && board?.turn && isMine(board.turn.officer))
    return { to: 'play', officer: board.turn.officer };
  if (step === 'postBattle') {
    const officer = postBattleQueue(must(caseworkOf(briefing))).find(isMine);
    return officer === undefined ? undefined : { to: 'recover', officer };
  }
  return step === 'station' && working.some(isMine)
    ? { to: 'work', team: working.filter(isMine) }
    : undefined;
}

function passing(duty: Duty, { briefing }: DepartmentView): DepartmentCommand {
  switch (duty.to) {
    case 'answer':
      return { type: 'answer', ticket: duty.prompt.ticket, option: duty.prompt.fallback };
    case 'roll':
      return { type: 'roll-test', id: duty.test.id, extraDice: 0 };
    case 'deploy':
      return { type: 'ready', officers: duty.team };
    case 'work':
      return { type: 'station-done', officers: duty.team, done: true };
    case 'recover':
      return recover(must(caseworkOf(briefing)), duty.officer);
    case 'play':
      return { type: 'end-turn', officer: duty.officer };
  }
}

function reply({ board, briefing }: DepartmentView, prompt: OpenPrompt<PromptBody>): string {
  if (prompt.options.includes('withdraw')) return 'withdraw';
  return playbookOf(briefing).answer?.(must(board), prompt) ?? answer(must(board), briefing.file, prompt);
}

/** People have the first pick of the prisoners and the evidence. A bot then takes its one free action. */
function work(view: TableView, scene: DepartmentView, team: string[]): DepartmentCommand | undefined {
  const casework = must(caseworkOf(scene.briefing));
  const isFresh = (officer: string): boolean =>
    !casework.file.aftermath.entries.some((entry) => entry.officer === officer);
  if (scene.working.some((officer) => isPersons(view, officer) && isFresh(officer))) return undefined;
  return bestStationAction(casework, team.filter(isFresh), 0) ?? passing({ to: 'work', team }, scene);
}

function orderFor(board: Board, round: number, isLed: boolean): Order | undefined {
  const officer = officerOf(board, must(board.turn).officer);
  if (board.match || board.rules.penAndPaper) return recovery(board, officer) ?? fightItOut(board, officer);
  if (!isLed) return chooseOrder(board, round);
  // While a person is playing, it is for them to say that the mission has gone on too long.
  const plan = board.mission === 'the-nightclub' ? keepWatch : playbookOf(board).order;
  return recovery(board, officer) ?? plan(board, officer);
}

function play(view: TableView, { board: shown, round }: DepartmentView): Order | string | undefined {
  const board = must(shown);
  const isLed = officers(board).some(
    (each) => isStanding(each) && !isBackup(each) && isPersons(view, each.id),
  );
  // With nobody to call it off, they would play on for ever.
  return !isLed && !board.match && !board.rules.penAndPaper && isDragging(board, round)
    ? 'The mission is going nowhere. Take over its officer, or play this turn for it, to withdraw.'
    : orderFor(board, round, isLed);
}

/** It plays its own officers, and leaves whatever binds the team to people. */
export const departmentPartner: Partner = {
  game: 'department',

  decide(view: TableView): DepartmentCommand | string | undefined {
    const scene = readScene(view);
    const [duty, { board }] = [dutyOf(view, scene), scene];
    if (!duty) return undefined;
    switch (duty.to) {
      case 'answer':
        return { type: 'answer', ticket: duty.prompt.ticket, option: reply(scene, duty.prompt) };
      case 'roll': {
        const [plan, roller] = [planTest(must(board), duty.test), modelOf(must(board), duty.test.by)];
        const extraDice = plan.ok && roller.side === 'police' ? bestExtraDice(roller, plan) : 0;
        return { type: 'roll-test', id: duty.test.id, extraDice };
      }
      case 'deploy':
        return (
          firstOf(duty.team, (officer): DepartmentCommand | undefined => {
            const at = playbookOf(must(board)).deployAt?.(must(board), officerOf(must(board), officer));
            return at && { type: 'deploy', officer, at };
          }) ?? passing(duty, scene)
        );
      case 'work':
        return work(view, scene, duty.team);
      case 'recover':
        return passing(duty, scene);
      case 'play': {
        const order = play(view, scene);
        if (typeof order === 'string') return order;
        return order ? ({ ...order, officer: duty.officer } as DepartmentCommand) : passing(duty, scene);
      }
    }
  },

  pass(view: TableView): DepartmentCommand | undefined {
    const scene = readScene(view);
    const duty = dutyOf(view, scene);
    return duty && passing(duty, scene);
  },
};
