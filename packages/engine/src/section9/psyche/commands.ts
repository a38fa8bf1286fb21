import { keysOf } from '@stakeout/rules/core';
import { FULL_GAUGE, SETBACKS } from '@stakeout/rules/section9';
import { z } from 'zod';
import { between, difficulty, figure, note, phrase, trait } from '../fields.ts';

const side = z.literal([0, 1]);
const aspectName = z
  .string()
  .trim()
  .min(1, 'Name both Aspects')
  .max(40, 'An Aspect has at most 40 characters');
const aspect = z
  .strictObject({
    name: aspectName,
    permanent: between(1, FULL_GAUGE),
    temporary: between(0, FULL_GAUGE - 1),
  })
  .refine(({ permanent, temporary }) => permanent + temporary <= FULL_GAUGE, 'An Aspect has five levels');
const setback = z
  .strictObject({ kind: z.enum([...keysOf(SETBACKS), 'custom']), detail: phrase, isPrivate: z.boolean() })
  .refine(({ kind, detail }) => kind !== 'custom' || detail !== '', 'Name the Setback');
const index = between(0, 11);

export const psycheCommands = [
  z.strictObject({
    type: z.literal('roll-test'),
    figure,
    trait,
    about: note,
    ticked: z.array(z.string().max(100)).max(60).readonly(),
    difficulty: difficulty.optional(),
  }),
  z.strictObject({
    type: z.literal('compel'),
    figure,
    aspect: side,
    effect: z.enum(['downgrade', 'exploited']).nullable(),
    points: between(0, 5),
    text: note,
  }),

  z.strictObject({ type: z.enum(['end-crisis', 'lift-compel', 'restore-assets']), figure }),
  z.strictObject({
    type: z.literal('resolve-conflict'),
    figure,
    resolution: z.discriminatedUnion('choice', [
      z.strictObject({ choice: z.enum(['flux', 'leave']) }),
      z.strictObject({ choice: z.literal('renew'), aspects: z.tuple([aspectName, aspectName]).readonly() }),
    ]),
  }),
  z.strictObject({
    type: z.literal('set-gauge'),
    figure,
    aspects: z.tuple([aspect, aspect]).readonly(),
    crisis: z.strictObject({ aspect: side, isUltimate: z.boolean() }).nullable(),
    isResolving: z.boolean(),
    isRetired: z.boolean(),
  }),
  z.strictObject({ type: z.literal('set-setback'), figure, index, setback: setback.nullable() }),
  z.strictObject({ type: z.literal('reward-setback'), figure, index }),
] as const;
export type PsycheCommand = z.infer<(typeof psycheCommands)[number]>;
