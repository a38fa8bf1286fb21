import type { DraftMap, DraftNpc, MapEdit, Template } from '@stakeout/engine/section9/public';
import { LONGEST_MESSAGE, LONGEST_NAME } from '@stakeout/engine/table';
import { CHASSIS, FRESH_ARMS, VEHICLES, type Figure } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips, Select } from '../../shell/ui/fields.tsx';
import { Removal, Writing } from './fields.tsx';
import { usePrep } from './prep.ts';

export type Castable = Template & Partial<Pick<Figure, 'arms'>>;

/** The table's own templates first. */
export function useCastable(): Castable[] {
  const { offered, templates } = usePrep();
  const vehicles = VEHICLES.map((id): Castable => ({
    id,
    kind: 'npc',
    name: CHASSIS[id].name,
    summary: 'Run by a hostile AI',
    arms: { ...FRESH_ARMS, chassis: id, side: 'foes' },
  }));
  return [
    ...offered.filter(({ id }) => id in templates),
    ...offered.filter(({ id }) => !(id in templates)),
    ...vehicles,
  ];
}

const FLAGS = [
  ['hidden', 'Hidden'],
  ['unaware', 'Unaware'],
] as const;

interface NpcProps {
  readonly figure: Figure;
  readonly map: DraftMap;
  readonly edit: (edit: MapEdit) => Promise<boolean>;
}

export function NpcFields({ figure, map, edit }: NpcProps): ReactNode {
  const { id: npc, kind } = figure;
  const placed = map.cast.find(({ id }) => id === npc);
  const template = useCastable().find(({ id }) => id === placed?.template);
  const covers = map.zones.find(({ id }) => id === figure.zone)?.covers ?? [];
  const change = (changes: Partial<Omit<DraftNpc, 'id' | 'template'>>): Promise<boolean> =>
    edit({ type: 'edit-npc', npc, changes });
  const secret = { isSecret: true, maxLength: LONGEST_MESSAGE };
  return (
    <>
      <div>
        <h3>{template?.name}</h3>
        <p className="small muted">{template?.summary}</p>
      </div>
      <Writing
        label="Name on the map"
        kind="name"
        maxLength={LONGEST_NAME}
        value={figure.name}
        onSave={(name) => change({ name })}
      />
      <Chips
        label="Conditions"
        options={kind === 'device' ? FLAGS.slice(0, 1) : FLAGS}
        pressed={(flag) => figure[flag]}
        onChange={(flag) => void change({ [flag]: !figure[flag] })}
      />
      <Select
        label="In"
        value={figure.zone}
        options={map.zones.map(({ id, name }) => [id, name])}
        onChange={(zone) => void change({ zone, cluster: null, inCover: false })}
      />
      {covers.length > 0 && (
        <Select
          label="Behind"
          value={figure.inCover ? figure.cluster : null}
          options={[[null, 'No cover'], ...covers.map(({ id, name }) => [id, name] as const)]}
          onChange={(cluster) => void change({ cluster, inCover: cluster !== null })}
        />
      )}
      {kind !== 'device' && (
        <>
          <Writing
            label="True name"
            kind="line"
            {...secret}
            value={figure.trueName}
            onSave={(trueName) => change({ trueName })}
          />
          <Writing
            label="Initiative group"
            hint="One group shares a roll"
            kind="line"
            {...secret}
            value={figure.group}
            onSave={(group) => change({ group })}
          />
        </>
      )}
      <Writing
        label="What a hacker finds"
        {...secret}
        value={figure.data}
        onSave={(data) => change({ data })}
      />
      <Writing
        label="Notes on them"
        {...secret}
        value={figure.gmNotes}
        onSave={(gmNotes) => change({ gmNotes })}
      />
      <Removal label="Take off the map" onRemove={() => void edit({ type: 'remove-npc', npc })} />
    </>
  );
}
