import { keysOf } from '@stakeout/rules/core';
import { HIT_LOCATIONS, TIERS } from '@stakeout/rules/section9';
import { z } from 'zod';
import { shortId, typeGuard } from '../table/index.ts';
import {
  between,
  difficulty,
  figure,
  name,
  note,
  sheet,
  skill,
  text,
  trait,
  upgrades,
  weapon,
} from './fields.ts';
import { agentCommands, type AgentCommand } from './agents/commands.ts';
import { addMachineCommand } from './arms/commands.ts';
import { missionCommands, type MissionCommand } from './missions/commands.ts';
import { prepCommands, type PrepCommand } from './prep/commands.ts';
import { linkFields, zoneFields } from './prep/schemas.ts';
import { psycheCommands, type PsycheCommand } from './psyche/commands.ts';
import { MAP_TITLES } from './public/settings.ts';

const mapId = z.enum(keysOf(MAP_TITLES));

const trigger = z.discriminatedUnion('when', [
  z.strictObject({ when: z.literal('enters'), zone: shortId }),
  z.strictObject({ when: z.literal('acts'), figure }),
  z.strictObject({ when: z.literal('described'), text }),
]);

const boosts = { upgrades, invoke: z.literal([0, 1]).optional() };

const orders = [
  z.strictObject({ type: z.literal('move'), figure, zone: shortId, beside: shortId.optional() }),
  z.strictObject({
    type: z.literal('attack'),
    figure,
    weapon,
    targets: z.array(figure).max(6),
    zone: shortId.optional(),
    offHand: weapon.optional(),
    called: z.enum(HIT_LOCATIONS).optional(),
    pulled: z.boolean().optional(),
    difficulty: difficulty.optional(),
    ...boosts,
  }),
  z.strictObject({ type: z.literal('ready'), figure, trigger, weapon: weapon.nullable() }),
  z.strictObject({
    type: z.enum(['aim', 'hack', 'first-aid', 'offer-access']),
    figure,
    target: figure,
    ...boosts,
  }),
  z.strictObject({ type: z.literal('plug'), figure, target: figure, force: z.boolean(), ...boosts }),
  z.strictObject({ type: z.literal('set-mode'), figure, closed: z.boolean() }),
  z.strictObject({ type: z.literal('set-jammer'), figure, on: z.boolean() }),
  z.strictObject({ type: z.literal('clear-jam'), figure, weapon }),
  z.strictObject({ type: z.literal('improvise'), figure, text }),
  z.strictObject({ type: z.literal('unplug'), figure }),
  z.strictObject({
    type: z.literal('deed'),
    figure,
    deed: z.string().max(200),
    values: z.record(shortId, note),
    ...boosts,
  }),
] as const;

const exploit = z.discriminatedUnion('power', [
  z.strictObject({ power: z.enum(['freeze', 'control', 'release', 'burn', 'withdraw']) }),
  z.strictObject({ power: z.enum(['mask', 'dispel']), figure }),
  z.strictObject({ power: z.literal('phantom'), name, zone: shortId }),
  z.strictObject({ power: z.literal('forge'), name, channel: z.enum(['speech', 'brain', 'direct']), text }),
]);

const figureChanges = z
  .strictObject({
    name,
    sheet,
    trueName: note,
    data: note,
    gmNotes: note,
    group: note,
    weapons: z.array(weapon).max(60).readonly(),
    jammedWeapons: z.array(weapon).max(20).readonly(),
    wounds: z.partialRecord(
      z.enum(HIT_LOCATIONS),
      z.strictObject({ lethal: between(0, 20), nonLethal: between(0, 20) }),
    ),
    fate: z.enum(['up', 'unconscious', 'dead']),
    bleeding: z.strictObject({ failures: between(0, 2), stopped: z.boolean(), shruggedOff: z.boolean() }),
    whispers: between(0, 99),
    closed: z.boolean(),
    jamming: z.boolean(),
    hidden: z.boolean(),
    unaware: z.boolean(),
    helpless: z.boolean(),
    fast: z.boolean(),
    inCover: z.boolean(),
    dodged: z.boolean(),
    dazedRounds: between(0, 40),
    losesTurn: z.null(),
    spottedBy: z.array(figure).max(10).readonly(),
    feedsTo: figure.nullable(),
    kit: z
      .strictObject({
        used: sheet.shape.gear,
        dartsFired: z.literal(0),
        camouflage: z.literal('ready'),
        interceptedBy: z.null(),
        militaryGrade: z.boolean(),
      })
      .partial(),
  })
  .partial();
