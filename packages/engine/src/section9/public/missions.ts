import { MAP_TITLES, type MapId } from './settings.ts';

export * from './plan.ts';

/** What a new table begins with. */
export type Opening = MapId;
export const OPENING_TITLES: Readonly<Record<Opening, string>> = MAP_TITLES;

export type MissionView = null;
