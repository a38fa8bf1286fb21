import { keysOf } from '@stakeout/rules/core';
import {
  attachmentOf,
  attachmentsFor,
  bulkOf,
  catalogOf,
  drawProblem,
  handedBack,
  SHELVES,
  statLine,
  wareOf,
  weaponOf,
  without,
  type Allowance,
  type Drawn,
  type Loadout,
  type Shelf,
  type Ware,
} from '@stakeout/rules/section9';
import { Bomb, BriefcaseMedical, Crosshair, Minus, Shield, Sword, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { Glossed } from '../Glossed.tsx';
import { OURS } from './parts.tsx';

const ICONS = {
  ranged: Crosshair,
  melee: Sword,
  explosive: Bomb,
  armor: Shield,
  tool: Wrench,
  medical: BriefcaseMedical,
};

export interface Basket {
  readonly allowance: Allowance;
  readonly loadout: Loadout;
  /** The part of it that cannot be handed back. */
  readonly fixed?: Loadout;
  readonly onChange: (loadout: Loadout) => void;
}

function WareCard({
  ware,
  basket: { allowance, loadout, onChange },
}: {
  ware: Ware;
  basket: Basket;
}): ReactNode {
  const { id, name, shelf, cost, bulky, summary, ours } = ware;
  const problem = drawProblem(allowance, loadout, { id });
  const count = loadout.filter((each) => each.id === id).length;
  const isWeapon = shelf === 'ranged' || shelf === 'melee' || shelf === 'explosive';
  return (
    <button
      type="button"
      className={classes('pick ware', count > 0 && 'held')}
      disabled={problem !== undefined}
      title={problem}
      onClick={() => onChange([...loadout, { id }])}
    >
      <span className="row top">
        <span className="title grow">{name}</span> <span className="num price">{cost}</span>
      </span>
      {isWeapon && (
        <span className="small accent">
          <Glossed>{statLine(weaponOf(allowance.house, id))}</Glossed>
        </span>
      )}
      <span className="small muted grow">
        <Glossed>{summary}</Glossed>
      </span>
      <span className="row wrap g4">
        {count > 0 && <span className="tag solid">Drawn{count > 1 && ` ×${count}`}</span>}
        {bulky && (
          <span className="tag">
            <Glossed>Bulky</Glossed>
            {count === 0 && bulkOf(allowance, loadout) >= allowance.bulky && ': no room'}
          </span>
        )}
        {ours && <span className="tag muted">Ours: {ours}</span>}
      </span>
    </button>
  );
}

export function Shelves(basket: Basket): ReactNode {
  const [shelf, setShelf] = useState<Shelf>('ranged');
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  const wares = catalogOf(basket.allowance.house).filter((ware) =>
    sought
      ? ware.shelf !== 'attachment' && `${ware.name} ${ware.summary}`.toLowerCase().includes(sought)
      : ware.shelf === shelf,
  );
  return (
    <div className="stack g12">
      <div className="row wrap g4" role="group" aria-label="Shelves">
        {keysOf(ICONS).map((each) => {
          const Icon = ICONS[each];
          return (
            <button
              key={each}
              type="button"
              className="btn"
              aria-pressed={!sought && each === shelf}
              onClick={() => {
                setShelf(each);
                setSearch('');
              }}
            >
              <Icon size={15} />
              {SHELVES[each]}
            </button>
          );
        })}
        <input
          className="field agent-search"
          type="search"
          aria-label="Search the armory"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <div className="agent-grid" role="group" aria-label="In stock">
        {wares.map((ware) => (
          <WareCard key={ware.id} ware={ware} basket={basket} />
        ))}
      </div>
      {wares.length === 0 && <p className="muted">The armory has nothing like that.</p>}
      {wares.some(({ ours }) => ours) && <p className="small muted">{OURS}</p>}
    </div>
  );
}

function Line({ item, count, basket }: { item: Drawn; count: number; basket: Basket }): ReactNode {
  const { allowance, loadout, fixed = [], onChange } = basket;
  const ware = wareOf(allowance.house, item.id);
  const name = ware?.name ?? 'A retired item';
  const isLoose = without(loadout, fixed).some(({ id, on }) => id === item.id && on === item.on);
  return (
    <div className={classes('row', item.on && 'fitting')}>
      <span className="grow">
        <b>{name}</b>
        {count > 1 && ` ×${count}`}
        {item.on && <span className="small muted block">{ware?.summary}</span>}
      </span>
      {count > 0 ? (
        <span className="num muted">{(ware?.cost ?? 0) * count}</span>
      ) : (
        <span className="tag accent">Issued</span>
      )}
      {count > 0 && (
        <button
          type="button"
          className="icon-btn"
          aria-label={`Hand back ${name}`}
          disabled={!isLoose}
          onClick={() => onChange(handedBack(loadout, [item], allowance.free))}
        >
          <Minus size={16} />
        </button>
      )}
    </div>
  );
}

function Fittings({ host, basket }: { host: string; basket: Basket }): ReactNode {
  const { allowance, loadout, onChange } = basket;
  const fitted = loadout.filter(({ on }) => on === host);
  const others = attachmentsFor(allowance.house, host).filter((id) => !fitted.some((each) => each.id === id));
  return (
    <>
      {fitted.map((item) => (
        <Line key={item.id} item={item} count={1} basket={basket} />
      ))}
      {others.length > 0 && (
        <details className="fitting">
          <summary className="small accent">
            Attachments for the {wareOf(allowance.house, host)?.name}
          </summary>
          {others.map((id) => {
            const { name, cost, summary } = attachmentOf(allowance.house, id);
            const problem = drawProblem(allowance, loadout, { id, on: host });
            return (
              <button
                key={id}
                type="button"
                className="row top offer"
                disabled={problem !== undefined}
                onClick={() => onChange([...loadout, { id, on: host }])}
              >
                <span className="grow small">
                  <b className="block">{name}</b> <span className="muted">{problem ?? summary}</span>
                </span>
                <span className="num accent">+{cost}</span>
              </button>
            );
          })}
        </details>
      )}
    </>
  );
}

export function LoadoutList(basket: Basket): ReactNode {
  const { allowance, loadout } = basket;
  const hosts = [...new Set([...allowance.free, ...loadout.flatMap(({ id, on }) => (on ? [] : [id]))])];
  return (
    <div className="loadout" role="group" aria-label="Load-out">
      {hosts.length === 0 && <p className="muted">Nothing yet. Click an item to draw it.</p>}
      {hosts.map((id) => (
        <div key={id}>
          <Line item={{ id }} count={loadout.filter((each) => each.id === id).length} basket={basket} />
          <Fittings host={id} basket={basket} />
        </div>
      ))}
    </div>
  );
}
