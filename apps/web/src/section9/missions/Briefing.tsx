import { PHASES } from '@stakeout/engine/section9/public';
import type { ReactNode } from 'react';
import { RequisitionButton } from '../agents/index.ts';
import { Glossed } from '../Glossed.tsx';
import { Abandon } from './Abandon.tsx';
import { ClueCard } from './ClueCard.tsx';
import { useMission } from './mission.ts';
import { AgentTile, GmNote, Masthead, Part, ReadAloud } from './parts.tsx';

export function Briefing(): ReactNode {
  const { mission, missions, agents, mine } = useMission();
  const { title, briefing, phase, clues } = mission;
  const isNew = phase === 'instigation';
  return (
    <>
      <Masthead label={`Mission ${missions.past.length + 1} · ${PHASES[phase]}`} title={title} />
      <p className="passage lede">{briefing || 'The GM briefs you in person.'}</p>
      {isNew && <ReadAloud />}
      {missions.plan && <GmNote>{missions.plan.summary}</GmNote>}
      {isNew && mine.length > 0 && (
        <Part title="Before you go">
          <div className="tiles">
            {mine.map((agent) => (
              <AgentTile key={agent.id} agent={agent}>
                <p className="muted">
                  <Glossed>{`The team’s Requisition is ${agents.requisition}. Gear can be swapped freely until the briefing is over.`}</Glossed>
                </p>
                <RequisitionButton agent={agent.id} />
              </AgentTile>
            ))}
          </div>
        </Part>
      )}
      {isNew && clues.length > 0 && (
        <Part title="In the file">
          <div className="tiles">
            {clues.map((clue) => (
              <ClueCard key={clue.id} clue={clue} />
            ))}
          </div>
        </Part>
      )}
      <Abandon />
    </>
  );
}
