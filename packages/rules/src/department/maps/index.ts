export * from './blueprint.ts';
export * from './city-blueprint.ts';
export * from './fit.ts';
export { openGroundOf, isReachable } from './open-ground.ts';
export * from './pieces.ts';
