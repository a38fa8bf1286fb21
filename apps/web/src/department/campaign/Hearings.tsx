import {
  careerOf,
  countGoals,
  fullNameOf,
  recordIn,
  sanctionOdds,
  whyThrownOff,
} from '@stakeout/rules/department';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { once } from '../../shell/ui/hotkeys.ts';
import { Warning } from '../../shell/ui/Notice.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes, percent, plural } from '../../shell/ui/words.ts';
import { useCrew } from '../mission.ts';
import { useCase } from './case.ts';
import { Business, Photo, Throw } from './parts.tsx';

export function SanctionOdds({ iap }: { iap: number }): ReactNode {
  return (
    <ul className="sanctions small">
      {sanctionOdds(iap)
        .filter(({ chance }) => chance > 0)
        .map(({ name, effect, chance }) => (
          <li key={name}>
            <b className="right">{percent(chance)}</b>
            <span>
              <b>{name}.</b> <span className="muted">{effect}</span>
            </span>
          </li>
        ))}
    </ul>
  );
}

/** The hearings once they are held, and until then what they may come to. */
export function Hearings(): ReactNode {
  const { file, step } = useCase();
  const { me } = useTable();
  const { command, busy } = useCrew();
  const isHeld = step === 'internalAffairs';
  const end = whyThrownOff(file);
  return (
    <Business
      label="Internal Affairs"
      title={
        isHeld
          ? file.aftermath.hearings.length > 0
            ? 'Internal Affairs has ruled'
            : 'Internal Affairs has nothing on you'
          : 'What Internal Affairs may do'
      }
      detail="Each officer rolls a die for every IAP. The more goals, the worse it is."
    >
      {file.aftermath.team.map((officer) => (
        <Hearing key={officer} officer={officer} />
      ))}
      {isHeld && end && <Warning title="This ends the case">{end}</Warning>}
      {isHeld && me.role !== 'spectator' && (
        <footer className="row wrap ruled">
          <span className="small muted grow business-title">
            It moves the whole table on, so let everyone read first.
          </span>
          <button
            className="btn primary"
            disabled={busy}
            onClick={once(() => command({ type: 'next-turn' }))}
          >
            {end ? 'Hand in the file' : `Begin campaign turn ${file.history.length + 1}`}
            <ArrowRight size={16} />
          </button>
        </footer>
      )}
    </Business>
  );
}

function Hearing({ officer }: { officer: string }): ReactNode {
  const open = useCase();
  const record = recordIn(open, officer);
  const { iap, gone } = careerOf(open.file, officer);
  const hearing = open.file.aftermath.hearings.find((each) => each.officer === officer);
  if (gone && !hearing) return null;
  const isClean = !hearing && iap === 0;
  return (
    <div className="paper hearing row wrap g16" role="group" aria-label={fullNameOf(record)}>
      <Photo hair={record.hair} width={isClean ? 36 : 56} />
      <div className="grow stack g4 business-title">
        <h3>{fullNameOf(record)}</h3>
        {hearing && (
          <>
            <Throw faces={hearing.faces} parts={[{ label: 'IAP', dice: hearing.faces.length }]}>
              {plural(countGoals(hearing.faces), 'goal')}
            </Throw>
            <p>{hearing.text}</p>
          </>
        )}
        {!hearing && (isClean ? <p className="muted">No IAP, so no hearing.</p> : <SanctionOdds iap={iap} />)}
      </div>
      <span className={classes('stamp', isClean && 'won')}>
        {hearing?.verdict ?? (isClean ? 'Clean' : `${iap} IAP`)}
      </span>
    </div>
  );
}
