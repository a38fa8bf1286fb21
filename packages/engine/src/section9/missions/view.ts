import { keysOf, must } from '@stakeout/rules/core';
import { findFigure, type FigureId, type World } from '@stakeout/rules/section9';
import type { Viewer } from '../../table/index.ts';
import { PHASES, type KnownClue, type KnownLead, type MissionView } from '../public/missions.ts';
import type { Section9State } from '../state.ts';
import { phaseProblem } from './phases.ts';
import type { Mission } from './progress.ts';
import { findClue, findLead, isCommon, isPerson, kindOf, phaseOf } from './state.ts';

function knownLeads(mission: Mission): KnownLead[] {
  return mission.revealed.map((id) => {
    const { name, description } = must(findLead(mission, id));
    const kind = isPerson(mission, id) ? 'person' : 'location';
    return { id, kind, name, description, isVisited: mission.visited.includes(id) };
  });
}

/** In the order in which these agents came by them. */
function knownClues(mission: Mission, mine: readonly FigureId[]): KnownClue[] {
  const isMine = (agent: FigureId | null): boolean => agent !== null && mine.includes(agent);
  const held = mission.holdings.filter(({ agent }) => agent === null || isMine(agent));
  return held
    .filter((holding) => held.find(({ clue }) => clue === holding.clue) === holding)
    .map(({ clue: id, agent, from }) => {
      const clue = must(findClue(mission, id));
      return {
        id,
        kind: kindOf(clue),
        title: clue.title,
        text: clue.text,
        heldBy: isCommon(mission, id) ? null : agent,
        from,
        passedTo: mission.holdings.flatMap((each) =>
          each.clue === id && isMine(each.from) ? (each.agent ?? []) : [],
        ),
      };
    });
}

export function viewMission(state: Section9State, { role, characters }: Viewer, known: World): MissionView {
  const { clock, past, current: mission } = state.missions;
  if (!mission) return { clock, past, current: null, plan: null, progress: null };
  const { plan, holdings, opened, visits, pins, threads, rests, reward } = mission;
  const scene = plan.scenes.find(({ id }) => id === mission.scene);
  const isGm = role === 'gm';
  return {
    clock,
    past,
    current: {
      title: plan.title,
      briefing: plan.briefing,
      phase: must(phaseOf(state)),
      next: keysOf(PHASES).filter((phase) => !phaseProblem(state, phase)),
      scene: scene
        ? { id: scene.id, title: scene.title, readAloud: scene.readAloud, hasMap: scene.hasMap }
        : null,
      leads: knownLeads(mission),
      clues: knownClues(mission, isGm ? [] : characters),
      visits: visits.filter(({ agent }) => findFigure(known, agent)),
      pins,
      threads,
      rests,
      reward,
    },
    plan: isGm ? plan : null,
    progress: isGm ? { holdings, opened } : null,
  };
}
