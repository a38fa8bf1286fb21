import { HOUSE_LIMITS, type HouseTrait } from '@stakeout/engine/department';
import { keysOf } from '@stakeout/rules/core';
import {
  CIRCUMSTANCE_NAMES,
  describeTrait,
  inUnits,
  ROLL_TAG_NAMES,
  type HouseRules,
  type Trait,
} from '@stakeout/rules/department';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Counter, Select, Text } from '../../shell/ui/fields.tsx';
import { plural } from '../../shell/ui/words.ts';
import { useBriefingCommands } from './commands.ts';
import { HouseList, type FieldsProps } from './HouseList.tsx';

type HouseBonus = HouseTrait['bonuses'][number];

const BONUS: HouseBonus = { on: 'notice', dice: 1, rerolls: 0 };
const BLANK: HouseTrait = { name: '', points: 1, bonuses: [BONUS], moveCm: 0, vitality: 0 };

function editable({ name, points, bonuses = [], moveCm = 0, vitality = 0 }: Trait): HouseTrait {
  return {
    name,
    points,
    moveCm,
    vitality,
    bonuses: bonuses.map((bonus) => ({ dice: 0, rerolls: 0, ...bonus })),
  };
}

export function HouseTraits({ rules }: { rules: HouseRules }): ReactNode {
  const { send } = useBriefingCommands();
  return (
    <>
      <p className="muted">
        Your own traits appear in the officer builder. As a guide, 1 point buys two small bonuses or one large
        one, 2 points buy a large one and a small one, and 3 points is for anything stronger.
      </p>
      <HouseList
        noun="trait"
        most={HOUSE_LIMITS.traits}
        entries={Object.entries(rules.traits).map(([id, trait]) => [id, editable(trait)] as const)}
        blank={BLANK}
        describe={(trait) => `${plural(trait.points, 'point')}. ${inUnits(rules, describeTrait(trait))}`}
        Fields={TraitFields}
        onSave={(id, trait) => send({ type: 'save-trait', id, trait })}
        onRemove={(id) => void send({ type: 'remove-trait', id })}
      />
    </>
  );
}

function TraitFields({ entry, change }: FieldsProps<HouseTrait>): ReactNode {
  const { bonuses } = entry;
  return (
    <>
      <Text
        label="Name"
        value={entry.name}
        maxLength={HOUSE_LIMITS.nameLength}
        onChange={(name) => change({ name })}
      />
      <div className="pairs">
        <Counter
          label="Points"
          value={entry.points}
          {...HOUSE_LIMITS.points}
          onChange={(points) => change({ points })}
        />
        <Counter
          label="Extra Move"
          value={entry.moveCm}
          {...HOUSE_LIMITS.gain}
          onChange={(moveCm) => change({ moveCm })}
        />
        <Counter
          label="Extra Vitality"
          value={entry.vitality}
          {...HOUSE_LIMITS.gain}
          onChange={(vitality) => change({ vitality })}
        />
      </div>
      {bonuses.map((bonus, place) => (
        <div key={place} className="stack" role="group" aria-label={`Bonus ${place + 1}`}>
          <div className="row">
            <h3 className="label divider grow">Bonus {place + 1}</h3>
            <button
              type="button"
              className="btn compact"
              onClick={() => change({ bonuses: bonuses.toSpliced(place, 1) })}
            >
              Remove
            </button>
          </div>
          <BonusFields
            bonus={bonus}
            onChange={(changed) => change({ bonuses: bonuses.with(place, changed) })}
          />
        </div>
      ))}
      {bonuses.length < HOUSE_LIMITS.bonuses && (
        <button type="button" className="btn" onClick={() => change({ bonuses: [...bonuses, BONUS] })}>
          <Plus size={16} />
          Add a bonus
        </button>
      )}
    </>
  );
}

function BonusFields({
  bonus,
  onChange,
}: {
  bonus: HouseBonus;
  onChange: (bonus: HouseBonus) => void;
}): ReactNode {
  const { when, ...always } = bonus;
  return (
    <div className="pairs">
      <Select
        label="Roll"
        value={bonus.on}
        options={keysOf(ROLL_TAG_NAMES).map((id) => [id, ROLL_TAG_NAMES[id]] as const)}
        onChange={(on) => onChange({ ...bonus, on })}
      />
      <Select
        label="When"
        value={when}
        options={[
          [undefined, 'always'],
          ...keysOf(CIRCUMSTANCE_NAMES).map((id) => [id, CIRCUMSTANCE_NAMES[id]] as const),
        ]}
        onChange={(chosen) => onChange(chosen ? { ...always, when: chosen } : always)}
      />
      <Counter
        label="Dice"
        value={bonus.dice}
        {...HOUSE_LIMITS.modifier}
        onChange={(dice) => onChange({ ...bonus, dice })}
      />
      <Counter
        label="Re-rolls"
        value={bonus.rerolls}
        {...HOUSE_LIMITS.gain}
        onChange={(rerolls) => onChange({ ...bonus, rerolls })}
      />
    </div>
  );
}
