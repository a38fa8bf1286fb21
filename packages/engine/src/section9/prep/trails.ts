import type { MissionPlan } from '../public/plan.ts';

type Plan = Omit<MissionPlan, 'id'>;

/** Players miss one clue and misread another, so whatever they must find needs three. */
export const ENOUGH_CLUES = 3;

/** Everything that can be found by following clues from these leads. */
export function reachableFrom({ clues }: Plan, leads: readonly string[]): Set<string> {
  const reached = new Set(leads);
  // A Set visits what is added while it is being walked.
  for (const lead of reached)
    for (const clue of clues.filter(({ foundAt }) => foundAt.includes(lead)))
      for (const id of [clue.id, ...clue.leadsTo]) reached.add(id);
  return reached;
}

export interface Trail {
  readonly clues: number;
  readonly isReachable: boolean;
}

/** By id, for each clue, and each location, person and handout that the team does not start with. */
export function trailsIn(plan: Plan): Map<string, Trail> {
  const all = [...plan.locations, ...plan.people, ...plan.handouts];
  // The GM can open any scene.
  const open = [...all.filter(({ knownAtStart }) => knownAtStart), ...plan.scenes];
  const reached = reachableFrom(
    plan,
    open.map(({ id }) => id),
  );
  const hidden = [...all.filter(({ knownAtStart }) => !knownAtStart), ...plan.clues];
  return new Map(
    hidden.map(({ id }) => [
      id,
      {
        clues: plan.clues.filter(({ leadsTo }) => leadsTo.includes(id)).length,
        isReachable: reached.has(id),
      },
    ]),
  );
}
