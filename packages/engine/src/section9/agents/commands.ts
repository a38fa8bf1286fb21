import { D20, D4 } from '@stakeout/rules/section9';
import { z } from 'zod';
import { oneLine } from '../../table/files/index.ts';
import { shortId } from '../../table/index.ts';
import { between, difficulty, location, phrase, skill } from '../fields.ts';
import { agentBuilds, anyTrait, identity, label, loadout, part, services } from './schemas.ts';

const agent = shortId;
const cost = between(0, 99);
const priced = { name: label, cost, bulky: z.boolean() };

export const houseEntry = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('skill'), name: label }),
  z.strictObject({
    kind: z.literal('weapon'),
    ...priced,
    skill,
    range: z.union([between(0, 20), z.literal('cc')]),
    damage: between(D4, D20),
    rof: between(1, 6),
    ap: between(0, 20),
    oneHanded: z.boolean(),
    nonLethal: z.boolean(),
  }),
  z.strictObject({ kind: z.literal('armor'), ...priced, armor: z.partialRecord(location, between(0, 20)) }),
  z.strictObject({
    kind: z.literal('tool'),
    ...priced,
    helpsWith: oneLine('That', 80).min(1, 'Say which Tests it helps with'),
  }),
]);
export type HouseEntry = z.infer<typeof houseEntry>;

export const agentCommands = [
  z.strictObject({
    type: z.literal('enlist-agent'),
    // The sender picks it, so as to take the agent at once. It is long, since a figure's id is looked for in saved tapes.
    agent: z.string().regex(/^agent-[\da-z]{8,32}$/u, 'An id is “agent-” and 8 to 32 letters or digits'),
    build: agentBuilds,
    service: services.nullable(),
  }),
  z.strictObject({ type: z.literal('rebuild-agent'), agent, build: agentBuilds }),
  z.strictObject({ type: z.literal('describe-agent'), agent, identity }),
  z.strictObject({ type: z.enum(['dismiss-agent', 'field-agent', 'bench-agent', 'retire-agent']), agent }),

  z.strictObject({ type: z.literal('requisition'), agent, loadout }),
  z.strictObject({ type: z.literal('save-loadout'), agent, name: label, loadout: loadout.nullable() }),
  z.strictObject({ type: z.literal('issue-gear'), item: shortId }),
  z.strictObject({ type: z.literal('withdraw-gear'), item: shortId }),
  z.strictObject({ type: z.enum(['take-issued', 'return-issued']), agent, item: shortId }),
  z.strictObject({ type: z.literal('set-requisition'), score: between(0, 99) }),
  z.strictObject({ type: z.literal('set-refunds'), open: z.boolean() }),

  z.strictObject({ type: z.literal('set-advancements'), agent, count: between(0, 99) }),
  z.strictObject({
    type: z.literal('advance'),
    agent,
    advancement: z.strictObject({
      trait: anyTrait.nullable(),
      raise: z.array(z.string().max(200)).max(10).readonly(),
      learn: z.strictObject({ id: shortId, subject: phrase, isPrivate: z.boolean() }).nullable(),
      ease: z.strictObject({ place: between(0, 99), to: phrase.nullable() }).nullable(),
    }),
  }),
  z.strictObject({ type: z.literal('rule-on-advancement'), agent, allowed: z.boolean() }),
  z.strictObject({ type: z.literal('implant'), agent, part, difficulty: difficulty.optional() }),

  z.strictObject({
    type: z.literal('set-options'),
    options: z
      .strictObject({
        secondReroll: z.boolean(),
        cappedSuccess: z.boolean(),
        topUpWhispers: z.boolean(),
        synthesis: z.boolean(),
        unawareAreHelpless: z.boolean(),
        closedMayHack: z.boolean(),
        speechLimit: z.enum(['enforce', 'warn', 'off']),
        difficulties: z.enum(['shown', 'hidden']),
      })
      .partial(),
  }),
  z.strictObject({ type: z.literal('set-starting-whispers'), count: between(0, 20) }),
  z.strictObject({ type: z.literal('rename-entry'), id: shortId, name: label.nullable() }),
  z.strictObject({ type: z.literal('reprice-entry'), id: shortId, cost: cost.nullable() }),
  z.strictObject({ type: z.literal('save-entry'), id: shortId.nullable(), entry: houseEntry }),
  z.strictObject({ type: z.literal('remove-entry'), id: shortId }),
] as const;

export type AgentCommand = z.infer<(typeof agentCommands)[number]>;
export type Asked<Type extends AgentCommand['type']> = AgentCommand & { readonly type: Type };
