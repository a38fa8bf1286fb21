import { range } from '@stakeout/rules/core';
import { CM, rounded, type Point, type Rect } from '@stakeout/rules/geometry';
import { pointer, select } from 'd3-selection';
import { zoomIdentity, zoomTransform } from 'd3-zoom';
import { Minus, Plus, Scan } from 'lucide-react';
import { memo, useEffect, useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useHotkeys } from '../shell/ui/hotkeys.ts';
import type { Camera } from './camera.ts';
import { useGliding } from './gliding.ts';
import { usePointingTools, type PointingHandlers } from './pointing-tools.tsx';

interface ViewportProps extends PointingHandlers {
  readonly width: number;
  readonly height: number;
  /** Drawn in board units, and kept apart so that moving pieces never repaint it. */
  readonly scenery: ReactNode;
  /** Between the scenery and the pieces, so that a path under the pointer repaints neither. */
  readonly overlays?: ReactNode;
  readonly children?: ReactNode;
  /** The part to show, instead of the whole. */
  readonly frame?: Rect;
  /** The part that matters now. A phone shows only that. */
  readonly focus?: Rect;
  /** A measured board has a rim, and a ruler in this unit. */
  readonly unit?: string;
  /** Drawn in pixels, so that text keeps its size. */
  readonly labels: (camera: Camera) => ReactNode;
  readonly tools?: ReactNode;
  readonly onPoint?: (at: Point | null) => void;
  readonly onPick: (at: Point) => void;
}

const MARGIN = { x: 40, y: 10 };
const ZOOM_STEP = 1.4;

/** A board that pans, zooms and pinches, and reports the pointer in board units. */
export function Viewport({
  width,
  height,
  scenery,
  overlays,
  children,
  frame = { x: 0, y: 0, width, height },
  focus,
  unit,
  labels,
  tools,
  onPoint,
  onPick,
  onPing,
  onMeasure,
}: ViewportProps): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  const layer = useRef<HTMLDivElement>(null);
  const { behaviour, view } = useGliding(layer);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setBox({ width: entry.contentRect.width, height: entry.contentRect.height }),
    );
    if (surface.current) observer.observe(surface.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    behaviour.translateExtent([
      [-box.width / 4, -box.height / 4],
      [box.width * 1.25, box.height * 1.25],
    ]);
    // A double click confirms a move instead.
    if (surface.current) select(surface.current).call(behaviour).on('dblclick.zoom', null);
  }, [behaviour, box]);

  const zoomBy = (factor: number) => (): void =>
    void (surface.current && behaviour.scaleBy(select(surface.current), factor));
  const showAll = (): void =>
    void (surface.current && behaviour.transform(select(surface.current), zoomIdentity));
  useHotkeys({ '0': showAll, z: zoomBy(ZOOM_STEP), x: zoomBy(1 / ZOOM_STEP) });

  const isPhone = box.width < 520;
  const shown = (isPhone && focus) || frame;
  const marginX = isPhone ? 4 : MARGIN.x;
  const fit = Math.max(
    0.001,
    Math.min((box.width - 2 * marginX) / shown.width, (box.height - 2 * MARGIN.y) / shown.height),
  );
  const camera = {
    ...box,
    scale: fit * view.k,
    x: view.applyX((box.width - shown.width * fit) / 2 - shown.x * fit),
    y: view.applyY((box.height - shown.height * fit) / 2 - shown.y * fit),
  };
  const transform = `translate(${camera.x} ${camera.y}) scale(${camera.scale})`;

  // With nothing behind them, Chromium gives scattered pieces a layer each, and a zoom takes ten times as long.
  const backing = <rect width={width} height={height} fill="transparent" pointerEvents="none" />;

  function onBoard({ nativeEvent }: MouseEvent): Point | null {
    if (!surface.current) return null;
    // A gesture may have slid the board since it was drawn.
    const [x, y] = view.apply(zoomTransform(surface.current).invert(pointer(nativeEvent, surface.current)));
    const at = rounded({ x: (x - camera.x) / camera.scale, y: (y - camera.y) / camera.scale });
    return at.x >= 0 && at.y >= 0 && at.x <= width && at.y <= height ? at : null;
  }

  const pointing = usePointingTools(onBoard, { onPing, onMeasure });

  return (
    <div className="viewport">
      {/* The card lists targets and destinations for the keyboard. */}
      <div
        ref={surface}
        className="surface"
        data-testid="board"
        {...pointing.listeners}
        onPointerMove={(event) =>
          onPoint?.(event.pointerType === 'touch' || event.buttons ? null : onBoard(event))
        }
        onPointerLeave={() => onPoint?.(null)}
        onClick={(event) => {
          const at = onBoard(event);
          if (at) onPick(at);
        }}
      >
        <div ref={layer} className="glide">
          <svg aria-hidden className="scenery">
            <g transform={transform}>
              <svg width={width} height={height}>
                {scenery}
              </svg>
              {unit && <rect width={width} height={height} className="rim" />}
            </g>
            {unit && <Ruler x={camera.x} y={camera.y} scale={camera.scale} length={height} unit={unit} />}
          </svg>
          {overlays && (
            <svg aria-hidden className="overlays">
              <g transform={transform}>
                {backing}
                {overlays}
              </g>
            </svg>
          )}
          <svg aria-hidden className="pieces">
            <g transform={transform}>
              {backing}
              {children}
            </g>
          </svg>
          {box.width > 0 && labels(camera)}
        </div>
        {pointing.sheet}
      </div>
      <div className="tools">
        <button className="icon-btn" title="Zoom in (Z)" aria-label="Zoom in" onClick={zoomBy(ZOOM_STEP)}>
          <Plus size={16} />
        </button>
        <button
          className="icon-btn"
          title="Zoom out (X)"
          aria-label="Zoom out"
          onClick={zoomBy(1 / ZOOM_STEP)}
        >
          <Minus size={16} />
        </button>
        <button
          className="icon-btn"
          title="Show the whole board (0)"
          aria-label="Show the whole board"
          onClick={showAll}
        >
          <Scan size={16} />
        </button>
        {tools}
        {pointing.buttons}
      </div>
    </div>
  );
}

const Ruler = memo(function Ruler({
  x,
  y,
  scale,
  length,
  unit,
}: Pick<Camera, 'x' | 'y' | 'scale'> & {
  length: number;
  unit: string;
}): ReactNode {
  return (
    <g transform={`translate(${x - 3} ${y})`} className="ruler">
      {range(0, length / CM).map((cm) => (
        <g key={cm} transform={`translate(0 ${cm * CM * scale})`}>
          <path d={cm % 10 ? 'M0 0h-3' : 'M0 0h-7'} />
          {cm % 10 === 0 && (
            <text x={-11} y={4}>
              {cm || unit}
            </text>
          )}
        </g>
      ))}
    </g>
  );
});
