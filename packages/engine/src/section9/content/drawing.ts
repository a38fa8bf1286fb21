import { newZone, type Cover, type Link, type Zone } from '@stakeout/rules/section9';

export function zone(
  id: string,
  name: string,
  [x, y, width, height]: readonly [number, number, number, number],
  features: Partial<Zone> = {},
): Zone {
  return newZone({ id, name, x, y, width, height, ...features });
}

/** Partial cover shields the torso and legs (R36). */
export function cover(name: string, armor: number): Cover {
  return {
    id: name.replaceAll(' ', '-'),
    name,
    armor,
    full: false,
    shields: ['torso', 'left-leg', 'right-leg'],
  };
}

export function link(a: string, b: string, name: string, passes: Partial<Link> = {}): Link {
  return { id: `${a}-${b}`, name, a, b, move: true, sight: true, sound: true, drop: 0, ...passes };
}

export const overlook = { move: false, drop: 1 };
export const shut = { sight: false };
