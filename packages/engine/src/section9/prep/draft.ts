import { memoize, must } from '@stakeout/rules/core';
import type { World } from '@stakeout/rules/section9';
import type {
  Clue,
  Handout,
  Lead,
  MissionPlan,
  PlacedNpc,
  PlannedMap,
  PlannedScene,
} from '../public/plan.ts';

export const PLAN_SHELVES = ['scenes', 'locations', 'people', 'clues', 'handouts'] as const;
export type PlanShelf = (typeof PLAN_SHELVES)[number];

export type DraftNpc = PlacedNpc & { readonly id: string };

export interface DraftMap extends PlannedMap {
  readonly cast: readonly DraftNpc[];
}

export interface DraftScene extends PlannedScene {
  readonly map: DraftMap | null;
}

export interface PlanParts {
  readonly scenes: DraftScene;
  readonly locations: Lead;
  readonly people: Lead;
  readonly clues: Clue;
  readonly handouts: Handout;
}

export interface Shelved<Part> {
  readonly order: readonly string[];
  readonly byId: Readonly<Record<string, Part>>;
}

export type PlanHead = Omit<MissionPlan, 'id' | PlanShelf>;

/** A part that can be put back, with the clues that were tied to it. */
export interface RemovedPart {
  readonly shelf: PlanShelf;
  readonly part: PlanParts[PlanShelf];
  readonly ties: readonly (readonly [clue: string, tie: keyof typeof TIES])[];
}

/** A plan as it is kept for editing. A patch replaces a list whole, so its parts are kept by id. */
export type Draft = { readonly head: PlanHead; readonly removed?: readonly RemovedPart[] } & {
  readonly [Shelf in PlanShelf]: Shelved<PlanParts[Shelf]>;
};

export function partsOn<Part>({ order, byId }: Shelved<Part>): Part[] {
  return order.map((id) => must(byId[id]));
}

function shelved<Part extends { id: string }>(parts: readonly Part[]): Shelved<Part> {
  return { order: parts.map(({ id }) => id), byId: Object.fromEntries(parts.map((part) => [part.id, part])) };
}

export function draftMap(map: PlannedMap): DraftMap {
  return { ...map, cast: map.cast.map((npc, place) => ({ ...npc, id: `npc-${place + 1}` })) };
}

export function draftOf({
  scenes,
  locations,
  people,
  clues,
  handouts,
  ...head
}: Omit<MissionPlan, 'id'>): Draft {
  const { title, briefing, summary, issued, reward } = head;
  return {
    head: { title, briefing, summary, issued, reward },
    scenes: shelved(scenes.map((scene) => ({ ...scene, map: scene.map && draftMap(scene.map) }))),
    locations: shelved(locations),
    people: shelved(people),
    clues: shelved(clues),
    handouts: shelved(handouts),
  };
}

export const planOf = memoize((draft: Draft): Omit<MissionPlan, 'id'> => ({
  ...draft.head,
  scenes: partsOn(draft.scenes).map(({ map, ...scene }) => ({
    ...scene,
    map: map && { ...map, cast: map.cast.map(({ id: _id, ...npc }) => npc) },
  })),
  locations: partsOn(draft.locations),
  people: partsOn(draft.people),
  clues: partsOn(draft.clues),
  handouts: partsOn(draft.handouts),
}));

export function shelfOf(draft: Draft, id: string): PlanShelf | undefined {
  return PLAN_SHELVES.find((shelf) => Object.hasOwn(draft[shelf].byId, id));
}

/** What a clue can be tied to. */
export const TIES = {
  foundAt: { what: 'location, person or scene', shelves: ['locations', 'people', 'scenes'] },
  leadsTo: {
    what: 'location, person, scene or handout',
    shelves: ['locations', 'people', 'scenes', 'handouts'],
  },
} as const;

export function groundOf({ zones, links }: PlannedMap): Pick<World, 'zones' | 'links'> {
  return { zones: shelved(zones).byId, links: shelved(links).byId };
}
