import { refuse, type Refusal } from '../../core/index.ts';
import type { ZoneId } from '../ids.ts';
import type { DeedField } from '../plans.ts';
import {
  areFoes,
  inCloseCombat,
  isInside,
  isOnSideOf,
  type Figure,
  type Link,
  type World,
  type Zone,
} from '../world.ts';
import { isDead } from '../combat/wounds.ts';

export function figureField(label: string, figures: readonly Figure[]): DeedField {
  return { key: 'target', label, picks: 'figure', options: figures.map(({ id, name }) => [id, name]) };
}

/** For what is done to somebody: the other side comes first, and one's own is never assumed. */
export function victimField(label: string, world: World, by: Figure, figures: readonly Figure[]): DeedField {
  const others = figures.filter((other) => !isOnSideOf(world, by, other));
  const own = figures.filter((other) => !others.includes(other));
  return { ...figureField(label, [...others, ...own]), startsBlank: others.length === 0 };
}

export function zoneField(label: string, zones: readonly Zone[]): DeedField {
  return { key: 'zone', label, picks: 'zone', options: zones.map(({ id, name }) => [id, name]) };
}

/** The living and the devices in a figure's zone, itself included, with those in close range first. */
export function around(world: World, figure: Figure): Figure[] {
  return Object.values(world.figures)
    .filter((other) => other.zone === figure.zone && !isDead(other))
    .toSorted((a, b) => Number(inCloseCombat(figure, b)) - Number(inCloseCombat(figure, a)));
}

/** Whether a needle or a dressing can get at them. */
export function isPatient(figure: Figure): boolean {
  return figure.kind !== 'device' && !figure.arms.chassis && !isInside(figure);
}

/** Outside a scene, walking over to a friend is taken for granted. */
export function reachProblem(world: World, figure: Figure, other: Figure): Refusal | undefined {
  const isHandy = world.round === 0 && !areFoes(world, figure, other);
  return isHandy || inCloseCombat(figure, other) ? undefined : refuse(`Get close to ${other.name} first`);
}

export function linkBetween({ links }: World, one: ZoneId, other: ZoneId): Link | undefined {
  return Object.values(links).find(({ a, b }) => (a === one && b === other) || (a === other && b === one));
}

const THICKEST_WALL = 100;

function sharesWall(a: Zone, b: Zone): boolean {
  const across = Math.max(a.x, b.x) - Math.min(a.x + a.width, b.x + b.width);
  const down = Math.max(a.y, b.y) - Math.min(a.y + a.height, b.y + b.height);
  return Math.min(across, down) < 0 && Math.max(across, down) <= THICKEST_WALL;
}

/** Those that are linked to a zone, or drawn side by side with it. */
export function adjoining(world: World, zone: Zone): Zone[] {
  return Object.values(world.zones).filter(
    (other) => other.id !== zone.id && (linkBetween(world, zone.id, other.id) ?? sharesWall(zone, other)),
  );
}
