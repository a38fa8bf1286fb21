import { readScene, type Section9Command } from '@stakeout/engine/section9/public';
import type { Partner, TableView } from '@stakeout/engine/table';
import { sharingProblem } from '@stakeout/rules/section9';
import { section9Bot } from './index.ts';
import { nextToPlay } from './tactics.ts';

/** Outside an action scene nothing waits on an agent but a question, so the GM moves the story on at will. */
function pass(view: TableView): Section9Command | undefined {
  const { world, prompts, busy, waitingFor } = readScene(view);
  const isMine = (decider: string): boolean => view.table.control[decider] === view.table.me;
  const prompt = prompts.find(({ of }) => isMine(of));
  if (prompt) return { type: 'answer', ticket: prompt.ticket, option: prompt.fallback };
  if (!world || world.round === 0 || waitingFor.length > 0) return undefined;
  const figure = nextToPlay(world, busy, isMine);
  return figure && { type: 'end-turn', figure: figure.id };
}

/** A clue that a bot kept to itself would be lost to the team. A person's own are theirs to share. */
function shareClue(view: TableView): Section9Command | undefined {
  const { world, missions, waitingFor } = readScene(view);
  if (view.table.bots[view.table.me] !== 'partner' || world?.round !== 0 || waitingFor.length > 0)
    return undefined;
  for (const { id, heldBy } of missions.current?.clues ?? []) {
    const agent = world.figures[heldBy ?? ''];
    if (agent && !sharingProblem(world, agent)) return { type: 'share-clue', agent: agent.id, clue: id };
  }
  return undefined;
}

/** It answers what it is asked, takes its turns in an action scene, and pins up what it finds. */
export const section9Partner: Partner = {
  game: 'section9',
  decide(view: TableView): ReturnType<Partner['decide']> {
    const least = pass(view);
    if (!least) return shareClue(view);
    // A bot that plays whole games may have the team's business in mind.
    const choice = section9Bot.decide(view);
    return choice && ('figure' in choice || choice.type === 'answer') ? choice : least;
  },
  pass,
};
