import type { Deed } from '../plans.ts';
import type { Figure, World } from '../world.ts';
import { breachingDeeds } from './breaching.ts';
import { camouflageDeeds } from './camouflage.ts';
import { deviceDeeds } from './devices.ts';
import { droneDeeds } from './drone.ts';
import { electronicDeeds } from './electronics.ts';
import { injectionDeeds } from './injections.ts';
import { medicalDeeds } from './medicine.ts';
import { riggingDeeds } from './rigging.ts';
import { sensingDeeds } from './sensing.ts';

export function gadgetDeeds(world: World, figure: Figure): Deed[] {
  if (figure.kind === 'device') return [];
  return [
    medicalDeeds,
    camouflageDeeds,
    droneDeeds,
    deviceDeeds,
    sensingDeeds,
    electronicDeeds,
    injectionDeeds,
    breachingDeeds,
    riggingDeeds,
  ]
    .flatMap((deeds) => deeds(world, figure))
    .filter((deed) => deed !== false);
}

export { MATERIALS } from './breaching.ts';
export { gearLeft, changeKit } from './carrying.ts';
export { tripSensors } from './devices.ts';
export * from './kit.ts';
export * from './parts.ts';
export { MOST_COVERS } from './rigging.ts';
export { isDrone } from './sensing.ts';
export { isDark } from './sight.ts';
export * from './tools.ts';
export { clearGadgets, packUp, passGadgetTime } from './upkeep.ts';
export { kitConditions } from './conditions.ts';
