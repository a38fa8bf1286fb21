import type { Figure, Link, Skill, Trait, Zone } from '@stakeout/rules/section9';

/** Running the Game: Mission phases. */
export const PHASES = {
  instigation: 'Instigation',
  investigation: 'Investigation',
  action: 'Action',
  downtime: 'Downtime',
  denouement: 'Denouement',
} as const;
export type Phase = keyof typeof PHASES;

export interface SuggestedTest {
  readonly trait: Trait;
  readonly skill?: Skill;
  readonly difficulty: number;
}

export type PlacedNpc = Pick<Figure, 'zone'> &
  Partial<
    Pick<
      Figure,
      'name' | 'hidden' | 'unaware' | 'group' | 'cluster' | 'inCover' | 'trueName' | 'data' | 'gmNotes'
    >
  > & { readonly template: string };

export interface PlannedMap {
  /** The zone where the agents arrive. */
  readonly start: string;
  readonly zones: readonly Zone[];
  readonly links: readonly Link[];
  readonly cast: readonly PlacedNpc[];
}

export interface PlannedScene {
  readonly id: string;
  /** Players see it once the scene is opened. */
  readonly title: string;
  readonly phase: Phase;
  /** A time of day, "01:50", to which the clock moves on when the scene first opens. */
  readonly startsAt?: string | null;
  readonly readAloud: string;
  readonly gmNotes: string;
  readonly map: PlannedMap | null;
}

/** A location or a person: something that agents can follow up. */
export interface Lead {
  readonly id: string;
  readonly name: string;
  /** What players see once it is revealed. */
  readonly description: string;
  readonly gmNotes: string;
  /** Revealed with the briefing. */
  readonly knownAtStart: boolean;
}

export interface Clue {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly gmNotes: string;
  /** The locations, people and scenes from which it can be had. */
  readonly foundAt: readonly string[];
  readonly test: SuggestedTest | null;
  /** Locations, people, handouts and scenes. The GM is offered each once the clue is found. */
  readonly leadsTo: readonly string[];
}

export interface Handout {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** Given to everyone with the briefing. */
  readonly knownAtStart: boolean;
}

/** All that a GM prepares. Ids are unique across the whole plan, and never reach a player. */
export interface MissionPlan {
  readonly id: string;
  readonly title: string;
  /** Read to the players. */
  readonly briefing: string;
  /** What is really going on. */
  readonly summary: string;
  /** The ids of weapons, armor and tools that go to the team's locker. */
  readonly issued: readonly string[];
  readonly scenes: readonly PlannedScene[];
  readonly locations: readonly Lead[];
  readonly people: readonly Lead[];
  readonly clues: readonly Clue[];
  readonly handouts: readonly Handout[];
  readonly reward: { readonly requisition: number; readonly notes: string };
}
