import { byId, newId, type Procedure } from '@stakeout/rules/core';
import {
  enterZone,
  heading,
  newFigure,
  putOnMap,
  packUp,
  type Link,
  type Zone,
  removeFigure,
  type Figure,
  type FigureId,
  type WorldPlay,
} from '@stakeout/rules/section9';
import { MAPS } from './content/maps.ts';
import { TEMPLATES, type Cast } from './content/templates.ts';
import { MAP_TITLES, type MapId } from './public/settings.ts';

export type Placing = Pick<Figure, 'zone'> & Partial<Figure>;

export function* addCast(
  play: WorldPlay,
  { summary: _summary, ...cast }: Cast,
  placing: Placing,
): Procedure<FigureId> {
  const id = yield* newId(placing.hidden ? 'hidden-figure' : 'figure');
  putOnMap(play, newFigure({ ...cast, id, ...placing }));
  return id;
}

export interface Layout {
  readonly title: string;
  readonly source?: string;
  readonly start: string;
  readonly zones: readonly Zone[];
  readonly links: readonly Link[];
  readonly cast: readonly (Placing & { readonly template: Cast })[];
}

/** Agents keep their sheets and wounds, and start together. They bring along what they had set down. */
export function* layOut(
  play: WorldPlay,
  { title, source = '', start, zones, links, cast }: Layout,
): Procedure {
  packUp(play);
  for (const { id, kind } of Object.values(play.world.figures)) {
    if (kind === 'agent') enterZone(play, id, start);
    else removeFigure(play, id);
  }
  play.edit((world) => void Object.assign(world, { title, source, zones: byId(zones), links: byId(links) }));
  for (const { template, ...placing } of cast) yield* addCast(play, template, placing);
  heading(play, title);
}

export function* loadMap(play: WorldPlay, id: MapId): Procedure {
  const map = MAPS[id];
  const cast = map.cast.map((member) => ({ ...member, template: TEMPLATES[member.template] }));
  yield* layOut(play, { ...map, title: MAP_TITLES[id], cast });
}
