import { refuse } from '../../core/index.ts';
import type { Board } from '../board.ts';
import { missionOf } from '../missions/index.ts';
import type { Model } from '../cast/models.ts';
import type { Action } from '../play.ts';
import { closeManeuver, coupDeGrace, shoot, strike } from './fighting.ts';
import { arrest, associates, intimidate, negotiate, question, scan, verbalTest } from './investigating.ts';
import type { TargetedAction } from './order-kinds.ts';
import { notice } from './stealth.ts';

const fighting = {
  shoot,
  strike,
  grapple: closeManeuver('grapple'),
  trip: closeManeuver('trip'),
  disarm: closeManeuver('disarm'),
  'coup-de-grace': coupDeGrace,
  notice,
};

/** What can be done to a rival as well as to a suspect. */
export const FIGHTING: Readonly<Partial<Record<TargetedAction, Action<Model>>>> = fighting;

export const ONLY_FOUGHT = refuse('A rival can only be fought');

export const ACTIONS: Readonly<Record<TargetedAction, Action>> = {
  ...fighting,
  question,
  intimidate,
  negotiate,
  'verbal-test': verbalTest,
  scan,
  arrest,
  associates,
};

export function actionOf(board: Board, type: TargetedAction): Action {
  return missionOf(board).actions?.[type] ?? ACTIONS[type];
}
