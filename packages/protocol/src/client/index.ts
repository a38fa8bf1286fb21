export * from './api.ts';
export type { Snapshot } from './reader.ts';
export * from './table-client.ts';
