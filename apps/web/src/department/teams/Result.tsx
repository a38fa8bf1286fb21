import { must } from '@stakeout/rules/core';
import {
  isStanding,
  membersOf,
  officerOf,
  resultOf,
  scorerOf,
  standingsOf,
  TEAMS,
  type Board,
} from '@stakeout/rules/department';
import { Fragment, type ReactNode } from 'react';
import { Card } from '../../shell/ui/Card.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes, plural } from '../../shell/ui/words.ts';
import { statusOf } from '../looks.ts';
import { useCrew } from '../mission.ts';
import { TeamMark, useMyTeam } from './team.tsx';

export function ResultCard({ board, onOpen }: { board: Board; onOpen: (() => void) | undefined }): ReactNode {
  const { leads } = useTable();
  const { command } = useCrew();
  const { title, reason } = resultOf(board);
  return (
    <Card title={title} detail={leads ? reason : `${reason} The host can set up a rematch.`}>
      {onOpen && (
        <button className="btn" onClick={onOpen}>
          See the result
        </button>
      )}
      {leads && (
        <button className="btn primary" onClick={() => command({ type: 'new-mission' })}>
          Set up a rematch
        </button>
      )}
    </Card>
  );
}

export function Result({ board, onClose }: { board: Board; onClose: () => void }): ReactNode {
  const { playerOf } = useCrew();
  const [match, mine, standings] = [must(board.match), useMyTeam(board), standingsOf(board)];
  const { winner, title, reason } = resultOf(board);
  const isLost = mine !== undefined && winner !== mine;
  return (
    <div className="debrief-scrim">
      <section className="debrief stack g16" aria-label="Result">
        <header className="row top">
          <div className="grow">
            <div className="label">Rival teams · {plural(board.round, 'round')}</div>
            <h2>{title}</h2>
            <p>{reason}</p>
          </div>
          {mine && winner && (
            <span className={classes('stamp', !isLost && 'won')}>{isLost ? 'Defeat' : 'Victory'}</span>
          )}
        </header>
        <div className="haul scores">
          {standings.map(({ team, score }) => (
            <div key={team} className="row">
              <TeamMark team={team} />
              <b>{TEAMS[team]}</b>
              <span className="num">{score}</span>
            </div>
          ))}
        </div>
        <table>
          {standings.map(({ team }) => (
            <Fragment key={team}>
              <thead>
                <tr>
                  <th>{TEAMS[team]}</th>
                  <th>Condition</th>
                  <th className="points">Points</th>
                </tr>
              </thead>
              <tbody>
                {membersOf(match, team).map((id) => {
                  const [officer, player] = [officerOf(board, id), playerOf(id)];
                  const scorer = !isStanding(officer) && scorerOf(match, id);
                  return (
                    <tr key={id}>
                      <td>
                        <b>{officer.name}</b> {player && `(${player.name})`}
                      </td>
                      <td>
                        {statusOf(officer)?.text ??
                          `Vitality ${officer.vitality} of ${officer.profile.vitality}`}
                      </td>
                      <td className="points">
                        {scorer ? `${match.roster[id]?.points} to ${TEAMS[scorer]}` : '–'}
                      </td>
                    </tr>
                  );
                })}
              </tbody>
            </Fragment>
          ))}
        </table>
        <button className="btn" onClick={onClose}>
          Look at the board
        </button>
      </section>
    </div>
  );
}
