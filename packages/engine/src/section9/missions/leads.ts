import { must, refuse, type Refusal } from '@stakeout/rules/core';
import { findFigure, isConscious, type Figure, type FigureId, type World } from '@stakeout/rules/section9';
import type { Request, Step } from '../request.ts';
import { without } from './board.ts';
import { detail, inOrder, news } from './calls.ts';
import type { Asked } from './commands.ts';

import { findLead, isPerson, missionIn, phaseOf, withMission } from './state.ts';

const MOST_LEADS = 100;
const NO_LEAD = refuse('There is no such lead.');

export function receiversProblem(world: World, to: readonly FigureId[] | null): Refusal | undefined {
  return to?.some((id) => findFigure(world, id)?.kind !== 'agent')
    ? refuse('Pick from the agents on the map.')
    : undefined;
}

export function revealLead({ state, context }: Request, id: string): Step {
  const mission = missionIn(state);
  const lead = findLead(mission, id);
  if (!lead) return NO_LEAD;
  if (mission.revealed.includes(id)) return refuse(`The team knows of ${lead.name} already.`);
  const next = withMission(state, { revealed: [...mission.revealed, id] });
  return inOrder(next, context, news(`A new lead: ${lead.name}`));
}

export function takeBackLead({ state, context }: Request, id: string): Step {
  const mission = missionIn(state);
  if (!mission.revealed.includes(id)) return refuse('The team knows of no such lead.', 'not-now');
  const next = withMission(state, {
    ...without(mission, id),
    revealed: mission.revealed.filter((lead) => lead !== id),
    visited: mission.visited.filter((lead) => lead !== id),
    visits: mission.visits.filter(({ lead }) => lead !== id),
  });
  return inOrder(next, context, news(`The GM takes back a lead: ${must(findLead(mission, id)).name}`));
}

export function improviseLead(request: Request, { kind, title, text }: Asked<'improvise-lead'>): Step {
  const { state, context } = request;
  const { plan } = missionIn(state);
  const shelf = kind === 'person' ? 'people' : 'locations';
  if (plan[shelf].length >= MOST_LEADS) return refuse(`A mission has at most ${MOST_LEADS} ${shelf}.`);
  const lead = {
    id: context.newId('lead'),
    name: title,
    description: text,
    gmNotes: '',
    knownAtStart: false,
  };
  const next = withMission(state, { plan: { ...plan, [shelf]: [...plan[shelf], lead] } });
  return revealLead({ ...request, state: next }, lead.id);
}

/** An agent is at one lead at a time, and stays there until the GM moves on. */
export function visit({ state, context }: Request, agent: Figure, { lead, approach }: Asked<'visit'>): Step {
  const mission = missionIn(state);
  // One that is not revealed is refused as if it did not exist.
  if (!mission.revealed.includes(lead)) return NO_LEAD;
  if (phaseOf(state) !== 'investigation')
    return refuse('Leads are followed in the Investigation.', 'not-now');
  if (!isConscious(agent)) return refuse(`${agent.name} is in no state to go.`, 'not-now');
  const others = mission.visits.filter((each) => each.agent !== agent.id);
  const verb = isPerson(mission, lead) ? 'questions' : 'visits';
  return inOrder(
    withMission(state, { visits: [...others, { agent: agent.id, lead, approach }] }),
    context,
    news(`${agent.name} ${verb} ${must(findLead(mission, lead)).name}.`),
    detail(approach),
  );
}

export function callOffVisit({ state, context }: Request, { id, name }: Figure): Step {
  const { visits } = missionIn(state);
  if (!visits.some(({ agent }) => agent === id)) return refuse(`${name} is following no lead.`, 'not-now');
  return inOrder(withMission(state, { visits: visits.filter(({ agent }) => agent !== id) }), context);
}

export function endVisit({ state, context }: Request, id: string): Step {
  const { visits, visited } = missionIn(state);
  if (!visits.some(({ lead }) => lead === id)) return refuse('Nobody is following that lead.', 'not-now');
  const left = visits.filter(({ lead }) => lead !== id);
  return inOrder(withMission(state, { visits: left, visited: [...new Set([...visited, id])] }), context);
}

export function speakAs({ state, context, known }: Request, { person, text, to }: Asked<'speak-as'>): Step {
  const mission = missionIn(state);
  if (!isPerson(mission, person)) return refuse('This mission has no such person.');
  const name = mission.revealed.includes(person) ? must(findLead(mission, person)).name : 'A voice';
  const note = to ? `to ${to.map((id) => findFigure(known, id)?.name).join(', ')}` : '';
  const event = { type: 'message', channel: 'speech', name, text, note } as const;
  return receiversProblem(known, to) ?? inOrder(state, context, { does: 'tell', event, to });
}
