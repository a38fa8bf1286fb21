import { keysOf } from '@stakeout/rules/core';
import { z } from 'zod';
import { shortId } from '../../table/index.ts';
import { name, sheet } from '../fields.ts';
import { MAP_TITLES } from '../public/settings.ts';
import { PLAN_SHELVES } from './draft.ts';
import { missionFiles } from './file-schema.ts';
import {
  clueFields,
  handoutFields,
  leadFields,
  linkFields,
  npcFields,
  ownTemplateId,
  prepId,
  prose,
  rewardFields,
  sceneFields,
  templateFields,
  title,
  zoneFields,
} from './schemas.ts';

type Optional<Shape extends z.ZodRawShape> = {
  -readonly [Key in keyof Shape]: z.ZodExactOptional<Shape[Key]>;
};

/** Any of these fields. One that is sent as `undefined` would wipe what is there, so it is refused. */
function some<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Optional<Shape>, z.core.$strict> {
  const fields = Object.entries(shape).map(([key, field]) => [key, z.exactOptional(field)]);
  return z.strictObject(Object.fromEntries(fields) as Optional<Shape>);
}

/** Those that the map in play has too are spelled the same, so that one editor serves both. */
const mapEdits = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(['new-map', 'remove-map']) }),
  z.strictObject({ type: z.literal('load-map'), map: z.enum(keysOf(MAP_TITLES)) }),
  z.strictObject({ type: z.literal('add-zone'), name, from: shortId }),
  z.strictObject({ type: z.literal('edit-zone'), zone: shortId, changes: some(zoneFields) }),
  z.strictObject({ type: z.literal('remove-zone'), zone: shortId }),
  z.strictObject({ type: z.literal('set-start'), zone: shortId }),
  z.strictObject({ type: z.literal('set-link'), ...linkFields }),
  z.strictObject({ type: z.literal('add-npc'), npc: prepId, template: shortId, zone: shortId }),
  z.strictObject({ type: z.literal('edit-npc'), npc: prepId, changes: some(npcFields) }),
  z.strictObject({ type: z.literal('remove-npc'), npc: prepId }),
]);
export type MapEdit = z.infer<typeof mapEdits>;

// The sender picks the id of anything new, so as to open it at once.
const [plan, part] = [prepId, prepId];

export const prepCommands = [
  z.strictObject({ type: z.literal('prep-new'), plan }),
  z.strictObject({ type: z.literal('prep-copy'), plan, from: plan }),
  z.strictObject({ type: z.literal('prep-load'), plan, file: missionFiles }),
  z.strictObject({ type: z.enum(['prep-bin', 'prep-restore', 'prep-erase']), plan }),

  z.strictObject({
    type: z.literal('prep-head'),
    plan,
    changes: some({ title, briefing: prose, summary: prose }),
  }),
  z.strictObject({ type: z.literal('prep-reward'), plan, changes: some(rewardFields) }),
  z.strictObject({ type: z.literal('prep-gear'), plan, item: shortId, issued: z.boolean() }),
  z.strictObject({ type: z.literal('prep-add'), plan, part, shelf: z.enum(PLAN_SHELVES) }),
  z.strictObject({ type: z.literal('prep-move'), plan, part, by: z.literal([-1, 1]) }),
  z.strictObject({ type: z.literal('prep-remove'), plan, part }),
  z.strictObject({ type: z.literal('prep-put-back'), plan, part }),
  z.strictObject({ type: z.literal('prep-scene'), plan, part, changes: some(sceneFields) }),
  z.strictObject({ type: z.literal('prep-lead'), plan, part, changes: some(leadFields) }),
  z.strictObject({ type: z.literal('prep-clue'), plan, part, changes: some(clueFields) }),
  z.strictObject({ type: z.literal('prep-handout'), plan, part, changes: some(handoutFields) }),
  z.strictObject({
    type: z.literal('prep-tie'),
    plan,
    part,
    tie: z.enum(['foundAt', 'leadsTo']),
    target: part,
    tied: z.boolean(),
  }),
  z.strictObject({ type: z.literal('prep-map'), plan, part, edit: mapEdits }),

  z.strictObject({ type: z.literal('prep-add-template'), template: ownTemplateId, from: shortId.nullable() }),
  z.strictObject({
    type: z.literal('prep-template'),
    template: ownTemplateId,
    changes: some({ ...templateFields, sheet: some(sheet.shape) }),
  }),
  z.strictObject({ type: z.literal('prep-remove-template'), template: ownTemplateId }),
] as const;

export type PrepCommand = z.infer<(typeof prepCommands)[number]>;
export type Prepping<Type extends PrepCommand['type']> = PrepCommand & { readonly type: Type };
