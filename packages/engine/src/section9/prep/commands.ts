import { z } from 'zod';

export const prepCommands = [z.strictObject({ type: z.literal('prep-placeholder') })] as const;
export type PrepCommand = z.infer<(typeof prepCommands)[number]>;
