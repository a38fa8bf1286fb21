import { keysOf } from '@stakeout/rules/core';
import {
  CHARGE_ATTACKS,
  CHARGE_INVESTIGATIONS,
  EVIDENCE,
  MISSION_IDS,
  PRIME_IDS,
  TARGETED_ACTIONS,
} from '@stakeout/rules/department';
import { z } from 'zod';
import { shortId } from '../table/index.ts';
import { briefingCommands } from './briefing/commands.ts';
import { MODES } from './briefing/limits.ts';
import { campaignCommands } from './campaign/commands.ts';
import { mapCommands } from './maps/commands.ts';
import { point, sessionCommands } from './rpg/commands.ts';

export const setups = z.strictObject({
  mode: z.enum(MODES).optional(),
  mission: z.enum(MISSION_IDS).optional(),
  prime: z.enum(PRIME_IDS).optional(),
  guided: z.literal(true).optional(),
});
export type DepartmentSetup = z.infer<typeof setups>;

/** An order names its officer, so one sent late cannot fall to whoever is up next. */
const officer = shortId;
const extraDice = z.int().min(-30).max(30).optional();
const runDice = z.int().min(0).max(30).optional();

const orders = [
  z.strictObject({ type: z.enum(['move', 'travel', 'climb']), officer, to: point }),
  z.strictObject({ type: z.literal('jump'), officer, to: point, runDice, extraDice }),
  z.strictObject({ type: z.literal('deed'), officer, deed: shortId, from: point.optional(), extraDice }),
  z.strictObject({ type: z.literal('run'), officer, to: point, runDice }),
  z.strictObject({
    type: z.literal('charge'),
    officer,
    target: shortId,
    attack: z.enum([...CHARGE_ATTACKS, ...CHARGE_INVESTIGATIONS]),
    runDice,
    extraDice,
  }),
  z.strictObject({
    type: z.enum(TARGETED_ACTIONS),
    officer,
    target: shortId,
    from: point.optional(),
    maneuver: shortId.optional(),
    extraDice,
  }),
  z.strictObject({ type: z.literal('hide'), officer, from: point.optional() }),
  z.strictObject({ type: z.literal('face'), officer, facing: z.int().min(0).max(359) }),
  z.strictObject({ type: z.literal('set-stun'), officer, stun: z.boolean() }),
] as const;

const value = z.int().min(0).max(999);
const override = z.union([
  z.strictObject({ what: z.enum(['vitality', 'iap']), model: shortId, value }),
  z.strictObject({ what: z.enum(['budget', ...keysOf(EVIDENCE)]), value }),
]);

export const commands = z.discriminatedUnion('type', [
  ...briefingCommands,
  ...campaignCommands,
  ...sessionCommands,
  ...mapCommands,
  z.strictObject({ type: z.literal('start-mission') }),
  z.strictObject({ type: z.literal('reroll-board') }),
  z.strictObject({ type: z.literal('halt'), officer }),
  z.strictObject({ type: z.literal('deploy'), officer, at: point }),
  z.strictObject({ type: z.literal('place-piece'), at: point, turn: z.int().min(0).max(359) }),
  z.strictObject({ type: z.literal('clear-pieces') }),
  z.strictObject({ type: z.literal('hold-secrets'), hold: z.boolean() }),
  z.strictObject({ type: z.literal('declassify') }),
  z.strictObject({ type: z.literal('ready'), officers: z.array(officer).min(1).max(20) }),
  ...orders,
  z.strictObject({ type: z.literal('end-turn'), officer }),
  z.strictObject({ type: z.literal('withdraw'), officer, underFire: z.boolean().optional() }),
  z.strictObject({ type: z.literal('answer'), ticket: shortId, option: z.string().min(1).max(200) }),
  z.strictObject({ type: z.literal('gm-move'), model: shortId, to: point }),
  z.strictObject({ type: z.literal('gm-hide'), model: shortId, hidden: z.boolean() }),
  z.strictObject({ type: z.literal('gm-override'), override }),
  z.strictObject({ type: z.literal('new-mission') }),
]);

export type DepartmentCommand = z.infer<typeof commands>;
export type CommandOf<Type> = Extract<DepartmentCommand, { type: Type }>;
export type OrderCommand = z.infer<(typeof orders)[number]>;
