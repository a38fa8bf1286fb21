import { lookUpOwn, memoizeRecent, must, sortBy, withEntry } from '../core/index.ts';
import { CM, type Disc, type Point, type Rect } from '../geometry/index.ts';
import type { WeaponId } from './cast/armory.ts';
import type { WarrantId } from './staging/deployment-order.ts';
import type { HouseRules } from './house-rules.ts';
import {
  areFoes,
  inContact,
  isStanding,
  type Humanity,
  type Model,
  type ModelId,
  type Officer,
  type Suspect,
  type TeamId,
} from './cast/models.ts';
import type { PrimeId } from './primes/dossiers.ts';
import type { Match } from './teams/match.ts';
import type { Door, DoorState, Edge, Terrain } from './ground/terrain.ts';

export const EVIDENCE = {
  people: 'People',
  place: 'Place',
  electronic: 'Electronic',
  financial: 'Financial',
  physical: 'Physical',
} as const;
export type EvidenceType = keyof typeof EVIDENCE;
export type Evidence = Readonly<Record<EvidenceType, number>>;
export const NO_EVIDENCE: Evidence = { people: 0, place: 0, electronic: 0, financial: 0, physical: 0 };

export interface Turn {
  readonly officer: ModelId;
  readonly hasEdge: boolean;
  readonly moveLeft: number;
  readonly moved: number;
  readonly freeActionsLeft: number;
  /** The one Combat, Investigation or Special action has been spent. */
  readonly acted: boolean;
  /** A Running roll has been made, and `moveLeft` is what an event left of it. */
  readonly running: boolean;
  readonly stoodUp: boolean;
  /** A charge is ending in an Investigation action. */
  readonly hasty: boolean;
  /** Suspects hurt this turn, who lose their free attack. */
  readonly wounded: readonly ModelId[];
  /** Suspects broken away from this turn, whose fight cannot be rejoined. */
  readonly left: readonly ModelId[];
  readonly over: boolean;
}

export interface Initiative {
  readonly officer: ModelId;
  readonly goals: number;
}

export interface Crowd extends Point {
  readonly id: string;
  /** It fills this room, instead of being a round marker. */
  readonly room?: Rect;
  readonly mood: 'calm' | 'protesting' | 'rioting';
  /** Taken off its next riot roll. */
  readonly protests: number;
  readonly investigated: boolean;
  readonly dispersesOn: number;
}

/** A thing on the board. Only equipment that is still whole is in the way. */
export interface Site extends Disc {
  readonly id: string;
  readonly kind: 'murder-scene' | 'equipment' | 'weapon' | 'bug';
  readonly name: string;
  readonly state: 'fresh' | 'done' | 'ruined';
  readonly weapon?: WeaponId;
  /** The officers who have worked on it. */
  readonly triedBy: readonly ModelId[];
}

/** A finale's own token. It is never in the way, and the players see all of it. */
export interface Marker extends Disc {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly state: string;
}

export type Chip = 'blank' | 'guards' | 'lab';

export type Ending = 'completed' | 'withdrew' | 'all-down';

export interface Board {
  readonly mission: string;
  readonly prime: PrimeId | null;
  readonly match?: Match;
  /** 0 during deployment. */
  readonly round: number;
  readonly rules: HouseRules;
  readonly terrain: Terrain;
  readonly deployEdge: Edge;
  /** The Arrest warrant leaves this list when it is served. */
  readonly warrants: readonly WarrantId[];
  readonly majorIs: Humanity | null;
  readonly crowds: readonly Crowd[];
  readonly sites: readonly Site[];
  readonly markers: readonly Marker[];
  /** Those that are no longer as they started. */
  readonly doors: Readonly<Record<string, DoorState>>;
  /** The poker chips that are face up, by floor. */
  readonly chips: Readonly<Record<string, Chip>>;
  /** What the mission keeps count of. The players see it. */
  readonly tallies: Readonly<Record<string, number>>;
  readonly models: Readonly<Record<ModelId, Model>>;
  /** Each hidden suspect or rival as their foes last saw them. */
  readonly lastSeen: Readonly<Record<ModelId, Model>>;
  readonly secrets: {
    readonly humanity: Readonly<Record<ModelId, Humanity>>;
    readonly chips: Readonly<Record<string, Chip>>;
    /** Whatever else the mission keeps from the players, in a shape of its own. */
    readonly plot?: unknown;
  };
  /** The mission is over, and everyone may see its secrets. */
  readonly declassified: boolean;
  readonly initiative: readonly Initiative[];
  readonly turn: Turn | null;
  readonly budget: number;
  /** What this mission has yielded. */
  readonly evidence: Evidence;
  readonly ending: Ending | null;
  /** Settled as it ends, on what the officers know then. */
  readonly won: boolean;
}

const inOrder = memoizeRecent((models: Board['models']): readonly Model[] => {
  const all = Object.values(models);
  const isSorted = all.every(({ order }, place) => place === 0 || must(all[place - 1]).order <= order);
  return isSorted ? all : sortBy(all, ({ order }) => order);
});

export function allModels(board: Board): readonly Model[] {
  return inOrder(board.models);
}

export function officers(board: Board): Officer[] {
  return allModels(board).filter((model) => model.side === 'police');
}

/** All suspects, or those cast in these roles. */
export function suspects(board: Board, ...roles: readonly string[]): Suspect[] {
  return allModels(board)
    .filter((model) => model.side === 'suspect')
    .filter(({ role }) => roles.length === 0 || roles.includes(role));
}

/** A hidden rival is off the known board but still takes turns, so they are found as they were last seen. */
export function findModel(board: Board, id: ModelId): Model | undefined {
  return lookUpOwn(board.models, id) ?? (board.match && lookUpOwn(board.lastSeen, id));
}

export function modelOf(board: Board, id: ModelId): Model {
  return must(findModel(board, id), `model ${id}`);
}

export function officerOf(board: Board, id: ModelId): Officer {
  const model = modelOf(board, id);
  return must(model.side === 'police' ? model : undefined, `officer ${id}`);
}

export function suspectOf(board: Board, id: ModelId): Suspect {
  const model = modelOf(board, id);
  return must(model.side === 'suspect' ? model : undefined, `suspect ${id}`);
}

export function withModel(board: Board, model: Model): Board {
  return { ...board, models: withEntry(board.models, model.id, model) };
}

export function tally({ tallies }: Board, what: string): number {
  return tallies[what] ?? 0;
}

export function doorState({ doors }: Board, { id, state }: Door): DoorState {
  return doors[id] ?? state;
}

export function baseAt({ terrain }: Board, at: Point): Disc {
  return { at, radius: terrain.baseRadius };
}

export function foesInContact(board: Board, model: Model): Model[] {
  return allModels(board).filter(
    (other) => areFoes(model, other) && isStanding(other) && inContact(model, other),
  );
}

export function formatCm(length: number): string {
  return `${Number((length / CM).toFixed(1))} cm`;
}

/** The first two teams face each other. */
const EDGES_IN_ORDER: readonly Edge[] = ['west', 'east', 'north', 'south'];

/** The board with that team's own edge to deploy from. Outside a match it is unchanged. */
export function fromEdgeOf(board: Board, team: TeamId | undefined): Board {
  return board.match && team
    ? { ...board, deployEdge: must(EDGES_IN_ORDER[board.match.teams.indexOf(team)], 'edge') }
    : board;
}
