import type { Feed } from '@stakeout/engine/table';
import { z } from 'zod';

/** The client makes up the id and keeps it across retries, so that a command is applied once. */
export const envelopes = z.object({ id: z.string().min(8).max(64), command: z.unknown() });

export const historyRequests = z.object({
  feed: z.enum(['log', 'chat'] satisfies Feed[]),
  before: z.string().max(200),
});

const chapter = z.int().min(0);

export const enquiries = z.discriminatedUnion('type', [
  z.object({ type: z.literal('chapters') }),
  z.object({ type: z.literal('marks'), chapter }),
  z.object({ type: z.literal('news'), since: z.number() }),
  z.object({ type: z.literal('replay'), chapter, declassified: z.boolean() }),
  z.object({
    type: z.literal('search'),
    query: z.string().trim().min(1, 'Type something to look for').max(200),
  }),
]);
