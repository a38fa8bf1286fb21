import type { Step } from '@stakeout/engine/department';
import { must } from '@stakeout/rules/core';
import { careerOf, postBattleQueue, recordIn } from '@stakeout/rules/department';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes, plural } from '../../shell/ui/words.ts';
import { hasFreeAction, isBetweenMissions, namesOf, resultOf, useCase, type OpenCase } from './case.ts';

const STEPS: readonly (readonly [step: Step, name: string, summary: (open: OpenCase) => string])[] = [
  ['mission', 'Mission', missionSummary],
  ['postBattle', 'Post-battle', postBattleSummary],
  ['station', 'Station', stationSummary],
  ['internalAffairs', 'Internal Affairs', hearingsSummary],
];

function missionSummary({ step, file }: OpenCase): string {
  if (step === 'chooseMission') return 'Choose the next one';
  if (step === 'outfit') return 'Outfit the team';
  return `${resultOf(must(file.history.at(-1)))}, ${plural(file.aftermath.prisoners.length, 'prisoner')}`;
}

function postBattleSummary(open: OpenCase): string {
  const { casualties } = open.file.aftermath;
  if (open.step === 'postBattle') return `Waiting for ${namesOf(open, postBattleQueue(open))}`;
  return `${casualties.length || 'Nobody'} down, experience paid`;
}

function stationSummary(open: OpenCase): string {
  const { step, file, working } = open;
  if (step === 'postBattle') return '';
  if (step !== 'station') return `${plural(file.aftermath.entries.length, 'action')} taken`;
  const free = working.filter((id) => hasFreeAction(file, id)).length;
  return free > 0 ? `${plural(free, 'free action')} left` : `Waiting for ${namesOf(open, working)}`;
}

function hearingsSummary(open: OpenCase): string {
  const { team, hearings } = open.file.aftermath;
  if (open.step === 'internalAffairs')
    return hearings.length > 0 ? plural(hearings.length, 'hearing') : 'All clean';
  const due = team.filter((id) => careerOf(open.file, id).iap > 0);
  return (
    due.map((id) => `${recordIn(open, id).name} ${careerOf(open.file, id).iap}D`).join(', ') ||
    'All clean so far'
  );
}

/** The campaign turn. A step that is over can be opened again, to read its results. */
export function StepStrip({ shown, onShow }: { shown: Step; onShow: (step: Step) => void }): ReactNode {
  const open = useCase();
  const now = Math.max(
    0,
    STEPS.findIndex(([step]) => step === open.step),
  );
  return (
    <nav className="case-steps" aria-label="Campaign turn">
      {STEPS.map(([step, name, summary], index) => (
        <button
          key={step}
          className={classes(
            'turn',
            index < now && 'done',
            index === now && 'now',
            step === shown && 'shown',
          )}
          aria-current={index === now ? 'step' : undefined}
          disabled={index === 0 || (index > now && open.step !== 'station')}
          onClick={() => onShow(step)}
        >
          <span className={index === now ? 'face me' : 'face dim'} aria-hidden>
            {index < now ? <Check size={13} /> : index + 1}
          </span>
          <span className="step-words">
            <span className="title">{name}</span>{' '}
            <span className={classes('small', index === now ? 'accent' : 'muted')}>
              {(index === 0 || !isBetweenMissions(open)) && summary(open)}
            </span>
          </span>
        </button>
      ))}
    </nav>
  );
}
