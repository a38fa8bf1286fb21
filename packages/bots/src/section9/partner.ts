import { readScene, type Section9Command } from '@stakeout/engine/section9/public';
import type { Partner, TableView } from '@stakeout/engine/table';
import { deciderFor } from '@stakeout/rules/section9';
import { section9Bot } from './index.ts';

/** Outside an action scene nothing waits on an agent but a question, so the GM moves the story on at will. */
function pass(view: TableView): Section9Command | undefined {
  const { world, prompts, busy, waitingFor } = readScene(view);
  const isMine = (decider: string): boolean => view.table.control[decider] === view.table.me;
  const prompt = prompts.find(({ of }) => isMine(of));
  if (prompt) return { type: 'answer', ticket: prompt.ticket, option: prompt.fallback };
  if (!world || world.round === 0 || waitingFor.length > 0) return undefined;
  const figure = Object.values(world.figures).find(
    (each) =>
      each.id in world.turns &&
      !busy.includes(each.id) &&
      each.puppetOf !== 'unknown' &&
      isMine(deciderFor(world, each)),
  );
  return figure && { type: 'end-turn', figure: figure.id };
}

/** It speaks only when spoken to: it answers what it is asked, and takes its turns in an action scene. */
export const section9Partner: Partner = {
  game: 'section9',
  decide(view: TableView): ReturnType<Partner['decide']> {
    const least = pass(view);
    if (!least) return undefined;
    // A bot that plays whole games may have the team's business in mind.
    const choice = section9Bot.decide(view);
    return choice && ('figure' in choice || choice.type === 'answer') ? choice : least;
  },
  pass,
};
