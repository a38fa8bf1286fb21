import type { Deed } from '../deeds.ts';
import type { Edge } from '../edges.ts';
import type { Figure, World } from '../world.ts';

export function armsDeeds(_world: World, _figure: Figure): Deed[] {
  return [];
}

export function armsEdges(_world: World, _figure: Figure): Edge[] {
  return [];
}

export * from './attachments.ts';
export * from './state.ts';
export * from './chassis.ts';
export * from './known.ts';
export * from './cockpit.ts';
export * from './supplies.ts';
export * from './placing.ts';
