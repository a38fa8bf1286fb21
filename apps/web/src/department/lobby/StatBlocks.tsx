import { boundsOf, statOf, type Stat } from '@stakeout/engine/department';
import { keysOf } from '@stakeout/rules/core';
import {
  ATTRIBUTES,
  SKILLS,
  STAT_BLOCK_NAMES,
  STAT_BLOCKS,
  type HouseRules,
  type StatBlockId,
} from '@stakeout/rules/department';
import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Chips, Counter, type Options } from '../../shell/ui/fields.tsx';
import { useBriefingCommands } from './commands.ts';

const BASICS: Options<Stat> = [
  ...keysOf(ATTRIBUTES).map((id) => [id, ATTRIBUTES[id]] as const),
  ['vitality', 'Vitality'],
  ['moveCm', 'Move'],
];
const TRAINED: Options<Stat> = keysOf(SKILLS).map((id) => [id, SKILLS[id].name]);

export function isEdited({ statBlocks }: HouseRules, block: StatBlockId): boolean {
  return [...BASICS, ...TRAINED].some(
    ([stat]) => statOf(statBlocks[block], stat) !== statOf(STAT_BLOCKS[block], stat),
  );
}

export function StatBlocks({ rules }: { rules: HouseRules }): ReactNode {
  const { leads, send } = useBriefingCommands();
  const [block, setBlock] = useState<StatBlockId>('minor-suspect');

  function counter([stat, label]: readonly [Stat, string]): ReactNode {
    const [value, ours] = [statOf(rules.statBlocks[block], stat), statOf(STAT_BLOCKS[block], stat)];
    return (
      <Counter
        key={stat}
        label={label}
        detail={value !== ours && `Stakeout’s is ${ours}`}
        value={value}
        {...boundsOf(stat)}
        onChange={(changed) => void send({ type: 'set-stat', block, stat, value: changed })}
      />
    );
  }

  return (
    <>
      <p className="muted">
        These numbers are Stakeout’s own: the printed stat blocks were lost from the text it was built from.
        If you own the book, enter the real ones here.
      </p>
      <Chips
        label="Stat block"
        options={keysOf(STAT_BLOCK_NAMES).map(
          (id) => [id, `${STAT_BLOCK_NAMES[id]}${isEdited(rules, id) ? ' (edited)' : ''}`] as const,
        )}
        pressed={(id) => id === block}
        onChange={setBlock}
      />
      <fieldset className="stack g12" disabled={!leads}>
        <div className="pairs">{BASICS.map(counter)}</div>
        <h3 className="label divider">Skills, in dice added</h3>
        <div className="pairs">{TRAINED.map(counter)}</div>
        <button
          className="btn push"
          disabled={!isEdited(rules, block)}
          onClick={() => void send({ type: 'reset-stat-block', block })}
        >
          <RotateCcw size={16} />
          Reset to Stakeout’s numbers
        </button>
      </fieldset>
    </>
  );
}
