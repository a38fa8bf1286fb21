import {
  isApprehended,
  isStanding,
  SUBROUTINE_NAMES,
  type NpcOrder,
  type Suspect,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Chips } from '../../shell/ui/fields.tsx';
import { useCrew } from '../mission.ts';
import { optionsOf } from './session.ts';

/** What the GM can change about a suspect at any time. */
export function Stance({ suspect }: { suspect: Suspect }): ReactNode {
  const { command, busy } = useCrew();
  const order = (given: NpcOrder): void => command({ type: 'npc-order', id: suspect.id, order: given });
  if (!isStanding(suspect))
    return (
      isApprehended(suspect) && (
        <button className="btn chip" disabled={busy} onClick={() => order({ type: 'release' })}>
          Set {suspect.name} free
        </button>
      )
    );
  return (
    <Chips
      label={`Stance of ${suspect.name}`}
      options={optionsOf({ ...SUBROUTINE_NAMES, surrender: 'Surrender' })}
      pressed={(stance) => stance === suspect.subroutine}
      onChange={(stance) =>
        order(stance === 'surrender' ? { type: stance } : { type: 'subroutine', subroutine: stance })
      }
    />
  );
}
