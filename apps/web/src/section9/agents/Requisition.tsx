import type { RosterEntry } from '@stakeout/engine/section9/public';
import {
  bulkOf,
  catalogOf,
  describeLoadout,
  drawAll,
  loadoutCost,
  wareOf,
  without,
  type Figure,
  type Loadout,
} from '@stakeout/rules/section9';
import { Package, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LONGEST } from '../../catalog.baked.tsx';
import { Select } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { Budget, Workbench } from '../../shell/ui/Workbench.tsx';
import { LoadoutList, Shelves, type Basket } from './Armory.tsx';
import { Field, Opener, Section } from './parts.tsx';
import { useRoster } from './roster.ts';

/** What the mission has issued. With an agent, they can take from it. */
export function Locker({ agent }: { agent?: string }): ReactNode {
  const { issued, house, isGm, busy, send, entryOf } = useRoster();
  if (issued.length === 0 && !isGm) return null;
  const stock = catalogOf(house).filter(({ shelf }) => shelf !== 'attachment');
  return (
    <Section title="Issued for this mission" hint="It costs no Requisition.">
      {issued.map(({ item, takenBy }, place) => {
        const name = wareOf(house, item)?.name;
        return (
          <div key={place} className="row">
            <b className="grow">{name}</b>
            {takenBy !== null && <span className="small muted">{entryOf(takenBy)?.name} has it</span>}
            {agent && (takenBy === null || takenBy === agent) && (
              <button
                className="btn compact"
                aria-label={`${takenBy ? 'Put back' : 'Take'} ${name}`}
                disabled={busy}
                onClick={() => void send({ type: takenBy ? 'return-issued' : 'take-issued', agent, item })}
              >
                {takenBy ? 'Put back' : 'Take'}
              </button>
            )}
            {isGm && takenBy === null && (
              <button
                className="icon-btn"
                aria-label={`Withdraw ${name}`}
                onClick={() => void send({ type: 'withdraw-gear', item })}
              >
                <X size={16} />
              </button>
            )}
          </div>
        );
      })}
      {isGm && (
        <Select
          label="Issue"
          value={undefined}
          options={stock.map(({ id, name }) => [id, name])}
          onChange={(item: string) => void send({ type: 'issue-gear', item })}
        />
      )}
    </Section>
  );
}

function Favorites({
  entry: { id: agent, favorites },
  basket,
}: {
  entry: RosterEntry;
  basket: Basket;
}): ReactNode {
  const { send, house } = useRoster();
  const [name, setName] = useState('');
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const { allowance, fixed = [], onChange } = basket;
  const use = (wanted: Loadout): void => {
    const { loadout, problems } = drawAll(allowance, without(wanted, fixed), fixed);
    setLeftOut(problems);
    onChange(loadout);
  };
  const save = async (): Promise<void> => {
    if (await send({ type: 'save-loadout', agent, name, loadout: basket.loadout })) setName('');
  };
  return (
    <Section title="Saved load-outs">
      {favorites.map((favorite) => (
        <div key={favorite.name} className="row">
          <button className="offer grow small" onClick={() => use(favorite.loadout)}>
            <b className="block">{favorite.name}</b>{' '}
            <span className="muted">{describeLoadout(house, favorite.loadout).join(', ')}</span>
          </button>
          <button
            className="icon-btn"
            aria-label={`Forget ${favorite.name}`}
            onClick={() => void send({ type: 'save-loadout', agent, name: favorite.name, loadout: null })}
          >
            <X size={16} />
          </button>
        </div>
      ))}
      {leftOut.length > 0 && <Warning title="Some of it was left out">{leftOut.join(' ')}</Warning>}
      <div className="row agent-form">
        <Field label="Name this load-out" value={name} maxLength={LONGEST.phrase} onChange={setName} />
        <button className="btn" disabled={name.trim() === ''} onClick={() => void save()}>
          Save
        </button>
      </div>
    </Section>
  );
}

function Requisition({
  entry,
  figure,
  onClose,
}: {
  entry: RosterEntry;
  figure: Figure;
  onClose: () => void;
}): ReactNode {
  const { house, refundsOpen, busy, send, allowanceFor } = useRoster();
  const [draft, setDraft] = useState<Loadout>();
  const { id: agent, drawn } = entry;
  // The mission may get under way while this is open, and what was signed for then stays.
  const loadout = !draft ? drawn : refundsOpen ? draft : [...drawn, ...without(draft, drawn)];
  const allowance = allowanceFor(figure);
  const basket = { allowance, loadout, fixed: refundsOpen ? [] : drawn, onChange: setDraft };
  const hasChanges = without(loadout, drawn).length + without(drawn, loadout).length > 0;
  const sign = async (): Promise<void> => {
    if (!hasChanges || (await send({ type: 'requisition', agent, loadout }))) onClose();
  };
  const bar = (
    <>
      <Budget label="Requisition" spent={loadoutCost(house, loadout)} total={allowance.points} />
      <Budget label="Bulky" spent={bulkOf(allowance, loadout)} total={allowance.bulky} />
      <button className="btn primary" disabled={busy} onClick={() => void sign()}>
        {hasChanges ? 'Sign for it' : 'Done'}
      </button>
    </>
  );
  return (
    <Workbench title={`Armory: ${entry.name}`} bar={bar} hasChanges={hasChanges} onClose={onClose}>
      <div className="agent-spread side-first">
        <Shelves {...basket} />
        <div className="agent-side panel stack g16">
          <Section
            title="Load-out"
            hint={
              refundsOpen
                ? 'Swap freely until the mission is under way.'
                : 'The mission is under way: nothing is refunded.'
            }
          >
            <LoadoutList {...basket} />
          </Section>
          <Locker agent={agent} />
          <Favorites entry={entry} basket={basket} />
        </div>
      </div>
    </Workbench>
  );
}

export function RequisitionButton({ agent }: { agent: string }): ReactNode {
  const { house, issued, entryOf, figureOf, mayChange, allowanceFor } = useRoster();
  const entry = entryOf(agent);
  const figure = entry && figureOf(entry);
  if (!figure || entry.standing !== 'serving' || !mayChange(entry)) return null;
  const left = allowanceFor(figure).points - loadoutCost(house, entry.drawn);
  const label = (
    <>
      <Package size={14} />
      Armory{' '}
      {issued.some(({ takenBy }) => takenBy === null) ? (
        <span className="tag solid">Issued</span>
      ) : (
        left > 0 && <span className="accent">{left}</span>
      )}
    </>
  );
  return (
    <Opener label={label}>{(close) => <Requisition entry={entry} figure={figure} onClose={close} />}</Opener>
  );
}
