import type { Procedure } from '../../core/index.ts';
import type { Board, BoardPlay, ModelId, Suspect } from '../board.ts';

/** Fires when an officer and one of its subjects come within range. Resolving it must take that subject off the list. */
export interface Trigger {
  readonly withinCm: number;
  readonly subjects: (board: Board) => Suspect[];
  readonly resolve: (play: BoardPlay, officer: ModelId, subject: ModelId) => Procedure;
}

export interface Objective {
  readonly text: string;
  readonly progress: string;
  readonly status: 'open' | 'met' | 'missed';
}

export interface Mission {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly source: string;
  readonly briefing: string;
  readonly cost: { readonly budget: number };
  readonly deploy: { readonly withinCm: number; readonly clearOfSuspectsCm: number };
  readonly setUp: (play: BoardPlay) => Procedure;
  readonly triggers: readonly Trigger[];
  /** These two use only what the officers know, or the mission's end would give a secret away. */
  readonly objectives: (board: Board) => Objective[];
  readonly isOver: (board: Board) => boolean;
}
