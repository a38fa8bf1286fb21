import { readScene, type DepartmentCommand } from '@stakeout/engine/department';
import type { OpenPrompt, TableCommand, TableView } from '@stakeout/engine/table';
import { minBy, must } from '@stakeout/rules/core';
import {
  chanceOf,
  isWon,
  READY_MADE_OFFICERS,
  withdrawalProblem,
  type PromptBody,
} from '@stakeout/rules/department';
import { pickCharacter, type Bot } from '../bot.ts';
import { chooseOrder } from './tactics.ts';

/** A suspect who cannot be found or reached would otherwise keep the mission open for ever. */
const PATIENCE_ROUNDS = 40;

export const departmentBot = {
  game: 'department',

  decide(view: TableView): DepartmentCommand | TableCommand | undefined {
    const { stage, deploying, board, prompts, round } = readScene(view);
    const isMine = (officer: string): boolean => view.table.control[officer] === view.table.me;
    if (stage === 'briefing')
      return pickCharacter(view, READY_MADE_OFFICERS, { type: 'start-mission' } as const);
    if (stage === 'deployment')
      return deploying.some(isMine) ? { type: 'ready', officers: deploying.filter(isMine) } : undefined;
    const prompt = prompts.find(({ of }) => isMine(of));
    if (prompt) return { type: 'answer', ticket: prompt.ticket, option: answer(prompt) };
    const officer = board?.turn?.officer;
    if (!board || !officer || !isMine(officer) || prompts.length > 0) return undefined;
    if (round > PATIENCE_ROUNDS && !withdrawalProblem(board)) return { type: 'withdraw', officer };
    return { ...(chooseOrder(board) ?? { type: 'end-turn' }), officer } as DepartmentCommand;
  },

  result(view: TableView): 'won' | 'lost' | undefined {
    const { stage, board } = readScene(view);
    if (stage !== 'debrief') return undefined;
    return isWon(must(board)) ? 'won' : 'lost';
  },
} satisfies Bot;

/** Fate comes back each round, so it takes the best odds, and among choices the first, which is never lethal. */
function answer({ body, options }: OpenPrompt<PromptBody>): string {
  return must(
    body.kind === 'dice'
      ? minBy(options, (option) => -(chanceOf(body.check, Number(option)) ?? 0))
      : options[0],
  );
}
