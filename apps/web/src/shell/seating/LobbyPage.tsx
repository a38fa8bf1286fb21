import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { BotButton, playerFor } from './Bots.tsx';
import { PortraitButton } from '../pictures/Likeness.tsx';
import { Feeds } from '../feeds/Feeds.tsx';
import { Warning } from '../ui/Notice.tsx';
import { InviteField, People } from './People.tsx';
import { Portrait, type Hair } from '../pictures/Portrait.tsx';
import { Step, Tick } from '../ui/Steps.tsx';
import { seatsInOrder, useTable } from '../table/table.ts';
import { TopBar } from '../table/TopBar.tsx';
import { classes, listOf } from '../ui/words.ts';

export interface Character {
  readonly id: string;
  readonly name: string;
  readonly fullName: string;
  readonly role: string;
  readonly pitch: string;
  readonly hair: Hair;
  readonly stats: readonly (readonly [label: string, value: string])[];
  readonly explain?: StatsProps['explain'];
  readonly details: readonly string[];
  /** Buttons for the foot of its card. */
  readonly actions?: ReactNode;
}

/** A step of a game's own. */
interface LobbyStep {
  readonly title: string;
  readonly content: ReactNode;
}

interface Start {
  readonly label: string;
  readonly type: string;
  /** Why the team cannot start as it is. */
  readonly problem?: string | undefined;
}

interface LobbyProps {
  readonly title: ReactNode;
  readonly blurb: string;
  /** Goes under the blurb. */
  readonly heading?: ReactNode;
  /** What the game calls a character. It follows "an". */
  readonly noun: string;
  readonly characters: readonly Character[];
  /** The button, for someone who may press it, or else what everyone is waiting for. */
  readonly start: Start | string;
  readonly before?: LobbyStep;
  readonly after?: LobbyStep;
  /** Other ways to get a character. */
  readonly tools?: ReactNode;
  /** What to know just before starting. */
  readonly summary?: ReactNode;
}

/** Picking characters and inviting friends, before either game. */
export function LobbyPage({
  title,
  blurb,
  heading,
  noun,
  characters,
  start,
  before,
  after,
  tools,
  summary,
}: LobbyProps): ReactNode {
  const { snapshot, me, links, command, busy } = useTable();
  const { control } = snapshot.table;
  const namesOf = (seat: string): string[] =>
    characters.filter(({ id }) => control[id] === seat).map(({ name }) => name);
  const choosing = seatsInOrder(snapshot).filter(
    ({ id, role }) => role === 'player' && namesOf(id).length === 0,
  );
  const hasTeam = Object.keys(control).length > 0;
  const picking = before ? 2 : 1;

  return (
    <div className="page">
      <TopBar characters={[]} />
      <main className="spread">
        <div className="pitch">
          <h1>{title}</h1>
          <p className="muted">{blurb}</p>
          {heading}
        </div>
        <div>
          {before && <GameStep number={1} step={before} />}
          <div className="lobby-heading">
            <Step number={picking} current={me.role === 'player' && namesOf(me.id).length === 0}>
              {me.role === 'player' ? `Pick one ${noun}, or several` : `The players pick ${noun}s`}
            </Step>
            {tools}
          </div>
          <Candidates characters={characters} />
          {after && <GameStep number={picking + 1} step={after} />}
        </div>
        <div className={classes('stack g0', after && 'lobby-aside')}>
          <Step number={picking + (after ? 2 : 1)} current={hasTeam}>
            {links.invite ? 'Invite your table' : 'Your table'}
          </Step>
          <section className="panel tall">
            <InviteField />
            <People note={(seat) => namesOf(seat).join(', ') || `Choosing an ${noun}`} />
            <div className="lobby-chat">
              <Feeds />
            </div>
            {summary}
            {typeof start === 'string' ? (
              <p role="status" className={classes('muted', namesOf(me.id).length > 0 && 'lobby-wait')}>
                {start}
              </p>
            ) : (
              <div className="stack">
                <button
                  className={classes('btn primary large', hasTeam && !start.problem && 'ready')}
                  disabled={!hasTeam || busy || start.problem !== undefined}
                  onClick={() => command({ type: start.type })}
                >
                  {start.label}
                  <ArrowRight size={18} />
                </button>
                {hasTeam && start.problem && <Warning>{start.problem}</Warning>}
                {(!hasTeam || choosing.length > 0) && (
                  <span className="small muted">
                    {hasTeam
                      ? `${listOf(choosing.map(({ name }) => name))} will have no ${noun}.`
                      : `It needs at least one ${noun}. Three make a good team.`}
                  </span>
                )}
              </div>
            )}
          </section>
        </div>
      </main>
    </div>
  );
}

export function Candidates({ characters }: { characters: readonly Character[] }): ReactNode {
  return (
    <div className="choices">
      {characters.map((character) => (
        <div key={character.id} className="candidate">
          <Pick character={character} />
          <div className="candidate-actions">
            {character.actions}
            <BotButton character={character} isBrief />
          </div>
          <PortraitButton character={character}>
            <span className="over-portrait" />
          </PortraitButton>
        </div>
      ))}
    </div>
  );
}

function GameStep({ number, step }: { number: number; step: LobbyStep }): ReactNode {
  return (
    <section aria-label={step.title}>
      <Step number={number}>{step.title}</Step>
      {step.content}
    </section>
  );
}

function Pick({
  character: { id, fullName, role, pitch, hair, stats, explain, details },
}: {
  character: Character;
}): ReactNode {
  const { snapshot, me, leads, send } = useTable();
  const [mine, player] = [snapshot.table.control[id] === me.id, playerFor(snapshot, id)];
  const canFree = mine || (leads && player?.online === false);
  return (
    <button
      className="pick"
      aria-pressed={mine}
      disabled={!canFree && (player !== undefined || me.role !== 'player')}
      onClick={() => void send({ type: 'assign', character: id, seat: canFree ? null : me.id })}
    >
      <span className="row g12 top">
        <Portrait of={id} hair={hair} width={60} lit={mine} />
        <span className="grow">
          <span className="title block">{fullName}</span>
          <span className="small muted block">{role}</span>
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
      <Stats stats={stats} explain={explain} />
      <span className="small muted">
        {details.map((line) => (
          <span key={line} className="block">
            {line}
          </span>
        ))}
      </span>
    </button>
  );
}

interface StatsProps {
  readonly stats: Character['stats'];
  readonly secret?: boolean;
  /** Shows a label in its own way, such as with its meaning. */
  readonly explain?: (label: string) => ReactNode;
}

export function Stats({ stats, secret, explain }: StatsProps): ReactNode {
  return (
    <span className={secret ? 'stats secret' : 'stats'}>
      {stats.map(([label, value]) => (
        <span key={label}>
          {explain?.(label) ?? label}
          <span className="num">{value}</span>
        </span>
      ))}
    </span>
  );
}
