import type { RosterEntry } from '@stakeout/engine/section9/public';
import { sortBy } from '@stakeout/rules/core';
import { agentName } from '@stakeout/rules/section9';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Counter, Select } from '../../shell/ui/fields.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { seatsInOrder, useTable } from '../../shell/table/table.ts';
import { plural } from '../../shell/ui/words.ts';
import { Workbench } from '../../shell/ui/Workbench.tsx';
import { AdvancementButton, Proposals } from './Advancement.tsx';
import { SheetButton } from './SheetButton.tsx';
import { ImplantsButton } from './Implants.tsx';
import { Opener, Section, Toggle } from './parts.tsx';
import { Locker, RequisitionButton } from './Requisition.tsx';
import { useRoster, useTake } from './roster.ts';
import { BuildActions, NewAgentButtons } from './RosterActions.tsx';

function standingOf({ standing, isOnMap }: RosterEntry): string {
  const serving = isOnMap ? 'With the team' : 'Sitting out';
  return { recruit: 'Recruit', transfer: 'From another table', serving, retired: 'Retired', dead: 'Dead' }[
    standing
  ];
}

function Moves({ entry }: { entry: RosterEntry }): ReactNode {
  const { isGm, busy, send, mayChange } = useRoster();
  const table = useTable();
  const take = useTake();
  const { id: agent, name, standing, isOnMap } = entry;
  const holder = table.snapshot.table.control[agent];
  const isGone = standing === 'retired' || standing === 'dead';
  const move = (label: string, go: () => Promise<unknown>): ReactNode => (
    <button className="btn compact" disabled={busy} onClick={() => void go()}>
      {label}
    </button>
  );
  if (!isGm && holder !== table.me.id)
    return (
      holder === undefined &&
      !isGone &&
      table.me.role === 'player' &&
      move('Play this agent', () => take(agent))
    );
  return (
    mayChange(entry) && (
      <>
        {!isOnMap &&
          (isGm || !isGone) &&
          move(standing === 'serving' || isGone ? 'Come back' : 'Join the team', () =>
            send({ type: 'field-agent', agent }),
          )}
        {isOnMap && !isGone && move('Sit out', () => send({ type: 'bench-agent', agent }))}
        {isOnMap && isGone && move('Take off the map', () => send({ type: 'retire-agent', agent }))}
        {standing === 'serving' && (
          <Sheet title={`Retire ${name}`} label="Retire" className="btn compact">
            <p className="muted">
              Their sheet stays on the roster, and only the GM can bring them back. A replacement starts on
              the team’s Requisition.
            </p>
            {move('Retire for good', () => send({ type: 'retire-agent', agent }))}
          </Sheet>
        )}
      </>
    )
  );
}

function RosterCard({ entry }: { entry: RosterEntry }): ReactNode {
  const { isGm, send } = useRoster();
  const table = useTable();
  const { id: agent, look, role, pitch, standing, isOnMap, missions, advancements } = entry;
  const holder = table.snapshot.table.control[agent] ?? null;
  const players = seatsInOrder(table.snapshot).filter((seat) => seat.role === 'player');
  const facts = [
    role,
    players.find(({ id }) => id === holder)?.name,
    missions > 0 && plural(missions, 'mission'),
  ];
  return (
    <article className="panel stack" aria-label={agentName(entry)}>
      <div className="row g12 top">
        <Portrait of={entry.id} hair={look} width={52} lit={isOnMap && standing === 'serving'} />
        <div className="grow">
          <h3>{agentName(entry)}</h3>
          <div className="small muted">{facts.filter(Boolean).join(' · ')}</div>
          <span className={isOnMap && standing === 'serving' ? 'tag accent' : 'tag'}>
            {standingOf(entry)}
          </span>
        </div>
        <div className="row g0">
          <BuildActions entry={entry} />
        </div>
      </div>
      <p className="small muted grow">{pitch}</p>
      {isGm && (
        <Select<string | null>
          label="Played by"
          value={holder}
          options={[[null, 'Nobody'], ...players.map(({ id, name }) => [id, name] as const)]}
          onChange={(seat) => void table.send({ type: 'assign', character: agent, seat })}
        />
      )}
      {isGm && standing === 'serving' && (
        <Counter
          label="Advancements to take"
          value={advancements}
          min={0}
          max={99}
          onChange={(count) => void send({ type: 'set-advancements', agent, count })}
        />
      )}
      <div className="row wrap g4">
        <SheetButton entry={entry} />
        <RequisitionButton agent={agent} />
        <ImplantsButton agent={agent} />
        <AdvancementButton agent={agent} />
        <Moves entry={entry} />
      </div>
    </article>
  );
}

function Quartermaster(): ReactNode {
  const { requisition, refundsOpen, send } = useRoster();
  return (
    <div className="panel agent-grid wide">
      <Section title="Requisition">
        <Counter
          label="The team’s score"
          detail="It usually rises by 2 after a clean success."
          value={requisition}
          min={0}
          max={99}
          onChange={(score) => void send({ type: 'set-requisition', score })}
        />
        <div className="row">
          <Toggle
            label="Gear can be handed back"
            isOn={refundsOpen}
            onChange={(open) => void send({ type: 'set-refunds', open })}
          />
        </div>
      </Section>
      <Locker />
    </div>
  );
}

export function RosterButton(): ReactNode {
  const { roster, isGm } = useRoster();
  const { me, snapshot } = useTable();
  const needsAgent =
    me.role === 'player' &&
    !roster.some(
      ({ id, standing, isOnMap }) =>
        snapshot.table.control[id] === me.id && isOnMap && standing === 'serving',
    );
  const order = ['serving', 'transfer', 'recruit', 'retired', 'dead'];
  const label = (
    <>
      <Users size={14} />
      Roster{needsAgent && ': bring an agent'}
    </>
  );
  return (
    <Opener label={label} className={needsAgent ? 'btn compact primary' : 'btn compact'}>
      {(close) => (
        <Workbench title="Roster" onClose={close}>
          <div className="stack g16">
            <div className="row wrap top">
              <NewAgentButtons />
            </div>
            <Proposals />
            <div className="agent-grid roster">
              {sortBy(roster, ({ standing }) => order.indexOf(standing)).map((entry) => (
                <RosterCard key={entry.id} entry={entry} />
              ))}
            </div>
            {isGm && <Quartermaster />}
          </div>
        </Workbench>
      )}
    </Opener>
  );
}
