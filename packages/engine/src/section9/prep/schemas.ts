import { keysOf } from '@stakeout/rules/core';
import { HAZARDS, MOST_COVERS, PLAIN_SHEET } from '@stakeout/rules/section9';
import { z } from 'zod';
import { oneLine } from '../../table/files/index.ts';
import { shortId } from '../../table/index.ts';
import type { HouseEntry } from '../agents/commands.ts';
import { between, difficulty, location, name, note, sheet, skill, trait, weapon } from '../fields.ts';
import { PHASES } from '../public/plan.ts';

export const PREP_LIMITS = {
  title: 60,
  summary: 80,
  prose: 4000,
  missionKb: 300,
  missions: 50,
  binned: 200,
  templates: 100,
  borrowed: 160,
  parts: 60,
  removed: 30,
  issued: 40,
  zones: 24,
  cast: 40,
} as const;

/** Running the Game: Gaining experience. */
export const USUAL_REWARD = { requisition: 2, notes: '' };

export function isUnreserved(id: string): boolean {
  return !(id in Object.prototype) && id !== 'prototype';
}

/** These become the keys of records, in which a number would jump the queue. */
export const prepId = z
  .string()
  .regex(
    /^\p{L}[\p{L}\p{M}\p{N}_-]{0,79}$/u,
    'An id is a letter and then up to 79 letters, digits or hyphens',
  )
  .refine(isUnreserved, 'That id is reserved');
export const ownTemplateId = prepId.startsWith('own-', 'The id of a table’s own template starts with “own-”');

export const title = oneLine('A title', PREP_LIMITS.title).min(1, 'Type a title');
export const prose = z
  .string()
  .overwrite((text) => text.replaceAll(/\r\n?/gu, '\n'))
  .trim()
  .max(PREP_LIMITS.prose, `That takes at most ${PREP_LIMITS.prose} characters`);

export const rewardFields = { requisition: between(0, 20), notes: prose };
export const sceneFields = {
  title,
  phase: z.enum(keysOf(PHASES)),
  startsAt: z.iso.time({ precision: -1, error: 'A time of day looks like 01:50' }).nullable().exactOptional(),
  readAloud: prose,
  gmNotes: prose,
};
export const leadFields = { name: title, description: prose, gmNotes: prose, knownAtStart: z.boolean() };
export const handoutFields = { title, text: prose, knownAtStart: z.boolean() };
export const clueFields = {
  title,
  text: prose,
  gmNotes: prose,
  test: z.strictObject({ trait, skill: skill.optional(), difficulty }).nullable(),
};

export const zoneFields = {
  name,
  x: between(0, 10_000),
  y: between(0, 10_000),
  width: between(140, 2000),
  height: between(100, 2000),
  difficult: z.boolean(),
  dark: z.boolean(),
  concealment: z.literal([0, 2, 4]),
  hazard: z.enum(keysOf(HAZARDS)).nullable(),
  hazardHidden: z.boolean(),
  hidden: z.boolean(),
  smokeRounds: between(0, 40),
  gasRounds: between(0, 40),
  covers: z
    .array(
      z.strictObject({
        id: shortId,
        name,
        armor: between(0, 20),
        full: z.boolean(),
        shields: z.array(location).max(6).readonly(),
      }),
    )
    .max(MOST_COVERS, `A zone has at most ${MOST_COVERS} pieces of cover`)
    .readonly(),
};

export const linkFields = {
  a: shortId,
  b: shortId,
  name,
  move: z.boolean(),
  sight: z.boolean(),
  sound: z.boolean(),
  drop: between(0, 12),
};

export const npcFields = {
  zone: shortId,
  name,
  hidden: z.boolean(),
  unaware: z.boolean(),
  group: note,
  cluster: shortId.nullable(),
  inCover: z.boolean(),
  trueName: note,
  data: note,
  gmNotes: note,
};

export const templateFields = {
  name,
  summary: oneLine('A summary', PREP_LIMITS.summary),
  weapons: z.array(weapon).max(60).readonly(),
  jamming: z.boolean(),
  militaryGrade: z.boolean(),
};

export const ownTemplates = z.strictObject({
  ...templateFields,
  kind: z.enum(['npc', 'device']),
  summary: templateFields.summary.default(''),
  weapons: templateFields.weapons.default([]),
  jamming: z.boolean().default(false),
  militaryGrade: z.boolean().default(false),
  sheet: sheet.partial().transform((given) => ({ ...PLAIN_SHEET, ...given })),
});
export type OwnTemplate = z.infer<typeof ownTemplates>;

/** House content that came in mission files. Players can read a table's own, so this waits until it is used. */
export type Borrowed = Readonly<Record<string, HouseEntry>>;
