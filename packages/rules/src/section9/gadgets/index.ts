import type { Deed } from '../deeds.ts';
import type { Edge } from '../edges.ts';
import type { Figure, World } from '../world.ts';

export function gadgetDeeds(_world: World, _figure: Figure): Deed[] {
  return [];
}

export function gadgetEdges(_world: World, _figure: Figure): Edge[] {
  return [];
}

export * from './tools.ts';
