import {
  MISSION_FILE,
  PLAN_SHELVES,
  planOf,
  readMissionFile,
  STARTER_MISSION_ID,
  writeMissionFile,
  type Draft,
} from '@stakeout/engine/section9/public';
import { Copy, Download, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { downloadJson } from '../../shell/ui/download.ts';
import { LoadButton } from '../../shell/ui/files.tsx';
import { once } from '../../shell/ui/hotkeys.ts';
import { useTable } from '../../shell/table/table.ts';
import { Section } from '../agents/parts.tsx';
import { Removal } from './fields.tsx';
import { freshId, usePrep } from './prep.ts';
import { SHELF_WORDS } from './Shelf.tsx';

export function SaveButton({ draft }: { draft: Draft }): ReactNode {
  const { templates, house } = usePrep();
  const { busy } = useTable();
  const isWanted = useRef(false);
  const [clicks, setClicks] = useState(0);
  // The click leaves a text field, and the file has to wait for that edit to come back.
  useEffect(() => {
    if (!isWanted.current || busy) return;
    isWanted.current = false;
    downloadJson(draft.head.title, writeMissionFile(planOf(draft), templates, house));
  }, [clicks, busy, draft, templates, house]);
  const save = (): void => {
    isWanted.current = true;
    setClicks(clicks + 1);
  };
  return (
    <button type="button" className="btn compact" onClick={save}>
      <Download size={14} />
      Save to a file
    </button>
  );
}

function contentsOf(draft: Draft): string {
  const counts = PLAN_SHELVES.map((shelf) => [draft[shelf].order.length, shelf] as const);
  return counts
    .flatMap(([count, shelf]) =>
      count === 0 ? [] : `${count} ${count === 1 ? SHELF_WORDS[shelf].one : shelf}`,
    )
    .join(' · ');
}

export function Library({ onOpen }: { onOpen: (plan: string) => void }): ReactNode {
  const { plans, bin, drafts, send } = usePrep();
  const create = (): void => {
    const plan = freshId('plan');
    void send({ type: 'prep-new', plan }).then((isDone) => isDone && onOpen(plan));
  };
  return (
    <div className="stack g16">
      <div className="row wrap top">
        <button type="button" className="btn primary" onClick={once(create)}>
          <Plus size={16} />
          New mission
        </button>
        <LoadButton
          label="Load a mission file"
          reader={() => Promise.resolve({ format: MISSION_FILE, read: readMissionFile })}
          onLoad={({ file }) => void send({ type: 'prep-load', plan: freshId('plan'), file })}
        />
        <span className="tag gm push">Only you see any of this</span>
      </div>
      <div className="agent-grid roster">
        {plans.map(({ id, title, briefing }) => {
          const [draft, isStarter] = [drafts[id], id === STARTER_MISSION_ID];
          return (
            draft && (
              <article key={id} className="panel stack" aria-label={title}>
                <div className="row top">
                  <h3 className="grow">{title}</h3>
                  {isStarter && <span className="tag accent">Ready to run</span>}
                </div>
                <p className="grow muted prep-blurb" title={briefing}>
                  {briefing || 'No briefing yet.'}
                </p>
                <p className="small">{contentsOf(draft)}</p>
                <div className="row wrap g4">
                  <button type="button" className="btn compact" onClick={() => onOpen(id)}>
                    {isStarter ? 'Read' : 'Edit'}
                  </button>
                  <button
                    type="button"
                    className="btn compact"
                    onClick={once(() => void send({ type: 'prep-copy', plan: freshId('plan'), from: id }))}
                  >
                    <Copy size={14} />
                    Copy
                  </button>
                  <SaveButton draft={draft} />
                  {!isStarter && (
                    <button
                      type="button"
                      className="btn compact push"
                      onClick={once(() => void send({ type: 'prep-bin', plan: id }))}
                    >
                      <Trash2 size={14} />
                      Delete
                    </button>
                  )}
                </div>
              </article>
            )
          );
        })}
      </div>
      {bin.length > 0 && (
        <Section title="Bin" hint="A deleted mission waits here for as long as the table lasts.">
          {bin.toReversed().map(({ id, title }) => (
            <div key={id} className="panel row wrap" role="group" aria-label={title}>
              <b className="grow">{title}</b>
              <button
                type="button"
                className="btn compact"
                onClick={once(() => void send({ type: 'prep-restore', plan: id }))}
              >
                Restore
              </button>
              <Removal label="Erase" onRemove={() => void send({ type: 'prep-erase', plan: id })} />
            </div>
          ))}
        </Section>
      )}
    </div>
  );
}
