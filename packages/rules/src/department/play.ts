import type { Draft } from 'immer';
import {
  holdTheSame,
  lookUpOwn,
  must,
  type Play,
  type Procedure,
  type Refusal,
  type Result,
} from '../core/index.ts';
import type { Disc, Path, Point, Rect } from '../geometry/index.ts';
import type { ExtraDice, Order, TargetedAction } from './actions/order-kinds.ts';
import { modelOf, officers, withModel, type Board, type Marker, type Site, type Turn } from './board.ts';
import type { Feat, Model, ModelId, Officer, Suspect } from './cast/models.ts';
import type { Skill } from './cast/profiles.ts';
import type { Check } from './dice/checks.ts';
import type { DepartmentEvent } from './events.ts';
import type { Scale, Terrain } from './ground/terrain.ts';
import type { Briefing, Gauge, Objective } from './missions/briefing.ts';
import type { Headcount } from './staging/deployment-order.ts';
import type { ResultId } from './subroutines/tables.ts';

/** Missions are written with the rules, so a rule cannot import them. It is handed the one in play. */
export interface BoardPlay extends Play<Board, DepartmentEvent> {
  readonly mission: Mission;
}

/** How it bends sight, movement, dice or the price of force is in `local-rules.ts`. */
export interface Mission extends Briefing {
  readonly terrain: (seed: number, scale: Scale) => Terrain;
  readonly deploy: {
    readonly from: 'random-edge' | 'any-edge' | 'stairwell';
    readonly withinCm: number;
    readonly clearOfSuspectsCm?: number;
    readonly inTheOpen?: boolean;
    /** In place of a strip along the edge. `where` follows "Deploy". */
    readonly area?: { readonly zones: (board: Board) => Rect[]; readonly where: string };
  };
  /** It runs before the officers are placed, and may fix the board's `deployEdge`. */
  readonly setUp: (play: BoardPlay, team: Headcount) => Procedure;
  readonly triggers: readonly Trigger[];
  /** These two use only what the officers know, or the mission's end would give a secret away. */
  readonly objectives: (board: Board) => Objective[];
  readonly isOver: (board: Board) => boolean;
  /** Pays out whatever is collected at the end. */
  readonly wrapUp?: (play: BoardPlay) => Procedure;

  /** From what the officers know. */
  readonly gauges?: (board: Board) => Gauge[];
  /** The board's `secrets.plot` in words, for the GM and the debrief. */
  readonly secrets?: (board: Board) => Gauge[];
  /** Before the NPCs act, after they have, and after the last officer has. */
  readonly atRoundStart?: (play: BoardPlay) => Procedure;
  readonly afterNpcs?: (play: BoardPlay) => Procedure;
  readonly atRoundEnd?: (play: BoardPlay) => Procedure;
  /** Something that the players set out while deploying, such as barricades. */
  readonly pieces?: {
    readonly name: string;
    readonly left: (board: Board) => number;
    readonly place: (board: Board, at: Point, turn: number) => Result<{ board: Board }>;
    readonly clear: (board: Board) => Board;
  };
  /** Why the active officer may not do that here. */
  readonly veto?: (board: Board, officer: Officer, order: Order) => Refusal | undefined;
  /** Its own version of an action on a suspect. */
  readonly actions?: Readonly<Partial<Record<TargetedAction, Action>>>;
  readonly isNoBomb?: (suspect: Suspect) => boolean;

  /** The actions that only this mission has. */
  readonly deeds?: (board: Board, officer: Officer) => Deed[];
  /** What a player should know before taking that path. */
  readonly warnings?: (board: Board, officer: Officer, path: Path) => string[];
  readonly afterWalk?: (play: BoardPlay, officer: ModelId, path: Path) => Procedure;
  /** Looks at the board after every move, attack and activation. It must do nothing the second time. */
  readonly react?: (play: BoardPlay) => Procedure;
  /** What a suspect does instead of rolling on a subroutine table, if anything. */
  readonly activate?: (play: BoardPlay, suspect: Suspect) => Procedure | undefined;
  /** What a suspect does instead of a table's result, if anything. */
  readonly overrule?: (play: BoardPlay, suspect: Suspect, result: ResultId) => Procedure | undefined;
}

