import { keysOf } from '@stakeout/rules/core';
import { z } from 'zod';
import { MAP_TITLES, type Opening } from '../public/index.ts';

export const setups = z.strictObject({ map: z.enum(keysOf(MAP_TITLES)) });
export type Section9Setup = z.infer<typeof setups>;

export function openingOf({ map }: Section9Setup): Opening {
  return map;
}
