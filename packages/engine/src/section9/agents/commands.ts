import { z } from 'zod';

export const agentCommands = [z.strictObject({ type: z.literal('agent-placeholder') })] as const;
export type AgentCommand = z.infer<(typeof agentCommands)[number]>;