/** Fires when an officer and one of its subjects come within range. Resolving it must take that subject off the list. */
export interface Trigger {
  readonly withinCm: number;
  readonly subjects: (board: Board) => Subject[];
  /** Without this it is a barrier, which ends the movement of whoever walks into range. */
  readonly resolve?: (play: BoardPlay, officer: ModelId, subject: string) => Procedure;
}

/** A person, crowd or thing that an officer can come near. */
export interface Subject extends Disc {
  readonly id: string;
  readonly name: string;
}

export type ActionKind = 'combat' | 'investigation' | 'special' | 'free';

/** Something done to a suspect or, as an `Action<Model>`, to any foe. */
export interface Action<Target extends Model = Suspect> {
  readonly name: string;
  readonly kind: ActionKind;
  /** Backup needs dice in it. */
  readonly skill?: Skill;
  /** How near the target must be, where that is a fixed distance; 0 is base contact. */
  readonly withinCm?: number;
  /** Distance is left until last, so that a refusal names what walking closer cannot mend. */
  readonly plan: (board: Board, officer: Officer, target: Target, maneuver?: string) => Result<Plan>;
}

/** Anything else that an officer could do here and now: to a door, a crowd, a thing, a friend or themselves. */
export interface Deed {
  readonly id: string;
  readonly name: string;
  /** Absent if its plan takes what it costs. */
  readonly kind?: ActionKind;
  readonly skill?: Skill;
  /** What the officer has to be near, and how near. */
  readonly subject?: Subject;
  readonly withinCm?: number;
  /** Worth putting on the turn's card, however far away. */
  readonly pressing?: boolean;
  /** A click on its subject means this. */
  readonly clickable?: boolean;
  readonly plan: () => Result<Plan>;
}

/** What an order would do, worked out from what the officers know. The card shows it; `resolve` plays it. */
export interface Plan {
  readonly title: string;
  readonly detail: string;
  /** Names the act on the button. */
  readonly verb: string;
  readonly check?: Check;
  readonly iap?: readonly IapCharge[];
  readonly warnings?: readonly string[];
  readonly move?: PlannedMove;
  readonly resolve: (play: BoardPlay, dice: ExtraDice) => Procedure;
}

export interface PlannedMove {
  readonly path: Path;
  readonly cost: number;
  /** The whole way to the destination, of which `path` is this turn's part. */
  readonly route: Path;
  readonly running?: Check;
  readonly warnings: readonly string[];
}

export interface IapCharge {
  readonly points: number;
  readonly reason: string;
  readonly when: 'always' | 'on-kill';
}

export function change(play: BoardPlay, id: ModelId, changes: Partial<Officer> | Partial<Suspect>): void {
  const model = must(lookUpOwn(play.world.models, id), 'model');
  const changed = { ...model, ...changes } as Model;
  if (!holdTheSame(model, changed)) play.replace(withModel(play.world, changed));
}

export function changeTurn(play: BoardPlay, recipe: (turn: Draft<Turn>) => void): void {
  play.edit((board) => void recipe(must(board.turn, 'turn')));
}

export function changeSite(play: BoardPlay, id: string, changes: Partial<Site>): void {
  play.edit(({ sites }) => void Object.assign(must(sites.find((site) => site.id === id)), changes));
}

export function addSite(play: BoardPlay, site: Omit<Site, 'state' | 'triedBy'> & Partial<Site>): void {
  play.edit(
    (board) =>
      void Object.assign(board, { sites: [...play.world.sites, { state: 'fresh', triedBy: [], ...site }] }),
  );
}

export function changeMarker(play: BoardPlay, id: string, changes: Partial<Marker>): void {
  play.edit(({ markers }) => void Object.assign(must(markers.find((marker) => marker.id === id)), changes));
}

/** The Investigation Campaign: Earning Experience. Each kind counts once. */
export function credit(play: BoardPlay, id: ModelId, feat: Feat): void {
  const model = modelOf(play.world, id);
  if (model.side === 'police' && !model.feats.includes(feat))
    change(play, id, { feats: [...model.feats, feat] });
}

export function addToTally(play: BoardPlay, what: string, by = 1): void {
  play.edit(({ tallies }) => void (tallies[what] = (tallies[what] ?? 0) + by));
}

/** Any event stops everyone who is travelling, so that no player misses a decision. */
export function haltTravel(play: BoardPlay): void {
  for (const { id, heading } of officers(play.world)) if (heading) change(play, id, { heading: null });
}
