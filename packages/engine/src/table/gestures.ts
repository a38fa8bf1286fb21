import { z } from 'zod';
import { shortId } from './commands.ts';

export const LONGEST_PLAN = 80;

const coordinate = z.int().min(0).max(1_000_000);
const point = z.strictObject({ x: coordinate, y: coordinate }).readonly();

/** Ways of pointing at the board. They are relayed as they come, and never saved. */
export const gestures = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.literal('ping'), at: point }),
    z.strictObject({ kind: z.literal('ruler'), from: point, to: point }),
    // A planned move follows a path on a measured board, and names a zone on a zone map.
    z.strictObject({
      kind: z.literal('plan'),
      figure: shortId,
      path: z.array(point).min(1).max(LONGEST_PLAN).readonly().optional(),
      zone: shortId.optional(),
    }),
    z.strictObject({ kind: z.literal('withdraw'), what: z.enum(['ruler', 'plan']) }),
  ],
  { error: 'A gesture is a ping, a ruler or a plan' },
);

export type Gesture = z.infer<typeof gestures>;
export type Pointing = Exclude<Gesture, { kind: 'withdraw' }>;
