import { refuse, type Result } from '@stakeout/rules/core';
import { z } from 'zod';

export const LONGEST_NAME = 24;

export const LONGEST_MESSAGE = 500;

export const shortId = z.string().min(1).max(80);
const role = z.enum(['player', 'gm', 'spectator']);

export const newcomers = z.object({
  name: z
    .string({ error: 'Type a name' })
    .trim()
    .min(1, 'Type a name')
    .max(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A name is one line of text'),
  role,
});

export type Newcomer = z.infer<typeof newcomers>;

export const tableCommands = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('chat'),
    text: z
      .string()
      .trim()
      .min(1, 'Type a message')
      .max(LONGEST_MESSAGE, `A message has at most ${LONGEST_MESSAGE} characters`),
    whisperTo: shortId.optional(),
  }),
  z.strictObject({
    type: z.literal('roll-dice'),
    formula: z.string().max(LONGEST_MESSAGE, `A roll has at most ${LONGEST_MESSAGE} characters`),
    forGm: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('assign'), character: shortId, seat: shortId.nullable() }),
  z.strictObject({ type: z.literal('set-role'), seat: shortId, role }),
  z.strictObject({ type: z.literal('remove-seat'), seat: shortId }),
  z.strictObject({ type: z.literal('hand-over'), seat: shortId }),
  z.strictObject({ type: z.literal('set-standing-answer'), topic: shortId, policy: shortId }),
]);

export type TableCommand = z.infer<typeof tableCommands>;

/** Validates input from outside, naming the first thing wrong with it. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Result<{ value: Value }> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return { ok: true, value: parsed.data };
  const [issue] = parsed.error.issues;
  const field = issue?.path.map(String).join('.');
  if (issue?.code === 'invalid_union' && field === 'type')
    return refuse('There is no command of that type.', 'malformed');
  return refuse(`${issue?.message}${field ? ` (${field})` : ''}.`, 'malformed');
}

type Typed = {
  readonly shape: { readonly type: { readonly value: string } | { readonly options: readonly string[] } };
};

/** Tells a family of commands from the rest, by their types. */
export function typeGuard<Command extends { type: string }>(
  schemas: readonly Typed[],
): (command: { type: string }) => command is Command {
  const types = new Set(
    schemas.flatMap(({ shape: { type } }) => ('options' in type ? type.options : [type.value])),
  );
  return (command): command is Command => types.has(command.type);
}
