import {
  BLANK_BUILD,
  buildPoints,
  judgeBuild,
  spendingOf,
  type BuildField,
  type HouseRules,
  type OfficerBuild,
  type Spending,
} from '@stakeout/rules/department';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Stats } from '../../shell/seating/LobbyPage.tsx';
import { Step } from '../../shell/ui/Steps.tsx';
import { Term } from '../../shell/ui/Term.tsx';
import { Budget, Workbench } from '../../shell/ui/Workbench.tsx';
import { GLOSSARY, type TermId } from '../glossary.ts';
import { AttributesStep, SkillsStep } from './DiceSteps.tsx';
import { useDraft } from './draft.ts';
import { OfficerFileActions } from './FileActions.tsx';
import { IdentityStep } from './IdentityStep.tsx';
import { Problem, type StepProps } from './parts.tsx';
import { derivedStats, RecordCard } from './RecordCard.tsx';
import { TrainingStep } from './TrainingStep.tsx';
import { BackgroundStep, DivisionStep, TraitsStep } from './TraitSteps.tsx';

interface BuildStep {
  readonly title: string;
  readonly hint: string;
  readonly term?: TermId;
  readonly spends?: keyof Spending;
  readonly Body: (props: StepProps) => ReactNode;
}

const STEPS: readonly BuildStep[] = [
  { title: 'The officer', hint: 'The table knows them by surname.', Body: IdentityStep },
  {
    title: 'Attributes',
    hint: 'From 1 to 4. Each die costs more than the last.',
    spends: 'attributes',
    Body: AttributesStep,
  },
  {
    title: 'Background',
    term: 'background',
    hint: 'One, or none.',
    spends: 'background',
    Body: BackgroundStep,
  },
  {
    title: 'Training',
    term: 'training',
    hint: 'One, or two for a Fresh Recruit.',
    spends: 'trainings',
    Body: TrainingStep,
  },
  { title: 'Division', term: 'division', hint: 'One, at no cost.', Body: DivisionStep },
  {
    title: 'Skills',
    term: 'skill',
    hint: 'Up to 5D, counting training and division.',
    spends: 'skills',
    Body: SkillsStep,
  },
  {
    title: 'Special traits',
    term: 'trait',
    hint: 'As many as the points allow.',
    spends: 'traits',
    Body: TraitsStep,
  },
];

/** Every new officer starts without these, which is no mistake until saving. */
function isMerelyUnfinished(build: OfficerBuild, field: BuildField): boolean {
  if (field === 'name') return true;
  if (field === 'trainings') return build.trainings.length === 0;
  return build.trainings.some(
    ({ id, perks, pitfall }) =>
      (field === `perks:${id}` && perks.length < 2) || (field === `pitfall:${id}` && !pitfall),
  );
}

interface BuilderProps {
  readonly initial?: OfficerBuild | undefined;
  readonly rules: HouseRules;
  /** Resolves to whether the table took the officer. The builder then closes. */
  readonly onSave: (build: OfficerBuild) => Promise<boolean>;
  readonly onClose: () => void;
}

export function OfficerBuilder({ initial, rules, onSave, onClose }: BuilderProps): ReactNode {
  const { build, isChanged, keep, forget } = useDraft(initial ?? BLANK_BUILD);
  const [lastTouched, setLastTouched] = useState('Attributes');
  const [saving, setSaving] = useState<'untried' | 'tried' | 'waiting' | 'refused'>('untried');
  const steps = useRef<HTMLDivElement>(null);
  const { points, problems, profile } = judgeBuild(build, rules);
  const spending = spendingOf(build, rules);

  const whyNot = (field: BuildField): string | undefined =>
    saving === 'untried' && isMerelyUnfinished(build, field)
      ? undefined
      : problems.find((problem) => problem.field === field)?.reason;
  const close = (): void => {
    forget();
    onClose();
  };
  const save = async (): Promise<void> => {
    if (problems.length > 0) {
      flushSync(() => setSaving('tried'));
      steps.current?.querySelector<HTMLElement>('[role=alert]')?.focus();
      return;
    }
    setSaving('waiting');
    if (await onSave(build)) close();
    else setSaving('refused');
  };

  return (
    <Workbench
      title={initial ? 'Edit an officer' : 'Build an officer'}
      hasChanges={isChanged}
      onClose={close}
      bar={
        <div className="build-bar">
          <Budget label="Points" spent={points} total={buildPoints(rules)} />
          <button
            type="button"
            className="btn primary"
            disabled={saving === 'waiting'}
            onClick={() => void save()}
          >
            Save the officer
          </button>
          <Stats stats={derivedStats(profile, rules)} />
          {saving === 'refused' && (
            <Problem reason="The table did not take this officer. Your draft is kept: try again, or save it to a file." />
          )}
        </div>
      }
    >
      <div className="build-spread">
        <div ref={steps}>
          {STEPS.map(({ title, term, hint, spends, Body }, place) => (
            <section key={title} className="stack" aria-label={title}>
              <div className="row wrap build-step">
                <Step number={place + 1}>{term ? <Term of={GLOSSARY[term]}>{title}</Term> : title}</Step>
                <span className="small muted grow">{hint}</span>
                {spends && <span className="tag">{spending[spends]} pt</span>}
              </div>
              <Body
                build={build}
                rules={rules}
                whyNot={whyNot}
                change={(changes) => {
                  keep({ ...build, ...changes });
                  if (spends) setLastTouched(title);
                }}
              />
              {title === lastTouched && <Problem reason={whyNot('points')} />}
            </section>
          ))}
        </div>
        <div className="build-side stack g12">
          <RecordCard build={build} rules={rules} />
          <OfficerFileActions build={build} rules={rules} />
        </div>
      </div>
    </Workbench>
  );
}
