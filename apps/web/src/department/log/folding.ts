import { isGmOnly } from '@stakeout/engine/table';
import { unnumbered } from '../looks.ts';
import type { LogLine } from '../playback.ts';

/** Fewer than this are worth reading one by one. */
const THRONG = 3;

/** What someone numbered does, if all that follows from it is a move. */
function routineAt(lines: readonly LogLine[], index: number): string | undefined {
  const [line, then, next] = lines.slice(index, index + 3);
  if (line?.event.type !== 'action' || isGmOnly(line) || then?.event.type !== 'moved') return undefined;
  const { who, text } = line.event;
  const isAll = next === undefined || ['action', 'activation', 'heading'].includes(next.event.type);
  return isAll && unnumbered(who) !== who.name ? `${unnumbered(who)} ${text}` : undefined;
}

/** A run of rioters or drones who all do the same becomes one line, which keeps the first one's id. */
export function folded(lines: readonly LogLine[]): LogLine[] {
  const shown: LogLine[] = [];
  let resumeAt = 0;
  for (const [index, line] of lines.entries()) {
    if (index < resumeAt) continue;
    const routine = routineAt(lines, index);
    let count = 1;
    while (routine !== undefined && routineAt(lines, index + 2 * count) === routine) count += 1;
    const { event } = line;
    if (count < THRONG || event.type !== 'action') shown.push(line);
    else {
      const who = { ...event.who, name: `${unnumbered(event.who)} × ${count}:` };
      shown.push({ ...line, event: { ...event, who, text: `each ${event.text}` } });
      resumeAt = index + 2 * count;
    }
  }
  return shown;
}
