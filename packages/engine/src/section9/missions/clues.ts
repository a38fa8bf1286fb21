import { must, refuse } from '@stakeout/rules/core';
import { figureOf, findFigure, sharingProblem, type Figure } from '@stakeout/rules/section9';
import type { Request, Step } from '../request.ts';
import { pin, without } from './board.ts';
import { inOrder, news } from './calls.ts';
import type { Asked } from './commands.ts';
import { receiversProblem } from './leads.ts';
import { findClue, holds, isCommon, kindOf, missionIn, withMission } from './state.ts';

const MOST_CLUES = 300;
/** One that the sender does not have is refused as if it did not exist. */
const NO_CLUE = refuse('There is no such clue.');

export function giveClue(
  { state, context, known }: Request,
  { clue: id, to }: Omit<Asked<'give-clue'>, 'type'>,
): Step {
  const mission = missionIn(state);
  const clue = findClue(mission, id);
  if (!clue) return NO_CLUE;
  const problem = receiversProblem(known, to);
  if (problem) return problem;
  const fresh = to && [...new Set(to)].filter((agent) => !holds(mission, agent, id));
  if (fresh?.length === 0 || isCommon(mission, id)) return refuse('They have that already.');
  const added = (fresh ?? [null]).map((agent) => ({ clue: id, agent, from: null }));
  const what = `${kindOf(clue) === 'clue' ? 'finds a clue' : 'gets a handout'}: ${clue.title}`;
  return inOrder(
    withMission(state, { holdings: [...mission.holdings, ...added] }),
    context,
    // Nobody learns who else was given it.
    ...(fresh?.map((agent) => news(`${figureOf(known, agent).name} ${what}`, [agent])) ?? [
      news(`The team ${what}`),
    ]),
  );
}

/** From one agent, or from the team as a whole. Whoever came by it in another way keeps it. */
export function takeBackClue({ state, context }: Request, { clue: id, from }: Asked<'take-back-clue'>): Step {
  const mission = missionIn(state);
  const holdings = mission.holdings.filter(({ clue, agent }) => clue !== id || agent !== from);
  if (holdings.length === mission.holdings.length) return refuse('They do not have that clue.', 'not-now');
  const { title } = must(findClue(mission, id));
  return inOrder(
    withMission(state, { holdings, ...(from === null && without(mission, id)) }),
    context,
    news(`The GM takes back: ${title}`, from === null ? null : [from]),
  );
}

export function improviseClue(request: Request, { kind, title, text, to }: Asked<'improvise-clue'>): Step {
  const { state, context } = request;
  const { plan } = missionIn(state);
  if (plan.clues.length + plan.handouts.length >= MOST_CLUES)
    return refuse(`A mission has at most ${MOST_CLUES} clues and handouts.`);
  const made = { id: context.newId('clue'), title, text };
  const added =
    kind === 'clue'
      ? { clues: [...plan.clues, { ...made, gmNotes: '', foundAt: [], test: null, leadsTo: [] }] }
      : { handouts: [...plan.handouts, { ...made, knownAtStart: false }] };
  const next = withMission(state, { plan: { ...plan, ...added } });
  return giveClue({ ...request, state: next }, { clue: made.id, to });
}

/** It goes through whether or not the teammate has it already, which is their secret. */
export function passClue(
  { state, context, known }: Request,
  agent: Figure,
  { clue, to }: Asked<'pass-clue'>,
): Step {
  const [mission, teammate] = [missionIn(state), findFigure(known, to)];
  if (!holds(mission, agent.id, clue)) return NO_CLUE;
  if (teammate?.kind !== 'agent' || to === agent.id) return refuse('Pick a teammate on the map.');
  const isPassed = mission.holdings.some(
    (held) => held.clue === clue && held.agent === to && held.from === agent.id,
  );
  if (isPassed || isCommon(mission, clue)) return refuse(`${teammate.name} has that already.`);
  const { title } = must(findClue(mission, clue));
  return (
    sharingProblem(known, agent, teammate) ??
    inOrder(
      withMission(state, { holdings: [...mission.holdings, { clue, agent: to, from: agent.id }] }),
      context,
      news(`${agent.name} shows ${teammate.name}: ${title}`, [agent.id, to]),
    )
  );
}

/** The whole team has it from now on, even if it is taken off the board again. */
export function shareClue(request: Request, agent: Figure, clue: string): Step {
  const { state, context, known } = request;
  const mission = missionIn(state);
  if (!holds(mission, agent.id, clue)) return NO_CLUE;
  if (isCommon(mission, clue)) return pin(request, clue);
  const shared = withMission(state, {
    holdings: [...mission.holdings, { clue, agent: null, from: agent.id }],
  });
  const pinned = sharingProblem(known, agent) ?? pin({ ...request, state: shared }, clue);
  const { title } = must(findClue(mission, clue));
  return 'ok' in pinned ? pinned : inOrder(pinned.state, context, news(`${agent.name} pins up: ${title}`));
}
