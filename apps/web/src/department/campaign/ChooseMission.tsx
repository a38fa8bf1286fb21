import {
  describeEvidence,
  DESK_TURN,
  finaleOf,
  inUnits,
  kindOf,
  lockOn,
  MISSIONS,
  missionsOf,
  PRIMES,
  shortfall,
  type Briefing,
} from '@stakeout/rules/department';
import { Crosshair, Ear, FlaskConical, Footprints, Lock, Martini, Pill, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { CloseButton, Sheet } from '../../shell/ui/Sheet.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { Cost } from '../lobby/Cost.tsx';
import { prizeOf } from '../lobby/Missions.tsx';
import { useCrew } from '../mission.ts';
import { useCase } from './case.ts';
import { Business } from './parts.tsx';

const ICONS = [Footprints, Ear, ScanSearch, Pill, Martini, FlaskConical];
const PLAYED = ['New', 'Played once', 'Played twice'];

export function ChooseMission(): ReactNode {
  const { file, rules, outfitting } = useCase();
  const { me, leads } = useTable();
  const { command } = useCrew();
  const lacking = describeEvidence(shortfall(file.evidence, finaleOf(file).cost));
  const looksOnly = me.role === 'spectator';
  return (
    <>
      {outfitting.team.length === 0 && outfitting.absent.length > 0 && (
        <Business
          label="Desk turn"
          title="Nobody is fit for duty"
          detail="A turn at the desk brings everyone back. Or take on another officer."
          aside={
            !looksOnly && (
              <button className="btn primary" onClick={() => command({ type: 'desk-turn' })}>
                Spend a turn at the desk, for {DESK_TURN} Budget
              </button>
            )
          }
        />
      )}
      <section className="stack g12" aria-label="Missions">
        <header className="stack g4">
          <h2>Where does the case go next?</h2>
          <p>
            <Explained>
              {lacking ? `The finale still needs ${lacking}.` : 'The team has the evidence for the finale.'}
            </Explained>
          </p>
          <p className="muted">Anyone may choose for the team. Nothing is paid until the mission starts.</p>
        </header>
        <div className="leads">
          {missionsOf(file).map((mission) => {
            const isLocked = lockOn(file, mission) !== undefined;
            return (
              <button
                key={mission.id}
                className={classes(
                  'lead',
                  isLocked && 'locked',
                  mission.id === finaleOf(file).id && 'last-lead',
                )}
                disabled={looksOnly || isLocked}
                onClick={() => command({ type: 'take-mission', mission: mission.id })}
              >
                <Lead mission={mission} story={inUnits(rules, mission.briefing).split(/(?<=\.) /)[0]} />
              </button>
            );
          })}
        </div>
        {leads && (
          <div className="push">
            <DropCase />
          </div>
        )}
      </section>
    </>
  );
}

/** What the evidence could open next, to plan by. */
export function NextMissions(): ReactNode {
  const { file } = useCase();
  return (
    <section className="stack case-next" aria-label="Next mission">
      <header className="row wrap">
        <h2 className="label">Next mission</h2>
        <span className="small muted">
          Chosen together after Internal Affairs. The cost is spent, win or lose.
        </span>
      </header>
      <div className="leads brief">
        {MISSIONS.map((mission) => (
          <div key={mission.id} className={classes('lead', lockOn(file, mission) && 'locked')}>
            <Lead mission={mission} />
          </div>
        ))}
      </div>
    </section>
  );
}

function Lead({ mission, story }: { mission: Briefing; story?: string }): ReactNode {
  const { file } = useCase();
  const lock = lockOn(file, mission);
  const Icon = ICONS[(mission.number ?? 0) - 1] ?? Crosshair;
  const times = file.history.filter((turn) => turn.mission === mission.id).length;
  return (
    <>
      <span className="row">
        <Icon size={18} className={lock ? 'muted' : 'accent'} />
        <span className="label">{kindOf(mission)}</span>
        <span className="small muted push nowrap">{PLAYED[times] ?? `Played ${times} times`}</span>
      </span>
      <span>
        <span className="title block">{mission.title}</span>
        <span className="small">{prizeOf(mission)}</span>
      </span>
      {story && <span className="small muted story">{story}</span>}
      <span className="stack g4 lead-cost">
        <Cost cost={mission.cost} lacking={shortfall(file.evidence, mission.cost)} />
        {lock && (
          <span className="row top g4 small muted">
            <Lock size={14} aria-label="Locked" />
            {lock.reason}
          </span>
        )}
      </span>
    </>
  );
}

function DropCase(): ReactNode {
  const { file } = useCase();
  const { command } = useCrew();
  return (
    <Sheet title="Drop the case" label="Drop the case" className="btn compact">
      <p>
        The case ends as a loss for the whole table, with {file.budget} Budget unspent, and{' '}
        {PRIMES[file.prime].name} stays at large. To stop for tonight, just close the tab: everything is
        saved.
      </p>
      <div className="row wrap">
        <CloseButton className="btn primary">Keep working</CloseButton>
        <button className="btn danger" onClick={() => command({ type: 'drop-case' })}>
          Give it up for good
        </button>
      </div>
    </Sheet>
  );
}
