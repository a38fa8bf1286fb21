import { range } from '@stakeout/rules/core';
import { MATCH_ROUNDS, standingsOf, TEAMS } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import type { MissionView } from '../mission.ts';
import { TeamMark } from './team.tsx';

/** A match's top bar: the round clock and the score. */
export function Scoreboard({ view: { board, stage } }: { view: MissionView }): ReactNode {
  const { round } = board;
  return (
    <>
      <h1 className="round">
        {stage === 'playing'
          ? `Round ${round} of ${MATCH_ROUNDS}`
          : stage === 'debrief'
            ? 'Result'
            : 'Deployment'}
      </h1>
      <div className="clock" aria-hidden>
        {range(1, MATCH_ROUNDS).map((each) => (
          <i key={each} className={classes(each < round && 'past', each === round && 'now')} />
        ))}
      </div>
      <div className="counts scoreboard push" role="group" aria-label="Score">
        {standingsOf(board).map(({ team, score }) => (
          <span
            key={team}
            className={`count score-count team-${team}`}
            title="The points of the rivals put out of action"
          >
            <TeamMark team={team} />
            <span>{TEAMS[team]}</span>
            <span className="num">{score}</span>
          </span>
        ))}
        <span className="rule" />
      </div>
    </>
  );
}
