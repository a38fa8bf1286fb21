import { keysOf } from '@stakeout/rules/core';
import { CARE } from '@stakeout/rules/section9';
import { z } from 'zod';
import { shortId, typeGuard } from '../../table/index.ts';
import { between, figure, note, phrase, text } from '../fields.ts';
import { BOARD, LONGEST_PASSAGE, PHASES } from '../public/missions.ts';

const title = phrase.min(1, 'Give it a title');
const passage = z.string().trim().max(LONGEST_PASSAGE, `That takes at most ${LONGEST_PASSAGE} characters`);
/** With none, the whole team. */
const receivers = z.array(figure).min(1, 'Pick who gets it').max(10).nullable();

const anyTime = [
  z.strictObject({ type: z.literal('start-mission'), plan: shortId }),
  z.strictObject({ type: z.literal('improvise-mission'), title, briefing: passage }),
  z.strictObject({
    type: z.literal('set-clock'),
    day: between(1, 9999),
    hour: between(0, 23),
    minute: between(0, 59),
  }),
  z.strictObject({ type: z.literal('pass-time'), minutes: between(1, 365 * 24 * 60) }),
] as const;

const byGm = [
  z.strictObject({ type: z.literal('set-phase'), phase: z.enum(keysOf(PHASES)) }),
  z.strictObject({ type: z.literal('open-scene'), scene: shortId }),
  z.strictObject({ type: z.literal('regroup') }),
  z.strictObject({ type: z.literal('reveal-lead'), lead: shortId }),
  z.strictObject({ type: z.literal('take-back-lead'), lead: shortId }),
  z.strictObject({ type: z.literal('take-back-clue'), clue: shortId, from: figure.nullable() }),
  z.strictObject({
    type: z.literal('improvise-lead'),
    kind: z.enum(['location', 'person']),
    title,
    text: passage,
  }),
  z.strictObject({ type: z.literal('give-clue'), clue: shortId, to: receivers }),
  z.strictObject({
    type: z.literal('improvise-clue'),
    kind: z.enum(['clue', 'handout']),
    title,
    text: passage,
    to: receivers,
  }),
  z.strictObject({ type: z.literal('end-visit'), lead: shortId }),
  z.strictObject({ type: z.literal('speak-as'), person: shortId, text, to: receivers }),
  z.strictObject({
    type: z.literal('take-rest'),
    hours: between(2, 240),
    care: z.record(figure, z.enum(keysOf(CARE))),
  }),
  z.strictObject({
    type: z.literal('reward-team'),
    requisition: between(-20, 20),
    advancing: z.array(figure).max(40),
  }),
  z.strictObject({ type: z.literal('abandon-mission') }),
  z.strictObject({ type: z.literal('file-mission'), epilogue: passage }),
] as const;

const byAgent = [
  z.strictObject({ type: z.literal('visit'), agent: figure, lead: shortId, approach: note }),
  z.strictObject({ type: z.literal('call-off-visit'), agent: figure }),
  z.strictObject({ type: z.literal('pass-clue'), agent: figure, clue: shortId, to: figure }),
  z.strictObject({ type: z.literal('share-clue'), agent: figure, clue: shortId }),
  z.strictObject({ type: z.literal('meditate'), agent: figure, from: z.literal([0, 1]) }),
  z.strictObject({ type: z.literal('reflect'), agent: figure }),
] as const;

const onBoard = [
  z.strictObject({ type: z.literal('pin'), card: shortId }),
  z.strictObject({ type: z.literal('pin-note'), note: text }),
  z.strictObject({
    type: z.literal('move-pin'),
    pin: shortId,
    x: between(0, BOARD.width),
    y: between(0, BOARD.height),
  }),
  z.strictObject({ type: z.literal('annotate-pin'), pin: shortId, note }),
  z.strictObject({ type: z.literal('unpin'), pin: shortId }),
  z.strictObject({ type: z.literal('link-pins'), pin: shortId, to: shortId, label: phrase }),
  z.strictObject({ type: z.literal('unlink-pins'), pin: shortId, to: shortId }),
] as const;

export const missionCommands = [...anyTime, ...byGm, ...byAgent, ...onBoard] as const;
export type MissionCommand = z.infer<(typeof missionCommands)[number]>;
export type AnyTimeCommand = z.infer<(typeof anyTime)[number]>;
export type GmCommand = z.infer<(typeof byGm)[number]>;
export type AgentsCommand = z.infer<(typeof byAgent)[number]>;
export type BoardCommand = z.infer<(typeof onBoard)[number]>;
export type Asked<Type extends MissionCommand['type']> = Extract<MissionCommand, { type: Type }>;

export const isForAnyTime = typeGuard<AnyTimeCommand>(anyTime);
export const isByAgent = typeGuard<AgentsCommand>(byAgent);
export const isOnBoard = typeGuard<BoardCommand>(onBoard);
