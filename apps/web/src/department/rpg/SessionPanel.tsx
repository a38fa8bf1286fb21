import type { Board } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { CloseButton, Sheet } from '../../shell/ui/Sheet.tsx';
import { seatsInOrder, useTable } from '../../shell/table/table.ts';
import { CaseOverrides } from '../cards/Overrides.tsx';
import { useCrew } from '../mission.ts';
import { CallTest, OpenTests } from './CalledTests.tsx';
import { CastPanel } from './CastPanel.tsx';
import { GmSeat } from './GmSeat.tsx';
import { InternalAffairs } from './InternalAffairs.tsx';
import { useSession } from './session.ts';

/** What stays at hand through every scene. */
export function SessionPanel({
  board,
  onPlace,
}: {
  board: Board;
  onPlace?: (id: string) => void;
}): ReactNode {
  const [{ isGm, scene }, { command }, { snapshot }] = [useSession(), useCrew(), useTable()];
  return (
    <>
      {seatsInOrder(snapshot).every(({ role }) => role !== 'gm') && (
        <section>
          <GmSeat />
        </section>
      )}
      <InternalAffairs />
      <OpenTests board={board} />
      {isGm && (
        <section className="stack">
          <div className="row wrap g4">
            {scene !== 'story' && (
              <>
                <Sheet title="Call for a test" className="btn chip" label="Call for a test">
                  <CallTest board={board} />
                </Sheet>
                <Sheet title="End the scene" className="btn chip" label="End the scene">
                  <p>
                    The story goes on without rounds or a board. Wounds, IAP and evidence stay, and Fate comes
                    back.
                  </p>
                  <CloseButton className="btn primary" onClick={() => command({ type: 'end-scene' })}>
                    End it
                  </CloseButton>
                </Sheet>
              </>
            )}
            <CaseOverrides board={board} />
          </div>
          <CastPanel rules={board.rules} board={board} onPlace={onPlace} />
        </section>
      )}
    </>
  );
}
