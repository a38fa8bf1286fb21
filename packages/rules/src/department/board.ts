import type { Draft } from 'immer';
import { lookUpOwn, memoize, must, sortBy, type Play } from '../core/index.ts';
import { CM, gap, within, type Disc, type Point } from '../geometry/index.ts';
import type { GearId, WeaponId } from './armory.ts';
import type { DepartmentEvent } from './events.ts';
import type { Profile } from './profiles.ts';
import { BASE_RADIUS, CROWD_RADIUS, type Edge, type Terrain } from './terrain.ts';

export type ModelId = string;
export type Subroutine = 'normal' | 'fleeing' | 'hostile';
export type Humanity = 'human' | 'fabricant';
export type Condition = 'standing' | 'restrained' | 'knocked-out' | 'surrendered' | 'dead' | 'escaped';

export const EVIDENCE = {
  people: 'People',
  place: 'Place',
  electronic: 'Electronic',
  financial: 'Financial',
  physical: 'Physical',
} as const;
export type EvidenceType = keyof typeof EVIDENCE;

interface Figure {
  readonly id: ModelId;
  readonly name: string;
  /** Order of arrival on the board. */
  readonly order: number;
  readonly profile: Profile;
  readonly weapon: WeaponId;
  readonly gear: readonly GearId[];
  readonly at: Point;
  readonly facing: number;
  readonly vitality: number;
  readonly condition: Condition;
  readonly hidden: boolean;
}

export interface Officer extends Figure {
  readonly side: 'police';
  readonly fate: number;
  readonly iap: number;
  readonly setToStun: boolean;
}

export interface Suspect extends Figure {
  readonly side: 'suspect';
  readonly subroutine: Subroutine;
  /** What the officers know. The truth is in the board's secrets. */
  readonly humanity: Humanity | 'unknown';
  /** A person of interest's lead is open until their table has been rolled. */
  readonly lead: 'none' | 'open' | 'followed';
  /** The mission wants this suspect brought in. */
  readonly wanted: boolean;
  readonly hasAttacked: boolean;
  /** Rolled "nothing to hide" on their last activation. */
  readonly submits: boolean;
  readonly questioned: boolean;
  readonly scanned: boolean;
  readonly lastSawOfficerAt: Point | null;
}

export type Model = Officer | Suspect;

export interface Turn {
  readonly officer: ModelId;
  readonly hasEdge: boolean;
  readonly moveLeft: number;
  readonly freeActionsLeft: number;
  /** The one Combat, Investigation or Special action has been spent. */
  readonly acted: boolean;
  /** A Running roll has been made, and `moveLeft` is what an event left of it. */
  readonly running: boolean;
  /** Suspects hurt this turn, who lose their free attack. */
  readonly wounded: readonly ModelId[];
  readonly over: boolean;
}

export interface Initiative {
  readonly officer: ModelId;
  readonly goals: number;
}

export type Ending = 'completed' | 'withdrew' | 'all-down';

export interface Board {
  readonly mission: string;
  readonly terrain: Terrain;
  readonly deployEdge: Edge;
  readonly crowds: readonly Point[];
  readonly models: Readonly<Record<ModelId, Model>>;
  /** Each hidden suspect as the officers last saw them. */
  readonly lastSeen: Readonly<Record<ModelId, Suspect>>;
  readonly secrets: { readonly humanity: Readonly<Record<ModelId, Humanity>> };
  readonly initiative: readonly Initiative[];
  readonly turn: Turn | null;
  readonly budget: number;
  readonly evidence: Readonly<Record<EvidenceType, number>>;
  readonly ending: Ending | null;
}

export type BoardPlay = Play<Board, DepartmentEvent>;

const inOrder = memoize((models: Board['models']) => sortBy(Object.values(models), ({ order }) => order));

export function allModels(board: Board): readonly Model[] {
  return inOrder(board.models);
}

export function officers(board: Board): Officer[] {
  return allModels(board).filter((model) => model.side === 'police');
}

export function suspects(board: Board): Suspect[] {
  return allModels(board).filter((model) => model.side === 'suspect');
}

export function findModel(board: Board, id: ModelId): Model | undefined {
  return lookUpOwn(board.models, id);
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

export function change(play: BoardPlay, id: ModelId, changes: Partial<Officer> | Partial<Suspect>): void {
  play.edit((board) => void Object.assign(must(board.models[id]), changes));
}

export function changeTurn(play: BoardPlay, recipe: (turn: Draft<Turn>) => void): void {
  play.edit((board) => void recipe(must(board.turn, 'turn')));
}

export function isStanding(model: Model): boolean {
  return model.condition === 'standing';
}

export function isApprehended({ condition }: Suspect): boolean {
  return condition === 'restrained' || condition === 'knocked-out' || condition === 'surrendered';
}

export function isHiddenSuspect(model: Model): boolean {
  return model.side === 'suspect' && model.hidden;
}

export function baseAt(at: Point): Disc {
  return { at, radius: BASE_RADIUS };
}

export function crowdAt(at: Point): Disc {
  return { at, radius: CROWD_RADIUS };
}

interface Placed {
  readonly at: Point;
}

/** Base edge to base edge. */
export function gapBetween(a: Placed, b: Placed): number {
  return Math.max(0, gap(baseAt(a.at), baseAt(b.at)));
}

export function inContact(a: Placed, b: Placed): boolean {
  return within(gapBetween(a, b), 0);
}

export function foesInContact(board: Board, model: Model): Model[] {
  return allModels(board).filter(
    (other) => other.side !== model.side && isStanding(other) && inContact(model, other),
  );
}

export function formatCm(length: number): string {
  return `${Number((length / CM).toFixed(1))} cm`;
}
