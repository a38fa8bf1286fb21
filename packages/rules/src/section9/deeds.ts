import { refuse, type Result } from '../core/index.ts';
import { armsDeeds } from './arms/index.ts';
import { gadgetDeeds } from './gadgets/index.ts';
import type { Deed, Plan } from './plans.ts';
import { skillDeeds } from './psyche/index.ts';
import type { Figure, World } from './world.ts';

export interface DeedOrder {
  readonly deed: string;
  readonly values: Readonly<Record<string, string>>;
  readonly upgrades?: number;
}

export function deedsFor(world: World, figure: Figure): Deed[] {
  return [...armsDeeds(world, figure), ...gadgetDeeds(world, figure), ...skillDeeds(world, figure)];
}

export function planDeed(
  world: World,
  figure: Figure,
  { deed: id, values, upgrades = 0 }: DeedOrder,
): Result<Plan> {
  const deed = deedsFor(world, figure).find((each) => each.id === id);
  if (!deed) return refuse(`${figure.name} cannot do that now`);
  const lacking = deed.fields?.find(({ key, options }) =>
    options ? !options.some(([value]) => value === values[key]) : !values[key]?.trim(),
  );
  if (!lacking) return deed.plan(values, upgrades);
  const { label, options, ifNone = `${label}: there is none` } = lacking;
  return refuse(options?.length === 0 ? ifNone : `${label}: ${options ? 'choose one' : 'fill this in'}`);
}
