import {
  ATTRIBUTES,
  GEAR,
  missionOf,
  READY_MADE_OFFICERS,
  skillsOf,
  WEAPONS,
  type OfficerRecord,
} from '@stakeout/rules/department';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChatLines, Composer } from '../shell/Chat.tsx';
import { Step, Tick } from '../shell/Steps.tsx';
import { InviteField, People } from '../shell/People.tsx';
import { Portrait } from '../shell/Portrait.tsx';
import { seatsInOrder, useTable, useTableSummary } from '../shell/table.ts';
import { TopBar } from '../shell/TopBar.tsx';
import { listOf } from '../shell/words.ts';
import { hairOf } from './looks.ts';
import { useCrew } from './mission.ts';
import { Settings } from './Settings.tsx';

export function Lobby({ mission }: { mission: string }): ReactNode {
  const { snapshot, me, leads, links } = useTable();
  const { command, busy } = useCrew();
  const { number, title, briefing } = missionOf({ mission });
  const { control } = snapshot.table;
  useTableSummary(title, 'The Department · picking officers');
  const officersOf = (seat: string): string[] =>
    READY_MADE_OFFICERS.filter(({ id }) => control[id] === seat).map(({ name }) => name);
  const choosing = seatsInOrder(snapshot).filter(
    ({ id, role }) => role === 'player' && officersOf(id).length === 0,
  );
  const hasTeam = Object.keys(control).length > 0;

  return (
    <div className="page">
      <TopBar settings={<Settings officers={[]} />} />
      <main className="spread">
        <div className="pitch">
          <h1>
            Mission {number}. <span className="accent">{title}.</span>
          </h1>
          <p className="muted">{briefing}</p>
        </div>
        <div>
          <Step number={1} current={me.role === 'player' && officersOf(me.id).length === 0}>
            {me.role === 'player' ? 'Pick one officer, or several' : 'The players pick officers'}
          </Step>
          <div className="choices">
            {READY_MADE_OFFICERS.map((record) => (
              <OfficerPick key={record.id} record={record} />
            ))}
          </div>
        </div>
        <div className="stack g0">
          <Step number={2} current={hasTeam}>
            {links.invite ? 'Invite your table' : 'Your table'}
          </Step>
          <section className="panel tall">
            <InviteField />
            <People note={(seat) => officersOf(seat).join(', ') || 'Choosing an officer'} />
            <div className="lobby-chat">
              <ChatLines />
              <Composer />
            </div>
            {leads ? (
              <div className="stack">
                <button
                  className="btn primary large"
                  disabled={!hasTeam || busy}
                  onClick={() => command({ type: 'start-mission' })}
                >
                  Start the mission
                  <ArrowRight size={18} />
                </button>
                {(!hasTeam || choosing.length > 0) && (
                  <span className="small muted">
                    {hasTeam
                      ? `${listOf(choosing.map(({ name }) => name))} will have no officer.`
                      : 'It needs at least one officer. Three make a good team.'}
                  </span>
                )}
              </div>
            ) : (
              <p className="muted">The host starts the mission when everyone has an officer.</p>
            )}
          </section>
        </div>
      </main>
    </div>
  );
}

function OfficerPick({
  record: { id, firstName, name, training, division, pitch, profile, weapon, gear },
}: {
  record: OfficerRecord;
}): ReactNode {
  const { me, leads, send } = useTable();
  const { isMine, playerOf } = useCrew();
  const [mine, player] = [isMine(id), playerOf(id)];
  const canFree = mine || (leads && player?.online === false);
  const best = skillsOf(profile)
    .toSorted((a, b) => b.dice - a.dice)
    .slice(0, 2);
  return (
    <button
      className="pick"
      aria-pressed={mine}
      disabled={!canFree && (player !== undefined || me.role !== 'player')}
      onClick={() => void send({ type: 'assign', character: id, seat: canFree ? null : me.id })}
    >
      <span className="row g12 top">
        <Portrait hair={hairOf(id)} width={60} lit={mine} />
        <span className="grow">
          <span className="title block">
            {firstName} {name}
          </span>
          <span className="small muted block">
            {training} · {division}
          </span>
          {player && !mine && (
            <span className="tag">
              {player.name}
              {canFree && ' is away: click to free'}
            </span>
          )}
        </span>
        {(mine || (!player && me.role === 'player')) && <Tick on={mine} />}
      </span>
      <span className="blurb">{pitch}</span>
      <span className="stats">
        {(['prowess', 'intuition', 'logic'] as const).map((attribute) => (
          <span key={attribute}>
            {ATTRIBUTES[attribute]}
            <span className="num">{profile[attribute]}D</span>
          </span>
        ))}
      </span>
      <span className="small muted">
        <span className="block">{best.map((skill) => `${skill.name} +${skill.dice}`).join(' · ')}</span>
        {[WEAPONS[weapon], ...gear.map((item) => GEAR[item])].map((item) => item.name).join(' · ')}
      </span>
    </button>
  );
}
