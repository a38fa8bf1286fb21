export type { MapCommand } from './commands.ts';
export { chosenMap, mapProblem, type Atlas } from './atlas.ts';
export { misfitOf } from './fitting.ts';
export * from './universal-vtt.ts';
