import {
  FOR_SALE,
  inUnits,
  isWeapon,
  itemProblem,
  ITEMS,
  purchasesOf,
  withItem,
  type ItemId,
  type OfficerRecord,
  type Outfitting,
} from '@stakeout/rules/department';
import { sum } from '@stakeout/rules/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { CloseButton, Sheet } from '../../shell/ui/Sheet.tsx';
import { Tick } from '../../shell/ui/Steps.tsx';
import { plural } from '../../shell/ui/words.ts';
import { useBriefingCommands } from '../lobby/commands.ts';

interface GearProps {
  readonly outfitting: Outfitting;
  readonly officer: OfficerRecord;
  /** Of the team's points. */
  readonly left: number;
}

function priceOf(items: readonly ItemId[]): number {
  return sum(items.map((item) => ITEMS[item].budget ?? 0));
}

export function GearSheet({ outfitting, officer, left }: GearProps): ReactNode {
  const { send } = useBriefingCommands();
  const bought = purchasesOf(outfitting, officer);

  function offer(item: ItemId): ReactNode {
    const { name, summary } = ITEMS[item];
    const held = bought.includes(item);
    const isAffordable = priceOf(withItem(bought, item)) - priceOf(bought) <= Math.max(0, left);
    return (
      <button
        key={item}
        className="pick offer"
        aria-pressed={held}
        disabled={!isAffordable || itemProblem(outfitting, officer, item) !== undefined}
        onClick={() => void send({ type: held ? 'return-item' : 'buy-item', officer: officer.id, item })}
      >
        <span className="row">
          <b>{name}</b>
          {isAffordable && <Tick on={held} />}
        </span>
        <span className="small muted grow">
          {itemProblem(outfitting, officer, item)?.reason ?? inUnits(outfitting.rules, summary)}
        </span>
        <span className="row">
          <span className="tag price">{plural(priceOf([item]), 'point')}</span>
        </span>
      </button>
    );
  }

  return (
    <Sheet
      title={`Gear for ${officer.name}`}
      className="btn compact"
      label={
        <>
          <Plus size={14} />
          Gear
        </>
      }
    >
      <div className="lobby-sheet stack">
        <p className="row running-budget">
          Points left <span className="num budget-left accent">{left}</span>
          <CloseButton className="btn compact push">Done</CloseButton>
        </p>
        {left <= 0 && (
          <p className="muted">For more gear, field fewer or cheaper officers, or agree a higher total.</p>
        )}
        <h3 className="label">Weapons</h3>
        <div className="offers">{FOR_SALE.filter(isWeapon).map(offer)}</div>
        <h3 className="label">Armor and gear</h3>
        {/* A scanner only tells suspects apart. */}
        <div className="offers">
          {FOR_SALE.filter(
            (item) => !isWeapon(item) && (item !== 'fabricant-scanner' || bought.includes(item)),
          ).map(offer)}
        </div>
      </div>
    </Sheet>
  );
}
