import { patched, type Scene } from '@stakeout/engine/table';
import type { Replay } from '@stakeout/protocol';
import { must } from '@stakeout/rules/core';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useHotkeys } from '../ui/hotkeys.ts';
import { Warning } from '../ui/Notice.tsx';
import { TableContext, useTable, type Table } from '../table/table.ts';

const FRAME_MS = 1200;

function scenesOf({ frames }: Replay): Scene[] {
  let scene = {} as Scene;
  return frames.map(({ patch }) => (scene = patched(scene, patch)));
}

/** The game's own screen, fed from the past. */
export function ReplayScreen({ replay, onClose }: { replay: Replay; onClose: () => void }): ReactNode {
  const table = useTable();
  const scenes = useMemo(() => scenesOf(replay), [replay]);
  // A jump counts as a new connection, so that only a step forward is animated.
  const [{ index, jumps }, setPlace] = useState({ index: 0, jumps: 0 });
  const [isPlaying, setPlaying] = useState(false);
  const [refusedAt, setRefusedAt] = useState<number>();
  const refuse = (): false => {
    setRefusedAt(index);
    return false;
  };
  useHotkeys({ escape: onClose });
  const last = scenes.length - 1;
  const goTo = (next: number): void => setPlace({ index: next, jumps: jumps + (next === index + 1 ? 0 : 1) });
  if (isPlaying && index === last) setPlaying(false);
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setPlace({ index: index + 1, jumps }), FRAME_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, index, jumps]);

  const feeds = useMemo(() => {
    const shown = replay.frames.slice(0, index + 1);
    return { log: shown.flatMap(({ log }) => log), chat: shown.flatMap(({ chat }) => chat) };
  }, [replay, index]);
  const { seats, ...running } = must(
    replay.frames.findLast(({ people }, place) => people && place <= index)?.people,
  );
  const past: Table = {
    ...table,
    snapshot: {
      ...table.snapshot,
      seats,
      table: { ...table.snapshot.table, ...running },
      ...must(scenes[index]),
      ...feeds,
    },
    connection: jumps,
    // Whoever watches runs nobody and rules on nothing, though the scene may hold the GM's secrets.
    me: { ...table.me, id: '', role: 'spectator', isHost: false },
    leads: false,
    busy: true,
    send: () => Promise.resolve(refuse()),
    command: refuse,
    viewAs: undefined,
    pointer: undefined,
    loadEarlier: () => Promise.resolve(0),
    openReplay: undefined,
  };
  return (
    <div className="replay">
      <TableContext value={past}>
        <table.game.Screen />
      </TableContext>
      {refusedAt === index && (
        <div className="toasts">
          <Warning>This is a replay, so nothing in it can be changed.</Warning>
        </div>
      )}
      <section className="scrubber row g12" aria-label="Replay">
        <b className="clip" title={replay.title}>
          {replay.title}
          {replay.role === 'gm' && <span className="gm"> · with its secrets</span>}
        </b>
        <button
          className="icon-btn"
          aria-label="Step back"
          disabled={index === 0}
          onClick={() => goTo(index - 1)}
        >
          <ChevronLeft size={18} />
        </button>
        <button
          className="icon-btn"
          aria-label={isPlaying ? 'Stop' : 'Play'}
          disabled={index === last}
          onClick={() => setPlaying(!isPlaying)}
        >
          {isPlaying ? <Pause size={18} /> : <Play size={18} />}
        </button>
        <button
          className="icon-btn"
          aria-label="Step forward"
          disabled={index === last}
          onClick={() => goTo(index + 1)}
        >
          <ChevronRight size={18} />
        </button>
        <input
          type="range"
          className="grow"
          aria-label="Moment"
          min={0}
          max={last}
          value={index}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <span className="small muted nowrap">
          {index + 1} of {last + 1}
        </span>
        <button className="btn primary" autoFocus onClick={onClose}>
          Back to the table
        </button>
      </section>
    </div>
  );
}
