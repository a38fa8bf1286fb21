import type { GameContext } from '../../table/index.ts';
import { layoutOf } from '../prep/plans.ts';
import type { MissionPlan } from '../public/missions.ts';
import type { Section9State } from '../state.ts';
import type { Mission } from './progress.ts';

export function blankPlan(title: string, briefing: string): MissionPlan {
  const nothing = { issued: [], scenes: [], locations: [], people: [], clues: [], handouts: [] };
  // Running the Game: Gaining experience.
  return { id: '', title, briefing, summary: '', ...nothing, reward: { requisition: 2, notes: '' } };
}

/** A mission's own copy of a plan. Its ids are fresh, since those of the plan may be words or serial numbers. */
export function copyOf(state: Section9State, { newId }: GameContext, plan: MissionPlan): Mission {
  const parts = [plan.scenes, plan.locations, plan.people, plan.clues, plan.handouts].flat();
  const ids = new Map(parts.map(({ id }) => [id, newId(`planned:${id}`)]));
  const renamed = <Part extends { id: string }>(part: Part): Part => ({ ...part, id: ids.get(part.id) });
  const allRenamed = (some: readonly string[]): string[] => some.flatMap((id) => ids.get(id) ?? []);
  const [locations, people] = [plan.locations.map(renamed), plan.people.map(renamed)];
  const handouts = plan.handouts.map(renamed);
  return {
    plan: {
      ...blankPlan(plan.title, plan.briefing),
      summary: plan.summary,
      issued: plan.issued,
      reward: plan.reward,
      scenes: plan.scenes.map(({ map, ...scene }) => renamed({ ...scene, hasMap: map !== null })),
      locations,
      people,
      handouts,
      clues: plan.clues.map((clue) =>
        renamed({ ...clue, foundAt: allRenamed(clue.foundAt), leadsTo: allRenamed(clue.leadsTo) }),
      ),
    },
    layouts: Object.fromEntries(
      plan.scenes.filter(({ map }) => map).map((scene) => [renamed(scene).id, layoutOf(state, plan, scene)]),
    ),
    began: state.missions.clock,
    scene: null,
    opened: [],
    revealed: [...locations, ...people].filter(({ knownAtStart }) => knownAtStart).map(({ id }) => id),
    visited: [],
    holdings: handouts
      .filter(({ knownAtStart }) => knownAtStart)
      .map(({ id }) => ({ clue: id, agent: null, from: null })),
    visits: [],
    pins: [],
    threads: [],
    rests: {},
    reward: null,
  };
}
