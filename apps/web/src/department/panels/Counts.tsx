import type { Evidence } from '@stakeout/rules/department';
import { Wallet, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Term, type Definition } from '../../shell/ui/Term.tsx';
import { classes } from '../../shell/ui/words.ts';
import { GLOSSARY } from '../glossary.ts';
import { EVIDENCE_ICONS } from '../looks.ts';

function Count({ term, Icon, value }: { term: Definition; Icon: LucideIcon; value: number }): ReactNode {
  return (
    <Term of={term}>
      <span className="count" title={term.name}>
        <Icon size={15} />
        <span>{term.name}</span>
        <span className={classes('num', Icon === Wallet && 'accent')}>{value}</span>
      </span>
    </Term>
  );
}

/** The Budget and the evidence, for the top bar. */
export function Counts({ budget, evidence }: { budget: number; evidence: Evidence }): ReactNode {
  return (
    <div className="counts push">
      <Count term={GLOSSARY.budget} Icon={Wallet} value={budget} />
      <span className="rule" />
      {EVIDENCE_ICONS.map(([kind, Icon]) => (
        <Count key={kind} term={GLOSSARY[kind]} Icon={Icon} value={evidence[kind]} />
      ))}
      <span className="rule" />
    </div>
  );
}
