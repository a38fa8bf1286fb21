import { PLACEABLES, VEHICLES } from '@stakeout/rules/section9';
import { z } from 'zod';
import { shortId } from '../../table/index.ts';

/** The GM adds a vehicle, a turret or a trap. */
export const addMachineCommand = z.strictObject({
  type: z.literal('add-machine'),
  model: z.enum([...VEHICLES, ...PLACEABLES]),
  crew: z.enum(['hostile', 'piloted', 'friendly', 'empty']),
  zone: shortId,
  hidden: z.boolean(),
});
export type AddMachine = z.infer<typeof addMachineCommand>;
