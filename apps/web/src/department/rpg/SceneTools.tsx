import type { BriefingState } from '@stakeout/engine/department';
import { keysOf } from '@stakeout/rules/core';
import { SETTINGS } from '@stakeout/rules/department';
import { Clapperboard, Dices, Map as MapIcon, Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SESSION_LIMITS } from '../../catalog.baked.tsx';
import { Text } from '../../shell/ui/fields.tsx';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { LibraryButton } from '../maps/LibraryButton.tsx';
import { SceneBoards } from '../maps/SceneBoards.tsx';
import { useCrew } from '../mission.ts';
import { useSendAndClose } from './session.ts';

/** Where the GM can take the story next. */
export function SceneTools({ briefing }: { briefing: BriefingState }): ReactNode {
  const { command, busy } = useCrew();
  return (
    <nav className="row wrap scene-tools" aria-label="Scene">
      <Sheet
        title="New scene"
        className="btn"
        label={
          <>
            <Clapperboard size={16} />
            New scene
          </>
        }
      >
        <NewScene />
      </Sheet>
      <button className="btn" disabled={busy} onClick={() => command({ type: 'start-fight' })}>
        <Swords size={16} />
        Start a fight
      </button>
      <Sheet
        title="Lay out a board"
        className="btn"
        label={
          <>
            <MapIcon size={16} />
            Lay out a board
          </>
        }
      >
        <p className="muted">
          The officers deploy, and you place your cast. Streets and clubs are newly generated.
        </p>
        <div className="row wrap">
          {keysOf(SETTINGS).map((setting) => (
            <button
              key={setting}
              className="btn"
              disabled={busy}
              onClick={() => command({ type: 'lay-board', setting })}
            >
              {SETTINGS[setting]}
            </button>
          ))}
          <button className="btn" disabled={busy} onClick={() => command({ type: 'lay-board' })}>
            <Dices size={16} />
            Roll for it
          </button>
        </div>
        <SceneBoards briefing={briefing} />
      </Sheet>
      <LibraryButton briefing={briefing} />
      <button
        className="btn push"
        disabled={busy}
        title="Wounds, IAP and your cast are kept"
        onClick={() => command({ type: 'close-story' })}
      >
        Change officers or kit
      </button>
    </nav>
  );
}

function NewScene(): ReactNode {
  const send = useSendAndClose();
  const [title, setTitle] = useState('');
  return (
    <form
      className="stack g16"
      onSubmit={(event) => {
        event.preventDefault();
        send({ type: 'new-scene', title });
      }}
    >
      <Text label="Where" value={title} maxLength={SESSION_LIMITS.title} onChange={setTitle} />
      <p className="small muted">Everyone’s Fate comes back. Wounds stay until you heal them.</p>
      <button className="btn primary">Set the scene</button>
    </form>
  );
}
