import { must } from '@stakeout/rules/core';
import { ArrowRight, Eye, FolderOpen, GraduationCap, Link, UserPlus, Users } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Brand } from '../ui/Brand.tsx';
import { Cover } from './Cover.tsx';
import type { GameClient } from '../game-client.ts';
import { recall, remember, rememberTable } from '../seating/memory.ts';
import { NameField } from '../ui/NameField.tsx';
import { Warning } from '../ui/Notice.tsx';
import { api, linkTo } from '../route.ts';
import { Step, Tick } from '../ui/Steps.tsx';
import { useTheme } from '../ui/theme.ts';
import { YourTables } from './YourTables.tsx';
import { onDemand } from '../on-demand.tsx';
import { Sheet } from '../ui/Sheet.tsx';

const ImportTable = onDemand('ImportTable', () => import('../table/Keeping.tsx'));

const MODES = [
  {
    id: 'no-gm',
    Icon: Users,
    name: 'No GM',
    detail: 'Alone or with friends',
    role: 'player',
    gmSeatOpen: false,
  },
  {
    id: 'my-gm',
    Icon: Eye,
    name: 'I am the GM',
    detail: 'You see every secret',
    role: 'gm',
    gmSeatOpen: false,
  },
  {
    id: 'their-gm',
    Icon: UserPlus,
    name: 'A friend is GM',
    detail: 'The invite offers the seat',
    role: 'player',
    gmSeatOpen: true,
  },
] as const;

export function Home({ games }: { games: readonly GameClient[] }): ReactNode {
  const [game, setGame] = useState(must(games[0]));
  const [wanted, setMode] = useState<(typeof MODES)[number]>(MODES[0]);
  const [scenario, setScenario] = useState(0);
  const needsGm = game.needsGm ?? game.scenarios[scenario]?.needsGm;
  const modes = MODES.filter(({ id }) => id !== 'no-gm' || !needsGm);
  const mode = modes.includes(wanted) ? wanted : must(modes[0]);
  useTheme(game.id);
  const [name, setName] = useState(() => recall('name'));
  useEffect(() => void (document.title = 'Stakeout'), []);
  return (
    <div className="page">
      <header className="topbar">
        <Brand />
        <Sheet title="How to play" label="How to play" className="text-btn push">
          <game.Rules />
        </Sheet>
        <Sheet title="Import a table" label="Import a table" className="text-btn">
          <ImportTable />
        </Sheet>
        <Sheet
          title="Join with a link"
          label={
            <>
              <Link size={14} />
              Join with a link
            </>
          }
          className="btn compact"
        >
          <JoinForm />
        </Sheet>
      </header>
      <main className="spread">
        <div className="pitch">
          <h1>
            Pick a game. Send a link. <span className="accent">Work the case.</span>
          </h1>
          <p className="muted">
            A tabletop in your browser that runs the rules for you. No accounts, nothing to install.
          </p>
          {games.flatMap((each) =>
            each.scenarios.map(
              ({ name: title, invitation }, index) =>
                invitation && (
                  <button
                    key={title}
                    className="mode invitation"
                    aria-pressed={each === game && index === scenario}
                    onClick={() => {
                      flushSync(() => {
                        setGame(each);
                        setScenario(each === game && index === scenario ? 0 : index);
                      });
                      // A name is all that is left to give.
                      document.querySelector<HTMLElement>('main form input')?.focus();
                    }}
                  >
                    <GraduationCap size={26} />
                    <span>
                      <span className="title block">{title}</span>
                      <span className="small">{invitation}</span>
                    </span>
                    <Tick on={each === game && index === scenario} />
                  </button>
                ),
            ),
          )}
        </div>
        <div>
          <Step number={1}>Pick a game</Step>
          <div className="choices">
            {games.map((each) => (
              <button
                key={each.id}
                className="game-card"
                data-game={each.id}
                aria-pressed={each === game}
                onClick={() => {
                  if (each !== game) setScenario(0);
                  setGame(each);
                }}
              >
                <Cover game={each.id} />
                <span className="caption">
                  <span className="row">
                    <span className="title">{each.name}</span>
                    <Tick on={each === game} />
                  </span>
                  <span className="block">{each.pitch}</span>
                  <span className="small muted">{each.players}</span>
                </span>
              </button>
            ))}
          </div>
          <Step number={2}>Choose how to play</Step>
          <div className="choices">
            {modes.map((each) => (
              <button
                key={each.id}
                className="mode"
                aria-pressed={each === mode}
                onClick={() => setMode(each)}
              >
                <each.Icon size={22} />
                <span>
                  <span className="title block">{each.name}</span>
                  <span className="small muted">{each.detail}</span>
                </span>
                <Tick on={each === mode} />
              </button>
            ))}
          </div>
        </div>
        <div className="stack g0">
          <Step number={3} current>
            Open your table
          </Step>
          <NewTableForm
            key={game.id}
            name={name}
            setName={setName}
            game={game}
            mode={mode}
            scenario={scenario}
            setScenario={setScenario}
          />
        </div>
        <YourTables />
      </main>
    </div>
  );
}

