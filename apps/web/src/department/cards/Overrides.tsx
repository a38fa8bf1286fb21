import { keysOf } from '@stakeout/rules/core';
import { EVIDENCE, type Board, type Model, type Override } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Counter, SavedText } from '../../shell/ui/fields.tsx';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { useCrew } from '../mission.ts';

const MOST = 999;

function useOverride(): (override: Override) => void {
  const { command } = useCrew();
  return (override) => command({ type: 'gm-override', override });
}

export function ModelOverrides({ board, model }: { board: Board; model: Model }): ReactNode {
  const set = useOverride();
  return (
    <>
      <Counter
        label="Vitality"
        value={model.vitality}
        min={0}
        max={model.profile.vitality}
        onChange={(value) => set({ what: 'vitality', model: model.id, value })}
      />
      {model.side === 'police' && !board.rules.penAndPaper && (
        <Counter
          label="IAP"
          value={model.iap}
          min={0}
          max={MOST}
          onChange={(value) => set({ what: 'iap', model: model.id, value })}
        />
      )}
    </>
  );
}

export function CaseOverrides({ board }: { board: Board }): ReactNode {
  const set = useOverride();
  return (
    <Sheet title="Budget and evidence" className="btn chip" label="Budget and evidence">
      <SavedText
        label="Budget"
        value={String(board.budget)}
        maxLength={3}
        onChange={(text) => /^\d+$/.test(text) && set({ what: 'budget', value: Number(text) })}
      />
      {keysOf(EVIDENCE).map((what) => (
        <Counter
          key={what}
          label={`${EVIDENCE[what]} evidence`}
          value={board.evidence[what]}
          min={0}
          max={MOST}
          onChange={(value) => set({ what, value })}
        />
      ))}
    </Sheet>
  );
}
