import { atOnce, refuse, type Procedure, type Refusal } from '@stakeout/rules/core';
import { changeZone, EMPTY_WORLD, newZone, type WorldPlay } from '@stakeout/rules/section9';
import { runProcedure, type GameContext } from '../../table/index.ts';
import { MAPS } from '../content/maps.ts';
import { addZone, removeZone, setLink } from '../map-edits.ts';
import type { MapEdit } from './commands.ts';
import { draftMap, groundOf, type DraftMap, type DraftNpc } from './draft.ts';
import { findTemplate } from './plans.ts';
import { PREP_LIMITS } from './schemas.ts';
import type { PrepState } from './state.ts';
import { NO_TEMPLATE } from './templates.ts';

const BLANK: DraftMap = {
  start: 'entrance',
  zones: [newZone({ id: 'entrance', name: 'Entrance', x: 10, y: 10, width: 320, height: 200 })],
  links: [],
  cast: [],
};
const HIDDEN_START = refuse('The agents cannot arrive in a hidden zone.');

/** Runs an edit of the map in play on a prepared one. */
function redrawn(map: DraftMap, context: GameContext, edit: (play: WorldPlay) => Procedure): DraftMap {
  const apart = { ...context, newId: (key: string): string => context.newId(`prep:${key}`) };
  const { world } = runProcedure(edit, { ...EMPTY_WORLD, ...groundOf(map) }, null, apart);
  return { ...map, zones: Object.values(world.zones), links: Object.values(world.links) };
}

/** Nobody stays behind cover that is gone, or is in another zone. */
function withCast(map: DraftMap, cast: readonly DraftNpc[]): DraftMap {
  const hasCover = ({ zone, cluster }: DraftNpc): boolean =>
    map.zones.some(({ id, covers }) => id === zone && covers.some((cover) => cover.id === cluster));
  return {
    ...map,
    cast: cast.map((npc) =>
      npc.inCover && !hasCover(npc) ? { ...npc, cluster: null, inCover: false } : npc,
    ),
  };
}

function zonesNamed(edit: MapEdit): (string | undefined)[] {
  if (edit.type === 'set-link') return [edit.a, edit.b];
  if (edit.type === 'edit-npc') return [edit.changes.zone];
  return ['zone' in edit ? edit.zone : undefined, 'from' in edit ? edit.from : undefined];
}

export function editMap(
  prep: PrepState,
  map: DraftMap | null,
  edit: MapEdit,
  context: GameContext,
): DraftMap | null | Refusal {
  if (edit.type === 'new-map') return map ?? BLANK;
  if (edit.type === 'load-map') return draftMap(MAPS[edit.map]);
  if (!map) return refuse('That scene has no map.');
  const { start, zones, cast } = map;
  if (zonesNamed(edit).some((named) => named !== undefined && !zones.some(({ id }) => id === named)))
    return refuse('No such zone is on the map.');
  if ('npc' in edit && cast.some(({ id }) => id === edit.npc) === (edit.type === 'add-npc'))
    return refuse(edit.type === 'add-npc' ? 'An NPC has that id already.' : 'No such NPC is on the map.');
  switch (edit.type) {
    case 'remove-map':
      return null;
    case 'add-zone':
      if (zones.length >= PREP_LIMITS.zones) return refuse(`A map holds ${PREP_LIMITS.zones} zones.`);
      return redrawn(map, context, (play) => addZone(play, edit));
    case 'edit-zone': {
      const { zone, changes } = edit;
      if (changes.hidden && zone === start) return HIDDEN_START;
      if (changes.covers && new Set(changes.covers.map(({ id }) => id)).size < changes.covers.length)
        return refuse('Two pieces of cover have one id.');
      return withCast(
        redrawn(map, context, (play) => atOnce(() => changeZone(play, zone, changes))),
        cast,
      );
    }
    case 'remove-zone':
      if (edit.zone === start)
        return refuse('The agents arrive there. Have them arrive somewhere else first.');
      if (cast.some(({ zone }) => zone === edit.zone)) return refuse('Move everyone out of the zone first.');
      return redrawn(map, context, (play) => atOnce(() => removeZone(play, edit.zone)));
    case 'set-start':
      return zones.some(({ id, hidden }) => hidden && id === edit.zone)
        ? HIDDEN_START
        : { ...map, start: edit.zone };
    case 'set-link':
      return edit.a === edit.b
        ? refuse('A link joins two zones.')
        : redrawn(map, context, (play) => setLink(play, edit));
    case 'add-npc':
      if (!findTemplate(prep, edit.template)) return NO_TEMPLATE;
      if (cast.length >= PREP_LIMITS.cast) return refuse(`A prepared map holds ${PREP_LIMITS.cast} NPCs.`);
      return { ...map, cast: [...cast, { id: edit.npc, template: edit.template, zone: edit.zone }] };
    case 'edit-npc':
      return withCast(
        map,
        cast.map((npc) => (npc.id === edit.npc ? { ...npc, ...edit.changes } : npc)),
      );
    case 'remove-npc':
      return { ...map, cast: cast.filter(({ id }) => id !== edit.npc) };
  }
}
