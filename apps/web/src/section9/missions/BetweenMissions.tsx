import type { FiledMission } from '@stakeout/engine/section9/public';
import { dayAndTime, isDead } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { listOf, plural } from '../../shell/ui/words.ts';
import { PrepButton } from '../prep/index.ts';
import { useScene } from '../scene.ts';
import { Recovery } from './Denouement.tsx';
import { ImproviseMission } from './Improvise.tsx';
import { Masthead, Part } from './parts.tsx';

export function BetweenMissions(): ReactNode {
  const { missions, agents, prep, figures, isGm, act } = useScene();
  const team = figures.filter((figure) => figure.kind === 'agent' && !isDead(figure));
  return (
    <>
      <Masthead label="Section 9" title="Between missions">
        <p className="muted">
          Requisition {agents.requisition} · {plural(missions.past.length, 'mission')} on file
          {!isGm && '. The GM starts the next.'}
        </p>
      </Masthead>
      {isGm && (
        <Part
          title="The next mission"
          aside={
            <>
              <PrepButton />
              <ImproviseMission />
            </>
          }
        >
          <div className="tiles">
            {prep.plans.map(({ id, title, briefing }) => (
              <article key={id} className="tile stack" aria-label={title}>
                <h3 className="wraps">{title}</h3>
                <p className="excerpt muted wraps" title={briefing}>
                  {briefing}
                </p>
                <div className="row foot">
                  <button
                    className="btn compact access"
                    onClick={() => void act({ type: 'start-mission', plan: id })}
                  >
                    Start
                  </button>
                </div>
              </article>
            ))}
          </div>
          <p className="small muted">
            An improvised mission keeps the map, and you add leads and clues as you go.
          </p>
        </Part>
      )}
      {missions.past.length > 0 && (
        <>
          <Part title="The team">
            <div className="tiles">
              {team.map((agent) => (
                <Recovery key={agent.id} agent={agent} />
              ))}
            </div>
          </Part>
          <Part title="Past missions">
            {missions.past.map((filed, index) => <Filed key={index} filed={filed} />).toReversed()}
          </Part>
        </>
      )}
    </>
  );
}

function Filed({ filed }: { filed: FiledMission }): ReactNode {
  const { title, began, ended, team, requisition, epilogue, clues } = filed;
  return (
    <article className="tile stack g4" aria-label={title}>
      <h3 className="wraps">{title}</h3>
      <p className="small muted">
        {dayAndTime(began)} to {dayAndTime(ended)} · {listOf(team)} · Requisition {requisition >= 0 && '+'}
        {requisition}
      </p>
      <p className="passage">{epilogue}</p>
      {clues.length > 0 && (
        <details>
          <summary className="small muted">What the team learned</summary>
          {clues.map((clue, index) => (
            <p key={index} className="passage small inset">
              <b>{clue.title}.</b> {clue.text}
            </p>
          ))}
        </details>
      )}
    </article>
  );
}
