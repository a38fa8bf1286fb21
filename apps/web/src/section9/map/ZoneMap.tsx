import { between, type Rect } from '@stakeout/rules/geometry';
import {
  boxAround,
  linkEnds,
  type Figure,
  type FigureId,
  type Section9Event,
  type Zone,
} from '@stakeout/rules/section9';
import { Eye } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { toScreen, type Camera } from '../../board/camera.ts';
import { useGestures } from '../../board/gestures.ts';
import { Pings } from '../../board/Pings.tsx';
import { Viewport } from '../../board/Viewport.tsx';
import { useTable } from '../../shell/table/table.ts';
import { useScene } from '../scene.ts';
import { BackdropButton, useBackdrop, WithBackdrop } from './Backdrop.tsx';
import { Floors } from './Floors.tsx';
import { Plans } from './Plans.tsx';
import { ZoneContents } from './ZoneContents.tsx';

interface Aim {
  readonly from: FigureId;
  readonly to: FigureId;
}

interface ZoneMapProps {
  readonly selected: FigureId | undefined;
  readonly litZone: string | undefined;
  /** The order being planned. Without one, the arrow shows the action last played. */
  readonly aim: Aim | undefined;
  /** The figure that the viewer is being asked about. */
  readonly askedAbout: FigureId | undefined;
  readonly editing: boolean;
  readonly onFigure: (figure: Figure) => void;
  readonly onZone: (zone: string, cover?: string) => void;
}

const SMALLEST = { width: 140, height: 100 };
const LARGEST = 2000;
const GRID = 10;

export function ZoneMap({
  selected,
  litZone,
  aim,
  askedAbout,
  editing,
  onFigure,
  onZone,
}: ZoneMapProps): ReactNode {
  const { world, act } = useScene();
  const { log } = useTable().snapshot;
  const { shown, ping } = useGestures();
  const [dragged, setDragged] = useState<Zone>();
  const zones = { ...world.zones, ...(dragged && { [dragged.id]: dragged }) };
  const settled = Object.values(world.zones);
  const [width, height] = [
    Math.max(400, ...settled.map((zone) => zone.x + zone.width)) + 10,
    Math.max(300, ...settled.map((zone) => zone.y + zone.height)) + 12,
  ];
  const backdrop = useBackdrop();
  const last = log
    .map(({ event }) => event as Section9Event)
    .findLast(({ type }) => type === 'action' || type === 'heading');
  const played = last?.type === 'action' ? last.aim : undefined;
  const involved = [askedAbout, played?.from, played?.to].map((id) => world.figures[id ?? '']?.zone);
  const inFocus = askedAbout ? settled.filter(({ id }) => involved.includes(id)) : [];

  function drag(
    zone: Zone,
    scale: number,
    resizes: boolean,
    { currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>,
  ): void {
    const snapped = (from: number, by: number, least: number): number =>
      Math.min(LARGEST, Math.max(least, Math.round((from + by / scale) / GRID) * GRID));
    const boxAt = (event: globalThis.PointerEvent): Partial<Rect> => {
      const [across, down] = [event.clientX - clientX, event.clientY - clientY];
      return resizes
        ? {
            width: snapped(zone.width, across, SMALLEST.width),
            height: snapped(zone.height, down, SMALLEST.height),
          }
        : { x: snapped(zone.x, across, 0), y: snapped(zone.y, down, 0) };
    };
    currentTarget.setPointerCapture(pointerId);
    currentTarget.onpointermove = (event) => setDragged({ ...zone, ...boxAt(event) });
    currentTarget.onlostpointercapture = (event) => {
      currentTarget.onpointermove = null;
      const moved = Math.hypot(event.clientX - clientX, event.clientY - clientY) > 4;
      void Promise.resolve(moved && act({ type: 'edit-zone', zone: zone.id, changes: boxAt(event) })).then(
        () => setDragged(undefined),
      );
    };
  }

  const labels = (camera: Camera): ReactNode => (
    <Arrows aim={aim ?? played} hostile={!aim && world.figures[played?.from ?? '']?.kind !== 'agent'}>
      {Object.values(world.links).map(({ id, a, b, name, move, sight, drop }) => {
        const at = zones[a] && zones[b] && toScreen(camera, between(...linkEnds(zones[a], zones[b]), 0.5));
        const text =
          !move && drop > 0 ? `${name}: ${drop} down` : `${name}${sight ? '' : move ? ', shut' : ', locked'}`;
        return (
          at && (
            <div key={id} className="plate link" style={{ left: at.x, top: at.y - 10 }}>
              <span>
                {!move && sight && <Eye size={12} />}
                {text}
              </span>
            </div>
          )
        );
      })}
      {Object.values(zones).map((zone, index) => (
        <ZoneContents
          key={zone.id}
          zone={zone}
          number={index + 1}
          camera={camera}
          selected={selected}
          onFigure={onFigure}
          onZone={onZone}
          onDrag={editing ? (resizes, event) => drag(zone, camera.scale, resizes, event) : undefined}
        />
      ))}
      <Plans world={world} camera={camera} shown={shown} />
      <Pings camera={camera} shown={shown} />
    </Arrows>
  );

  return (
    <Viewport
      width={Math.max(width, backdrop?.width ?? 0)}
      height={Math.max(height, backdrop?.height ?? 0)}
      tools={<BackdropButton mapWidth={width} />}
      focus={inFocus.length > 0 ? boxAround(inFocus) : undefined}
      scenery={
        <WithBackdrop>
          <Floors zones={zones} links={Object.values(world.links)} lit={litZone} />
        </WithBackdrop>
      }
      labels={labels}
      onPing={ping}
      onPick={({ x, y }) => {
        const zone = settled.findLast(
          (each) => x >= each.x && y >= each.y && x <= each.x + each.width && y <= each.y + each.height,
        );
        if (zone) onZone(zone.id);
      }}
    />
  );
}

/** The browser lays the figures out, so an arrow's ends are read back from the page. */
function Arrows({
  aim,
  hostile,
  children,
}: {
  aim: Aim | undefined;
  hostile: boolean;
  children: ReactNode;
}): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const arrow = useRef<SVGPathElement>(null);
  useLayoutEffect(() => {
    const origin = layer.current?.getBoundingClientRect();
    const [from, to] = [aim?.from, aim?.to].map((id) => {
      const box = layer.current?.querySelector(`[data-figure="${id}"] .badge-shape`)?.getBoundingClientRect();
      return box && origin && { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y };
    });
    const trim = from && to ? Math.min(0.45, 26 / Math.hypot(to.x - from.x, to.y - from.y)) : 0;
    const [start, end] = from && to ? [between(from, to, trim), between(from, to, 1 - trim)] : [];
    arrow.current?.setAttribute('d', start && end ? `M${start.x} ${start.y}L${end.x} ${end.y}` : '');
  });
  return (
    <div ref={layer} className="zone-layer">
      <svg aria-hidden className={hostile ? 'arrows danger' : 'arrows accent'}>
        <marker
          id="arrowhead"
          viewBox="0 0 10 10"
          refX={8}
          refY={5}
          markerWidth={6}
          markerHeight={6}
          orient="auto"
        >
          <path d="M0 0l10 5-10 5z" fill="currentColor" />
        </marker>
        <path ref={arrow} className="arrow" markerEnd="url(#arrowhead)" />
      </svg>
      {children}
    </div>
  );
}
