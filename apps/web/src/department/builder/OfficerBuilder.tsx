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
import { X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { Stats } from '../../shell/seating/LobbyPage.tsx';
import { Step } from '../../shell/ui/Steps.tsx';
import { classes } from '../../shell/ui/words.ts';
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
  { title: 'Background', hint: 'One, or none.', spends: 'background', Body: BackgroundStep },
  { title: 'Training', hint: 'One, or two for a Fresh Recruit.', spends: 'trainings', Body: TrainingStep },
  { title: 'Division', hint: 'One, at no cost.', Body: DivisionStep },
  { title: 'Skills', hint: 'Up to 5D, counting training and division.', spends: 'skills', Body: SkillsStep },
  { title: 'Special traits', hint: 'As many as the points allow.', spends: 'traits', Body: TraitsStep },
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

function Points({ points, most }: { points: number; most: number }): ReactNode {
  const left = most - points;
  return (
    <div className={classes('build-points', left < 0 && 'over')} role="status" aria-label="Points">
      <span className="num">{points}</span> <span className="muted">of {most}</span>{' '}
      <b>{left < 0 ? `${-left} over` : `${left} left`}</b>
      <progress aria-hidden max={most} value={points} />
    </div>
  );
}

function DiscardQuestion({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }): ReactNode {
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onKeep} className="scrim">
      <Modal className="sheet">
        <Dialog role="alertdialog" className="stack g16 build-question">
          <Heading slot="title">Discard your changes?</Heading>
          <div className="row">
            <button type="button" className="btn primary" onClick={onKeep}>
              Keep building
            </button>
            <button type="button" className="btn" onClick={onDiscard}>
              Discard
            </button>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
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
  const [isLeaving, setLeaving] = useState(false);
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
  const leave = (): void => (isChanged ? setLeaving(true) : close());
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
    <ModalOverlay isOpen onOpenChange={leave} className="builder">
      <Modal>
        <Dialog>
          <div className="build-bar">
            <Heading slot="title">{initial ? 'Edit an officer' : 'Build an officer'}</Heading>
            <Points points={points} most={buildPoints(rules)} />
            <button
              type="button"
              className="btn primary"
              disabled={saving === 'waiting'}
              onClick={() => void save()}
            >
              Save the officer
            </button>
            <button type="button" className="icon-btn" aria-label="Close" onClick={leave}>
              <X size={18} />
            </button>
            <Stats stats={derivedStats(profile, rules)} />
            {saving === 'refused' && (
              <Problem reason="The table did not take this officer. Your draft is kept: try again, or save it to a file." />
            )}
          </div>
          <div className="build-spread">
            <div ref={steps}>
              {STEPS.map(({ title, hint, spends, Body }, place) => (
                <section key={title} className="stack" aria-label={title}>
                  <div className="row wrap build-step">
                    <Step number={place + 1}>{title}</Step>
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
          {isLeaving && <DiscardQuestion onKeep={() => setLeaving(false)} onDiscard={close} />}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
