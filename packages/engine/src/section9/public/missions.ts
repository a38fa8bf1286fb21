import type { Care, FigureId } from '@stakeout/rules/section9';
import type { MissionPlan, Phase, PlannedScene } from './plan.ts';
import { STARTER_MISSION_ID, STARTER_MISSION_TITLE } from './prep.ts';
import { MAP_TITLES, type MapId } from './settings.ts';

export * from './plan.ts';

/** What a new table begins with. */
export type Opening = MapId | typeof STARTER_MISSION_ID | 'headquarters';

/** Where the team is whenever no other map has been laid out. */
export const HEADQUARTERS = 'Headquarters';

export const OPENING_TITLES: Readonly<Record<Opening, string>> = {
  ...MAP_TITLES,
  [STARTER_MISSION_ID]: STARTER_MISSION_TITLE,
  headquarters: HEADQUARTERS,
};

/** How far right and down a card's corner may go on the clue board. */
export const BOARD = { width: 580, height: 1500 } as const;
export const LONGEST_PASSAGE = 4000;

export interface Visit {
  readonly agent: FigureId;
  readonly lead: string;
  /** What they say they do there. */
  readonly approach: string;
}

export interface KnownLead {
  readonly id: string;
  readonly kind: 'location' | 'person';
  readonly name: string;
  readonly description: string;
  readonly isVisited: boolean;
}

export interface Holding {
  readonly clue: string;
  /** With none, the whole team has it, newcomers included. */
  readonly agent: FigureId | null;
  /** The teammate who passed it on. */
  readonly from: FigureId | null;
}

export interface KnownClue {
  readonly id: string;
  readonly kind: 'clue' | 'handout';
  readonly title: string;
  readonly text: string;
  /** The viewer's agent who has it, unless the whole team does. */
  readonly heldBy: FigureId | null;
  readonly from: FigureId | null;
  readonly passedTo: readonly FigureId[];
}

/** It has the id of the clue or lead that it shows. One that shows nothing is a loose note. */
export interface Pin {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly note: string;
}

export interface Thread {
  readonly a: string;
  readonly b: string;
  readonly label: string;
}

export interface Rest {
  readonly care: Care;
  readonly spent: 'meditating' | 'reflecting' | null;
}

export interface Reward {
  readonly requisition: number;
  readonly advancing: readonly FigureId[];
}

/** What the whole table knows of a mission, in the form that it is saved in. */
export interface OpenRecord {
  readonly visits: readonly Visit[];
  readonly pins: readonly Pin[];
  readonly threads: readonly Thread[];
  /** In this Downtime. */
  readonly rests: Readonly<Record<FigureId, Rest>>;
  readonly reward: Reward | null;
}

export interface KnownMission extends OpenRecord, Pick<MissionPlan, 'title' | 'briefing'> {
  readonly phase: Phase;
  /** The phases that the GM can move on to. */
  readonly next: readonly Phase[];
  readonly scene: (Pick<PlannedScene, 'id' | 'title' | 'readAloud'> & { readonly hasMap: boolean }) | null;
  readonly leads: readonly KnownLead[];
  readonly clues: readonly KnownClue[];
}

export interface FiledMission extends Pick<MissionPlan, 'title'> {
  readonly began: number;
  readonly ended: number;
  readonly team: readonly string[];
  readonly requisition: number;
  readonly epilogue: string;
  /** Those that the whole team had. */
  readonly clues: readonly Pick<KnownClue, 'title' | 'text'>[];
}

export type RunningScene = Omit<PlannedScene, 'map'> & { readonly hasMap: boolean };
export type RunningPlan = Omit<MissionPlan, 'scenes'> & { readonly scenes: readonly RunningScene[] };

export interface MissionView {
  readonly clock: number;
  readonly current: KnownMission | null;
  readonly past: readonly FiledMission[];
  /** The GM's alone, as is the next. */
  readonly plan: RunningPlan | null;
  readonly progress: { readonly holdings: readonly Holding[]; readonly opened: readonly string[] } | null;
}
