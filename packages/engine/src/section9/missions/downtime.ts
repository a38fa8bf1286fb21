import { lookUpOwn, refuse } from '@stakeout/rules/core';
import { conflictOf, findFigure, isDead, meditationProblem, type Figure } from '@stakeout/rules/section9';
import type { Request, Step } from '../request.ts';
import { inOrder } from './calls.ts';
import { passTime } from './clock.ts';
import type { Asked } from './commands.ts';
import { missionIn, phaseOf, withMission } from './state.ts';

const NOT_DOWNTIME = refuse('That waits for Downtime.', 'not-now');

/** R66: each agent rests once in a phase. Whoever is left out keeps watch, and may rest later. */
export function takeRest({ state, context, known }: Request, { hours, care }: Asked<'take-rest'>): Step {
  if (phaseOf(state) !== 'downtime') return NOT_DOWNTIME;
  const [{ rests }, resting] = [missionIn(state), Object.entries(care)];
  if (resting.length === 0) return refuse('Pick who rests.');
  for (const [id] of resting) {
    const agent = findFigure(known, id);
    if (agent?.kind !== 'agent' || isDead(agent)) return refuse('Only living agents on the map can rest.');
    if (Object.hasOwn(rests, id)) return refuse(`${agent.name} has rested in this Downtime.`, 'not-now');
  }
  const begun = Object.fromEntries(resting.map(([id, level]) => [id, { care: level, spent: null }]));
  return inOrder(
    withMission(state, { rests: { ...rests, ...begun } }),
    context,
    (next) => passTime(next, context, hours * 60),
    ...resting.map(([agent, level]) => ({ does: 'heal', agent, care: level }) as const),
  );
}

export function lookInward(
  { state, context, known }: Request,
  agent: Figure,
  command: Asked<'meditate' | 'reflect'>,
): Step {
  if (phaseOf(state) !== 'downtime') return NOT_DOWNTIME;
  const { rests } = missionIn(state);
  const rest = lookUpOwn(rests, agent.id);
  if (!rest) return refuse(`${agent.name} has not rested yet.`, 'not-now');
  if (rest.spent) return refuse(`${agent.name} has spent this Downtime ${rest.spent}.`, 'not-now');
  const spend = (spent: 'meditating' | 'reflecting'): typeof state =>
    withMission(state, { rests: { ...rests, [agent.id]: { ...rest, spent } } });
  if (command.type === 'reflect')
    return inOrder(spend('reflecting'), context, { does: 'reflect', agent: agent.id });
  const synthesis = conflictOf(known, agent);
  const problem = synthesis
    ? meditationProblem(synthesis, command.from)
    : `${agent.name} has no Synthesis Conflict to meditate on`;
  return problem
    ? refuse(`${problem}.`)
    : inOrder(spend('meditating'), context, { does: 'meditate', agent: agent.id, from: command.from });
}
