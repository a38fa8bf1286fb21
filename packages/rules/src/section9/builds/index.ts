export * from '../agents.ts';
