import type { KnownMission, MissionView, RunningPlan } from '@stakeout/engine/section9/public';
import { must } from '@stakeout/rules/core';
import { isDead, type Figure, type FigureId } from '@stakeout/rules/section9';
import { useScene, type Scene } from '../scene.ts';

export interface MissionScene extends Scene {
  readonly mission: KnownMission;
  /** The living agents on the map. */
  readonly team: readonly Figure[];
  /** Those of them whom the viewer plays. */
  readonly mine: readonly Figure[];
  readonly nameOf: (agent: FigureId) => string;
}

/** For what is shown only while a mission is under way. */
export function useMission(): MissionScene {
  const scene = useScene();
  const team = scene.figures.filter((figure) => figure.kind === 'agent' && !isDead(figure));
  return {
    ...scene,
    mission: must(scene.missions.current, 'mission'),
    team,
    mine: team.filter(({ id }) => scene.isMine(id)),
    nameOf: (agent) => scene.agents.roster.find(({ id }) => id === agent)?.name ?? 'Someone',
  };
}

/** For what is shown only to the GM of a mission. */
export function useRunSheet(): MissionScene & NonNullable<MissionView['progress']> & { plan: RunningPlan } {
  const scene = useMission();
  return { ...scene, ...must(scene.missions.progress), plan: must(scene.missions.plan) };
}
