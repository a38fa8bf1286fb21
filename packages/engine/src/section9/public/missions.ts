export type MissionView = null;
