import { keysOf } from '@stakeout/rules/core';
import {
  BACKUP,
  backupProblem,
  billOf,
  FOR_SALE,
  hiresOf,
  inUnits,
  isWeapon,
  itemProblem,
  ITEMS,
  MOST_BACKUP,
  purchasesOf,
  type ItemId,
  type OfficerRecord,
  type Outfitting,
} from '@stakeout/rules/department';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { CloseButton, Sheet } from '../../shell/ui/Sheet.tsx';
import { useBriefingCommands } from './commands.ts';
import { Offer } from './Offer.tsx';

interface ArmoryProps {
  readonly outfitting: Outfitting;
  readonly officer: OfficerRecord;
}

export function ArmorySheet({ outfitting, officer }: ArmoryProps): ReactNode {
  const { send } = useBriefingCommands();
  const bought = purchasesOf(outfitting, officer);
  const hires = hiresOf(outfitting);

  function offer(item: ItemId): ReactNode {
    const { name, summary, budget = 0 } = ITEMS[item];
    const held = bought.includes(item);
    return (
      <Offer
        key={item}
        name={name}
        summary={inUnits(outfitting.rules, summary)}
        cost={{ budget }}
        held={held}
        problem={itemProblem(outfitting, officer, item)?.reason}
        onPress={() => void send({ type: held ? 'return-item' : 'buy-item', officer: officer.id, item })}
      />
    );
  }

  return (
    <Sheet
      title={`Gear and backup for ${officer.name}`}
      className="btn compact"
      label={
        <>
          <Plus size={14} />
          Gear and backup
        </>
      }
    >
      <div className="lobby-sheet stack">
        <p className="row running-budget">
          Budget left <span className="num budget-left accent">{billOf(outfitting).left}</span>
          <CloseButton className="btn compact push">Done</CloseButton>
        </p>
        <h3 className="label">Weapons</h3>
        <div className="offers">{FOR_SALE.filter(isWeapon).map(offer)}</div>
        <h3 className="label">Armor and gear</h3>
        <div className="offers">{FOR_SALE.filter((item) => !isWeapon(item)).map(offer)}</div>
        <h3 className="label">
          Backup: {hires.length} of {MOST_BACKUP}
        </h3>
        <div className="offers">
          {keysOf(BACKUP).map((kind) => {
            const { name, summary, budget } = BACKUP[kind];
            const count = hires.filter((hire) => hire.kind === kind && hire.officer === officer.id).length;
            return (
              <Offer
                key={kind}
                name={count > 0 ? `${name} × ${count}` : name}
                summary={summary}
                cost={{ budget }}
                problem={backupProblem(outfitting, kind)?.reason}
                onPress={() => void send({ type: 'hire-backup', officer: officer.id, kind })}
              />
            );
          })}
        </div>
        <p className="small muted">
          Purchases last one mission. Whoever runs {officer.name} runs this backup too, and takes 1 IAP for
          each who is knocked out.
        </p>
      </div>
    </Sheet>
  );
}
