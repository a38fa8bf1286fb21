import { keysOf } from '@stakeout/rules/core';
import { EVIDENCE, type Briefing } from '@stakeout/rules/department';
import type { ReactNode } from 'react';

export function Cost({ cost }: { cost: Partial<Briefing['cost']> }): ReactNode {
  return (
    <span className="row wrap g4">
      {cost.budget !== undefined && <span className="tag price">{cost.budget} Budget</span>}
      {keysOf(EVIDENCE)
        .filter((kind) => cost[kind])
        .map((kind) => (
          <span key={kind} className="tag">
            {cost[kind]} {EVIDENCE[kind]}
          </span>
        ))}
    </span>
  );
}
