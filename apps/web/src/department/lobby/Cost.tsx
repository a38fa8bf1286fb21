import { keysOf } from '@stakeout/rules/core';
import { EVIDENCE, type Briefing, type Evidence } from '@stakeout/rules/department';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';

export function Cost({ cost, lacking }: { cost: Partial<Briefing['cost']>; lacking?: Evidence }): ReactNode {
  return (
    <span className="row wrap g4">
      {cost.budget !== undefined && <span className="tag price">{cost.budget} Budget</span>}
      {keysOf(EVIDENCE)
        .filter((kind) => cost[kind])
        .map((kind) => (
          <span key={kind} className={lacking?.[kind] ? 'tag lacking' : 'tag'}>
            {lacking?.[kind] ? <X size={11} /> : null}
            {cost[kind]} {EVIDENCE[kind]}
          </span>
        ))}
    </span>
  );
}
