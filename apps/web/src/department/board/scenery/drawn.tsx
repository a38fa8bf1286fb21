import type { Drawn, Terrain } from '@stakeout/rules/department';
import { CM, type Segment } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { usePicture } from '../../../shell/pictures/pictures.ts';
import { gridPath, LIGHTS } from './drawing.tsx';

/** The grid shows until the picture comes. The picture is dimmed, so that tokens and paths stand out on any. */
export function DrawnGround({ terrain }: { terrain: Terrain }): ReactNode {
  const url = usePicture(terrain.drawn?.picture);
  const board = { x: 0, y: 0, width: terrain.width / CM, height: terrain.height / CM };
  return (
    <>
      <rect {...board} fill="#192132" />
      <path d={gridPath(board, 2)} stroke="#222c43" strokeWidth={0.07} />
      <path d={gridPath(board, 10)} stroke="#2b3854" strokeWidth={0.1} />
      {url && <image {...board} href={url} preserveAspectRatio="none" opacity={0.75} />}
    </>
  );
}

function linesPath(lines: readonly Segment[]): string {
  return lines.map(({ a, b }) => `M${a.x / CM} ${a.y / CM}L${b.x / CM} ${b.y / CM}`).join('');
}

/** A dark casing keeps them clear on a pale picture. */
export function drawLines({ walls, windows }: Drawn, doors: readonly Segment[]): ReactNode {
  return (
    <g fill="none" strokeLinecap="round">
      <path d={linesPath([...walls, ...windows])} stroke="#05080e" strokeOpacity={0.8} strokeWidth={0.46} />
      <path
        d={linesPath(doors)}
        stroke="#05080e"
        strokeOpacity={0.8}
        strokeWidth={0.8}
        strokeLinecap="butt"
      />
      <path d={linesPath(walls)} stroke="#a9bbdd" strokeWidth={0.2} />
      <path d={linesPath(windows)} stroke={LIGHTS.cyan} strokeWidth={0.18} strokeDasharray=".35 .35" />
    </g>
  );
}
