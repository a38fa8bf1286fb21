import { addedAt, type HouseEntry } from '@stakeout/engine/section9/public';

import { ALL_LOCATIONS, D6, LADDER, LOCATIONS, nameOf, skillName, skillsAt } from '@stakeout/rules/section9';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LONGEST } from '../../catalog.baked.tsx';
import { Counter, Select } from '../../shell/ui/fields.tsx';
import { Field, Section, Toggle } from './parts.tsx';
import { useRoster } from './roster.ts';

const ITEM = { name: '', cost: 1, bulky: false };
const BLANKS: Readonly<Record<string, HouseEntry>> = {
  Skill: { kind: 'skill', name: '' },
  Weapon: {
    kind: 'weapon',
    ...ITEM,
    skill: 'pistols',
    range: 1,
    damage: D6,
    rof: 1,
    ap: 0,
    oneHanded: false,
    nonLethal: false,
  },
  Armor: { kind: 'armor', ...ITEM, armor: {} },
  Tool: { kind: 'tool', ...ITEM, helpsWith: '' },
};

function EntryFields({
  entry,
  onChange,
}: {
  entry: HouseEntry;
  onChange: (entry: HouseEntry) => void;
}): ReactNode {
  const { house } = useRoster();
  if (entry.kind === 'skill')
    return <p className="small muted">It is bought and rolled like any Standard Skill.</p>;
  return (
    <>
      <div className="agent-grid wide">
        <Counter
          label="Cost"
          value={entry.cost}
          min={0}
          max={99}
          onChange={(cost) => onChange({ ...entry, cost })}
        />
        {entry.kind === 'weapon' && (
          <>
            <Select
              label="Skill"
              value={entry.skill}
              options={skillsAt(house).map((id) => [id, skillName(house, id)])}
              onChange={(skill) => onChange({ ...entry, skill })}
            />
            <Select<number | 'cc'>
              label="Range"
              value={entry.range}
              options={[
                ['cc', 'Close combat'],
                ...[0, 1, 2, 3, 4, 5, 6, 8, 10].map((zones) => [zones, String(zones)] as const),
              ]}
              onChange={(range) => onChange({ ...entry, range })}
            />
            <Select
              label="Damage"
              value={entry.damage}
              options={LADDER.map((die) => [die, nameOf(die)])}
              onChange={(damage) => onChange({ ...entry, damage })}
            />
            <Counter
              label="Rate of fire"
              value={entry.rof}
              min={1}
              max={6}
              onChange={(rof) => onChange({ ...entry, rof })}
            />
            <Counter
              label="AP"
              value={entry.ap}
              min={0}
              max={20}
              onChange={(ap) => onChange({ ...entry, ap })}
            />
          </>
        )}
        {entry.kind === 'armor' &&
          ALL_LOCATIONS.map((location) => (
            <Counter
              key={location}
              label={`Armor, ${LOCATIONS[location].name}`}
              value={entry.armor[location] ?? 0}
              min={0}
              max={20}
              onChange={(value) => onChange({ ...entry, armor: { ...entry.armor, [location]: value } })}
            />
          ))}
      </div>
      {entry.kind === 'tool' && (
        <Field
          label="Which Tests it Upgrades"
          value={entry.helpsWith}
          maxLength={80}
          onChange={(helpsWith) => onChange({ ...entry, helpsWith })}
        />
      )}
      <div className="row wrap g4">
        <Toggle label="Bulky" isOn={entry.bulky} onChange={(bulky) => onChange({ ...entry, bulky })} />
        {entry.kind === 'weapon' && (
          <>
            <Toggle
              label="One-handed"
              isOn={entry.oneHanded}
              onChange={(oneHanded) => onChange({ ...entry, oneHanded })}
            />
            <Toggle
              label="Non-lethal"
              isOn={entry.nonLethal}
              onChange={(nonLethal) => onChange({ ...entry, nonLethal })}
            />
          </>
        )}
      </div>
    </>
  );
}

export function HouseEntries(): ReactNode {
  const { house, busy, send } = useRoster();
  const [form, setForm] = useState<{ id: string | null; entry: HouseEntry }>();
  const change = (entry: HouseEntry): void => setForm(form && { ...form, entry });
  const save = async (): Promise<void> => {
    if (form && (await send({ type: 'save-entry', ...form }))) setForm(undefined);
  };
  return (
    <Section title="This table’s own" hint="A removed item comes off every agent’s sheet, and is refunded.">
      {addedAt(house).map(({ id, entry }) => (
        <div key={id} className="row">
          <b className="grow">{entry.name}</b>
          <span className="tag">{entry.kind}</span>
          <button
            className="icon-btn"
            aria-label={`Edit ${entry.name}`}
            onClick={() => setForm({ id, entry })}
          >
            <Pencil size={15} />
          </button>
          <button
            className="icon-btn"
            aria-label={`Remove ${entry.name}`}
            onClick={() => void send({ type: 'remove-entry', id })}
          >
            <Trash2 size={15} />
          </button>
        </div>
      ))}
      {form ? (
        <div className="panel stack g12">
          <Field
            label={`Name of the ${form.entry.kind}`}
            value={form.entry.name}
            maxLength={LONGEST.phrase}
            onChange={(name) => change({ ...form.entry, name })}
          />
          <EntryFields entry={form.entry} onChange={change} />
          <div className="row">
            <button className="btn primary" disabled={busy} onClick={() => void save()}>
              Save
            </button>
            <button className="btn" onClick={() => setForm(undefined)}>
              Cancel
            </button>
          </div>
        </div>
      ) : (
        <div className="row wrap">
          {Object.entries(BLANKS).map(([name, entry]) => (
            <button
              key={name}
              className="btn"
              aria-label={`Add: ${name}`}
              onClick={() => setForm({ id: null, entry })}
            >
              <Plus size={14} />
              {name}
            </button>
          ))}
        </div>
      )}
    </Section>
  );
}
