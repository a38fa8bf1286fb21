import { must, newId, type Procedure } from '@stakeout/rules/core';
import { changeZone, newZone, roomBeside, type WorldPlay } from '@stakeout/rules/section9';
import type { CommandOf } from './commands.ts';

const MAP_MARGIN = 10;

export function* addZone(play: WorldPlay, { name, from }: CommandOf<'add-zone'>): Procedure {
  const zone = newZone({
    id: yield* newId('zone'),
    name,
    ...roomBeside(play.world, must(play.world.zones[from])),
  });
  play.edit(({ zones }) => void Object.assign(zones, { [zone.id]: zone }));
  // The map has no negative side, so it moves over to make room there.
  const [right, down] = [zone.x < 0 ? MAP_MARGIN - zone.x : 0, zone.y < 0 ? MAP_MARGIN - zone.y : 0];
  for (const { id, x, y } of Object.values(play.world.zones))
    changeZone(play, id, { x: x + right, y: y + down });
  yield* setLink(play, { a: from, b: zone.id, name: 'Way', move: true, sight: true, sound: true, drop: 0 });
}

export function removeZone(play: WorldPlay, id: string): void {
  play.edit(({ zones, links, figures }) => {
    delete zones[id];
    for (const link of Object.values(links)) if (link.a === id || link.b === id) delete links[link.id];
    for (const figure of Object.values(figures))
      if (figure.readied?.trigger.when === 'enters' && figure.readied.trigger.zone === id)
        figure.readied = null;
  });
}

/** A link that passes nothing is removed. */
export function* setLink(
  play: WorldPlay,
  { a, b, name, move, sight, sound, drop }: Omit<CommandOf<'set-link'>, 'type'>,
): Procedure {
  const id =
    Object.values(play.world.links).find((link) => [a, b].includes(link.a) && [a, b].includes(link.b))?.id ??
    (yield* newId('link'));
  play.edit(({ links }) => {
    if (move || sight || sound || drop > 0) links[id] = { id, name, a, b, move, sight, sound, drop };
    else delete links[id];
  });
}
