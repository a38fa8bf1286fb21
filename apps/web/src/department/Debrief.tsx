import { must, sum } from '@stakeout/rules/core';
import {
  FINALES,
  isApprehended,
  isWon,
  kindOf,
  missionOf,
  officers,
  suspects,
  totalOf,
  type Board,
  type Ending,
  type Suspect,
} from '@stakeout/rules/department';
import { Check, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Card } from '../shell/ui/Card.tsx';
import { useTable } from '../shell/table/table.ts';
import { Term } from '../shell/ui/Term.tsx';
import { plural } from '../shell/ui/words.ts';
import { Named } from './Explained.tsx';
import { GLOSSARY } from './glossary.ts';
import { alike, EVIDENCE_ICONS, nameOfGroup, statusOf } from './looks.ts';
import { useCrew, useRecords, type MissionView } from './mission.ts';
import { Gauges } from './panels/Gauges.tsx';
import { Result, ResultCard } from './teams/Result.tsx';

const ENDINGS: Readonly<Record<Ending, string>> = {
  completed: 'There is no more to do here.',
  withdrew: 'The team pulled out.',
  'all-down': 'Every officer is down.',
};

function verdict(board: Board): string {
  if (isWon(board)) return 'Mission accomplished';
  const isFinale = FINALES.includes(missionOf(board));
  return board.ending === 'completed' && !isFinale ? 'Loose ends' : 'Mission failed';
}

function outcomeOf(suspect: Suspect): string | undefined {
  if (suspect.condition !== 'standing') return statusOf(suspect)?.text;
  if (suspect.wanted) return 'At large';
  if (suspect.lead === 'open') return 'Never heard';
  return suspect.lead === 'followed' ? 'Heard, and free to go' : 'Free to go';
}

function humanityOf({ humanity, memoryWiped }: Suspect): string {
  if (humanity === 'fabricant') return memoryWiped ? 'Fabricant, memory destroyed' : 'Fabricant';
  return humanity === 'unknown' ? 'Classified' : 'Human';
}

function rowsOf(cast: readonly Suspect[]): { name: string; outcome?: string; humanity: string }[] {
  return alike(cast, (suspect) => [outcomeOf(suspect), humanityOf(suspect)]).map((group) => ({
    name: nameOfGroup(group),
    outcome: outcomeOf(must(group[0])),
    humanity: humanityOf(must(group[0])),
  }));
}

export function DebriefCard({
  view: { board, briefing },
  onOpen,
}: {
  view: MissionView;
  onOpen?: () => void;
}): ReactNode {
  const { leads, me } = useTable();
  const secrets = board.declassified
    ? 'Every secret is now on the table.'
    : 'The GM is holding the secrets back.';
  const next = briefing.file ? 'The host files the report.' : 'The host can start another mission.';
  const { command } = useCrew();
  if (board.match) return <ResultCard board={board} onOpen={onOpen} />;
  return (
    <Card title={verdict(board)} detail={leads ? secrets : `${secrets} ${next}`}>
      {onOpen && (
        <button className="btn" onClick={onOpen}>
          Read the debrief
        </button>
      )}
      {me.role === 'gm' && !board.declassified && (
        <button className="btn" onClick={() => command({ type: 'declassify' })}>
          Declassify
        </button>
      )}
      {leads && (
        <button
          className="btn primary"
          onClick={() => command({ type: briefing.file ? 'file-report' : 'new-mission' })}
        >
          {briefing.file ? 'File the report' : 'Play another mission'}
        </button>
      )}
    </Card>
  );
}

export function Debrief({ view: { board }, onClose }: { view: MissionView; onClose: () => void }): ReactNode {
  const mission = missionOf(board);
  const recordFor = useRecords();
  // On a phone it takes the board's place, at the top of the page.
  useEffect(() => void scrollTo(0, 0), []);
  if (board.match) return <Result board={board} onClose={onClose} />;
  const secrets = (board.declassified && mission.secrets?.(board)) || [];
  const [team, cast] = [officers(board), suspects(board)];
  return (
    <div className="debrief-scrim">
      <section className="debrief stack g16" aria-label="Debrief">
        <header className="row top">
          <div className="grow">
            <div className="label">Debrief · {kindOf(mission)}</div>
            <h2>{mission.title}</h2>
            <p>
              {board.ending && ENDINGS[board.ending]} {plural(board.round, 'round')},{' '}
              {plural(cast.filter(isApprehended).length, 'arrest')}, {sum(team.map(({ iap }) => iap))} IAP.
            </p>
          </div>
          <span className={isWon(board) ? 'stamp won' : 'stamp'}>{verdict(board)}</span>
        </header>
        <ul className="stack g4">
          {mission.objectives(board).map(({ text, progress, status }) => (
            <li key={text} className="row">
              {status === 'met' ? (
                <Check size={16} role="img" aria-label="Met" />
              ) : (
                <X size={16} role="img" aria-label="Missed" />
              )}
              <b>{text}</b>
              <span className="push">{progress}</span>
            </li>
          ))}
        </ul>
        {secrets.length > 0 && (
          <section className="stack g4" aria-label="Declassified">
            <h3 className="label">Declassified</h3>
            <Gauges gauges={secrets} />
          </section>
        )}
        {(mission.yields.length > 0 || totalOf(board.evidence) > 0) && (
          <div className="haul">
            {EVIDENCE_ICONS.map(([kind, Icon]) => (
              <div key={kind}>
                <span className="num">{board.evidence[kind]}</span>
                <span className="row g4">
                  <Icon size={14} />
                  <Term of={GLOSSARY[kind]} />
                </span>
              </div>
            ))}
          </div>
        )}
        <table>
          <thead hidden={cast.length === 0}>
            <tr>
              <th>Suspect</th>
              <th>Outcome</th>
              <th>
                <Term of={GLOSSARY.humanity} />
              </th>
            </tr>
          </thead>
          <tbody>
            {rowsOf(cast).map(({ name, outcome, humanity }, row) => (
              <tr key={row}>
                <td>
                  <b>{name}</b>
                </td>
                <td>{outcome && <Named>{outcome}</Named>}</td>
                <td>{humanity.startsWith('Fabricant') ? <b>{humanity}</b> : humanity}</td>
              </tr>
            ))}
          </tbody>
          <thead>
            <tr>
              <th>Officer</th>
              <th>Condition</th>
              <th>
                <Term of={GLOSSARY.iap}>Internal Affairs</Term>
              </th>
            </tr>
          </thead>
          <tbody>
            {team.map(({ id, name, condition, vitality, profile, iap, standIn }) => (
              <tr key={id}>
                <td>
                  <b>
                    {!standIn && recordFor(id)?.firstName} {name}
                  </b>
                </td>
                <td>
                  {condition === 'dead' ? (
                    <Term of={GLOSSARY.takenOut} />
                  ) : condition === 'knocked-out' ? (
                    <Term of={GLOSSARY.knockedOut} />
                  ) : (
                    `Vitality ${vitality} of ${profile.vitality}`
                  )}
                </td>
                <td>{iap > 0 ? `${iap} IAP` : 'Clean'}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <button className="btn" onClick={onClose}>
          Look at the board
        </button>
      </section>
    </div>
  );
}
