import { keysOf } from '@stakeout/rules/core';
import {
  ALL_LOCATIONS,
  GEAR,
  MOST_UPGRADES,
  REPEATABLES,
  SENSES,
  SETBACKS,
  SKILLS,
  SPECIALTIES,
  TRAITS,
  WEAPONS,
  WORN,
  type ArmorId,
  type GearId,
  type Skill,
  type WeaponId,
} from '@stakeout/rules/section9';
import { z } from 'zod';
import { LONGEST_MESSAGE, LONGEST_NAME, shortId } from '../table/index.ts';

export const figure = shortId;
export const name = z
  .string()
  .trim()
  .min(1, 'Type a name')
  .max(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters`);
export const phrase = z.string().trim().max(80, 'That takes at most 80 characters');
export const note = z
  .string()
  .trim()
  .max(LONGEST_MESSAGE, `That takes at most ${LONGEST_MESSAGE} characters`);
export const text = note.min(1, 'Type something first');
export const between = (min: number, max: number): z.ZodNumber => z.int().min(min).max(max);
/** One of the book's, or one that some table has added. */
function idIn<Id extends string>(printed: object, what: string): z.ZodType<Id, Id> {
  return z.custom<Id>(
    (id) => typeof id === 'string' && (Object.hasOwn(printed, id) || /^house-\S{1,74}$/u.test(id)),
    `There is no such ${what}`,
  );
}

export const weapon = idIn<WeaponId>(WEAPONS, 'weapon');
export const location = z.enum(ALL_LOCATIONS);
export const trait = z.enum(keysOf(TRAITS));
export const skill = idIn<Skill>(SKILLS, 'Skill');
export const upgrades = between(0, MOST_UPGRADES).optional();
export const difficulty = between(2, 40);

export const sheet = z.strictObject({
  traits: z.record(trait, between(0, 5)),
  barrier: between(2, 20),
  skills: z.partialRecord(skill, between(1, 6)),
  specialties: z.partialRecord(z.enum(keysOf(SPECIALTIES)), between(1, 3)),
  particulars: z
    .array(
      z.strictObject({
        kind: z.enum(keysOf(REPEATABLES)),
        subject: phrase.min(1, 'Name the subject'),
        rank: between(1, 6),
        isPrivate: z.boolean(),
      }),
    )
    .max(30)
    .readonly(),
  setbacks: z
    .array(
      z.strictObject({
        kind: z.enum([...keysOf(SETBACKS), 'custom']),
        detail: phrase,
        isPrivate: z.boolean(),
      }),
    )
    .max(12)
    .readonly(),
  hand: z.enum(['left', 'right']),
  senses: z
    .array(z.enum(keysOf(SENSES)))
    .max(5)
    .readonly(),
  organs: between(0, 4),
  fitted: z.record(shortId, z.array(shortId).max(13).readonly()),
  cyber: z.partialRecord(location, z.enum(['life-like', 'armored'])),
  worn: z.array(idIn<ArmorId>(WORN, 'armor')).max(60).readonly(),
  gear: z.array(idIn<GearId>(GEAR, 'tool')).max(60).readonly(),
});
