import type { SeenLine } from '@stakeout/protocol';
import { sum } from '@stakeout/rules/core';
import { findModel, type DepartmentEvent, type ModelId, type Who } from '@stakeout/rules/department';
import { CM, lengthOf, type Path } from '@stakeout/rules/geometry';
import { useEffect, useState } from 'react';
import { useTable } from '../shell/table/table.ts';
import { reducedMotion } from '../shell/ui/motion.ts';
import type { MissionView } from './mission.ts';

export type LogLine = SeenLine<DepartmentEvent>;

export interface Walk {
  readonly line: string;
  readonly model: ModelId;
  readonly path: Path;
  readonly ms: number;
  /** By `performance.now()`, for one that began before the server answered. */
  readonly since?: number;
}

/** This person's own move, begun on the strength of its plan. */
interface HeadStart {
  readonly walk: Walk & { readonly since: number };
  /** The newest line when it was sent. */
  readonly after: string | undefined;
  readonly isAnswered: boolean;
}

export interface Playback {
  /** Held at the view from before the lines being played, so that the board does not give away their result. */
  readonly view: MissionView;
  readonly lines: readonly LogLine[];
  /** The moves played since that view. The last may be under way. */
  readonly walks: readonly Walk[];
  readonly suspectsActing: boolean;
  /** The suspect whose activation is being shown. */
  readonly spotlight: ModelId | undefined;
  readonly skip: () => void;
  /** Starts a walk now. Once `answer` comes, only what the server logged is shown. */
  readonly setOff: (model: ModelId, path: Path, answer: Promise<unknown>) => void;
}

const NPC_MS = 500;
const ROLL_MS = 200;
/** A crowded phase, or several rounds of travel, is sped up to fit. */
const LONGEST_MS = 4000;

function msFor(path: Path): number {
  return Math.min(600, (60 * lengthOf(path)) / CM);
}

function walkOf({ id, event }: LogLine): Walk[] {
  return event.type === 'moved'
    ? [
        {
          line: id,
          model: event.who.id,
          path: event.path,
          ms: msFor(event.path),
        },
      ]
    : [];
}

/** The server's walk carries on from where the head start has got to, at the same speed. */
function carriedOn(early: Walk, { path }: Walk): Walk {
  return { ...early, path, ms: (early.ms * lengthOf(path)) / lengthOf(early.path) };
}

/** How long a line stays the newest. */
function dwell(line: LogLine): number {
  if (line.event.type === 'activation') return NPC_MS;
  if (line.event.type === 'roll')
    return line.event.purpose === 'attack' || line.event.purpose === 'defense' ? ROLL_MS : 0;
  return walkOf(line)[0]?.ms ?? 0;
}

/** The server resolves everything at once; this lets the lines out one at a time. */
export function usePlayback(live: MissionView): Playback {
  const { snapshot, connection } = useTable();
  const log = snapshot.log as readonly LogLine[];
  const caughtUp = { view: live, connection, settled: log.at(-1)?.id, played: 0 };
  const [state, setState] = useState(caughtUp);
  const fresh = log.slice(log.findLastIndex(({ id }) => id === state.settled) + 1);
  const current = fresh.findIndex((line, index) => index >= state.played && dwell(line) > 0);
  const isPlaying =
    current >= 0 && state.connection === connection && !reducedMotion.matches && !document.hidden;
  if (
    !isPlaying &&
    (state.view !== live || state.settled !== caughtUp.settled || state.connection !== connection)
  )
    setState(caughtUp);

  const [head, setHead] = useState<HeadStart>();
  const confirming =
    head &&
    log
      .slice(log.findLastIndex(({ id }) => id === head.after) + 1)
      .find(({ event }) => event.type === 'moved' && event.who.id === head.walk.model);

  // A later move of the same model must not pass for this one.
  if (head?.isAnswered && !(isPlaying && confirming)) setHead(undefined);

  const pace = Math.min(1, LONGEST_MS / sum(fresh.map(dwell)));
  const line = isPlaying ? fresh[current] : undefined;
  const since = line === confirming ? head?.walk.since : undefined;
  useEffect(() => {
    const spent = since === undefined ? 0 : performance.now() - since;
    const timer =
      line &&
      setTimeout(
        () => setState((before) => ({ ...before, played: current + 1 })),
        dwell(line) * pace - spent,
      );
    return () => clearTimeout(timer);
  }, [line, current, pace, since]);
  // A mission can send a suspect into action without a table.
  const isNpcs = (event: DepartmentEvent | undefined): event is DepartmentEvent & { who: Who } =>
    event?.type === 'activation' ||
    (event?.type === 'action' && findModel(live.board, event.who.id)?.side === 'suspect');

  const shown = isPlaying ? fresh.slice(0, current + 1) : [];
  const opener = shown
    .map(({ event }) => event)
    .findLast((event) => event.type === 'activation' || event.type === 'action');
  const walks = shown
    .flatMap(walkOf)
    .map((walk) =>
      head && walk.line === confirming?.id ? carriedOn(head.walk, walk) : { ...walk, ms: walk.ms * pace },
    );
  const isAhead = head && (confirming ? isPlaying && fresh.indexOf(confirming) > current : !head.isAnswered);
  return {
    view: isPlaying ? state.view : live,
    lines: isPlaying ? log.slice(0, log.length - fresh.length + shown.length) : log,
    walks: isAhead ? [...walks, head.walk] : walks,
    suspectsActing: isPlaying && fresh.some(({ event }) => isNpcs(event)),
    spotlight: isNpcs(opener) ? opener.who.id : undefined,
    skip: () => setState(caughtUp),
    setOff(model, path, answer) {
      if (lengthOf(path) === 0) return;
      const now = performance.now();
      const walk = {
        line: `own ${now}`,
        model,
        path,
        ms: reducedMotion.matches ? 0 : msFor(path),
        since: now,
      };
      setHead({ walk, after: caughtUp.settled, isAnswered: false });
      void answer.then(() => setHead((last) => (last?.walk === walk ? { ...last, isAnswered: true } : last)));
    },
  };
}
