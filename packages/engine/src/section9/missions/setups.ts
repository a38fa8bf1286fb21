import { keysOf } from '@stakeout/rules/core';
import { z } from 'zod';
import { STARTER_MISSION_ID, type Opening } from '../public/index.ts';
import { MAP_TITLES } from '../public/settings.ts';

/** A map, the starter mission, or neither. */
export const setups = z
  .strictObject({ map: z.enum(keysOf(MAP_TITLES)), mission: z.literal(STARTER_MISSION_ID) })
  .partial()
  .refine(({ map, mission }) => !(map && mission), 'A table begins with a map or a mission, not both');
export type Section9Setup = z.infer<typeof setups>;

export function openingOf({ map, mission }: Section9Setup): Opening {
  return map ?? mission ?? 'headquarters';
}
