import {
  careerOf,
  EXTRA_ACTION,
  hasTrait,
  planStationAction,
  recordIn,
  type StationAction,
} from '@stakeout/rules/department';
import { BookCheck, Combine, HeartPulse, Wallet, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AwayBots } from '../../../shell/seating/Bots.tsx';
import { classes } from '../../../shell/ui/words.ts';
import { useCrew } from '../../mission.ts';
import { hasFreeAction, namesOf, useCase, type OpenCase } from '../case.ts';
import { Business, Result, Segments } from '../parts.tsx';
import { ActionCard } from './ActionCard.tsx';
import { LeaveStation } from './LeaveStation.tsx';
import { Prisoners } from './Prisoners.tsx';
import { strongest } from './variants.ts';

interface Errand {
  readonly name: string;
  readonly Icon: LucideIcon;
  readonly action: StationAction;
}

function errandsOf(open: OpenCase, officer: string): Errand[] {
  const best = (action: StationAction): StationAction => strongest(open, officer, action);
  const paperwork = best({ type: 'by-the-book', colleague: officer });
  return [
    { name: 'Combine', Icon: Combine, action: best({ type: 'combine', recipe: 'financial' }) },
    { name: 'Ask for Budget', Icon: Wallet, action: best({ type: 'ask-for-budget', skill: 'negotiate' }) },
    { name: 'Heal', Icon: HeartPulse, action: best({ type: 'heal', points: 1 }) },
    ...(hasTrait(recordIn(open, officer), 'by-the-book')
      ? [{ name: 'By the Book', Icon: BookCheck, action: paperwork }]
      : []),
  ];
}

/** Only a free action is put forward, so that Enter never spends Budget unasked. */
function suggestionFor(open: OpenCase, officer: string): StationAction | undefined {
  if (!hasFreeAction(open.file, officer)) return undefined;
  const waiting = open.file.aftermath.prisoners.filter(({ tried }) => !tried);
  const prisoner = waiting.find(({ rank }) => rank === 'major') ?? waiting[0];
  return strongest(
    open,
    officer,
    prisoner
      ? { type: 'interrogate', prisoner: prisoner.id, skill: 'question' }
      : { type: 'ask-for-budget', skill: 'negotiate' },
  );
}

export function Station(): ReactNode {
  const open = useCase();
  const { file, step, working } = open;
  const { isMine, mayRun, playerOf } = useCrew();
  const [chosen, choose] = useState<{ officer: string; action?: StationAction }>();
  const candidates = step === 'station' ? working.filter(mayRun) : [];
  const mine = candidates.filter(isMine);
  const officer =
    candidates.find((id) => id === chosen?.officer) ?? mine.find((id) => hasFreeAction(file, id)) ?? mine[0];
  const action = officer && ((officer === chosen?.officer && chosen.action) || suggestionFor(open, officer));
  const select = officer ? (next: StationAction): void => choose({ officer, action: next }) : undefined;
  const latest =
    step === 'station'
      ? file.aftermath.entries.filter((entry) => mayRun(entry.officer)).slice(-1)
      : file.aftermath.entries;

  return (
    <>
      <Prisoners
        selected={action && action.type === 'interrogate' ? action.prisoner : undefined}
        onSelect={
          officer
            ? (prisoner) =>
                select?.(strongest(open, officer, { type: 'interrogate', prisoner, skill: 'question' }))
            : undefined
        }
      />
      {(candidates.length > 1 || candidates.length > mine.length) && (
        <div className="row">
          <span className="label">Acting</span>
          <Segments
            label="Acting officer"
            value={officer}
            options={candidates.map(
              (id) =>
                [
                  id,
                  `${recordIn(open, id).name}${isMine(id) ? '' : `, for ${playerOf(id)?.name ?? 'nobody'}`}`,
                ] as const,
            )}
            onChange={(id) => choose({ officer: id })}
          />
        </div>
      )}
      {officer && select && (
        <Errands officer={officer} selected={action ? action.type : undefined} onSelect={select} />
      )}
      {latest.map((entry) => (
        <div key={file.aftermath.entries.indexOf(entry)} className="row wrap station-result" role="status">
          <span className="grow business-title">
            <b>{recordIn(open, entry.officer).name}:</b> {entry.title}
          </span>
          <Result outcome={entry} />
        </div>
      ))}
      {officer && select && action ? (
        <ActionCard
          key={`${officer} ${JSON.stringify({ ...action, wants: null })}`}
          officer={officer}
          action={action}
          onChange={select}
          onTaken={() => choose(isMine(officer) ? undefined : { officer })}
        />
      ) : (
        <Idle officer={officer} />
      )}
    </>
  );
}

function Idle({ officer }: { officer: string | undefined }): ReactNode {
  const open = useCase();
  const { isMine } = useCrew();
  const inHospital = open.file.aftermath.casualties
    .map((casualty) => casualty.officer)
    .filter((id) => isMine(id) && !careerOf(open.file, id).gone);
  if (open.step !== 'station') return <Business label="Station" title="The station is done for this turn" />;
  return officer ? (
    <Business
      label="Station"
      title={`${recordIn(open, officer).name} has had the free action`}
      detail={`Pick another, usually for ${EXTRA_ACTION} Budget, or get ready for Internal Affairs.`}
    >
      {isMine(officer) && <LeaveStation officers={open.file.aftermath.atStation.filter(isMine)} />}
    </Business>
  ) : (
    <Business
      label="Station"
      title={`Waiting for ${namesOf(open, open.working)}`}
      detail={`${inHospital.length > 0 ? `The hospital is keeping ${namesOf(open, inHospital)} this turn.` : 'Everyone works at once.'} Internal Affairs sits when the last officer is ready.`}
    >
      <AwayBots characters={open.working.map((id) => recordIn(open, id))} />
    </Business>
  );
}

interface ErrandsProps {
  readonly officer: string;
  readonly selected: StationAction['type'] | undefined;
  readonly onSelect: (action: StationAction) => void;
}

function Errands({ officer, selected, onSelect }: ErrandsProps): ReactNode {
  const open = useCase();
  return (
    <div className="errands" role="group" aria-label="Station actions">
      {errandsOf(open, officer).map(({ name, Icon, action }) => {
        const plan = planStationAction(open, officer, action);
        return (
          <button
            key={name}
            className={classes('action', !plan.ok && 'off')}
            aria-pressed={action.type === selected}
            onClick={() => onSelect(action)}
          >
            <span className="row">
              <Icon size={16} />
              {name}
              <small className="push">
                {plan.ok ? (plan.price > 0 ? `${plan.price} Budget` : 'Free') : 'Not now'}
              </small>
            </span>
          </button>
        );
      })}
    </div>
  );
}
