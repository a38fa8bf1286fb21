import type { Deed } from '../plans.ts';
import type { Figure, World } from '../world.ts';
import { sideDeeds } from './sides.ts';
import { specialtyDeeds } from './specialties.ts';
import { trapDeeds } from './trap-deeds.ts';
import { vehicleDeeds } from './vehicle-deeds.ts';
import { weaponDeeds } from './weapon-deeds.ts';

export function armsDeeds(world: World, figure: Figure): Deed[] {
  if (figure.kind === 'device' || figure.arms.piloting) return [];
  return [specialtyDeeds, weaponDeeds, trapDeeds, vehicleDeeds, sideDeeds].flatMap((deeds) =>
    deeds(world, figure),
  );
}

export * from './attachments.ts';
export * from './chassis.ts';
export * from './cockpit.ts';
export * from './edges.ts';
export * from './known.ts';
export * from './placing.ts';
export * from './state.ts';
export * from './supplies.ts';
export * from './wielding.ts';
