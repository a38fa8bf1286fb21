import type { BuildField, HouseRules, OfficerBuild } from '@stakeout/rules/department';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tick } from '../../shell/ui/Steps.tsx';
import { classes } from '../../shell/ui/words.ts';

/** What every step of the builder is given. */
export interface StepProps {
  readonly build: OfficerBuild;
  readonly rules: HouseRules;
  readonly change: (changes: Partial<OfficerBuild>) => void;
  readonly whyNot: (field: BuildField) => string | undefined;
}

export function Problem({ reason }: { reason: string | undefined }): ReactNode {
  if (reason === undefined) return null;
  return (
    <p className="warning small" role="alert" tabIndex={-1}>
      <TriangleAlert size={16} className="danger" />
      {reason}
    </p>
  );
}

interface OptionProps {
  readonly name: string;
  readonly summary: string;
  readonly points: number;
  readonly isChosen: boolean;
  readonly reason?: string | undefined;
  readonly onPress: () => void;
}

export function Option({ name, summary, points, isChosen, reason, onPress }: OptionProps): ReactNode {
  return (
    <div className={classes('stack g4 build-option', reason && 'illegal')}>
      <button type="button" className="pick" aria-pressed={isChosen} onClick={onPress}>
        <span className="row">
          <span className="title">{name}</span>
          {points !== 0 && <span className="tag accent">{points} pt</span>}
          <Tick on={isChosen} />
        </span>
        <span className="small muted">{summary}</span>
      </button>
      <Problem reason={reason} />
    </div>
  );
}
