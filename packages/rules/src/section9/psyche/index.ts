import type { Deed } from '../deeds.ts';
import type { Figure, World } from '../world.ts';

export function skillDeeds(_world: World, _figure: Figure): Deed[] {
  return [];
}

export * from './assets.ts';
export * from './catalog.ts';
export * from './edges.ts';
export * from './gauge.ts';
export * from './invoke.ts';
