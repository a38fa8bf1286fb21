export * from './clock.ts';
export * from './downtime.ts';
export * from './reach.ts';
