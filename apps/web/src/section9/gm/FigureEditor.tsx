import type { FigureChanges } from '@stakeout/engine/section9/public';
import { LONGEST_MESSAGE, LONGEST_NAME } from '@stakeout/engine/table';
import { keysOf, range } from '@stakeout/rules/core';
import {
  agents,
  ALL_LOCATIONS,
  GEAR,
  LADDER,
  LOCATIONS,
  nameOf,
  SKILLS,
  SPECIALTIES,
  TIER_TABLE,
  TRAITS,
  WEAPONS,
  WORN,
  intrusionOf,
  type CyberStyle,
  type Figure,
  type Sheet,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Counter, SavedText, Select, Text, toggled } from '../../shell/fields.tsx';
import { sightingOf } from '../looks.ts';
import { Notes } from '../panels/Notes.tsx';
import { useScene } from '../scene.ts';

const FLAGS = [
  ['hidden', 'Hidden'],
  ['unaware', 'Unaware'],
  ['helpless', 'Helpless'],
  ['closed', 'Closed'],
  ['jamming', 'Jamming'],
  ['inCover', 'In cover'],
  ['fast', 'Fast'],
  ['dodged', 'Has dodged'],
] as const;

function without<Key extends string, Value>(
  record: Readonly<Partial<Record<Key, Value>>>,
  key: Key,
  value: Value | undefined,
): Partial<Record<Key, Value>> {
  const next: Partial<Record<Key, Value>> = { ...record, [key]: value };
  if (!value) delete next[key];
  return next;
}

function useChange({ id }: Figure): (changes: FigureChanges) => void {
  const { edit } = useScene();
  return (changes) => edit({ type: 'edit-figure', figure: id, changes });
}

/** The switches that a GM reaches for in mid-round. */
export function QuickEdits({ figure }: { figure: Figure }): ReactNode {
  const { world, edit } = useScene();
  const change = useChange(figure);
  const sighting = sightingOf(world, figure);
  const flags = FLAGS.filter(([flag]) =>
    figure.kind === 'device'
      ? ['hidden', 'closed', 'jamming'].includes(flag)
      : figure.kind !== 'agent' || flag !== 'hidden',
  );
  return (
    <div className="stack g4">
      <Chips
        label="Conditions"
        options={flags}
        pressed={(flag) => figure[flag]}
        onChange={(flag) => change({ [flag]: !figure[flag] })}
      />
      {sighting && <p className="small gm">{sighting}</p>}
      <Select
        label="Place in"
        value={figure.zone}
        options={Object.values(world.zones).map(({ id, name }) => [id, name])}
        onChange={(zone) => edit({ type: 'place', figure: figure.id, zone })}
      />
      <Notes label="GM notes" value={figure.gmNotes} onChange={(gmNotes) => change({ gmNotes })} />
    </div>
  );
}

export function FigureEditor({ figure }: { figure: Figure }): ReactNode {
  const { world, figures, edit } = useScene();
  const change = useChange(figure);
  const [height, setHeight] = useState(1);
  const { id, kind, bleeding } = figure;
  const nearby = [
    ...(world.zones[figure.zone]?.covers ?? []),
    ...figures.filter((other) => other.zone === figure.zone && other.id !== id),
  ];
  return (
    <>
      <div className="stack g4">
        <SavedText
          label="Known as"
          value={figure.name}
          maxLength={LONGEST_NAME}
          onChange={(name) => change({ name })}
        />
        {kind === 'npc' && (
          <SavedText
            label="True name"
            value={figure.trueName}
            maxLength={LONGEST_MESSAGE}
            onChange={(trueName) => change({ trueName })}
          />
        )}
        {kind === 'npc' && (
          <SavedText
            label="Group"
            value={figure.group}
            maxLength={LONGEST_NAME}
            onChange={(group) => change({ group })}
          />
        )}
        <Notes label="Data to hack" value={figure.data} onChange={(data) => change({ data })} />
        <Select<string | undefined>
          label="Close to"
          value={figure.cluster ?? undefined}
          options={[[undefined, 'Nothing'], ...nearby.map((near) => [near.id, near.name] as const)]}
          onChange={(beside) => edit({ type: 'place', figure: id, zone: figure.zone, beside })}
        />
        {kind === 'device' ? (
          <Select<string | null>
            label="Relays to"
            value={figure.feedsTo}
            options={[[null, 'Nobody'], ...agents(world).map((agent) => [agent.id, agent.name] as const)]}
            onChange={(feedsTo) => change({ feedsTo })}
          />
        ) : (
          <Select
            label="State"
            value={figure.fate}
            options={
              [
                ['up', 'As the wounds leave them'],
                ['unconscious', 'Unconscious'],
                ['dead', 'Dead'],
              ] as const
            }
            onChange={(fate) => change({ fate })}
          />
        )}
      </div>
      {kind === 'agent' && <Whispers figure={figure} />}
      {kind !== 'device' && (
        <div className="stack g4">
          <Counter
            label="Fall"
            detail="Zones of height"
            value={height}
            min={1}
            max={12}
            onChange={setHeight}
          />
          <div className="row wrap g4">
            <button className="btn chip" onClick={() => edit({ type: 'fall', figure: id, zones: height })}>
              Make them fall
            </button>
            <button
              className="btn chip"
              onClick={() => change({ bleeding: { ...bleeding, failures: 0, stopped: true } })}
            >
              Stop the bleeding
            </button>
            <button
              className="btn chip"
              onClick={() =>
                change({
                  wounds: {},
                  fate: 'up',
                  dazedRounds: 0,
                  losesTurn: null,
                  jammedWeapons: [],
                  bleeding: { failures: 0, stopped: false, shruggedOff: false },
                })
              }
            >
              Restore fully
            </button>
            {world.round > 0 && (
              <button className="btn chip" onClick={() => edit({ type: 'move-earlier', figure: id })}>
                Earlier in initiative
              </button>
            )}
          </div>
        </div>
      )}
      <SheetEditor figure={figure} />
      <details>
        <summary className="label">Set what they have hacked</summary>
        <div className="stack g4 inset">
          {figures
            .filter((other) => other.id !== id && !other.phantom)
            .map((victim) => (
              <Select
                key={victim.id}
                label={victim.name}
                value={intrusionOf(world, id, victim.id)?.tier ?? 'narrow-failure'}
                options={TIER_TABLE.slice(0, -1).map(({ tier, name }) => [
                  tier,
                  tier === 'narrow-failure' ? 'No access' : name,
                ])}
                onChange={(tier) => edit({ type: 'set-access', figure: id, victim: victim.id, tier })}
              />
            ))}
        </div>
      </details>
      {kind !== 'agent' && (
        <button className="btn danger" onClick={() => edit({ type: 'remove-figure', figure: id })}>
          Remove from the map
        </button>
      )}
    </>
  );
}

