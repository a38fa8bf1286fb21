import { isHindrance, nameOf, type Edge } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Tick } from '../../shell/ui/Steps.tsx';
import { classes } from '../../shell/ui/words.ts';

function stepName(steps: number): string {
  return `${steps > 0 ? 'Upgrade' : 'Downgrade'}${Math.abs(steps) > 1 ? ` ×${Math.abs(steps)}` : ''}`;
}

function effectOf({ die, steps, difficulty, opponentSteps, freeReroll }: Edge): string {
  return [
    die !== undefined && `+${nameOf(die)}`,
    steps && stepName(steps),
    difficulty && `${Math.abs(difficulty)} ${difficulty < 0 ? 'easier' : 'harder'}`,
    opponentSteps && `${stepName(opponentSteps)} them`,
    freeReroll && 'Free re-roll',
  ]
    .filter(Boolean)
    .join(', ');
}

interface EdgeBoxProps {
  readonly edge: Edge;
  readonly owner?: string;
  readonly isTicked: boolean;
  readonly isImposed?: boolean;
  readonly onToggle: () => void;
}

export function EdgeBox({ edge, owner, isTicked, isImposed = false, onToggle }: EdgeBoxProps): ReactNode {
  return (
    <button
      className={classes('choice edge row small', isHindrance(edge) && 'hindrance')}
      aria-pressed={isTicked}
      disabled={isImposed}
      onClick={onToggle}
    >
      <Tick on={isTicked} />
      <span className="grow">
        <b className="block">
          {owner && `${owner}: `}
          {edge.label}
        </b>
        <span className="muted">{isImposed ? 'The GM says that it applies' : edge.when}</span>
      </span>
      <span className={classes('effect right', isTicked ? 'accent' : 'muted')}>{effectOf(edge)}</span>
    </button>
  );
}
