export * from './dice.ts';
export * from './lists.ts';
export * from './procedure.ts';
export * from './records.ts';
export * from './refusal.ts';
export * from './words.ts';
