import { must, sortBy } from '@stakeout/rules/core';
import type { Figure, FigureId, House, PromptBody, World } from '@stakeout/rules/section9';
import type { OpenPrompt, Scene } from '../../table/index.ts';
import type { AgentView } from './agents.ts';
import type { MissionView, Opening } from './missions.ts';
import { prepDocs, readPrep, type PrepView } from './prep.ts';

export type Question = Omit<OpenPrompt<PromptBody>, 'id' | 'key'>;

export interface Flow {
  readonly map: Opening;
  readonly stage: 'lobby' | 'freePlay' | 'scene';
  /** Null between turns, or while someone whom the viewer cannot see is acting. */
  readonly active: FigureId | null;
  /** The round is over and nobody in view can start another, so the GM decides. */
  readonly stalled: boolean;
  /** Whom the action in progress waits for, by the name that the viewer knows. */
  readonly waitingFor: readonly string[];
  /** The viewer's figures whose last deed waits on someone's answer. */
  readonly busy: readonly FigureId[];
  /** What the viewer's agents have asked of others, and not yet had an answer to. */
  readonly awaited: readonly string[];
}

export interface Template {
  readonly id: string;
  readonly name: string;
  readonly kind: Figure['kind'];
  readonly summary: string;
}

/** Each is a document of its own. */
interface Shelves {
  readonly house: House;
  readonly agents: AgentView;

  /** The viewer's own; the GM has everyone's. */
  readonly prompts: readonly Question[];
  /** The GM's alone. */
  readonly templates: readonly Template[];
}

function shelvesIn({ house, agents, prompts, templates }: Shelves): Shelves {
  return { house, agents, prompts, templates };
}

/** The clock changes every round and the plan hardly ever, so neither is sent again with the rest. */
interface MissionDocs {
  readonly mission: Pick<MissionView, 'current' | 'progress'>;
  readonly clock: Pick<MissionView, 'clock'>;
  readonly plan: Pick<MissionView, 'plan'>;
  readonly filed: Pick<MissionView, 'past'>;
}

function missionDocs({ current, progress, clock, plan, past }: MissionView): MissionDocs {
  return { mission: { current, progress }, clock: { clock }, plan: { plan }, filed: { past } };
}

export interface Section9View extends Flow, Shelves {
  readonly world: World | null;
  readonly missions: MissionView;
  readonly prep: PrepView;
}

interface Docs extends Shelves, MissionDocs {
  readonly flow: Flow;
  readonly map?: Pick<World, 'title' | 'zones' | 'links'>;
  readonly play?: Pick<World, 'round' | 'turns' | 'intrusions' | 'cables'>;
  readonly [figure: `figure:${string}`]: Omit<Figure, 'zone' | 'cluster'>;
}

export function toScene(view: Section9View): Scene {
  const { world, map, stage, active, stalled, waitingFor, busy, awaited } = view;
  const always = {
    flow: { map, stage, active, stalled, waitingFor, busy, awaited },
    ...shelvesIn(view),
    ...missionDocs(view.missions),
    ...prepDocs(view.prep),
  };
  if (!world) return { tokens: {}, turnOrder: {}, docs: always };
  const { title, zones, links, round, turns, intrusions, cables, initiative } = world;
  // By id, since the order of arrival would show who had been hiding all along.
  const figures = Object.values(world.figures).toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const sheets = Object.fromEntries(
    figures.map(({ zone: _zone, cluster: _cluster, ...rest }) => [`figure:${rest.id}`, rest]),
  );
  return {
    tokens: Object.fromEntries(
      figures.map(({ id, zone, cluster }) => [id, { zone, cluster: cluster ?? '' }]),
    ),
    turnOrder: Object.fromEntries(initiative.map(({ figure, score }, order) => [figure, { order, score }])),
    docs: {
      ...always,
      map: { title, zones, links },
      play: { round, turns, intrusions, cables },
      ...sheets,
    } satisfies Docs,
  };
}

/** Puts a scene back together as a world that the rules can run on. */
export function readScene({ tokens, turnOrder, docs: documents }: Scene): Section9View {
  const docs = documents as unknown as Docs;
  const { flow, house, map, play } = docs;
  const missions = { ...docs.mission, ...docs.clock, ...docs.plan, ...docs.filed };
  const always = { ...flow, ...shelvesIn(docs), missions, prep: readPrep(documents) };
  if (!map || !play) return { ...always, world: null };
  const figures = Object.entries(tokens).map(([id, { zone = '', cluster }]): [string, Figure] => [
    id,
    { ...must(docs[`figure:${id}`]), zone, cluster: cluster || null },
  ]);
  const initiative = sortBy(Object.entries(turnOrder), ([, { order }]) => order).map(
    ([figure, { score }]) => ({ figure, score }),
  );
  return {
    ...always,
    world: { house, ...map, ...play, initiative, figures: Object.fromEntries(figures) },
  };
}
