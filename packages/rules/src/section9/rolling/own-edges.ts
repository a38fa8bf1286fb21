import { armsEdges } from '../arms/edges.ts';
import { gadgetEdges } from '../gadgets/edges.ts';
import { skillEdges } from '../psyche/edges.ts';
import type { Trait } from '../sheets.ts';
import type { Figure, World } from '../world.ts';
import type { Edge } from './edges.ts';

export function edgesOf(world: World, figure: Figure): Edge[] {
  return [...skillEdges(world, figure), ...armsEdges(world, figure), ...gadgetEdges(world, figure)];
}

/** Those that could touch a Test of this Trait. */
export function edgesFor(world: World, figure: Figure, trait: Trait): Edge[] {
  return edgesOf(world, figure).filter(({ traits }) => traits?.includes(trait) ?? true);
}
