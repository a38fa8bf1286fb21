import type { SeenLine } from '@stakeout/protocol';
import type { Section9Event, World } from '@stakeout/rules/section9';
import { useMemo } from 'react';
import { useChatCues, useLineCues, useRevealCues } from '../board/cues.ts';
import type { Cue } from '../board/flashes.ts';
import { useTable } from '../shell/table/table.ts';

function cuesOf({ event }: SeenLine<Section9Event>): Cue[] {
  if (event.type === 'action' && event.attack) return [{ kind: event.attack, ...event.aim }];
  if (event.type === 'outcome' && event.struck) return [{ kind: 'hit', to: event.struck }];
  return event.type === 'roll' ? [{ kind: 'dice' }] : [];
}

/** It draws nothing itself, and is there only while there is a world, so that the first figures are no reveal. */
export function Cues({ world: { figures } }: { world: World }): null {
  useChatCues();
  useLineCues(useTable().snapshot.log as readonly SeenLine<Section9Event>[], cuesOf);
  useRevealCues(
    useMemo(
      () => new Map(Object.values(figures).flatMap(({ id, hidden }) => (hidden ? [] : [[id, '']]))),
      [figures],
    ),
  );
  return null;
}
