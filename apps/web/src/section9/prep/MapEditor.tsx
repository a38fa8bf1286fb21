import {
  groundOf,
  MAP_TITLES,
  type DraftMap,
  type DraftNpc,
  type DraftScene,
  type MapEdit,
  type Section9Command,
} from '@stakeout/engine/section9/public';
import { keysOf } from '@stakeout/rules/core';
import { newFigure, type Figure, type Zone } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Select } from '../../shell/ui/fields.tsx';
import { ZoneFields } from '../gm/ZoneCard.tsx';
import { ZoneMap } from '../map/ZoneMap.tsx';
import { Group, Removal } from './fields.tsx';
import { NpcFields, useCastable, type Castable } from './NpcFields.tsx';
import { freshId, usePrep } from './prep.ts';
import { Rehearsal } from './Rehearsal.tsx';

type Edit = (edit: MapEdit) => Promise<boolean>;

export function MapEditor({
  plan,
  scene,
  isFixed,
}: {
  plan: string;
  scene: DraftScene;
  isFixed: boolean;
}): ReactNode {
  const { send } = usePrep();
  const edit: Edit = (change) => send({ type: 'prep-map', plan, part: scene.id, edit: change });
  if (scene.map) return <Drawing map={scene.map} edit={edit} isFixed={isFixed} />;
  return (
    !isFixed && (
      <Group label="Zone map">
        <div className="row wrap g4">
          <button type="button" className="btn compact" onClick={() => void edit({ type: 'new-map' })}>
            Draw a map
          </button>
          <span className="small muted">or start from</span>
          {keysOf(MAP_TITLES).map((map) => (
            <button
              key={map}
              type="button"
              className="btn compact"
              onClick={() => void edit({ type: 'load-map', map })}
            >
              {MAP_TITLES[map]}
            </button>
          ))}
        </div>
      </Group>
    )
  );
}

function figureFor({ template, ...npc }: DraftNpc, castable: readonly Castable[]): Figure {
  const { name = '', kind = 'npc', arms } = castable.find(({ id }) => id === template) ?? {};
  return newFigure({ name, kind, ...(arms && { arms }), ...npc });
}

function isZoneEdit(command: Section9Command): command is Section9Command & MapEdit {
  return ['add-zone', 'edit-zone', 'remove-zone', 'set-link'].includes(command.type);
}

function Drawing({ map, edit, isFixed }: { map: DraftMap; edit: Edit; isFixed: boolean }): ReactNode {
  const castable = useCastable();
  const [picked, setPicked] = useState(map.start);
  const figures = map.cast.map((npc) => figureFor(npc, castable));
  const figure = figures.find(({ id }) => id === picked);
  const zone = map.zones.find(({ id }) => id === picked) ?? map.zones.find(({ id }) => id === map.start);
  const world = { ...groundOf(map), figures: Object.fromEntries(figures.map((each) => [each.id, each])) };
  return (
    <Rehearsal world={world} onCommand={async (command) => isZoneEdit(command) && edit(command)}>
      <section className="prep-map" aria-label="Zone map">
        <ZoneMap
          selected={figure?.id}
          litZone={figure ? undefined : zone?.id}
          aim={undefined}
          askedAbout={undefined}
          editing={!isFixed}
          onFigure={({ id }) => setPicked(id)}
          onZone={setPicked}
        />
        <fieldset key={figure?.id ?? zone?.id} className="stack g12 prep-map-side" disabled={isFixed}>
          {figure && <NpcFields figure={figure} map={map} edit={edit} />}
          {!figure && zone && <ZoneSide zone={zone} map={map} edit={edit} onAdded={setPicked} />}
        </fieldset>
      </section>
      {!isFixed && (
        <div className="row wrap">
          <span className="grow small muted">
            Click a zone or an NPC to edit it. Drag a zone by its name, and size it by its corner.
          </span>
          <Removal label="Remove the map" onRemove={() => void edit({ type: 'remove-map' })} />
        </div>
      )}
    </Rehearsal>
  );
}

function ZoneSide({
  zone,
  map,
  edit,
  onAdded,
}: {
  zone: Zone;
  map: DraftMap;
  edit: Edit;
  onAdded: (npc: string) => void;
}): ReactNode {
  const castable = useCastable();
  const place = (template: string): void => {
    const npc = freshId('npc');
    void edit({ type: 'add-npc', npc, template, zone: zone.id }).then((isDone) => isDone && onAdded(npc));
  };
  return (
    <>
      <h3>{zone.name}</h3>
      <Chips
        label="Arrival"
        options={[[zone.id, 'The agents arrive here']]}
        pressed={(id) => id === map.start}
        onChange={(id) => void edit({ type: 'set-start', zone: id })}
      />
      <Select<string | undefined>
        label="Place an NPC"
        value={undefined}
        options={castable.map(({ id, name, summary }) => [id, summary ? `${name}: ${summary}` : name])}
        onChange={(template) => template && place(template)}
      />
      <ZoneFields zone={zone} />
    </>
  );
}
