import { isBackup, kindOf, missionOf, officerOf, officers, type ModelId } from '@stakeout/rules/department';
import { Check, Footprints, Siren, Star, Users, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Face } from '../../shell/pictures/Face.tsx';
import { useTable } from '../../shell/table/table.ts';
import { Term } from '../../shell/ui/Term.tsx';
import { Named } from '../Explained.tsx';
import { GLOSSARY } from '../glossary.ts';
import { ailmentsOf, statusOf, SUBROUTINE_LOOKS } from '../looks.ts';
import { useCrew, type MissionView } from '../mission.ts';
import type { Orders } from '../orders/useOrders.ts';
import { MatchRoster } from '../teams/MatchRoster.tsx';
import { Gauges } from './Gauges.tsx';
import { OfficerSheet } from './OfficerSheet.tsx';
import { Pips } from './Pips.tsx';
import { KnownSuspects, Secrets } from './Suspects.tsx';

const OBJECTIVE_ICONS = {
  open: <Star size={16} className="accent" role="img" aria-label="To do" />,
  met: <Check size={16} className="good" role="img" aria-label="Met" />,
  missed: <X size={16} className="danger" role="img" aria-label="Missed" />,
};

interface RosterProps {
  readonly view: MissionView;
  readonly featured: ModelId;
  readonly orders: Orders | undefined;
  readonly onSelect: (id: ModelId) => void;
  readonly children?: ReactNode;
}

export function Roster({
  view: { board, holdsSecrets, briefing },
  featured,
  orders,
  onSelect,
  children,
}: RosterProps): ReactNode {
  const { me } = useTable();
  const { isMine, mayRun, playerOf, command } = useCrew();
  if (board.match)
    return <MatchRoster board={board} featured={featured} orders={orders} onSelect={onSelect} />;
  const mission = missionOf(board);
  const others = officers(board).filter(({ id }) => id !== featured);
  return (
    <aside className="side who" aria-label="Mission and team">
      <section className="stack">
        <div>
          <div className="label">{kindOf(mission)}</div>
          <h2>{mission.title}</h2>
        </div>
        {mission.objectives(board).map(({ text, progress, status, optional }) => (
          <div key={text} className="row top">
            {OBJECTIVE_ICONS[status]}
            <div>
              <b>{text}</b>
              <div className="small muted">
                {progress}
                {optional && ' · optional'}
              </div>
            </div>
          </div>
        ))}
        <Gauges gauges={mission.gauges?.(board)} />
      </section>
      {children}
      {me.role === 'gm' && (
        <Secrets
          board={board}
          holdsSecrets={briefing.mode === 'rpg' ? undefined : holdsSecrets}
          onSelect={onSelect}
        />
      )}
      <OfficerSheet board={board} officer={officerOf(board, featured)} orders={orders} />
      {others.length > 0 && (
        <section className="stack">
          <h2 className="label">Team</h2>
          {others.map((officer) => {
            const player = playerOf(officer.id);
            const notes = [
              player ? `${player.name}${player.online ? '' : ' (away)'}` : 'No player',
              statusOf(officer)?.text.toLowerCase(),
              ...ailmentsOf(officer).map((ailment) => ailment.toLowerCase()),
              officer.heading && 'travelling',
              isBackup(officer) ? 'backup' : `${officer.iap} IAP`,
            ];
            return (
              <button key={officer.id} className="row colleague" onClick={() => onSelect(officer.id)}>
                <Face of={officer.id} name={officer.name} tone={isMine(officer.id) && 'me'} />
                <span className="grow">
                  <b className="block">{officer.name}</b>
                  <span className="small muted block">{notes.filter(Boolean).join(' · ')}</span>
                </span>
                <Pips kind="Vitality" held={officer.vitality} total={officer.profile.vitality} />
              </button>
            );
          })}
          {others
            .filter(({ id, heading }) => heading && mayRun(id))
            .map(({ id, name }) => (
              <button key={id} className="btn compact" onClick={() => command({ type: 'halt', officer: id })}>
                Stop {name} travelling
              </button>
            ))}
        </section>
      )}
      {me.role !== 'gm' && <KnownSuspects board={board} />}
      <section className="stack">
        <h2 className="label">Board key</h2>
        <div className="key small">
          {Object.values(SUBROUTINE_LOOKS).map(({ text, Icon, tone }) => (
            <span key={text} className="row">
              <Icon size={14} className={tone} />
              <Named>{text}</Named>
            </span>
          ))}
          <span className="row">
            <Star size={14} className="accent" />
            <Term of={GLOSSARY.lead} />
          </span>
          <span className="row">
            <span className="face tiny">?</span>
            <Term of={GLOSSARY.humanity}>Humanity unknown</Term>
          </span>
          <span className="row">
            <Siren size={14} className="muted" />
            <Term of={GLOSSARY.wanted} />
          </span>
          <span className="row">
            <Footprints size={14} className="muted" />
            <Term of={GLOSSARY.lastSeen}>Last seen here</Term>
          </span>
          <span className="row">
            <Users size={14} className="muted" />
            <Term of={GLOSSARY.crowd}>Crowd: half speed</Term>
          </span>
        </div>
      </section>
    </aside>
  );
}
