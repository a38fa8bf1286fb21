import {
  isBackup,
  kindOf,
  knownSuspects,
  missionOf,
  officerOf,
  officers,
  suspects,
  WEAPONS,
  type Board,
  type ModelId,
  type Suspect,
} from '@stakeout/rules/department';
import { Check, EyeOff, Footprints, Siren, Star, Users, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Face } from '../../shell/pictures/Face.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes } from '../../shell/ui/words.ts';
import { ailmentsOf, statusOf, SUBROUTINE_LOOKS } from '../looks.ts';
import { useCrew, type MissionView } from '../mission.ts';
import type { Orders } from '../orders/useOrders.ts';
import { MatchRoster } from '../teams/MatchRoster.tsx';
import { Gauges } from './Gauges.tsx';
import { OfficerSheet } from './OfficerSheet.tsx';
import { Pips } from './Pips.tsx';

const OBJECTIVE_ICONS = {
  open: <Star size={16} className="accent" />,
  met: <Check size={16} className="good" />,
  missed: <X size={16} className="danger" />,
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
    <aside className="side who">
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
              <button key={officer.id} className="row" onClick={() => onSelect(officer.id)}>
                <Face of={officer.id} name={officer.name} tone={isMine(officer.id) && 'me'} />
                <span className="grow">
                  <b className="block">{officer.name}</b>
                  <span className="small muted block clip">{notes.filter(Boolean).join(' · ')}</span>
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
      {me.role !== 'gm' && knownSuspects(board).length > 0 && (
        <section className="stack g4">
          <h2 className="label">Suspects</h2>
          {knownSuspects(board).map((suspect) => (
            <div key={suspect.id} className="row small">
              <SuspectLine suspect={suspect} />
            </div>
          ))}
        </section>
      )}
      <section className="stack">
        <h2 className="label">Board key</h2>
        <div className="key small">
          {Object.values(SUBROUTINE_LOOKS).map(({ text, Icon, tone }) => (
            <span key={text} className="row">
              <Icon size={14} className={tone} />
              {text}
            </span>
          ))}
          <span className="row">
            <Star size={14} className="accent" />
            Lead
          </span>
          <span className="row">
            <span className="face tiny">?</span>Humanity unknown
          </span>
          <span className="row">
            <Siren size={14} className="muted" />
            Wanted
          </span>
          <span className="row">
            <Footprints size={14} className="muted" />
            Last seen here
          </span>
          <span className="row">
            <Users size={14} className="muted" />
            Crowd: half speed
          </span>
        </div>
      </section>
    </aside>
  );
}

const SuspectLine = memo(function SuspectLine({ suspect }: { suspect: Suspect }): ReactNode {
  const status = statusOf(suspect);
  const notes = [
    suspect.humanity !== 'unknown' && suspect.humanity,
    suspect.condition === 'standing' && suspect.wanted && 'wanted',
    ...ailmentsOf(suspect).map((ailment) => ailment.toLowerCase()),
    suspect.weapon !== 'fists' &&
      suspect.condition === 'standing' &&
      WEAPONS[suspect.weapon].name.toLowerCase(),
  ];
  return (
    <>
      <b className="nowrap">{suspect.name}</b>
      {suspect.lead === 'open' && suspect.condition === 'standing' && (
        <Star size={12} className="accent" aria-label="Lead" />
      )}
      {suspect.hidden && <EyeOff size={12} className="muted" aria-label="Hiding" />}
      <span className="muted grow clip">{notes.filter(Boolean).join(', ')}</span>
      {status && (
        <span className={classes('row g4 nowrap', status.tone)}>
          <status.Icon size={12} />
          {status.text}
        </span>
      )}
    </>
  );
});

function Secrets({
  board,
  holdsSecrets,
  onSelect,
}: {
  board: Board;
  /** Absent where there is no debrief. */
  holdsSecrets: boolean | undefined;
  onSelect: (id: ModelId) => void;
}): ReactNode {
  const { command } = useCrew();
  return (
    <section>
      <div className="gm-box stack g4" aria-label="Secrets" role="group">
        <h2 className="label gm row g4">
          <EyeOff size={13} />
          Only you see this
        </h2>
        <Gauges gauges={missionOf(board).secrets?.(board)} />
        {suspects(board).map((suspect) => (
          <button key={suspect.id} className="row small" onClick={() => onSelect(suspect.id)}>
            <SuspectLine
              suspect={{
                ...suspect,
                wanted: false,
                humanity: board.secrets.humanity[suspect.id] ?? 'unknown',
              }}
            />
          </button>
        ))}
        {!board.ending && holdsSecrets !== undefined && (
          <label className="row small">
            <input
              type="checkbox"
              checked={holdsSecrets}
              onChange={({ target }) => command({ type: 'hold-secrets', hold: target.checked })}
            />
            Keep these out of the debrief
          </label>
        )}
      </div>
    </section>
  );
}
