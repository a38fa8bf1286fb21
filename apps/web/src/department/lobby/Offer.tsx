import type { Briefing } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Tick } from '../../shell/ui/Steps.tsx';
import { Explained } from '../Explained.tsx';
import { useBriefingCommands } from './commands.ts';
import { Cost } from './Cost.tsx';

interface OfferProps {
  readonly name: string;
  readonly summary: string;
  readonly cost: Partial<Briefing['cost']>;
  /** Absent for what can be bought several times. */
  readonly held?: boolean;
  readonly problem?: string | undefined;
  readonly final?: boolean;
  readonly onPress: () => void;
}

/** One thing for sale, with the reason if it cannot be had. */
export function Offer({ name, summary, cost, held, problem, final, onPress }: OfferProps): ReactNode {
  const { mayShop } = useBriefingCommands();
  return (
    <button
      className="pick offer"
      aria-pressed={held}
      disabled={!mayShop || problem !== undefined || (held && final)}
      onClick={onPress}
    >
      <span className="row">
        <b>{name}</b>
        {held !== undefined && problem === undefined && <Tick on={held} />}
      </span>
      <span className="small muted grow">{problem ?? <Explained>{summary}</Explained>}</span>
      <Cost cost={cost} />
    </button>
  );
}
