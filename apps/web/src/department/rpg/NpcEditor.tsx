import { keysOf } from '@stakeout/rules/core';
import {
  ATTRIBUTES,
  GEAR,
  LONGEST_OFFICER_NAME,
  SKILLS,
  WEAPONS,
  type CastMember,
  type Npc,
  type Profile,
} from '@stakeout/rules/department';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SESSION_LIMITS } from '../../catalog.baked.tsx';
import { Chips, Counter, Select, Text, toggled } from '../../shell/ui/fields.tsx';
import { optionsOf, useSendAndClose } from './session.ts';

const PARTS = { minor: 'Minor suspect', major: 'Major suspect', backup: 'Backup' };
const NUMBERS = { ...ATTRIBUTES, vitality: 'Vitality', moveCm: 'Move' };

export function NpcEditor({ member, isOn }: { member: CastMember; isOn: boolean }): ReactNode {
  const send = useSendAndClose();
  // Only what was touched is kept, so that a secret found out meanwhile stays found out.
  const [changes, setChanges] = useState<Partial<Npc>>({});
  const { id, wounds: _, ...npc } = { ...member, ...changes };
  const { name, sex, part, profile, weapons, gear, humanity, known } = npc;
  const edit = (more: Partial<Npc>): void => setChanges({ ...changes, ...more });
  const train = (more: Partial<Profile>): void => edit({ profile: { ...profile, ...more } });
  return (
    <>
      <div className="npc-form">
        <Text
          label="Name"
          value={name}
          maxLength={LONGEST_OFFICER_NAME}
          onChange={(text) => edit({ name: text })}
        />
        <Select
          label="Part"
          value={part}
          options={optionsOf(PARTS)}
          onChange={(next) => edit({ part: next })}
        />
        <Select
          label="Weapon"
          value={weapons[0] ?? 'fists'}
          options={optionsOf(WEAPONS)}
          onChange={(weapon) => edit({ weapons: [...new Set([weapon, ...weapons.slice(1)])] })}
        />
        <Select
          label="Sex"
          value={sex}
          options={optionsOf({ female: 'Female', male: 'Male' })}
          onChange={(next) => edit({ sex: next })}
        />
      </div>
      <Chips
        label="Gear"
        options={optionsOf(GEAR)}
        pressed={(item) => gear.includes(item)}
        onChange={(item) => edit({ gear: toggled(gear, item) })}
      />
      {part !== 'backup' && (
        <div className="gm-box stack g4">
          <Select
            label="In truth"
            value={humanity}
            options={optionsOf({ human: 'Human', fabricant: 'Fabricant' })}
            onChange={(next) => edit({ humanity: next })}
          />
          <label className="row small">
            <input type="checkbox" checked={known} onChange={() => edit({ known: !known })} />
            The officers know. A known fabricant gains +1D Prowess and +1D Melee Attack.
          </label>
        </div>
      )}
      <div className="npc-form">
        {keysOf(NUMBERS).map((stat) => (
          <Counter
            key={stat}
            label={NUMBERS[stat]}
            value={profile[stat]}
            min={1}
            max={SESSION_LIMITS[stat === 'vitality' || stat === 'moveCm' ? stat : 'attribute']}
            onChange={(value) => train({ [stat]: value })}
          />
        ))}
      </div>
      <details>
        <summary className="label">Skills</summary>
        <div className="npc-form">
          {keysOf(SKILLS).map((skill) => (
            <Counter
              key={skill}
              label={SKILLS[skill].name}
              value={profile.skills[skill] ?? 0}
              min={0}
              max={SESSION_LIMITS.skill}
              onChange={(dice) => train({ skills: { ...profile.skills, [skill]: dice } })}
            />
          ))}
        </div>
      </details>
      <div className="row">
        <button className="btn primary" onClick={() => send({ type: 'edit-npc', id, npc })}>
          Save
        </button>
        {!isOn && (
          <button className="btn push" onClick={() => send({ type: 'remove-npc', id })}>
            <Trash2 size={16} />
            Remove from the cast
          </button>
        )}
      </div>
    </>
  );
}
