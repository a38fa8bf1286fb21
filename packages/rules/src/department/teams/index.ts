export * from './line-up.ts';
export * from './match.ts';
export * from './score.ts';
