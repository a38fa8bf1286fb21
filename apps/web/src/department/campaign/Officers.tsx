import {
  BUMPS,
  careerOf,
  fullNameOf,
  nextBumpAt,
  STANDINGS,
  type OfficerRecord,
} from '@stakeout/rules/department';
import { sortBy } from '@stakeout/rules/core';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { PortraitButton } from '../../shell/pictures/Likeness.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { useTable } from '../../shell/table/table.ts';
import { Term } from '../../shell/ui/Term.tsx';
import { Explained } from '../Explained.tsx';
import { GLOSSARY } from '../glossary.ts';
import { useCrew } from '../mission.ts';
import { Pips } from '../panels/Pips.tsx';
import { isBetweenMissions, isOver, useCase } from './case.ts';
import { SanctionOdds } from './Hearings.tsx';
import { Duty } from './station/Duty.tsx';
import { LeaveStation } from './station/LeaveStation.tsx';

const INJURY_NAMES = { 'light-injuries': 'Light Injuries', 'serious-injuries': 'Serious Injuries' } as const;

/** Those who have a player, with whoever the last mission still concerns. At the end, all who served. */
export function useOfficersOnCase(): OfficerRecord[] {
  const open = useCase();
  const { isMine, playerOf } = useCrew();
  const { file, records } = open;
  const listed = records.filter(({ id }) => {
    const { gone, missions } = careerOf(file, id);
    if (isOver(open) && missions > 0) return true;
    return (playerOf(id) && !gone) || (!isBetweenMissions(open) && file.aftermath.team.includes(id));
  });
  return sortBy(listed, ({ id }) => (careerOf(file, id).gone ? 2 : isMine(id) ? 0 : 1));
}

export function Officers({ onChangeTeam }: { onChangeTeam: (() => void) | undefined }): ReactNode {
  const open = useCase();
  const { me } = useTable();
  const { isMine } = useCrew();
  const officers = useOfficersOnCase();
  const mine = open.file.aftermath.atStation.filter(isMine);
  return (
    <section className="case-card stack g0 case-officers" aria-label="Officers">
      <h2 className="label">Officers</h2>
      {officers.map((record) => (
        <Officer key={record.id} record={record} />
      ))}
      {open.step === 'station' && mine.length > 0 && <LeaveStation officers={mine} />}
      {onChangeTeam && me.role !== 'spectator' && (
        <button className="btn" onClick={onChangeTeam}>
          <UserPlus size={16} />
          Change the team
        </button>
      )}
      {!onChangeTeam && !isOver(open) && me.role === 'player' && !officers.some(({ id }) => isMine(id)) && (
        <p className="small accent">You can pick an officer when this campaign turn is over.</p>
      )}
    </section>
  );
}

function Officer({ record }: { record: OfficerRecord }): ReactNode {
  const open = useCase();
  const { file, step } = open;
  const { isMine, playerOf } = useCrew();
  const { id, hair, profile } = record;
  const career = careerOf(file, id);
  const { iap, experience, wounds, bumps, injury, absence, gone, warned, fateBurned } = career;
  const player = playerOf(id);
  const runBy = isMine(id) ? 'You' : player ? `${player.name}${player.online ? '' : ' (away)'}` : 'No player';
  const troubles = [
    gone && STANDINGS[gone],
    absence && STANDINGS[absence],
    injury && INJURY_NAMES[injury],
    warned && 'Warned',
    fateBurned > 0 && `${fateBurned} Fate burned`,
  ].filter((text) => typeof text === 'string');
  return (
    <div className="case-officer stack" role="group" aria-label={fullNameOf(record)}>
      <div className="row g12">
        <PortraitButton character={record}>
          <Portrait of={id} hair={hair} width={40} lit={isMine(id) && !gone} />
        </PortraitButton>
        <div className="grow">
          <div className="row">
            <h3 className="clip grow">{fullNameOf(record)}</h3>
            {!gone && <Pips kind="Vitality" held={profile.vitality - wounds} total={profile.vitality} />}
          </div>
          <p className="small muted">
            {runBy} ·{' '}
            <span className={iap > 0 ? 'danger' : ''}>
              {iap} <Term of={GLOSSARY.iap} />
            </span>{' '}
            · {experience}{' '}
            <Term
              of={{
                ...GLOSSARY.experience,
                meaning: `${GLOSSARY.experience.meaning} The next is at ${nextBumpAt(career)}.`,
              }}
            >
              XP
            </Term>
          </p>
        </div>
      </div>
      {troubles.length + bumps.length > 0 && (
        <div className="row wrap g4">
          {troubles.map((text) => (
            <span key={text} className="tag lacking">
              {text}
            </span>
          ))}
          {bumps.map((bump) => (
            <span key={bump} className="tag good">
              {BUMPS[bump].name}
            </span>
          ))}
        </div>
      )}
      {absence && !isOver(open) && open.outfitting.team.length > 0 && (
        <p className="small muted">
          <Explained>A state police stand-in goes on the next mission.</Explained>
        </p>
      )}
      {step === 'station' && !gone && <Duty officer={id} />}
      {step === 'station' && iap > 0 && file.aftermath.team.includes(id) && (
        <details className="small">
          <summary className="muted">Internal Affairs odds, at {iap}D</summary>
          <SanctionOdds iap={iap} />
        </details>
      )}
    </div>
  );
}
