import { must } from '../../core/index.ts';
import type { Board } from '../board.ts';
import { grassTheNeighborhood } from './grass-the-neighborhood.ts';
import type { Mission } from './mission.ts';

export const MISSIONS: readonly Mission[] = [grassTheNeighborhood];

export function missionOf({ mission }: Pick<Board, 'mission'>): Mission {
  return must(
    MISSIONS.find(({ id }) => id === mission),
    `mission ${mission}`,
  );
}
