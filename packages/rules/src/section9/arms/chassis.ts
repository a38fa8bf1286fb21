import type { Body } from '../combat/body.ts';

export interface Chassis {
  readonly name: string;
  readonly body: Body;
  /** A vehicle's, in zones for each move. */
  readonly speed?: number;
  readonly wheels?: boolean;
}

function spider(head: number, torso: number, arm: number, leg: number): Body {
  return {
    'rear-left-leg': { name: 'rear left leg', from: 1, to: 2, dots: leg },
    'left-leg': { name: 'front left leg', from: 3, to: 4, dots: leg },
    'rear-right-leg': { name: 'rear right leg', from: 5, to: 6, dots: leg },
    'right-leg': { name: 'front right leg', from: 7, to: 8, dots: leg },
    'left-arm': { name: 'left arm', from: 9, to: 10, dots: arm },
    'right-arm': { name: 'right arm', from: 11, to: 12, dots: arm },
    torso: { name: 'hull', from: 13, to: 18, dots: torso },
    head: { name: 'sensor array', from: 19, to: 20, dots: head },
  };
}

/** Armored Vehicles. A vehicle's dots are also its Armor (R63). The turret and the drone have one pool (R60). */
const chassis = {
  'battle-suit': {
    name: 'Battle Suit',
    speed: 1,
    body: {
      'left-leg': { name: 'left leg', from: 1, to: 3, dots: 7 },
      'right-leg': { name: 'right leg', from: 4, to: 6, dots: 7 },
      'left-arm': { name: 'left arm', from: 7, to: 8, dots: 6 },
      'right-arm': { name: 'right arm', from: 9, to: 10, dots: 6 },
      torso: { name: 'torso', from: 11, to: 18, dots: 8 },
      head: { name: 'sensor array', from: 19, to: 20, dots: 5 },
    },
  },
  fuchikoma: { name: 'Fuchikoma', speed: 2, wheels: true, body: spider(5, 8, 6, 7) },
  'spider-tank': { name: 'Spider Tank', speed: 1, wheels: true, body: spider(7, 10, 8, 9) },
  turret: { name: 'Auto-Turret', body: { torso: { name: 'casing', from: 1, to: 20, dots: 3 } } },
  // Half a dot takes one stroke.
  drone: { name: 'Drone', body: { torso: { name: 'casing', from: 1, to: 20, dots: 0.5 } } },
} satisfies Record<string, Chassis>;

export type ChassisId = keyof typeof chassis;
export const CHASSIS: Readonly<Record<ChassisId, Chassis>> = chassis;
export const VEHICLES = ['battle-suit', 'fuchikoma', 'spider-tank'] as const;
