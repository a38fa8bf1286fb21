import { keysOf } from '@stakeout/rules/core';
import {
  EVIDENCE,
  FINALES,
  inUnits,
  MISSIONS,
  primeBehind,
  PRIMES,
  type Briefing,
  type HouseRules,
} from '@stakeout/rules/department';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Explained } from '../Explained.tsx';
import { useBriefingCommands } from './commands.ts';
import { Cost } from './Cost.tsx';

/** What the team gets out of it. */
export function prizeOf({ id, yields }: Briefing): string {
  const prime = primeBehind(id);
  if (prime) return `Brings in ${PRIMES[prime].name}`;
  return `Yields ${yields.length === keysOf(EVIDENCE).length ? 'all five kinds' : yields.map((kind) => EVIDENCE[kind]).join(', ')}`;
}

export function Missions({ chosen, rules }: { chosen: Briefing; rules: HouseRules }): ReactNode {
  const { leads } = useBriefingCommands();
  // Someone who cannot choose should not have to scroll past eleven others to reach the officers.
  if (!leads)
    return (
      <div className="stack g12">
        <MissionGroup label="Mission" missions={[chosen]} chosen={chosen} />
        <Prohibitions mission={chosen} rules={rules} />
      </div>
    );
  return (
    <div className="stack g12">
      <MissionGroup label="Street work" missions={MISSIONS} chosen={chosen} />
      <p className="row wrap">
        <span className="label">
          <Explained>Finales</Explained>
        </span>
        <span className="small muted">Each closes a campaign, and can be played alone.</span>
      </p>
      <MissionGroup label="Finales" missions={FINALES} chosen={chosen} />
      <Prohibitions mission={chosen} rules={rules} />
    </div>
  );
}

interface GroupProps {
  readonly label: string;
  readonly missions: readonly Briefing[];
  readonly chosen: Briefing;
}

function MissionGroup({ label, missions, chosen }: GroupProps): ReactNode {
  const { leads, send } = useBriefingCommands();
  return (
    <div className="mission-cards" role="group" aria-label={label}>
      {missions.map((mission) => (
        <button
          key={mission.id}
          className="pick mission-card"
          aria-pressed={mission.id === chosen.id}
          disabled={!leads}
          onClick={() => void send({ type: 'choose-mission', mission: mission.id })}
        >
          <span className="title">
            <span className="muted">{mission.number}</span> {mission.title}
          </span>
          <span className="row mission-terms">
            <span className="small muted grow">{prizeOf(mission)}</span>
            {/* A one-off mission is granted its evidence. */}
            <Cost cost={{ budget: mission.cost.budget }} />
          </span>
        </button>
      ))}
    </div>
  );
}

export function Prohibitions({ mission, rules }: { mission: Briefing; rules: HouseRules }): ReactNode {
  if (mission.prohibitions.length === 0) return null;
  return (
    <ul className="stack g4 small" aria-label="Prohibitions">
      {mission.prohibitions.map((text) => (
        <li key={text} className="row top">
          <Ban size={16} className="danger" aria-hidden />
          {inUnits(rules, text)}
        </li>
      ))}
    </ul>
  );
}
