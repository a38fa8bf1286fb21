import { z } from 'zod';

export const psycheCommands = [z.strictObject({ type: z.literal('psyche-placeholder') })] as const;
export type PsycheCommand = z.infer<(typeof psycheCommands)[number]>;
