import {
  holdsShield,
  isDead,
  isInside,
  isParked,
  lamenessOf,
  type Figure,
  type World,
} from '@stakeout/rules/section9';

export interface Condition {
  readonly text: string;
  readonly bad?: boolean;
  /** The players do not know it. */
  readonly secret?: boolean;
}

const LAMENESS = ['', 'Half speed', 'Crawling', 'Immobilized'];

/** Adds what weapons and vehicles have to show to a figure's conditions, and puts a machine's in a machine's words. */
export function withArms(world: World, figure: Figure, conditions: readonly Condition[]): Condition[] {
  const { chassis, vehicle, piloting, placed, side, prone, setUp, unloaded, lock, shield, ordered, dropped } =
    figure.arms;
  if (isDead(figure)) return chassis ? [{ text: 'Destroyed', bad: true }] : [...conditions];
  const pilot = world.figures[vehicle?.pilot ?? ''];
  const isSecret = figure.kind !== 'agent' && side !== 'agents';
  const lameness = vehicle && LAMENESS[lamenessOf(figure)];
  const before: (Condition | false)[] = [
    piloting !== null && { text: isInside(figure) ? 'Aboard' : 'Piloting', secret: isSecret },
    vehicle?.burning === true && { text: 'On fire', bad: true },
    Boolean(lameness) && { text: String(lameness), bad: true },
    pilot !== undefined && { text: `Pilot: ${pilot.name}`, secret: isSecret },
    isParked(figure) && { text: 'Parked' },
    prone && { text: 'Knocked down', bad: true },
    ordered > 0 && { text: 'Under orders' },
  ];
  const after: (Condition | false)[] = [
    vehicle?.torsoWeaponOut === true && { text: 'Weapon out', bad: true },
    vehicle?.hatchForced === true && { text: 'Hatch open', bad: true },
    vehicle?.onWheels === true && { text: 'On wheels' },
    placed?.item === 'trip-mine' &&
      placed.concealment > 0 && { text: `Spotted on ${placed.concealment}`, secret: true },
    unloaded.length > 0 && { text: 'Must reload', secret: isSecret },
    lock !== null && { text: 'Locked on', secret: isSecret },
    setUp.length > 0 && { text: 'Set up' },
    dropped.length > 0 && { text: 'Disarmed' },
    holdsShield(figure) && { text: shield === 'crouched' ? 'Behind shield' : 'Shield' },
  ];
  const isReworded = ({ text }: Condition): boolean =>
    (vehicle !== null || prone) && ['Limping', 'Crawling'].includes(text);
  return [...before, ...conditions.filter((each) => !isReworded(each)), ...after].filter(
    (each) => each !== false,
  );
}
