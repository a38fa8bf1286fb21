import type { Deed } from '../deeds.ts';
import type { Edge } from '../edges.ts';
import type { Figure, World } from '../world.ts';
import { cyberEdges } from './edges.ts';

export function gadgetDeeds(_world: World, _figure: Figure): Deed[] {
  return [];
}

export function gadgetEdges(_world: World, figure: Figure): Edge[] {
  return cyberEdges(figure);
}

export * from './tools.ts';
export * from './parts.ts';
export * from './kit.ts';
