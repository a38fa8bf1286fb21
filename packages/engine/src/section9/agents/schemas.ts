import { keysOf } from '@stakeout/rules/core';
import { LOOKS, PARTS, TRAITS, type AgentBuild, type Career, type Loadout } from '@stakeout/rules/section9';
import { z } from 'zod';
import { oneLine } from '../../table/files/index.ts';
import { LONGEST_NAME, shortId } from '../../table/index.ts';
import { between, location, note, sheet } from '../fields.ts';

export const LONGEST = { name: LONGEST_NAME, role: 30, pitch: 80, backStory: 2000, phrase: 40 } as const;
export const MOST_FAVORITES = 8;

export const anyTrait = z.enum([...keysOf(TRAITS), 'barrier']);
const aspect = oneLine('An Aspect', LONGEST.phrase);
export const label = oneLine('A name', LONGEST.phrase).min(1, 'Type a name');
export const part = z.enum(PARTS.map(({ id }) => id));

export const loadout: z.ZodType<Loadout, Loadout> = z
  .array(z.strictObject({ id: shortId, on: shortId.exactOptional() }))
  .max(60, 'A load-out has at most 60 items')
  .readonly();

export const identity = z.strictObject({
  firstName: oneLine('A name', LONGEST.name),
  name: oneLine('A name', LONGEST.name),
  player: oneLine('A name', LONGEST.name),
  role: oneLine('A role', LONGEST.role),
  pitch: oneLine('A pitch', LONGEST.pitch),
  backStory: z
    .string()
    .trim()
    .max(LONGEST.backStory, `A back-story has at most ${LONGEST.backStory} characters`),
  look: z.enum(LOOKS),
});

const { skills, specialties, particulars, setbacks, hand } = sheet.shape;

/** Wider than the rules allow, so that `judgeAgent` gets to explain which one is broken. */
export const agentBuilds = identity.extend({
  hand,
  lowered: anyTrait.nullable(),
  raised: anyTrait.nullable(),
  aspects: z.tuple([aspect, aspect]).readonly().nullable(),
  loadout,
  part: part.nullable(),
  skills,
  specialties,
  particulars,
  setbacks,
}) satisfies z.ZodType<AgentBuild>;

/** A build in progress, whose subjects may still be blank. */
export const agentDrafts = agentBuilds.extend({
  particulars: z.array(particulars.unwrap().element.extend({ subject: z.string() })).readonly(),
});

const gauge = z
  .strictObject({ name: note, permanent: between(0, 5), temporary: between(0, 5) })
  .refine(({ permanent, temporary }) => permanent + temporary <= 5, 'An Aspect has five levels');

const career = z.strictObject({
  sheet,
  synthesis: z
    .strictObject({
      aspects: z.tuple([gauge, gauge]).readonly(),
      crisis: z.strictObject({ aspect: z.literal([0, 1]), isUltimate: z.boolean() }).nullable(),
      isResolving: z.boolean(),
      isRetired: z.boolean(),
      compel: z
        .strictObject({ aspect: z.literal([0, 1]), effect: z.enum(['downgrade', 'exploited']) })
        .nullable(),
      invoking: z.literal([0, 1]).nullable(),
    })
    .nullable(),
  whispers: between(0, 999),
  wounds: z.partialRecord(location, z.strictObject({ lethal: between(0, 8), nonLethal: between(0, 8) })),
  notes: note,
}) satisfies z.ZodType<Career>;

/** What an agent who has played brings to another table. */
export const services = z.strictObject({
  career,
  missions: between(0, 999),
  advancements: between(0, 99),
  favorites: z
    .array(z.strictObject({ name: label, loadout }))
    .max(MOST_FAVORITES)
    .readonly(),
});
export type Service = z.infer<typeof services>;
