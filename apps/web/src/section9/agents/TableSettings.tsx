import { keysOf } from '@stakeout/rules/core';
import {
  catalogOf,
  coursesOf,
  isOurSkillName,
  PLAIN_HOUSE,
  SETBACKS,
  SHELVES,
  type Options,
} from '@stakeout/rules/section9';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LONGEST } from '../../catalog.baked.tsx';
import { Chips, Counter, useUnsavedText } from '../../shell/ui/fields.tsx';
import { Workbench } from '../../shell/ui/Workbench.tsx';
import { HouseEntries } from './HouseEntries.tsx';
import { Opener, OURS, Section } from './parts.tsx';
import { useRoster } from './roster.ts';

const ON_OFF = [
  [true, 'On'],
  [false, 'Off'],
] as const;

const OPTIONS: {
  readonly [Key in keyof Options]: readonly [string, string, readonly (readonly [Options[Key], string])[]];
} = {
  synthesis: ['Synthesis Conflict', 'Aspects, Invokes and Compels. A first game can do without.', ON_OFF],
  difficulties: [
    'Difficulties',
    'Whether players see a Test’s Difficulty before they roll.',
    [
      ['shown', 'Shown'],
      ['hidden', 'Hidden'],
    ],
  ],
  speechLimit: [
    'Four words in Closed Mode',
    'Turn it off at a table that talks aloud.',
    [
      ['enforce', 'Enforce'],
      ['warn', 'Warn'],
      ['off', 'Off'],
    ],
  ],
  topUpWhispers: ['Top up Ghost-Whispers', 'Each mission starts with at least the starting pool.', ON_OFF],
  secondReroll: ['A second re-roll', 'A Ghost-Whisper re-roll may follow a free one.', ON_OFF],
  cappedSuccess: ['Capped success', 'Three points cannot buy more than the dice have faces.', ON_OFF],
  unawareAreHelpless: [
    'The unaware are helpless',
    'To anyone in close combat, not only to an Assassin.',
    ON_OFF,
  ],
  closedMayHack: ['Hacking while closed', 'Closed Mode does not stop one’s own wireless hacks.', ON_OFF],
};

function TableOptions(): ReactNode {
  const { house, send } = useRoster();
  return (
    <Section title="Options" hint="Where the book can be read two ways.">
      <div className="panel agent-grid roster">
        {keysOf(OPTIONS).map((key) => {
          const [name, detail, choices] = OPTIONS[key];
          return (
            <div key={key} className="stack g4">
              <span>
                <b className="block">{name}</b> <span className="small muted">{detail}</span>
              </span>
              <Chips<Options[typeof key]>
                label={name}
                options={choices}
                pressed={(value) => value === house.options[key]}
                onChange={(value) => void send({ type: 'set-options', options: { [key]: value } })}
              />
            </div>
          );
        })}
        <Counter
          label="Starting Ghost-Whispers"
          detail="For each new agent. The book suggests 4."
          value={house.startingWhispers}
          min={0}
          max={20}
          onChange={(count) => void send({ type: 'set-starting-whispers', count })}
        />
      </div>
    </Section>
  );
}

interface OverrideProps {
  readonly label: string;
  readonly printed: string;
  readonly value: string;
  readonly isCost?: boolean;
  readonly onSave: (text: string) => void;
}

/** Emptied, it goes back to what was printed. */
function Override({ label, printed, value, isCost, onSave }: OverrideProps): ReactNode {
  const { text, type, save } = useUnsavedText(value, (typed) => onSave(typed.trim()));
  return (
    <input
      className={isCost ? 'field agent-cost' : 'field grow'}
      aria-label={label}
      placeholder={printed}
      value={text}
      inputMode={isCost ? 'numeric' : 'text'}
      maxLength={isCost ? 2 : LONGEST.phrase}
      onChange={({ target }) =>
        type(isCost ? target.value.normalize('NFKC').replaceAll(/\D/gu, '') : target.value)
      }
      onBlur={save}
      onKeyDown={({ key, nativeEvent, currentTarget }) =>
        ['Enter', 'Escape'].includes(key) && !nativeEvent.isComposing && currentTarget.blur()
      }
    />
  );
}

interface Printed {
  readonly id: string;
  readonly name: string;
  readonly cost?: number;
  readonly ours?: string | undefined;
}

function printedIn(group: string): readonly Printed[] {
  const named = ({ id, name }: Printed): Printed => ({
    id,
    name,
    ours: isOurSkillName(id) ? 'name' : undefined,
  });
  if (group === 'skills') return coursesOf(PLAIN_HOUSE).map(named);
  if (group === 'setbacks') return Object.entries(SETBACKS).map(([id, name]) => named({ id, name }));
  return catalogOf(PLAIN_HOUSE).filter(({ shelf }) => shelf === group);
}

function NamesAndCosts(): ReactNode {
  const { house, send } = useRoster();
  const [group, setGroup] = useState('tool');
  return (
    <Section title="Names and costs" hint="Type over one to change it. Empty it to change it back.">
      <p className="muted">{OURS}</p>
      <Chips
        label="Lists"
        options={Object.entries({ skills: 'Skills', setbacks: 'Setbacks', ...SHELVES })}
        pressed={(each) => each === group}
        onChange={setGroup}
      />
      <div className="panel agent-grid roster">
        {printedIn(group).map(({ id, name, cost, ours }) => (
          <div key={id} className="stack g4">
            <span className="row small">
              {name}
              {ours && <span className="tag muted push">Ours: {ours}</span>}
            </span>
            <div className="row">
              <Override
                label={`Name of ${name}`}
                printed={name}
                value={house.names[id] ?? ''}
                onSave={(text) => void send({ type: 'rename-entry', id, name: text || null })}
              />
              {cost !== undefined && (
                <Override
                  isCost
                  label={`Cost of ${name}`}
                  printed={String(cost)}
                  value={String(house.costs[id] ?? '')}
                  onSave={(text) =>
                    void send({ type: 'reprice-entry', id, cost: text ? Number(text) : null })
                  }
                />
              )}
            </div>
          </div>
        ))}
      </div>
    </Section>
  );
}

export function TableSettingsButton({ className = 'btn compact' }: { className?: string }): ReactNode {
  const label = (
    <>
      <SlidersHorizontal size={14} />
      Table settings
    </>
  );
  return (
    useRoster().isGm && (
      <Opener label={label} className={className}>
        {(close) => (
          <Workbench title="Table settings" onClose={close}>
            <div className="agent-steps">
              <TableOptions />
              <HouseEntries />
              <NamesAndCosts />
            </div>
          </Workbench>
        )}
      </Opener>
    )
  );
}
