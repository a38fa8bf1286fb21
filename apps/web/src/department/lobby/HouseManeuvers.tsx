import { HOUSE_LIMITS } from '@stakeout/engine/department';
import { keysOf } from '@stakeout/rules/core';
import {
  describeManeuver,
  MANEUVER_EFFECTS,
  type HouseRules,
  type Maneuver,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Counter, Select, Text } from '../../shell/ui/fields.tsx';
import { useBriefingCommands } from './commands.ts';
import { HouseList, type FieldsProps } from './HouseList.tsx';

const BLANK: Maneuver = { name: '', attack: 'shot', dice: -1, damageNumber: 1, effect: 'none' };

export function HouseManeuvers({ rules }: { rules: HouseRules }): ReactNode {
  const { send } = useBriefingCommands();
  return (
    <>
      <p className="muted">
        Your own variations on an attack, which any officer can use beside the book’s four.
      </p>
      <HouseList
        noun="maneuver"
        most={HOUSE_LIMITS.maneuvers}
        entries={Object.entries(rules.maneuvers)}
        blank={BLANK}
        describe={describeManeuver}
        Fields={ManeuverFields}
        onSave={(id, maneuver) => send({ type: 'save-maneuver', id, maneuver })}
        onRemove={(id) => void send({ type: 'remove-maneuver', id })}
      />
    </>
  );
}

function ManeuverFields({ entry, change }: FieldsProps<Maneuver>): ReactNode {
  return (
    <>
      <Text
        label="Name"
        value={entry.name}
        maxLength={HOUSE_LIMITS.nameLength}
        onChange={(name) => change({ name })}
      />
      <div className="pairs">
        <Select<Maneuver['attack']>
          label="Attack"
          value={entry.attack}
          options={[
            ['shot', 'A shot'],
            ['blow', 'A blow'],
          ]}
          onChange={(attack) => change({ attack })}
        />
        <Select
          label="A hit"
          value={entry.effect}
          options={keysOf(MANEUVER_EFFECTS).map((id) => [id, MANEUVER_EFFECTS[id]] as const)}
          onChange={(effect) => change({ effect })}
        />
        <Counter
          label="Attack dice"
          value={entry.dice}
          {...HOUSE_LIMITS.modifier}
          onChange={(dice) => change({ dice })}
        />
        <Counter
          label="DN"
          value={entry.damageNumber}
          {...HOUSE_LIMITS.modifier}
          onChange={(damageNumber) => change({ damageNumber })}
        />
      </div>
    </>
  );
}
