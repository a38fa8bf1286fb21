import { keysOf } from '@stakeout/rules/core';
import { BUMP_TABLES, BUMPS, EVIDENCE, MISSION_IDS, RECIPES } from '@stakeout/rules/department';
import { z } from 'zod';
import { shortId, typeGuard } from '../../table/index.ts';

const officer = shortId;
const count = z.int().min(0).max(99);

const stationAction = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('interrogate'),
    prisoner: shortId,
    skill: z.enum(['question', 'intimidate']),
    wants: z
      .array(z.enum(keysOf(EVIDENCE)))
      .max(4)
      .optional(),
  }),
  z.strictObject({ type: z.literal('combine'), recipe: z.enum(keysOf(RECIPES)) }),
  z.strictObject({ type: z.literal('ask-for-budget'), skill: z.enum(['negotiate', 'bureaucracy']) }),
  z.strictObject({ type: z.literal('heal'), points: count.min(1) }),
  z.strictObject({ type: z.literal('by-the-book'), colleague: officer }),
]);

export const campaignCommands = [
  z.strictObject({ type: z.literal('open-case') }),
  z.strictObject({ type: z.literal('take-mission'), mission: z.enum(MISSION_IDS) }),
  z.strictObject({ type: z.literal('change-mission') }),
  z.strictObject({ type: z.literal('desk-turn') }),
  z.strictObject({ type: z.literal('file-report') }),
  z.strictObject({ type: z.literal('roll-injury'), officer, burn: count }),
  z.strictObject({
    type: z.literal('take-bump'),
    officer,
    table: z.enum(keysOf(BUMP_TABLES)),
    bump: z.enum(keysOf(BUMPS)).optional(),
  }),
  /** `price` is what its sender was shown, so that a second click cannot buy what the first had for free. */
  z.strictObject({
    type: z.literal('station-action'),
    officer,
    action: stationAction,
    dice: count.optional(),
    price: count,
  }),
  z.strictObject({
    type: z.literal('station-done'),
    officers: z.array(officer).min(1).max(20),
    done: z.boolean(),
  }),
  z.strictObject({ type: z.literal('next-turn') }),
  z.strictObject({ type: z.literal('drop-case') }),
  z.strictObject({ type: z.literal('close-case') }),
] as const;

export type CampaignCommand = z.infer<(typeof campaignCommands)[number]>;
export const isCampaignCommand = typeGuard<CampaignCommand>(campaignCommands);