const NEXT = [
  ['Send the invite', 'A friend types a name and sits down.'],
  ['Pick your characters', 'They are ready made. Take several to play alone.'],
  ['Play', 'The server rolls, measures and saves every move.'],
] as const;

interface NewTableProps {
  readonly game: GameClient;
  readonly mode: (typeof MODES)[number];
  readonly name: string;
  readonly setName: (name: string) => void;
  readonly scenario: number;
  readonly setScenario: (scenario: number) => void;
}

function NewTableForm({
  game,
  mode: { role, gmSeatOpen },
  name,
  setName,
  scenario,
  setScenario,
}: NewTableProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function create(): Promise<void> {
    setBusy(true);
    const reply = await api.createTable({
      game: game.id,
      setup: game.scenarios[scenario]?.setup,
      name,
      role,
      gmSeatOpen,
      key: recall('key'),
    });
    setBusy(false);
    if (!reply.ok) return setProblem(reply.reason);
    remember('name', name.trim());
    rememberTable(reply);
    return location.assign(linkTo('table', reply.tableId));
  }

  return (
    <form
      className="panel tall"
      onSubmit={(event) => {
        event.preventDefault();
        void create();
      }}
    >
      <div className="stack g16">
        <NameField name={name} onChange={setName} />
        <label className="labelled">
          Mission
          <select
            className="field"
            value={scenario}
            onChange={({ target }) => setScenario(Number(target.value))}
          >
            {game.scenarios.map((each, index) => (
              <option key={each.name} value={index}>
                {each.name}
              </option>
            ))}
          </select>
        </label>
        {game.scenarios.map(
          (each, index) =>
            each.pitch && (
              <button
                key={each.name}
                type="button"
                className="mode"
                aria-pressed={index === scenario}
                onClick={() => setScenario(index === scenario ? 0 : index)}
              >
                <FolderOpen size={22} />
                <span>
                  <span className="title block">{each.name}</span>
                  <span className="small muted">{each.pitch}</span>
                </span>
                <Tick on={index === scenario} />
              </button>
            ),
        )}
      </div>
      <div className="stack g12">
        <span className="label">What happens next</span>
        {NEXT.map(([title, detail]) => (
          <div key={title}>
            <b className="block">{title}</b>
            <span className="small muted">{detail}</span>
          </div>
        ))}
      </div>
      {problem && <Warning>{problem}</Warning>}
      <button className="btn primary large" disabled={busy}>
        Create the table
        <ArrowRight size={18} />
      </button>
    </form>
  );
}

function JoinForm(): ReactNode {
  const [link, setLink] = useState('');
  const text = link.trim();
  const address = /^https?:\/\//.test(text) ? text : linkTo('join', text.toLowerCase());
  return (
    <form
      className="stack g16"
      onSubmit={(event) => {
        event.preventDefault();
        location.assign(address);
      }}
    >
      <label className="labelled">
        The invite link, or the code at its end
        <input
          className="field"
          value={link}
          autoFocus
          required
          onChange={({ target }) => setLink(target.value)}
        />
      </label>
      <button className="btn primary">Go to the table</button>
    </form>
  );
}
