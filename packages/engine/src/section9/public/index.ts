// All that a client may import of this game. The NPC templates and the maps' casts stay on the server.
export type { FigureChanges, Section9Command } from '../commands.ts';
export * from './scene.ts';
export * from './settings.ts';
export * from './agents.ts';
export * from './clock.ts';
export * from './missions.ts';
export * from './prep.ts';
