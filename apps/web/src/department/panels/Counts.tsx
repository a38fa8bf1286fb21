import { EVIDENCE, type Evidence } from '@stakeout/rules/department';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { EVIDENCE_ICONS } from '../looks.ts';

/** The Budget and the evidence, for the top bar. */
export function Counts({ budget, evidence }: { budget: number; evidence: Evidence }): ReactNode {
  return (
    <div className="counts push">
      <span className="count" title="Budget">
        <Wallet size={16} />
        <span>Budget</span>
        <span className="num accent">{budget}</span>
      </span>
      <span className="rule" />
      {EVIDENCE_ICONS.map(([kind, Icon]) => (
        <span key={kind} className="count" title={`${EVIDENCE[kind]} evidence`}>
          <Icon size={15} />
          <span>{EVIDENCE[kind]}</span>
          <span className="num">{evidence[kind]}</span>
        </span>
      ))}
      <span className="rule" />
    </div>
  );
}
