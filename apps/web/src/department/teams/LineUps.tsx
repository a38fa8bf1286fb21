import {
  ITEMS,
  lineUpProblem,
  purchasesOf,
  sidearmOf,
  sidesOf,
  TEAMS,
  type Entrant,
  type Entries,
  type LineUp,
  type TeamId,
} from '@stakeout/rules/department';
import { Fragment, type ReactNode } from 'react';
import { Warning } from '../../shell/ui/Notice.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { useTable } from '../../shell/table/table.ts';

import { KitChoices } from '../lobby/BasketPanel.tsx';
import { useBriefingCommands } from '../lobby/commands.ts';
import { GearSheet } from './GearSheet.tsx';
import { TeamMark } from './team.tsx';

/** One block for each officer, and a paler one for their gear. */
export function PointsBar({ lineUp, total }: { lineUp: LineUp; total: number }): ReactNode {
  const share = (points: number): { width: string } => ({
    width: `${(100 * points) / Math.max(total, lineUp.points)}%`,
  });
  return (
    <div className={`points-bar team-${lineUp.team}`} aria-hidden>
      {lineUp.entrants.map(({ officer, build, gear }) => (
        <Fragment key={officer.id}>
          <i style={share(build)} />
          {gear > 0 && <i className="gear" style={share(gear)} />}
        </Fragment>
      ))}
    </div>
  );
}

export function LineUps({ entries, lineUps }: { entries: Entries; lineUps: readonly LineUp[] }): ReactNode {
  const { me } = useTable();
  const { send } = useBriefingCommands();
  const { terms } = entries;
  const mine = sidesOf(entries)[me.id];
  const isShown = ({ team, entrants }: LineUp, index: number): boolean =>
    index < 2 || entrants.length > 0 || team === mine;
  const spare = lineUps.find((lineUp, index) => !isShown(lineUp, index));
  const join = (team: TeamId, label: string): ReactNode =>
    me.role === 'player' &&
    team !== mine && (
      <button className="btn compact" onClick={() => void send({ type: 'join-team', seat: me.id, team })}>
        {label}
      </button>
    );
  return (
    <div className="stack g12">
      <div className="line-ups">
        {lineUps.filter(isShown).map((lineUp) => {
          const { team, entrants, points } = lineUp;
          const problem = lineUpProblem(lineUp, terms);
          return (
            <section
              key={team}
              className={`panel stack g12 line-up basket team-${team}`}
              aria-label={`${TEAMS[team]} team`}
            >
              <div className="row">
                <TeamMark team={team} />
                <h3>{TEAMS[team]}</h3>
                {team === mine && <span className="tag">Your team</span>}
                <span className="push muted">
                  <span className="num budget-left team-tint">{points}</span> of {terms.points}
                </span>
              </div>
              <PointsBar lineUp={lineUp} total={terms.points} />
              {entrants.map((entrant) => (
                <Kit
                  key={entrant.officer.id}
                  lineUp={lineUp}
                  entrant={entrant}
                  left={terms.points - points}
                  mayShop={team === mine || me.role === 'gm'}
                />
              ))}
              {entrants.length === 0 && (
                <p className="muted">
                  No officers yet. Send a rival the invite, or join and pick one. All of a player’s officers
                  are on one team.
                </p>
              )}
              {problem && <Warning>{problem.reason}</Warning>}
              {join(team, `Join ${TEAMS[team]}`)}
            </section>
          );
        })}
      </div>
      {spare && <div className="row">{join(spare.team, `Start another team: ${TEAMS[spare.team]}`)}</div>}
    </div>
  );
}

interface KitProps {
  readonly lineUp: LineUp;
  readonly entrant: Entrant;
  readonly left: number;
  readonly mayShop: boolean;
}

function Kit({
  lineUp: { outfitting },
  entrant: { officer, seat, build, gear },
  left,
  mayShop,
}: KitProps): ReactNode {
  const player = useTable().snapshot.seats[seat]?.name;
  return (
    <div className="stack" role="group" aria-label={`Kit of ${officer.name}`}>
      <div className="row g12">
        <Portrait of={officer.id} hair={officer.hair} width={36} />
        <div className="grow">
          <b className="block clip">{officer.name}</b>
          <span className="small muted">
            {player} · {build}
            {gear > 0 && ` + ${gear}`} points
          </span>
        </div>
        {mayShop && <GearSheet outfitting={outfitting} officer={officer} left={left} />}
      </div>
      <div className="row wrap g4">
        {[sidearmOf(outfitting, officer), ...purchasesOf(outfitting, officer)].map((item) => (
          <span key={item} className="purchase">
            {ITEMS[item].name}
          </span>
        ))}
      </div>
      {mayShop && <KitChoices outfitting={outfitting} officer={officer} />}
    </div>
  );
}
