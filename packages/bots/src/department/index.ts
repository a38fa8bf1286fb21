import { readScene, type DepartmentCommand, type DepartmentView } from '@stakeout/engine/department';
import type { TableCommand, TableView } from '@stakeout/engine/table';
import { must } from '@stakeout/rules/core';
import { isWon, leaderOf, withdrawalProblem } from '@stakeout/rules/department';
import type { Bot } from '../bot.ts';
import { answer } from './answers.ts';
import { prepare } from './briefing.ts';
import { deploy } from './deploying.ts';
import { chooseOrder, isDragging, playbookOf } from './tactics.ts';

/** How many rounds a team that wants to leave tries to get out of sight first. */
const LAST_STAND = 20;

let last: { readonly view: TableView; readonly scene: DepartmentView } | undefined;

/** Seats that know the same are sent the same parts, and each in turn is asked for a command. */
function sceneOf(view: TableView): DepartmentView {
  if (
    last?.view.docs !== view.docs ||
    last.view.tokens !== view.tokens ||
    last.view.turnOrder !== view.turnOrder
  )
    last = { view, scene: readScene(view) };
  return last.scene;
}

export const departmentBot = {
  game: 'department',

  decide(view: TableView): DepartmentCommand | TableCommand | undefined {
    const { stage, briefing, deploying, board, prompts, round } = sceneOf(view);
    const isMine = (officer: string): boolean => view.table.control[leaderOf(officer)] === view.table.me;
    if (stage === 'briefing') return prepare(view, sceneOf(view));
    if (stage === 'debrief') return view.seats[view.table.me]?.isHost ? { type: 'file-report' } : undefined;
    if (stage === 'deployment') return deploy(must(board), deploying.filter(isMine));
    const prompt = prompts.find(({ of }) => isMine(of));
    if (prompt)
      return {
        type: 'answer',
        ticket: prompt.ticket,
        option:
          playbookOf(briefing).answer?.(must(board), prompt) ?? answer(must(board), briefing.file, prompt),
      };
    const officer = board?.turn?.officer;
    if (!board || !officer || !isMine(officer) || prompts.length > 0) return undefined;
    if (isDragging(board, round) && !withdrawalProblem(board)) return { type: 'withdraw', officer };
    if (isDragging(board, round - LAST_STAND)) return { type: 'withdraw', officer, underFire: true };
    return { ...(chooseOrder(board, round) ?? { type: 'end-turn' }), officer } as DepartmentCommand;
  },

  result(view: TableView): 'won' | 'lost' | undefined {
    const { step, stage, board } = sceneOf(view);
    if (step !== 'unopened') return step === 'won' || step === 'lost' ? step : undefined;
    if (stage !== 'debrief') return undefined;
    return isWon(must(board)) ? 'won' : 'lost';
  },

  turns: (view: TableView): number | undefined => sceneOf(view).briefing.file?.history.length,
} satisfies Bot;
