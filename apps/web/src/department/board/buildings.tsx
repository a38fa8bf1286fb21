import { must, range, type Random } from '@stakeout/rules/core';
import type { Building } from '@stakeout/rules/department';
import type { Rect } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { Glow, inCm, Lettering, LIGHTS, oneOf, type Light } from './scenery/drawing.tsx';

/** The south face that shows below each roof. It lies inside the footprint. */
const FACADE = 1.9;
export const NEON: readonly Light[] = ['cyan', 'coral', 'amber', 'mint'];
const METAL = { fill: '#2d3a56', stroke: '#51648a', strokeWidth: 0.08 };

function roof({ x, y, width, height }: Rect, inset: number): Rect {
  return { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - FACADE - 2 * inset };
}

export function drawBuilding({ name, parts: footprint }: Building, random: Random): ReactNode {
  const parts = footprint.map(inCm);
  const main = must(parts[0]);
  const front = must(parts.toSorted((a, b) => b.y + b.height - a.y - a.height)[0]);
  const neon = oneOf(NEON, random);
  // The main part goes last, so that its facade covers a wing's where they share one.
  const layer = (draw: (part: Rect) => ReactNode): ReactNode =>
    parts.toReversed().map((part, index) => <g key={index}>{draw(part)}</g>);
  const top = roof(main, 1);
  const isTall = top.height >= 9;
  return (
    <g key={name}>
      {layer(({ x, y, width, height }) => (
        <path d={`M${x} ${y}h${width}l1.1 1.1v${height}h${-width}l-1.1-1.1z`} fill="#070a12" opacity={0.6} />
      ))}
      {layer((part) => (
        <>
          <rect {...part} fill="#0d1320" stroke="#3a4a6a" strokeWidth={0.1} />
          {drawWindows(part, random)}
        </>
      ))}
      {layer((part) => (
        <rect {...roof(part, 0)} fill="#6479a3" />
      ))}
      {layer((part) => (
        <rect {...roof(part, 0.1)} fill="#303e5c" />
      ))}
      {layer((part) => (
        <rect {...roof(part, 0.5)} fill="#1d273d" />
      ))}
      {isTall && drawRoofKit(top.x + top.width / 2, top.y + 2.2, random)}
      {top.height >= 13 && drawRoofKit(top.x + top.width / 2, top.y + top.height - 2.2, random)}
      {parts
        .slice(1)
        .filter((wing) => wing.height - main.height >= 6)
        .map((wing) =>
          drawRoofKit(
            wing.x + wing.width / 2,
            wing.y === main.y ? wing.y + wing.height - FACADE - 2.9 : wing.y + 2.9,
            random,
          ),
        )}
      <Glow
        at={{ x: front.x + front.width / 2, y: front.y + front.height + 0.2 }}
        light={neon}
        across={front.width / 2}
        down={1.9}
        strength={0.5}
      />
      <rect
        x={front.x + front.width / 4}
        y={front.y + front.height - 0.15}
        width={front.width / 2}
        height={0.22}
        rx={0.1}
        fill={LIGHTS[neon]}
      />
      <Lettering
        at={{ x: top.x + top.width / 2, y: top.y + top.height / 2 + (isTall && top.height < 13 ? 2 : 0) }}
        text={name.toUpperCase()}
        size={1.1}
        maxWidth={top.width}
      />
    </g>
  );
}

function drawWindows({ x, y, width, height }: Rect, random: Random): ReactNode {
  const columns = Math.floor((width - 0.6) / 1.1);
  const left = x + (width - columns * 1.1 + 0.45) / 2;
  const panes = range(0, columns * 2 - 1).map((pane) => ({
    lit: random(1, 5) <= 2,
    path: `M${left + Math.floor(pane / 2) * 1.1} ${y + height - FACADE + 0.35 + (pane % 2) * 0.7}h.65v.4h-.65z`,
  }));
  return [true, false].map((lit) => (
    <path
      key={String(lit)}
      fill={lit ? '#e0a856' : '#27334c'}
      d={panes
        .filter((pane) => pane.lit === lit)
        .map(({ path }) => path)
        .join('')}
    />
  ));
}

function drawRoofKit(x: number, y: number, random: Random): ReactNode {
  const kits = [
    <g key="vents" {...METAL}>
      <rect x={-1.55} y={-0.6} width={3.6} height={1.8} fill="#141c2d" stroke="none" />
      <rect x={-1.8} y={-0.9} width={3.6} height={1.8} rx={0.15} />
      {[-0.85, 0.85].map((cx) => (
        <g key={cx}>
          <circle cx={cx} r={0.62} fill="#172034" />
          <path d={`M${cx - 0.4} -.4l.8.8m0-.8l-.8.8`} />
        </g>
      ))}
    </g>,
    <g key="tank" {...METAL}>
      <circle cx={0.3} cy={0.4} r={1.7} fill="#141c2d" stroke="none" />
      <circle r={1.7} />
      <path d="M-1.7 0h3.4M0-1.7v3.4M-1.2-1.2l2.4 2.4m0-2.4l-2.4 2.4" opacity={0.7} />
    </g>,
    <g key="skylight" {...METAL}>
      {range(0, 5).map((pane) => (
        <rect
          key={pane}
          x={-2.05 + (pane % 3) * 1.4}
          y={pane < 3 ? -1.7 : 0.05}
          width={1.3}
          height={1.65}
          fill={pane % 4 ? '#27405c' : '#32567a'}
        />
      ))}
    </g>,
  ];
  return (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
      {kits[random(0, kits.length - 1)]}
    </g>
  );
}
