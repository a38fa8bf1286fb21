import { EVIDENCE, type DepartmentEvent } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { plural } from '../../shell/ui/words.ts';
import type { LogLine } from '../playback.ts';

const MOST_LINES = 3;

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
      return event.result !== '' && `${event.label}, ${plural(event.goals, 'goal')}: ${event.result}.`;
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

/** On a narrow screen the log is out of sight, so its last few lines are repeated under the board. */
export function Latest({ lines }: { lines: readonly LogLine[] }): ReactNode {
  const text = lines
    .map(({ event }) => gist(event))
    .filter(Boolean)
    .slice(-MOST_LINES)
    .join(' ');
  return (
    <p className="latest-news small" aria-hidden>
      {text}
    </p>
  );
}
