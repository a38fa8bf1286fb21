import { LONGEST_PASSAGE } from '@stakeout/engine/section9/public';
import { ALL_LOCATIONS, isLost, type Figure, type FigureId } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Counter, toggled } from '../../shell/ui/fields.tsx';
import { listOf } from '../../shell/ui/words.ts';
import { AdvancementButton, ImplantsButton, Proposals } from '../agents/index.ts';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';
import { Wounds } from './Downtime.tsx';
import { useMission, useRunSheet } from './mission.ts';
import { AgentTile, GmNote, Masthead, Part, PassageField, ReadAloud } from './parts.tsx';

export function Denouement(): ReactNode {
  const { mission, agents, team, mine, isGm } = useMission();
  const { reward, title } = mission;
  return (
    <>
      <Masthead label="Denouement" title={title}>
        <p className="muted">
          <Glossed>
            {reward
              ? `Requisition ${reward.requisition < 0 ? '−' : '+'}${Math.abs(reward.requisition)}, now ${agents.requisition}. Gear is handed back, and wounds have healed.`
              : 'How did it go, and what did it cost? The GM then settles the reward.'}
          </Glossed>
        </p>
      </Masthead>
      <ReadAloud />
      {isGm && !reward && <RewardForm />}
      <div className="tiles">
        {[...new Set([...mine, ...team])].map((agent) =>
          reward ? (
            <Recovery key={agent.id} agent={agent} />
          ) : (
            <AgentTile key={agent.id} agent={agent}>
              <Wounds agent={agent} />
            </AgentTile>
          ),
        )}
      </div>
      {isGm && reward && <FileForm />}
    </>
  );
}

/** What an agent has left to do between one mission and the next. */
export function Recovery({ agent }: { agent: Figure }): ReactNode {
  const { agents, isGm, isMine } = useScene();
  const owed = (agents.roster.find(({ id }) => id === agent.id)?.advancements ?? 0) > 0;
  const isMaimed = ALL_LOCATIONS.some((location) => isLost(agent.wounds, location));
  const status = owed ? 'Still to advance' : isMaimed ? 'Needs an implant' : 'Ready';
  return (
    <AgentTile
      agent={agent}
      status={<span className={owed || isMaimed ? 'tag' : 'tag accent'}>{status}</span>}
    >
      <Wounds agent={agent} />
      {(isGm || isMine(agent.id)) && (
        <>
          {owed && (
            <p className="muted">
              <Glossed>First, improve a Trait and some Skills.</Glossed>
            </p>
          )}
          <AdvancementButton agent={agent.id} />
          <p className="muted">
            <Glossed>
              {isMaimed
                ? 'A Destroyed part comes back only as a cyber-part.'
                : 'Cyber-parts can be fitted now, if wanted.'}
            </Glossed>
          </p>
          <ImplantsButton agent={agent.id} />
        </>
      )}
    </AgentTile>
  );
}

function RewardForm(): ReactNode {
  const { plan, agents, team, act } = useRunSheet();
  const [requisition, setRequisition] = useState(plan.reward.requisition);
  const [flipped, setFlipped] = useState<readonly FigureId[]>([]);
  const serving = agents.roster.filter(({ standing }) => standing === 'serving');
  const advancing = serving
    .map(({ id }) => id)
    .filter((id) => team.some((agent) => agent.id === id) !== flipped.includes(id));
  return (
    <Part title="The reward">
      <div className="tile stack g12">
        <GmNote>{plan.reward.notes}</GmNote>
        <Counter
          label="Requisition gained"
          detail={`${plan.reward.requisition} is suggested, or less if they made trouble for the Chief`}
          value={requisition}
          min={-20}
          max={20}
          onChange={setRequisition}
        />
        <div className="row wrap small">
          <b className="grow">Who advances</b>
          <Chips
            label="Who advances"
            options={serving.map(({ id, name }) => [id, name] as const)}
            pressed={(id) => advancing.includes(id)}
            onChange={(id) => setFlipped(toggled(flipped, id))}
          />
        </div>
        <p className="small muted">
          This ends the fieldwork: gear goes back, wounds heal and the map is cleared.
        </p>
        <button
          className="btn primary"
          onClick={() => void act({ type: 'reward-team', requisition, advancing })}
        >
          Reward the team
        </button>
      </div>
    </Part>
  );
}

function FileForm(): ReactNode {
  const { agents, act } = useScene();
  const [epilogue, setEpilogue] = useState('');
  const busy = agents.roster.filter(
    ({ standing, advancements }) => standing === 'serving' && advancements > 0,
  );
  return (
    <Part title="For the record">
      <Proposals />
      <div className="tile stack g12">
        <PassageField
          label="How it ended, for everyone to read"
          value={epilogue}
          maxLength={LONGEST_PASSAGE}
          onChange={setEpilogue}
        />
        {busy.length > 0 && (
          <p className="small muted">
            {listOf(busy.map(({ name }) => name))} can still advance after it is filed.
          </p>
        )}
        <button className="btn primary" onClick={() => void act({ type: 'file-mission', epilogue })}>
          File the mission
        </button>
      </div>
    </Part>
  );
}
