import type { BriefingState } from '@stakeout/engine/department';
import type { ReactNode } from 'react';
import { useCrew } from '../mission.ts';
import { shelved, sizeOf } from './atlas.ts';
import { Preview } from './Drawing.tsx';

/** The GM's own boards, each a click from being laid out. */
export function SceneBoards({ briefing: { atlas, rules } }: { briefing: BriefingState }): ReactNode {
  const { command, busy } = useCrew();
  return shelved(atlas).map(([id, map]) => (
    <button
      key={id}
      className="pick mission-card map-choice"
      disabled={busy}
      onClick={() => command({ type: 'lay-board', map: id })}
    >
      <Preview map={map} />
      <span className="stack g4">
        <span className="title">{map.name}</span>
        <span className="small muted">{sizeOf(map, rules)}</span>
      </span>
    </button>
  ));
}
