import { allModels, WEAPONS, type DepartmentEvent, type RollEvent } from '@stakeout/rules/department';
import { useMemo } from 'react';
import { useChatCues, useLineCues, useRevealCues } from '../board/cues.ts';
import type { Cue } from '../board/flashes.ts';
import { useTable } from '../shell/table/table.ts';
import type { LogLine, Playback } from './playback.ts';

function diceIn({ type }: DepartmentEvent): Cue[] {
  return type === 'roll' || type === 'table-roll' || type === 'activation' ? [{ kind: 'dice' }] : [];
}

/** An attack's roll bears its weapon's name, and its target's defense is the next line. */
function attackCue({ who, label }: RollEvent, next: DepartmentEvent | undefined): Cue {
  const isShot = Object.values(WEAPONS).some(({ name, kind }) => name === label && kind === 'ranged');
  const to = next?.type === 'roll' && next.purpose === 'defense' ? next.who.id : undefined;
  return { kind: isShot ? 'shot' : 'blow', from: who.id, to };
}

/** These keep time with the playback. */
export function useBoardCues({ lines, view: { board } }: Pick<Playback, 'lines' | 'view'>): void {
  const log = useTable().snapshot.log as readonly LogLine[];
  useLineCues(lines, ({ id, event }) => {
    const isStruck = event.type === 'roll' && event.purpose === 'defense' && event.result === 'hit';
    if (isStruck || event.type === 'damage') return [{ kind: 'hit', to: event.who.id }];
    if (event.type !== 'roll' || event.purpose !== 'attack') return diceIn(event);
    return [attackCue(event, log[log.findIndex((line) => line.id === id) + 1]?.event)];
  });
  useRevealCues(
    useMemo(() => {
      const inSight = allModels(board).filter(({ hidden }) => !hidden);
      return new Map(inSight.map((model) => [model.id, model.side === 'suspect' ? model.humanity : '']));
    }, [board]),
  );
}

/** A board plays the log's dice itself. */
export function useDiceCues(hasBoard: boolean): void {
  useChatCues();
  useLineCues(useTable().snapshot.log as readonly LogLine[], ({ event }) => (hasBoard ? [] : diceIn(event)));
}