function Whispers({ figure }: { figure: Figure }): ReactNode {
  const { edit } = useScene();
  const change = useChange(figure);
  const [offer, setOffer] = useState({ text: '', price: 2 });
  return (
    <div className="stack g4">
      <Counter
        label="Ghost-Whispers"
        value={figure.whispers}
        min={0}
        max={99}
        onChange={(whispers) =>
          whispers > figure.whispers
            ? edit({ type: 'award', figure: figure.id, points: 1 })
            : change({ whispers })
        }
      />
      <Text
        label="Story edit"
        value={offer.text}
        maxLength={LONGEST_MESSAGE}
        onChange={(text) => setOffer({ ...offer, text })}
      />
      <Counter
        label="Its price"
        value={offer.price}
        min={1}
        max={20}
        onChange={(price) => setOffer({ ...offer, price })}
      />
      <button className="btn compact" onClick={() => edit({ type: 'bargain', figure: figure.id, ...offer })}>
        Offer it to {figure.name}
      </button>
    </div>
  );
}

function SheetEditor({ figure }: { figure: Figure }): ReactNode {
  const change = useChange(figure);
  const { sheet, weapons } = figure;
  const set = (changes: Partial<Sheet>): void => change({ sheet: { ...sheet, ...changes } });
  const section = (title: string, fields: ReactNode): ReactNode => (
    <details>
      <summary className="label">{title}</summary>
      <div className="stack g4 inset">{fields}</div>
    </details>
  );
  const barrier = (
    <Counter
      label="Barrier"
      value={sheet.barrier}
      min={2}
      max={20}
      onChange={(value) => set({ barrier: value })}
    />
  );
  if (figure.kind === 'device') return barrier;
  return (
    <>
      {barrier}
      {section(
        'Traits',
        keysOf(TRAITS).map((trait) => (
          <Select
            key={trait}
            label={TRAITS[trait]}
            value={sheet.traits[trait]}
            options={LADDER.map((die) => [die, nameOf(die)])}
            onChange={(die) => set({ traits: { ...sheet.traits, [trait]: die } })}
          />
        )),
      )}
      {section(
        'Skills',
        <>
          {keysOf(SPECIALTIES).map((id) => (
            <Select
              key={id}
              label={SPECIALTIES[id].name}
              value={sheet.specialties[id] ?? 0}
              options={range(0, SPECIALTIES[id].ranks).map((rank) => [rank, rank ? `Rank ${rank}` : 'None'])}
              onChange={(rank) => set({ specialties: without(sheet.specialties, id, rank) })}
            />
          ))}
          {keysOf(SKILLS).map((id) => (
            <Select
              key={id}
              label={SKILLS[id]}
              value={sheet.skills[id] ?? 0}
              options={range(0, 6).map((rank) => [rank, rank ? nameOf(rank - 1) : 'None'])}
              onChange={(rank) => set({ skills: without(sheet.skills, id, rank) })}
            />
          ))}
        </>,
      )}
      {section(
        'Weapons and gear',
        <>
          <Chips
            label="Weapons"
            options={keysOf(WEAPONS)
              .filter((id) => id !== 'unarmed')
              .map((id) => [id, WEAPONS[id].name])}
            pressed={(id) => weapons.includes(id)}
            onChange={(id) =>
              change({
                weapons: toggled(weapons, id),
                jammedWeapons: figure.jammedWeapons.filter((each) => each !== id),
              })
            }
          />
          <Chips
            label="Armor"
            options={keysOf(WORN).map((id) => [id, WORN[id].name])}
            pressed={(id) => sheet.worn.includes(id)}
            onChange={(id) => set({ worn: toggled(sheet.worn, id) })}
          />
          <Chips
            label="Gear"
            options={keysOf(GEAR).map((id) => [id, GEAR[id].name])}
            pressed={(id) => sheet.gear.includes(id)}
            onChange={(id) => set({ gear: toggled(sheet.gear, id) })}
          />
        </>,
      )}
      {section(
        'Cybernetics',
        ALL_LOCATIONS.toReversed().map((part) => (
          <Select<CyberStyle | undefined>
            key={part}
            label={part === 'torso' ? 'full body' : LOCATIONS[part].name}
            value={sheet.cyber[part]}
            options={[
              [undefined, 'Flesh'],
              ['life-like', 'Life-like'],
              ['armored', 'Armored'],
            ]}
            onChange={(style) => set({ cyber: without(sheet.cyber, part, style) })}
          />
        )),
      )}
    </>
  );
}
