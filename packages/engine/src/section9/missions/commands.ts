import { z } from 'zod';

export const missionCommands = [z.strictObject({ type: z.literal('mission-placeholder') })] as const;
export type MissionCommand = z.infer<(typeof missionCommands)[number]>;