export type FigureChanges = z.infer<typeof figureChanges>;

const gmEdits = [
  addMachineCommand,
  z.strictObject({ type: z.literal('edit-figure'), figure, changes: figureChanges }),
  z.strictObject({ type: z.literal('place'), figure, zone: shortId, beside: shortId.optional() }),
  z.strictObject({ type: z.literal('remove-figure'), figure }),
  z.strictObject({ type: z.literal('add-zone'), name, from: shortId }),
  z.strictObject({
    type: z.literal('edit-zone'),
    zone: shortId,
    changes: z.strictObject(zoneFields).partial(),
  }),
  z.strictObject({ type: z.literal('remove-zone'), zone: shortId }),
  z.strictObject({
    type: z.literal('set-link'),
    ...linkFields,
  }),
  z.strictObject({ type: z.literal('load-map'), map: mapId }),
  z.strictObject({ type: z.literal('set-access'), figure, victim: figure, tier: z.enum(TIERS) }),
  z.strictObject({ type: z.enum(['refresh-turn', 'trigger-readied', 'move-earlier']), figure }),
  z.strictObject({
    type: z.literal('tell'),
    agents: z.array(figure).min(1, 'Pick who learns it').max(10),
    text,
  }),
  z.strictObject({ type: z.literal('award'), figure, points: between(1, 20) }),
  z.strictObject({ type: z.literal('bargain'), figure, price: between(1, 20), text }),
  z.strictObject({ type: z.literal('fall'), figure, zones: between(1, 12) }),
  z.strictObject({ type: z.literal('rest') }),
] as const;

export const commands = z.discriminatedUnion('type', [
  ...orders,
  ...gmEdits,
  ...agentCommands,
  ...missionCommands,
  ...prepCommands,
  ...psycheCommands,
  z.strictObject({ type: z.literal('add-figure'), template: shortId, zone: shortId, hidden: z.boolean() }),
  z.strictObject({ type: z.literal('end-turn'), figure }),
  z.strictObject({ type: z.literal('exploit'), figure, victim: figure, exploit }),
  z.strictObject({
    type: z.literal('say'),
    as: figure.optional(),
    channel: z.enum(['speech', 'brain', 'wired', 'feed']),
    to: figure.optional(),
    text,
  }),
  z.strictObject({ type: z.literal('set-notes'), figure, notes: note }),
  z.strictObject({ type: z.literal('answer'), ticket: shortId, option: z.string().max(600) }),
  z.strictObject({ type: z.literal('cancel'), ticket: shortId }),
  z.strictObject({ type: z.enum(['begin', 'start-scene', 'end-scene', 'next-round']) }),
  z.strictObject({
    type: z.literal('call-test'),
    by: z.array(figure).min(1, 'Pick who rolls').max(12),
    method: z.enum(['each', 'best', 'assist', 'challenge']),
    trait,
    opposingTrait: trait.optional(),
    skill: skill.optional(),
    difficulty,
    steps: between(-3, 3).default(0),
    secrecy: z.enum(['open', 'hidden', 'blind']),
    about: note.default(''),
    edges: z.record(figure, z.array(shortId).max(30)).optional(),
  }),
]);

export type Section9Command = z.infer<typeof commands>;
export type CommandOf<Type extends string> = Section9Command & { readonly type: Type };
export type OrderCommand = z.infer<(typeof orders)[number]>;
export type GmEdit = z.infer<(typeof gmEdits)[number]>;

export const isGmEdit = typeGuard<GmEdit>(gmEdits);
export const isAgentCommand = typeGuard<AgentCommand>(agentCommands);
export const isMissionCommand = typeGuard<MissionCommand>(missionCommands);
export const isPrepCommand = typeGuard<PrepCommand>(prepCommands);
export const isPsycheCommand = typeGuard<PsycheCommand>(psycheCommands);
