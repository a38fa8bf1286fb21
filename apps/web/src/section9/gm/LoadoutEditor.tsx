import {
  armorIds,
  armorOf,
  attachmentOf,
  attachmentsFor,
  fittedTo,
  gearIds,
  gearOf,
  weaponIds,
  weaponOf,
  type Figure,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips, Select, toggled } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';
import { Entry, Section, useChange, useSheetChange } from './editing.tsx';

interface ItemsProps<Id> {
  readonly label: string;
  readonly held: readonly Id[];
  readonly all: readonly Id[];
  readonly nameOf: (id: Id) => string;
  readonly onChange: (held: Id[]) => void;
  readonly under?: (id: Id) => ReactNode;
}

function Items<Id extends string>({ label, held, all, nameOf, onChange, under }: ItemsProps<Id>): ReactNode {
  return (
    <>
      {held.map((id, index) => (
        <div key={index} className="stack g4">
          <Entry name={nameOf(id)} onRemove={() => onChange(held.toSpliced(index, 1))} />
          {held.indexOf(id) === index && under?.(id)}
        </div>
      ))}
      <Select<Id | undefined>
        label={label}
        value={undefined}
        options={all.map((id) => [id, nameOf(id)])}
        onChange={(id) => id && onChange([...held, id])}
      />
    </>
  );
}

export function LoadoutEditor({ figure }: { figure: Figure }): ReactNode {
  const { house } = useScene().world;
  const [change, set] = [useChange(figure), useSheetChange(figure)];
  const { sheet, weapons, jammedWeapons, kit } = figure;
  const attachments = (host: string): ReactNode => (
    <Chips
      label="Attachments"
      options={attachmentsFor(house, host).map((id) => [id, attachmentOf(house, id).name])}
      pressed={(id) => fittedTo(sheet, host).includes(id)}
      onChange={(id) => set({ fitted: { ...sheet.fitted, [host]: toggled(fittedTo(sheet, host), id) } })}
    />
  );
  return (
    <Section title="Weapons and gear">
      <Items
        label="Add a weapon"
        held={weapons}
        all={weaponIds(house).filter((id) => id !== 'unarmed')}
        nameOf={(id) => weaponOf(house, id).name}
        under={attachments}
        onChange={(next) =>
          change({ weapons: next, jammedWeapons: jammedWeapons.filter((id) => next.includes(id)) })
        }
      />
      <Items
        label="Add armor"
        held={sheet.worn}
        all={armorIds(house).filter((id) => !sheet.worn.includes(id))}
        nameOf={(id) => armorOf(house, id).name}
        under={attachments}
        onChange={(worn) => set({ worn })}
      />
      <Items
        label="Add a tool"
        held={sheet.gear}
        all={gearIds(house)}
        nameOf={(id) => gearOf(house, id).name}
        onChange={(gear) => set({ gear })}
      />
      <div className="row wrap g4">
        {(kit.used.length > 0 || kit.camouflage === 'recharging') && (
          <button
            className="btn chip"
            onClick={() =>
              change({
                kit: {
                  used: [],
                  dartsFired: 0,
                  ...(kit.camouflage === 'recharging' && { camouflage: 'ready' }),
                },
              })
            }
          >
            Restock and recharge
          </button>
        )}
        {kit.interceptedBy !== null && (
          <button className="btn chip" onClick={() => change({ kit: { interceptedBy: null } })}>
            Flush the nanomachines
          </button>
        )}
      </div>
    </Section>
  );
}
