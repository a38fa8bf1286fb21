export * from './plan.ts';

export type MissionView = null;
