import type { Section9Command } from '@stakeout/engine/section9/public';
import { LONGEST_NAME } from '@stakeout/engine/table';
import { keysOf } from '@stakeout/rules/core';
import {
  ALL_LOCATIONS,
  HAZARDS,
  LOCATIONS,
  MATERIALS,
  type Cover,
  type Hazard,
  type Zone,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Card } from '../../shell/ui/Card.tsx';
import { Chips, Counter, SavedText, Select, Text, toggled } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';
import { ReplaceMap } from './ReplaceMap.tsx';

type Changes = Extract<Section9Command, { type: 'edit-zone' }>['changes'];

const FLAGS = [
  ['difficult', 'Difficult'],
  ['dark', 'Dark'],
  ['hidden', 'Hidden zone'],
  ['hazardHidden', 'Hazard is a trap'],
] as const;

export function ZoneCard({
  zone,
  onPick,
  onClose,
}: {
  zone: Zone | undefined;
  onPick: (zone: string) => void;
  onClose: () => void;
}): ReactNode {
  const { world } = useScene();
  return (
    <Card
      title={zone ? zone.name : 'Edit the map'}
      detail="Changes apply at once. Drag a zone by its name, and size it by its corner."
      asking
      onCancel={onClose}
    >
      <Chips
        label="Zone"
        options={Object.values(world.zones).map(({ id, name }) => [id, name])}
        pressed={(id) => id === zone?.id}
        onChange={onPick}
      />
      {zone && <ZoneFields key={zone.id} zone={zone} />}
      {!zone && world.round === 0 && <ReplaceMap />}
    </Card>
  );
}

export function ZoneFields({ zone }: { zone: Zone }): ReactNode {
  const { edit, act } = useScene();
  const [name, setName] = useState('');
  const change = (changes: Changes): void => edit({ type: 'edit-zone', zone: zone.id, changes });
  const addCover = (): void =>
    change({
      covers: [
        ...zone.covers,
        {
          id: `cover-${Date.now().toString(36)}`,
          name: 'cover',
          armor: 2,
          full: false,
          shields: ['torso', 'left-leg', 'right-leg'],
        },
      ],
    });
  return (
    <>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          void act({ type: 'add-zone', name, from: zone.id }).then((done) => done && setName(''));
        }}
      >
        <div className="grow">
          <Text label="New zone" value={name} maxLength={LONGEST_NAME} onChange={setName} />
        </div>
        <button className="btn compact">Add, linked</button>
      </form>
      <div className="stack g4">
        <SavedText
          label="Name"
          value={zone.name}
          maxLength={LONGEST_NAME}
          onChange={(next) => change({ name: next })}
        />
        <Select<Hazard | null>
          label="Hazard"
          value={zone.hazard}
          options={[[null, 'None'], ...keysOf(HAZARDS).map((hazard) => [hazard, HAZARDS[hazard]] as const)]}
          onChange={(hazard) => change({ hazard })}
        />
        <Select<number>
          label="Concealment"
          value={zone.concealment}
          options={[
            [0, 'None'],
            [2, 'Partial: +2'],
            [4, 'Full: +4'],
          ]}
          onChange={(value) => change({ concealment: value as 0 | 2 | 4 })}
        />
        <Chips
          label="Features"
          options={FLAGS}
          pressed={(flag) => zone[flag]}
          onChange={(flag) => change({ [flag]: !zone[flag] })}
        />
        {(['smokeRounds', 'gasRounds'] as const).map(
          (cloud) =>
            zone[cloud] > 0 && (
              <Counter
                key={cloud}
                label={cloud === 'gasRounds' ? 'Rounds of gas' : 'Rounds of smoke'}
                value={zone[cloud]}
                min={0}
                max={40}
                onChange={(rounds) => change({ [cloud]: rounds })}
              />
            ),
        )}
      </div>
      <details>
        <summary className="label">Cover</summary>
        <div className="stack inset">
          {zone.covers.map((cover, index) => (
            <CoverFields
              key={cover.id}
              cover={cover}
              onChange={(next) =>
                change({ covers: next ? zone.covers.with(index, next) : zone.covers.toSpliced(index, 1) })
              }
            />
          ))}
          <button className="btn compact" onClick={addCover}>
            Add cover
          </button>
        </div>
      </details>
      <details>
        <summary className="label">Links</summary>
        <Links zone={zone} />
      </details>
      <button className="text-btn small danger" onClick={() => edit({ type: 'remove-zone', zone: zone.id })}>
        Remove this zone
      </button>
    </>
  );
}

function CoverFields({
  cover,
  onChange,
}: {
  cover: Cover;
  onChange: (cover: Cover | undefined) => void;
}): ReactNode {
  return (
    <div className="stack g4">
      <SavedText
        label="Cover"
        value={cover.name}
        maxLength={LONGEST_NAME}
        onChange={(name) => onChange({ ...cover, name })}
      />
      <Select<number>
        label="Armor"
        value={cover.armor}
        options={MATERIALS.map(([armor, like]) => [armor, `${armor}: ${like}`])}
        onChange={(armor) => onChange({ ...cover, armor })}
      />
      <Chips
        label="Shields"
        options={ALL_LOCATIONS.toReversed().map((part) => [part, LOCATIONS[part].name])}
        pressed={(part) => cover.shields.includes(part)}
        onChange={(part) =>
          onChange({
            ...cover,
            shields: toggled(cover.shields, part),
            full: toggled(cover.shields, part).length === ALL_LOCATIONS.length,
          })
        }
      />
      <button className="text-btn small" onClick={() => onChange(undefined)}>
        Remove the {cover.name}
      </button>
    </div>
  );
}

const PASSAGES = [
  ['move', 'Move'],
  ['sight', 'Sight'],
  ['sound', 'Sound'],
] as const;

function Links({ zone }: { zone: Zone }): ReactNode {
  const { world, edit } = useScene();
  return (
    <div className="stack inset">
      {Object.values(world.zones)
        .filter(({ id }) => id !== zone.id)
        .map((other) => {
          const found = Object.values(world.links).find(
            ({ a, b }) => [a, b].includes(zone.id) && [a, b].includes(other.id),
          );
          const { id: _id, ...link } = found ?? {
            id: '',
            a: zone.id,
            b: other.id,
            name: 'Way',
            move: false,
            sight: false,
            sound: false,
            drop: 0,
          };
          const change = (changes: Partial<typeof link>): void =>
            edit({ type: 'set-link', ...link, ...changes });
          return (
            <div key={other.id} className="stack g4">
              <div className="row small">
                <b className="grow clip">{other.name}</b>
                <Chips
                  label={`Link to ${other.name}`}
                  options={PASSAGES}
                  pressed={(what) => link[what]}
                  onChange={(what) => change({ [what]: !link[what] })}
                />
              </div>
              {found && (
                <SavedText
                  label="Called"
                  value={link.name}
                  maxLength={LONGEST_NAME}
                  onChange={(name) => change({ name })}
                />
              )}
              {found && !link.move && (
                <Counter
                  label="Drop"
                  detail={`Zones down to ${other.name}`}
                  value={link.a === zone.id ? link.drop : 0}
                  min={0}
                  max={12}
                  onChange={(drop) => change({ a: zone.id, b: other.id, drop })}
                />
              )}
            </div>
          );
        })}
    </div>
  );
}
