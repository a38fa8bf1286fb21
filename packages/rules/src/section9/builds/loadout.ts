import { keysOf, sum } from '../../core/index.ts';
import { armorIds, weaponIds } from '../combat/armory.ts';
import { ATTACHMENTS, fitProblem } from '../arms/attachments.ts';
import { gearIds } from '../gadgets/tools.ts';
import type { House } from '../house.ts';
import type { Sheet } from '../sheets.ts';
import type { Figure } from '../world.ts';
import { wareOf } from './catalog.ts';

export const STARTING_REQUISITION = 12;

export interface Drawn {
  readonly id: string;
  /** For an attachment: the weapon or armor that carries it. */
  readonly on?: string;
}

export type Loadout = readonly Drawn[];
export type Equipment = Pick<Figure, 'sheet' | 'weapons'>;

/** What a load-out is judged against. */
export interface Allowance {
  readonly house: House;
  readonly points: number;
  readonly bulky: number;
  /** Carried at no cost, such as mission-issued gear. It counts as Bulky, and takes attachments. */
  readonly free: readonly string[];
}

/** Weapons & Gadgets: Requisition. A Pack-Mule has 2 more points, and carries a second Bulky item. */
export function allowanceOf(
  house: House,
  { specialties }: Pick<Sheet, 'specialties'>,
  score: number,
  free: readonly string[] = [],
): Allowance {
  const isMule = Boolean(specialties['pack-mule']);
  return { house, points: score + (isMule ? 2 : 0), bulky: isMule ? 2 : 1, free };
}

export function loadoutCost(house: House, loadout: Loadout): number {
  return sum(loadout.map(({ id }) => wareOf(house, id)?.cost ?? 0));
}

export function bulkOf({ house, free }: Allowance, loadout: Loadout): number {
  return [...free, ...loadout.map(({ id }) => id)].filter((id) => wareOf(house, id)?.bulky).length;
}

/** Why one more item cannot join a load-out. */
export function drawProblem(allowance: Allowance, loadout: Loadout, { id, on }: Drawn): string | undefined {
  const { house, points, bulky, free } = allowance;
  const ware = wareOf(house, id);
  if (!ware) return `The armory has no “${id}”.`;
  const carries = (item: string): boolean => free.includes(item) || loadout.some((each) => each.id === item);
  const attachment = keysOf(ATTACHMENTS).find((each) => each === id);
  if (attachment) {
    if (on === undefined || !carries(on)) return `${ware.name} needs something to go on.`;
    const already = loadout.filter((each) => each.on === on).map((each) => each.id);
    const misfit = fitProblem(house, on, already, attachment);
    if (misfit) return `${misfit.reason}.`;
  } else if (on !== undefined) return `${ware.name} is not an attachment.`;
  if (ware.shelf === 'armor' && carries(id)) return `One ${ware.name} is all that anyone can wear.`;
  if (ware.bulky && bulkOf(allowance, loadout) >= bulky)
    return `${ware.name} is Bulky, and you can carry ${bulky === 1 ? 'one Bulky item' : 'two Bulky items'}.`;
  const left = Math.max(0, points - loadoutCost(house, loadout));
  return ware.cost > left ? `${ware.name} costs ${ware.cost}, with ${left} Requisition left.` : undefined;
}

function hostsFirst(loadout: Loadout): Loadout {
  return loadout.toSorted((a, b) => Number(a.on !== undefined) - Number(b.on !== undefined));
}

/** Draws as much of a list as can be had on top of what is `held`, and says why the rest could not. */
export function drawAll(
  allowance: Allowance,
  wanted: Loadout,
  held: Loadout = [],
): { loadout: Loadout; problems: string[] } {
  const [loadout, problems]: [Drawn[], string[]] = [[...held], []];
  for (const item of hostsFirst(wanted)) {
    const problem = drawProblem(allowance, loadout, item);
    if (problem) problems.push(problem);
    else loadout.push(item);
  }
  return { loadout, problems };
}

function less<Item>(items: readonly Item[], taken: readonly Item[], key: (item: Item) => string): Item[] {
  const left = [...items];
  for (const item of taken) {
    const place = left.findLastIndex((each) => key(each) === key(item));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/** Takes away one copy for each that is listed. */
export function without(loadout: Loadout, taken: Loadout): Loadout {
  return less(loadout, taken, ({ id, on }) => `${id} ${on}`);
}

/** The same, and an attachment goes back with the last thing that it could be on. */
export function handedBack(loadout: Loadout, taken: Loadout, free: readonly string[] = []): Loadout {
  const left = without(loadout, taken);
  return left.filter(({ on }) => on === undefined || free.includes(on) || left.some(({ id }) => id === on));
}

export function describeLoadout(house: House, loadout: Loadout): string[] {
  return [...Map.groupBy(loadout, ({ id }) => id)].map(
    ([id, copies]) => `${wareOf(house, id)?.name ?? id}${copies.length > 1 ? ` ×${copies.length}` : ''}`,
  );
}

/** Changes only what is listed, so a thrown grenade stays gone and a GM's gift stays. */
export function equipped(
  house: House,
  { sheet, weapons }: Equipment,
  added: Loadout,
  removed: Loadout = [],
): Equipment {
  const loose = (loadout: Loadout): string[] => loadout.flatMap(({ id, on }) => (on ? [] : [id]));
  const changed = <Id extends string>(held: readonly Id[], stock: readonly string[]): Id[] =>
    less([...held, ...loose(added).filter((id) => stock.includes(id))], loose(removed), String) as Id[];
  const fitted = Object.entries(sheet.fitted).flatMap(([on, ids]) => ids.map((id) => ({ id, on })));
  const byHost = Map.groupBy(without([...fitted, ...added], removed), ({ on }) => on);
  return {
    weapons: changed(weapons, weaponIds(house)),
    sheet: {
      ...sheet,
      worn: changed(sheet.worn, armorIds(house)),
      gear: changed(sheet.gear, gearIds(house)),
      fitted: Object.fromEntries(
        [...byHost].flatMap(([on, items]) => (on ? [[on, items.map(({ id }) => id)]] : [])),
      ),
    },
  };
}

export function unequipped(sheet: Sheet): Sheet {
  return { ...sheet, worn: [], gear: [], fitted: {} };
}
