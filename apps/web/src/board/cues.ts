import type { ChatEvent } from '@stakeout/engine/table';
import type { SeenLine } from '@stakeout/protocol';
import { useEffect, useEffectEvent, useRef } from 'react';
import { recall } from '../shell/seating/memory.ts';
import { useTable } from '../shell/table/table.ts';
import { reducedMotion } from '../shell/ui/motion.ts';
import { playSound } from '../shell/ui/sound.ts';
import { drawCue, type Cue } from './flashes.ts';

const BEAT_MS = 180;
/** Of a long run that arrives at once, only the end is played. */
const MOST_BEATS = 6;

/** One after another, but neighbours of a kind together, as when a grenade hits several. */
function play(cues: readonly Cue[]): void {
  if (document.hidden) return;
  const beats: [Cue, ...Cue[]][] = [];
  for (const cue of cues) {
    const last = beats.at(-1);
    if (last?.[0].kind === cue.kind) last.push(cue);
    else beats.push([cue]);
  }
  for (const [index, beat] of beats.slice(-MOST_BEATS).entries())
    setTimeout(() => {
      if (recall('effects') === 'on') playSound(beat[0].kind);
      if (!reducedMotion.matches) beat.forEach(drawCue);
    }, index * BEAT_MS);
}

/** Plays each change of `value`. What is there on opening the table, or after a lost connection, is history. */
function useChanges<Value>(value: Value, cuesSince: (before: Value) => readonly Cue[]): void {
  const { connection } = useTable();
  const seen = useRef({ value, connection });
  const onChange = useEffectEvent((before: Value) => play(cuesSince(before)));
  useEffect(() => {
    const before = seen.current;
    seen.current = { value, connection };
    if (before.value !== value && before.connection === connection) onChange(before.value);
  }, [value, connection]);
}

export function useLineCues<Event>(
  lines: readonly SeenLine<Event>[],
  cuesOf: (line: SeenLine<Event>) => readonly Cue[],
): void {
  useChanges(lines.at(-1)?.id, (newest) => {
    const known = lines.findLastIndex(({ id }) => id === newest);
    // A replay can go backwards.
    return known < 0 && newest !== undefined ? [] : lines.slice(known + 1).flatMap(cuesOf);
  });
}

export function useChatCues(): void {
  useLineCues(useTable().snapshot.chat as readonly SeenLine<ChatEvent>[], ({ event }) =>
    event.type === 'dice' ? [{ kind: 'dice' }] : [],
  );
}

/** `known` holds a word for what the viewer knows of each figure in plain sight. A new one, or a new word, is a reveal. */
export function useRevealCues(known: ReadonlyMap<string, string>): void {
  useChanges(known, (before) =>
    [...known].flatMap(([id, word]) =>
      before.get(id) === word ? [] : [{ kind: 'reveal', to: id } as const],
    ),
  );
}
