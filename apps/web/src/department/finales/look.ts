import type { Random } from '@stakeout/rules/core';
import type { Board, Terrain } from '@stakeout/rules/department';
import type { ComponentType, ReactNode } from 'react';

export interface Setting {
  /** In centimetres. */
  readonly drawGround: (terrain: Terrain, random: Random) => ReactNode;
  readonly wall: string;
  readonly wallEdge: string;
}

export interface FinaleLook {
  /** In place of the one that its terrain names. */
  readonly setting?: Setting;
  /** Its markers, in board units, and for whoever is sent them its secrets. */
  readonly Pieces?: ComponentType<{ board: Board }>;
}
