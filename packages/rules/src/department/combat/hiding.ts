import type { Board } from '../board.ts';
import type { GoalRoll, Modifier } from '../dice/checks.ts';
import { hidingCover } from './cover.ts';
import type { Model } from '../cast/models.ts';
import { goalRoll } from '../dice/pools.ts';

/** Actions and Combat: Hiding. Intuition + Notice against Reaction and cover. */
export function noticeRoll(
  board: Board,
  seeker: Model,
  bonus: readonly Modifier[] = [],
  about?: Model,
): GoalRoll {
  return goalRoll(board, seeker, 'notice', 'Notice', { skill: 'notice', about }, bonus);
}

export function stayHiddenRoll(board: Board, hider: Model): GoalRoll {
  return goalRoll(
    board,
    hider,
    'stay-hidden',
    'Stay hidden',
    { derived: 'reaction' },
    hidingCover(board, hider.at),
  );
}
