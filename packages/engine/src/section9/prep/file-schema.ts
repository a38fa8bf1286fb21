import { newZone } from '@stakeout/rules/section9';
import { z } from 'zod';
import { shortId } from '../../table/index.ts';
import { houseEntry } from '../agents/commands.ts';
import {
  clueFields,
  handoutFields,
  isUnreserved,
  leadFields,
  linkFields,
  npcFields,
  ownTemplateId,
  ownTemplates,
  PREP_LIMITS,
  prepId,
  prose,
  rewardFields,
  sceneFields,
  title,
  USUAL_REWARD,
  zoneFields,
} from './schemas.ts';

// Whatever has an obvious default may be left out, for the sake of those who write a file by hand.
const words = prose.default('');
const knownAtStart = z.boolean().default(false);
const passes = z.boolean().default(true);
const mapId = shortId.refine(isUnreserved, 'That id is reserved');

/** The length is judged first, so that a huge list is refused without being read. */
function listOf<Item>(item: z.ZodType<Item>, most: number, what: string): z.ZodType<readonly Item[]> {
  return z
    .array(z.unknown())
    .max(most, `There can be at most ${most} ${what}`)
    .pipe(z.array(item))
    .default([]);
}

const zones = z
  .strictObject({ id: mapId, ...zoneFields })
  .partial()
  .required({ id: true, name: true, x: true, y: true, width: true, height: true })
  .transform(newZone);

const links = z.strictObject({
  id: mapId,
  ...linkFields,
  move: passes,
  sight: passes,
  sound: passes,
  drop: linkFields.drop.default(0),
});

const npcs = z
  .strictObject({ template: shortId, ...npcFields })
  .partial()
  .required({ template: true, zone: true });

const maps = z.strictObject({
  start: shortId,
  zones: listOf(zones, PREP_LIMITS.zones, 'zones'),
  links: listOf(links, (PREP_LIMITS.zones * (PREP_LIMITS.zones - 1)) / 2, 'links'),
  cast: listOf(npcs, PREP_LIMITS.cast, 'NPCs'),
});

const scenes = z.strictObject({
  id: prepId,
  ...sceneFields,
  readAloud: words,
  gmNotes: words,
  map: maps.nullable().default(null),
});

const leads = z.strictObject({ id: prepId, ...leadFields, description: words, gmNotes: words, knownAtStart });
const handouts = z.strictObject({ id: prepId, ...handoutFields, text: words, knownAtStart });
const ties = listOf(shortId, 4 * PREP_LIMITS.parts, 'references');

const clues = z.strictObject({
  id: prepId,
  ...clueFields,
  text: words,
  gmNotes: words,
  test: clueFields.test.default(null),
  foundAt: ties,
  leadsTo: ties,
});

function recordOf<Value>(
  key: z.ZodType<string, string>,
  value: z.ZodType<Value>,
  most: number,
): z.ZodType<Readonly<Record<string, Value>>> {
  return z
    .record(key, value)
    .refine((record) => Object.keys(record).length <= most, `There can be at most ${most}`)
    .default({});
}

export const missionFiles = z.strictObject({
  mission: z.strictObject({
    title,
    briefing: words,
    summary: words,
    issued: listOf(shortId, PREP_LIMITS.issued, 'issued items'),
    reward: z.strictObject({ ...rewardFields, notes: words }).default(USUAL_REWARD),
    scenes: listOf(scenes, PREP_LIMITS.parts, 'scenes'),
    locations: listOf(leads, PREP_LIMITS.parts, 'locations'),
    people: listOf(leads, PREP_LIMITS.parts, 'people'),
    clues: listOf(clues, PREP_LIMITS.parts, 'clues'),
    handouts: listOf(handouts, PREP_LIMITS.parts, 'handouts'),
  }),
  templates: recordOf(ownTemplateId, ownTemplates, PREP_LIMITS.templates),
  house: recordOf(z.string().regex(/^house-\S{1,74}$/u), houseEntry, PREP_LIMITS.borrowed),
});

export type MissionFile = z.infer<typeof missionFiles>;
