import { keysOf } from '@stakeout/rules/core';
import {
  ATTRIBUTES,
  BACKUP,
  CIRCUMSTANCE_NAMES,
  FOR_SALE,
  MANEUVER_EFFECTS,
  MISSION_IDS,
  MOST_BACKUP,
  PRIME_IDS,
  ROLL_TAG_NAMES,
  SKILLS,
  STAT_BLOCKS,
  TEAMS,
  TERM_LIMITS,
  WARRANTS,
} from '@stakeout/rules/department';
import { z } from 'zod';
import { shortId, typeGuard } from '../../table/index.ts';
import { officerBuilds } from '../officer-file.ts';
import { HOUSE_LIMITS, MODES, type Bounds } from './limits.ts';

const within = ({ min, max }: Bounds): z.ZodInt => z.int().min(min).max(max);
// The prefixes keep these ids apart from the printed ones, and from anything an object inherits.
const builtId = z.string().regex(/^officer-[a-z0-9-]{1,40}$/, 'That is not the id of a built officer');
const houseId = z.string().regex(/^house-[a-z0-9-]{1,40}$/, 'That is not the id of a house rule');
const name = z
  .string()
  .trim()
  .min(1, 'Type a name')
  .max(HOUSE_LIMITS.nameLength)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A name is one line of text');
const officer = shortId;
const item = z.enum(FOR_SALE);
const warrant = z.enum(keysOf(WARRANTS));
const block = z.enum(keysOf(STAT_BLOCKS));
const skill = z.enum(keysOf(SKILLS));

export const options = z.strictObject({
  fateFrom: z.enum(['logic', 'resolve']),
  resistanceFrom: z.enum(['resolve', 'prowess']),
  scale: z.enum(['15mm', '28mm']),
  preMeasuring: z.boolean(),
  knockback: z.boolean(),
  startingBudget: within(HOUSE_LIMITS.startingBudget),
  bumps: z.enum(['rolled', 'chosen']),
  spookLevel: z.enum(['secret', 'open']),
});

const bonus = z.strictObject({
  on: z.enum(keysOf(ROLL_TAG_NAMES)),
  dice: within(HOUSE_LIMITS.modifier),
  rerolls: within(HOUSE_LIMITS.gain),
  when: z.enum(keysOf(CIRCUMSTANCE_NAMES)).exactOptional(),
});

const trait = z.strictObject({
  name,
  points: within(HOUSE_LIMITS.points),
  bonuses: z.array(bonus).max(HOUSE_LIMITS.bonuses),
  moveCm: within(HOUSE_LIMITS.gain),
  vitality: within(HOUSE_LIMITS.gain),
});

const maneuver = z.strictObject({
  name,
  attack: z.enum(['shot', 'blow']),
  dice: within(HOUSE_LIMITS.modifier),
  damageNumber: within(HOUSE_LIMITS.modifier),
  effect: z.enum(keysOf(MANEUVER_EFFECTS)),
});

const stat = z.enum([...keysOf(ATTRIBUTES), 'vitality', 'moveCm', ...keysOf(SKILLS)]);
export type Stat = z.infer<typeof stat>;

const houseRuleCommands = [
  z.strictObject({ type: z.literal('set-options'), options: options.partial() }),
  z.strictObject({ type: z.literal('set-stat'), block, stat, value: z.int() }),
  z.strictObject({ type: z.literal('reset-stat-block'), block }),
  z.strictObject({ type: z.literal('save-trait'), id: houseId, trait }),
  z.strictObject({ type: z.literal('remove-trait'), id: houseId }),
  z.strictObject({ type: z.literal('save-maneuver'), id: houseId, maneuver }),
  z.strictObject({ type: z.literal('remove-maneuver'), id: houseId }),
] as const;

/** Each adds or removes one thing, so two people who shop at once lose nothing. */
const basketCommands = [
  z.strictObject({ type: z.literal('buy-item'), officer, item }),
  z.strictObject({ type: z.literal('return-item'), officer, item }),
  z.strictObject({ type: z.literal('buy-warrant'), warrant }),
  z.strictObject({ type: z.literal('return-warrant'), warrant }),
  z.strictObject({ type: z.literal('hire-backup'), officer, kind: z.enum(keysOf(BACKUP)) }),
  z.strictObject({ type: z.literal('dismiss-backup'), slot: within({ min: 1, max: MOST_BACKUP }) }),
  z.strictObject({ type: z.literal('choose-veteran-skill'), officer, skill }),
  z.strictObject({ type: z.literal('choose-partner'), officer, partner: officer }),
] as const;

export const briefingCommands = [
  z.strictObject({ type: z.literal('choose-mission'), mission: z.enum(MISSION_IDS) }),
  z.strictObject({ type: z.literal('choose-mode'), mode: z.enum(MODES) }),
  z.strictObject({ type: z.literal('choose-guide') }),
  z.strictObject({ type: z.literal('choose-prime'), prime: z.enum(PRIME_IDS) }),
  z.strictObject({
    type: z.literal('set-terms'),
    points: within(TERM_LIMITS.points).exactOptional(),
    cap: within(TERM_LIMITS.cap).exactOptional(),
  }),
  z.strictObject({ type: z.literal('join-team'), seat: shortId, team: z.enum(keysOf(TEAMS)) }),
  z.strictObject({ type: z.literal('save-officer'), id: builtId, build: officerBuilds }),
  z.strictObject({ type: z.literal('remove-officer'), id: builtId }),
  ...houseRuleCommands,
  ...basketCommands,
] as const;

export type BriefingCommand = z.infer<(typeof briefingCommands)[number]>;
export type HouseRuleCommand = z.infer<(typeof houseRuleCommands)[number]>;
export type BasketCommand = z.infer<(typeof basketCommands)[number]>;
export type HouseTrait = z.infer<typeof trait>;

export const isBriefingCommand = typeGuard<BriefingCommand>(briefingCommands);
export const isBasketCommand = typeGuard<BasketCommand>(basketCommands);
export const isHouseRuleCommand = typeGuard<HouseRuleCommand>(houseRuleCommands);
