import { isConscious, isDrone, isParked, type Figure } from '@stakeout/rules/section9';
import { Bomb, Bug, Cpu, Crosshair, Ear, Radar, TriangleAlert, Video, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TokenLikeness } from '../../shell/pictures/Likeness.tsx';
import { classes } from '../../shell/ui/words.ts';

const DEVICE_ICONS: Readonly<Record<string, LucideIcon>> = {
  'auto-turret': Crosshair,
  'remote-charge': Bomb,
  'trip-mine': TriangleAlert,
  'covert-transmitter': Ear,
  'video-transmitter': Video,
  'proximity-sensor': Radar,
};

const VEHICLE_GLYPHS: Readonly<Record<string, string>> = {
  'battle-suit': 'M-3-13h6v4h-6zM-6-7H6l-2 10h-8zM-7-6l-4 2v9M7-6l4 2v9M-3 3l-2 10M3 3l2 10',
  fuchikoma: 'M0-10a5 5 0 1 0 .1 0zM-4 2h8v9h-8zM-5-3l-6-4-3 6M5-3l6-4 3 6M-4 4l-7-1-2 8M4 4l7-1 2 8',
  'spider-tank': 'M-6-6H6V9H-6zM-3-6v-8M3-6v-8M-6-2l-5-4-4 6M6-2l5-4 4 6M-6 5l-6-1-1 8M6 5l6-1 1 8',
};

/** Agents are solid discs, NPCs outlined diamonds, vehicles hexagons and devices squares. What the players cannot see is dashed. */
export function Badge({ figure }: { figure: Figure }): ReactNode {
  const { kind, name, hidden, phantom, arms, kit } = figure;
  const [first] = new Intl.Segmenter().segment(name);
  const glyph = VEHICLE_GLYPHS[arms.chassis ?? ''];
  const Icon = isDrone(figure) ? Bug : (DEVICE_ICONS[arms.placed?.item ?? kit.placed?.item ?? ''] ?? Cpu);
  const look = isParked(figure)
    ? 'device'
    : arms.side === 'foes'
      ? 'npc'
      : arms.side === 'agents'
        ? 'friendly'
        : kind;
  return (
    <svg
      aria-hidden
      viewBox="-23 -23 46 46"
      className={classes(
        'badge-shape',
        look,
        (hidden || phantom) && 'unseen',
        kit.camouflage === 'on' && 'faded',
        !isConscious(figure) && 'down',
      )}
    >
      {kind === 'agent' && <circle r={19} />}
      {kind === 'npc' && <path d={glyph ? 'M-12-21h24L24 0 12 21h-24L-24 0z' : 'M0-22L22 0 0 22-22 0z'} />}
      {kind === 'device' && <rect x={-16} y={-16} width={32} height={32} rx={5} />}
      <TokenLikeness of={figure.id} radius={kind === 'agent' ? 17 : 14.5}>
        {kind === 'device' ? (
          <Icon x={-10} y={-10} size={20} />
        ) : glyph ? (
          <path d={glyph} fill="none" strokeLinecap="round" />
        ) : (
          <text y={7.5}>{/\d+$/.exec(name)?.[0] ?? first?.segment.toUpperCase()}</text>
        )}
      </TokenLikeness>
    </svg>
  );
}
