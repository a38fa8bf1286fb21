import { isConscious, type Figure } from '@stakeout/rules/section9';
import { Cpu } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../shell/words.ts';

/** Agents are solid discs, NPCs outlined diamonds and devices squares. What the players cannot see is dashed. */
export function Badge({ figure }: { figure: Figure }): ReactNode {
  const { kind, name, hidden, phantom } = figure;
  const [first] = new Intl.Segmenter().segment(name);
  return (
    <svg
      aria-hidden
      viewBox="-23 -23 46 46"
      className={classes(
        'badge-shape',
        kind,
        (hidden || phantom) && 'unseen',
        !isConscious(figure) && 'down',
      )}
    >
      {kind === 'agent' && <circle r={19} />}
      {kind === 'npc' && <path d="M0-22L22 0 0 22-22 0z" />}
      {kind === 'device' && <rect x={-16} y={-16} width={32} height={32} rx={5} />}
      {kind === 'device' ? (
        <Cpu x={-10} y={-10} size={20} />
      ) : (
        <text y={7.5}>{/\d+$/.exec(name)?.[0] ?? first?.segment.toUpperCase()}</text>
      )}
    </svg>
  );
}
