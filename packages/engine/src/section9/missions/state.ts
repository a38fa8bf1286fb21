import { must } from '@stakeout/rules/core';
import { revive, send } from '../../table/index.ts';
import type { Clue, Handout, Lead, Phase } from '../public/missions.ts';
import type { Section9State } from '../state.ts';
import { missionMachine, type MissionEvent } from './machine.ts';
import type { Mission, MissionState } from './progress.ts';

export function withMissions(state: Section9State, changes: Partial<MissionState>): Section9State {
  return { ...state, missions: { ...state.missions, ...changes } };
}

export function missionIn({ missions }: Section9State): Mission {
  return must(missions.current, 'mission');
}

export function withMission(state: Section9State, changes: Partial<Mission>): Section9State {
  return withMissions(state, { current: { ...missionIn(state), ...changes } });
}

export function phaseOf({ missions: { flow } }: Section9State): Phase | null {
  return typeof flow.value === 'object' ? 'denouement' : flow.value === 'betweenMissions' ? null : flow.value;
}

export function allows({ missions }: Section9State, type: MissionEvent['type']): boolean {
  return revive(missionMachine, missions.flow).can({ type });
}

export function moved(state: Section9State, type: MissionEvent['type']): Section9State {
  return withMissions(state, { flow: send(missionMachine, state.missions.flow, { type }) });
}

export function findLead({ plan }: Mission, id: string): Lead | undefined {
  return [...plan.locations, ...plan.people].find((lead) => lead.id === id);
}

export function isPerson({ plan }: Mission, id: string): boolean {
  return plan.people.some((person) => person.id === id);
}

/** A handout is held and passed on like any clue. */
export function findClue({ plan }: Mission, id: string): Clue | Handout | undefined {
  return [...plan.clues, ...plan.handouts].find((clue) => clue.id === id);
}

export function kindOf(clue: Clue | Handout): 'clue' | 'handout' {
  return 'foundAt' in clue ? 'clue' : 'handout';
}

export function isCommon({ holdings }: Mission, id: string): boolean {
  return holdings.some(({ clue, agent }) => clue === id && agent === null);
}

export function holds({ holdings }: Mission, holder: string, id: string): boolean {
  return holdings.some(({ clue, agent }) => clue === id && (agent ?? holder) === holder);
}
