import type { Procedure, Refusal, Result } from '../../core/index.ts';
import type { Disc, Path, Point, Rect } from '../../geometry/index.ts';
import type { Action, Deed } from '../actions/action.ts';
import type { Order } from '../actions/orders.ts';
import type { TargetedAction } from '../actions/targeted.ts';
import type { ItemId } from '../cast/armory.ts';
import type { Board, BoardPlay, EvidenceType } from '../board.ts';
import type { ModelId, Officer, Suspect } from '../cast/models.ts';
import type { BackupKind } from '../outfitting/basket.ts';
import type { ResultId } from '../subroutines/tables.ts';
import type { Scale, Terrain } from '../ground/terrain.ts';
import type { Headcount } from '../staging/deployment-order.ts';

/** A person, crowd or thing that an officer can come near. */
export interface Subject extends Disc {
  readonly id: string;
  readonly name: string;
}

/** Fires when an officer and one of its subjects come within range. Resolving it must take that subject off the list. */
export interface Trigger {
  readonly withinCm: number;
  readonly subjects: (board: Board) => Subject[];
  /** Without this it is a barrier, which ends the movement of whoever walks into range. */
  readonly resolve?: (play: BoardPlay, officer: ModelId, subject: string) => Procedure;
}

export interface Objective {
  readonly text: string;
  readonly progress: string;
  readonly status: 'open' | 'met' | 'missed';
  /** The mission can be won without it. */
  readonly optional?: boolean;
}

/** A clock or a count that the mission shows beside its objectives. */
export interface Gauge {
  readonly label: string;
  readonly value: string;
  readonly hint?: string;
}

/** What the players read before they start. */
export interface Briefing {
  readonly id: string;
  /** A finale has none. */
  readonly number?: number;
  readonly title: string;
  readonly briefing: string;
  readonly cost: { readonly budget: number } & Readonly<Partial<Record<EvidenceType, number>>>;
  readonly yields: readonly EvidenceType[];
  readonly prohibitions: readonly string[];
  /** Its major suspect, whom the Humanity and Shoot on Sight warrants can name. */
  readonly major?: string;
  readonly forbids?: (item: ItemId | 'backup') => boolean;
  readonly bars?: readonly BackupKind[];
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
