import type { FigureId } from '../ids.ts';
import { note, type Witness } from '../narration.ts';
import { reaches } from '../ground/perception.ts';
import { figureOf, type Tier, type WorldPlay } from '../world.ts';

/**
 * H12: an infiltrated lock opens the locked doors of its zone, which stay shut to sight. A window or a ledge is no door,
 * and one to a hidden zone is the GM's to reveal.
 */
export function workLock(play: WorldPlay, id: FigureId, tier: Tier, witness: Witness): void {
  const { isLock, zone } = figureOf(play.world, id);
  if (!isLock || !reaches({ tier }, 'read-only')) return;
  if (!reaches({ tier }, 'infiltration')) return note(play, 'It takes Infiltration to open a lock.', witness);
  const { links, zones } = play.world;
  const doors = Object.values(links).filter(
    ({ a, b, move, sight, drop }) =>
      [a, b].includes(zone) && !move && !sight && drop === 0 && !zones[a]?.hidden && !zones[b]?.hidden,
  );
  if (doors.length === 0) return note(play, 'No door there is locked.', witness);
  for (const door of doors) {
    play.edit((world) => void (world.links[door.id] = { ...door, move: true }));
    note(
      play,
      `${door.name} unlocks, between ${zones[door.a]?.name} and ${zones[door.b]?.name}.`,
      undefined,
      'good',
    );
  }
}
