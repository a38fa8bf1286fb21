import { keysOf } from '@stakeout/rules/core';
import {
  ABILITIES,
  COVERS,
  GEAR,
  LARGEST_CAST,
  LONGEST_OFFICER_NAME,
  NPC_ATTACKS,
  RANGES,
  SETTINGS,
  SKILLS,
  SUBROUTINE_NAMES,
  WEAPONS,
  DERIVED,
} from '@stakeout/rules/department';
import { z } from 'zod';
import { shortId, typeGuard } from '../../table/index.ts';
import { oneLine } from '../../table/files/index.ts';

/** The forms and the server share these. */
export const SESSION_LIMITS = {
  title: 60,
  reason: 120,
  consequence: 200,
  thresholds: 6,
  openTests: 30,
  iap: 99,
  tn: 12,
  dice: 5,
  attribute: 6,
  skill: 8,
  vitality: 20,
  moveCm: 20,
} as const;

const upTo = (max: number, min = 1): z.ZodInt => z.int().min(min).max(max);
export const point = z.strictObject({ x: upTo(100_000, 0), y: upTo(100_000, 0) });
const attribute = upTo(SESSION_LIMITS.attribute);
const skillDice = upTo(SESSION_LIMITS.skill, -SESSION_LIMITS.skill);
const ability = z.enum(ABILITIES);
const reason = oneLine('A reason', SESSION_LIMITS.reason);

const npc = z.strictObject({
  name: oneLine('A name', LONGEST_OFFICER_NAME).min(1, 'Type a name'),
  sex: z.enum(['female', 'male']),
  part: z.enum(['minor', 'major', 'backup']),
  profile: z.strictObject({
    prowess: attribute,
    intuition: attribute,
    logic: attribute,
    vitality: upTo(SESSION_LIMITS.vitality),
    moveCm: upTo(SESSION_LIMITS.moveCm),
    skills: z.partialRecord(z.enum(keysOf(SKILLS)), skillDice),
    raised: z.partialRecord(z.enum(keysOf(DERIVED)), skillDice).exactOptional(),
    traits: z.array(shortId).max(50).readonly(),
  }),
  weapons: z
    .array(z.enum(keysOf(WEAPONS)))
    .max(4)
    .readonly(),
  gear: z
    .array(z.enum(keysOf(GEAR)))
    .max(4)
    .readonly(),
  humanity: z.enum(['human', 'fabricant']),
  known: z.boolean(),
});

const npcOrder = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['move', 'run']), to: point }),
  z.strictObject({ type: z.enum(NPC_ATTACKS), target: shortId }),
  z.strictObject({ type: z.literal('subroutine'), subroutine: z.enum(keysOf(SUBROUTINE_NAMES)) }),
  z.strictObject({ type: z.enum(['look', 'table', 'surrender', 'release']) }),
]);

const threshold = z.strictObject({
  iap: upTo(SESSION_LIMITS.iap),
  consequence: oneLine('A consequence', SESSION_LIMITS.consequence).min(
    1,
    'Say what happens at each threshold',
  ),
});

/** All but `roll-test` are the GM's. */
export const sessionCommands = [
  z.strictObject({ type: z.literal('open-story') }),
  z.strictObject({ type: z.literal('close-story') }),
  z.strictObject({ type: z.literal('new-scene'), title: oneLine('A title', SESSION_LIMITS.title) }),
  z.strictObject({ type: z.literal('start-fight') }),
  z.strictObject({
    type: z.literal('lay-board'),
    setting: z.enum(keysOf(SETTINGS)).optional(),
    map: shortId.optional(),
  }),
  z.strictObject({ type: z.literal('end-scene') }),

  z.strictObject({ type: z.literal('add-npc'), npc }),
  z.strictObject({ type: z.literal('edit-npc'), id: shortId, npc }),
  z.strictObject({ type: z.literal('remove-npc'), id: shortId }),
  z.strictObject({
    type: z.literal('bring-on'),
    id: shortId,
    at: point.optional(),
    hidden: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('take-off'), id: shortId }),

  z.strictObject({ type: z.literal('npc-order'), id: shortId, order: npcOrder }),
  z.strictObject({ type: z.literal('roll-npc-tables') }),
  z.strictObject({ type: z.literal('end-npc-phase'), round: upTo(1_000_000) }),
  z.strictObject({
    type: z.literal('name-range'),
    suspect: shortId,
    officers: z
      .array(shortId)
      .min(1)
      .max(2 * LARGEST_CAST),
    range: z.enum(keysOf(RANGES)),
  }),
  z.strictObject({ type: z.literal('name-cover'), model: shortId, cover: z.enum(keysOf(COVERS)) }),

  z.strictObject({
    type: z.literal('call-test'),
    of: z.array(shortId).min(1).max(SESSION_LIMITS.openTests),
    ability,
    reason,
    dice: upTo(SESSION_LIMITS.dice, -SESSION_LIMITS.dice),
    against: z.union([
      z.strictObject({ tn: upTo(SESSION_LIMITS.tn), threshold: upTo(2 * SESSION_LIMITS.tn).exactOptional() }),
      z.strictObject({ npc: shortId, ability }),
    ]),
  }),
  z.strictObject({ type: z.literal('cancel-test'), id: shortId }),
  z.strictObject({ type: z.literal('roll-test'), id: shortId, extraDice: upTo(30, -30) }),

  z.strictObject({
    type: z.literal('award-iap'),
    points: upTo(SESSION_LIMITS.iap, -SESSION_LIMITS.iap),
    reason,
  }),
  z.strictObject({ type: z.literal('judge-referral'), id: shortId, award: z.boolean() }),
  z.strictObject({
    type: z.literal('set-thresholds'),
    thresholds: z.array(threshold).max(SESSION_LIMITS.thresholds).readonly(),
  }),
] as const;

export type SessionCommand = z.infer<(typeof sessionCommands)[number]>;
export const isSessionCommand = typeGuard<SessionCommand>(sessionCommands);
