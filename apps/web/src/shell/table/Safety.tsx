import type { Safety } from '@stakeout/engine/table';
import { keysOf } from '@stakeout/rules/core';
import { Hand, Pause, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BOUNDARIES, LONGEST_BOUNDARY } from '../../catalog.baked.tsx';
import { Text } from '../ui/fields.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useTable } from './table.ts';

type Kind = Safety['boundaries'][number]['kind'];

const MEANINGS: Readonly<Record<Kind, string>> = {
  line: 'Left out of the story altogether.',
  veil: 'May happen, but is not described.',
};

export function PauseButton(): ReactNode {
  const { send } = useTable();
  return (
    <button
      className="icon-btn"
      aria-label="Pause the game"
      title="Pause the game. Nobody is told who did."
      onClick={() => void send({ type: 'set-pause', paused: true })}
    >
      <Pause size={16} />
    </button>
  );
}

export function LinesAndVeilsButton(): ReactNode {
  const { boundaries } = useTable().snapshot.table.safety;
  return (
    <Sheet
      title="Lines and Veils"
      className="btn"
      label={
        <>
          <Hand size={16} />
          Lines and Veils{boundaries.length > 0 && ` (${boundaries.length})`}
        </>
      }
    >
      <LinesAndVeils />
    </Sheet>
  );
}

function LinesAndVeils(): ReactNode {
  const { snapshot, leads, send } = useTable();
  const [draft, setDraft] = useState('');
  return (
    <>
      <p className="muted">
        Name anything that you would rather this table avoided. It is listed unsigned: neither the GM nor the
        server’s records say who asked.
      </p>
      {keysOf(BOUNDARIES).map((kind) => {
        const listed = snapshot.table.safety.boundaries.filter((each) => each.kind === kind);
        return (
          <section key={kind} className="stack g4" aria-label={`${BOUNDARIES[kind]}s`}>
            <h3 className="label">{BOUNDARIES[kind]}s</h3>
            <p className="small muted">
              {MEANINGS[kind]} {listed.length === 0 && 'None yet.'}
            </p>
            {listed.map(({ text }) => (
              <div key={text} className="row">
                <span className="grow wraps">{text}</span>
                {leads && (
                  <button
                    className="icon-btn"
                    aria-label={`Remove ${text}`}
                    onClick={() => void send({ type: 'remove-boundary', kind, text })}
                  >
                    <X size={14} />
                  </button>
                )}
              </div>
            ))}
          </section>
        );
      })}
      <Text label="Subject" value={draft} maxLength={LONGEST_BOUNDARY} onChange={setDraft} />
      <div className="row">
        {keysOf(BOUNDARIES).map((kind) => (
          <button
            key={kind}
            className="btn grow"
            disabled={draft.trim() === ''}
            onClick={() =>
              void send({ type: 'add-boundary', kind, text: draft }).then((added) => added && setDraft(''))
            }
          >
            Add as a {BOUNDARIES[kind]}
          </button>
        ))}
      </div>
    </>
  );
}

/** It is no dialog, so that the chat stays within reach. */
export function PauseBanner(): ReactNode {
  const { snapshot, send } = useTable();
  if (!snapshot.table.safety.paused) return null;
  return (
    <div className="banner paused row wrap g12" role="alert">
      <Pause size={24} className="accent" />
      <span className="grow">
        <b className="block">The game is paused.</b>
        <span className="small muted">Nobody has to say who asked, or why. The chat is open.</span>
      </span>
      <LinesAndVeilsButton />
      <button className="btn" onClick={() => void send({ type: 'set-pause', paused: false })}>
        <Play size={14} />
        Carry on
      </button>
    </div>
  );
}
