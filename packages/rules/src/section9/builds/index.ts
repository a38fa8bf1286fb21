export * from '../agents.ts';
export * from './advancement.ts';
export * from './build.ts';
export * from './catalog.ts';

export * from './implants.ts';
export * from './loadout.ts';
export * from './random.ts';
export * from './training.ts';
