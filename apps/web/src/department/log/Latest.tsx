import { EVIDENCE, missionOf, type Board, type DepartmentEvent } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { plural } from '../../shell/ui/words.ts';
import type { LogLine } from '../playback.ts';

const MOST_LINES = 2;

function gist(event: DepartmentEvent): string | false {
  switch (event.type) {
    case 'action':
      return `${event.who.name} ${event.text}`;
    case 'activation':
      return `${event.who.name} ${event.text}.`;
    case 'outcome':
    case 'table-roll':
      return event.text;
    case 'roll':
      return (
        event.result !== '' &&
        `${event.who.name}: ${event.label}, ${plural(event.goals, 'goal')}: ${event.result}.`
      );
    case 'damage':
      return `${event.who.name} has ${event.vitality} Vitality left.`;
    case 'evidence':
      return `+${event.points} ${EVIDENCE[event.kind]} evidence.`;
    case 'iap':
      return `+${event.points} IAP for ${event.who.name}.`;
    case 'heading':
    case 'moved':
      return false;
  }
}

/** On a narrow screen the sidebars are out of sight, so the objective and the last news are repeated under the board. */
export function Latest({ board, lines }: { board: Board; lines: readonly LogLine[] }): ReactNode {
  const objective = missionOf(board)
    .objectives(board)
    .find(({ status }) => status === 'open');
  const [clock] = missionOf(board).gauges?.(board) ?? [];
  const aim = [objective?.text, objective?.progress, clock && `${clock.label}: ${clock.value}`];
  const text = lines
    .map(({ event }) => gist(event))
    .filter(Boolean)
    .slice(-MOST_LINES)
    .join(' ');
  return (
    <p
      className="latest-news small"
      aria-hidden
      data-objective={aim.filter(Boolean).join(' · ')}
      data-news={text}
    />
  );
}
