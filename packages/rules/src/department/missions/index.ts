import { must } from '../../core/index.ts';
import type { Board } from '../board.ts';
import { bustTheDealer } from './bust-the-dealer.ts';
import { bustTheLab } from './bust-the-lab.ts';
import { grassTheNeighborhood } from './grass-the-neighborhood.ts';
import { meetTheSnitch } from './meet-the-snitch.ts';
import type { Mission } from './mission.ts';
import { theMurderSweep } from './the-murder-sweep.ts';
import { theNightclub } from './the-nightclub.ts';

export const MISSIONS: readonly Mission[] = [
  grassTheNeighborhood,
  meetTheSnitch,
  theMurderSweep,
  bustTheDealer,
  theNightclub,
  bustTheLab,
];

export function missionOf({ mission }: Pick<Board, 'mission'>): Mission {
  return must(
    MISSIONS.find(({ id }) => id === mission),
    `mission ${mission}`,
  );
}
