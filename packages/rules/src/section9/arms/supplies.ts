import { must } from '../../core/index.ts';
import type { WeaponId } from '../combat/armory.ts';
import type { FigureId } from '../ids.ts';
import { removeFigure } from '../net/intrusions.ts';
import { change, changeArms, figureOf, findFigure, type Figure, type WorldPlay } from '../world.ts';
import { isDead } from '../combat/wounds.ts';
import { leaveControls } from './cockpit.ts';
import { FRESH_ARMS } from './state.ts';

export function copiesIn(list: readonly string[], id: string): number {
  return list.filter((each) => each === id).length;
}

export function withoutOne<Item>(list: readonly Item[], item: Item): Item[] {
  return list.filter((_, index) => index !== list.indexOf(item));
}

/** One copy is thrown, fired, placed or broken. */
export function useUp(play: WorldPlay, id: FigureId, weapon: WeaponId): void {
  const { weapons, arms } = figureOf(play.world, id);
  change(play, id, { weapons: withoutOne(weapons, weapon) });
  changeArms(play, id, { used: [...arms.used, weapon] });
}

/** A turret, a charge or a mine goes back to whoever set it down, if it is still theirs and whole. */
export function takeUp(play: WorldPlay, device: Figure): void {
  const { placed } = device.arms;
  const owner = placed?.by ? findFigure(play.world, placed.by) : undefined;
  if (!placed || !owner?.arms.used.includes(placed.item) || isDead(device)) return;
  removeFigure(play, device.id);
  change(play, owner.id, { weapons: [...owner.weapons, placed.item] });
  changeArms(play, owner.id, { used: withoutOne(owner.arms.used, placed.item) });
}

/** At a mission's end: what they placed leaves the map, and their load-out is whole again. */
export function handBack(play: WorldPlay, id: FigureId): void {
  leaveControls(play, id);
  for (const device of Object.values(play.world.figures))
    if (device.arms.placed?.by === id) removeFigure(play, device.id);
  const { weapons, arms } = must(play.world.figures[id]);
  change(play, id, {
    weapons: [...weapons, ...arms.used, ...arms.dropped.map(({ weapon }) => weapon)],
    jammedWeapons: [],
    arms: FRESH_ARMS,
  });
}
