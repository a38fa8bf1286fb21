import { must } from '@stakeout/rules/core';
import {
  anchorsOf,
  CROWD_RADIUS,
  distanceToPiece,
  outlineOf,
  type Blueprint,
  type Piece,
} from '@stakeout/rules/department';
import { centroid, distance, type Point } from '@stakeout/rules/geometry';
import { useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { boxPath, discPath } from '../board/scenery/drawing.tsx';
import { freshId } from '../lobby/commands.ts';
import { handlesOf, made, pieceAt, reshaped, shifted, snapped, type Tool } from './editing.ts';

/** In pixels: how near counts as on a thing, and how far a press must travel to be a drag. */
const REACH = { mouse: 8, touch: 18 };
const SLOP = 5;

interface Gesture {
  readonly pointer: number;
  readonly from: Point;
  readonly id: string;
  /** The piece as it would be if let go there. A tap has no point. */
  readonly shape: (to: Point | undefined) => Piece | undefined;
  isDrag: boolean;
}

interface CanvasProps {
  readonly map: Blueprint;
  readonly tool: Tool;
  readonly selected: string | undefined;
  readonly onSelect: (id: string | undefined) => void;
  readonly onChange: (id: string, piece: Piece) => Promise<unknown>;
}

function locate({ currentTarget, clientX, clientY }: PointerEvent<SVGGElement>): {
  at: Point;
  pixel: number;
} {
  const toBoard = must(currentTarget.getScreenCTM()).inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return { at: { x, y }, pixel: toBoard.a };
}

/** It takes the presses that draw, move or resize something, and leaves the rest to pan the board. */
export function Canvas({ map, tool, selected, onSelect, onChange }: CanvasProps): ReactNode {
  const gesture = useRef<Gesture>(undefined);
  const [draft, setDraft] = useState<Piece>();
  const chosen = selected === undefined ? undefined : map.pieces[selected];

  function grasp(at: Point, reach: number, isTouch: boolean): Pick<Gesture, 'id' | 'shape'> | undefined {
    const snap = (point: Point): Point =>
      snapped(map, point, reach, tool === 'select' ? (selected ?? '') : '');
    if (tool !== 'select')
      return { id: freshId('piece'), shape: (to) => made(map, tool, snap(at), to && snap(to)) };
    if (chosen && selected !== undefined) {
      const handles = handlesOf(chosen);
      const handle = handles.findIndex(
        (each) => distance(each, at) <= Math.min(reach, roomAround(chosen, each)),
      );
      if (handle >= 0) return { id: selected, shape: (to) => to && reshaped(map, chosen, handle, snap(to)) };
    }
    // A finger moves only what is selected, or a crowded board could never be panned.
    const isOnChosen = chosen && distanceToPiece(chosen, at) <= reach;
    const id = isTouch ? (isOnChosen ? selected : undefined) : pieceAt(map, at, reach);
    if (id === undefined) return undefined;
    return {
      id,
      shape: (to) => to && shifted(map, must(map.pieces[id]), { x: to.x - at.x, y: to.y - at.y }),
    };
  }

  function press(event: PointerEvent<SVGGElement>): void {
    if (event.button !== 0) return;
    if (!event.isPrimary) return drop(event);
    const [{ at, pixel }, isTouch] = [locate(event), event.pointerType === 'touch'];
    const held = grasp(at, pixel * REACH[isTouch ? 'touch' : 'mouse'], isTouch);
    gesture.current = {
      pointer: event.pointerId,
      from: at,
      isDrag: false,
      id: '',
      shape: () => undefined,
      ...held,
    };
    if (!held) return;
    // The viewport reads this at the mouse or touch event that comes next, which is too soon for a render.
    event.currentTarget.toggleAttribute('data-draggable', true);
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent<SVGGElement>): void {
    const held = gesture.current;
    if (held?.pointer !== event.pointerId || event.buttons === 0) return;
    const { at, pixel } = locate(event);
    held.isDrag ||= distance(held.from, at) > SLOP * pixel;
    if (held.isDrag) setDraft(held.shape(at));
  }

  function drop({ currentTarget }: PointerEvent<SVGGElement>): void {
    gesture.current = undefined;
    currentTarget.toggleAttribute('data-draggable', false);
    setDraft(undefined);
  }

  function release(event: PointerEvent<SVGGElement>): void {
    const [held, { at, pixel }] = [gesture.current, locate(event)];
    if (held?.pointer !== event.pointerId) return;
    drop(event);
    const piece = held.shape(held.isDrag ? at : undefined);
    if (piece) {
      onSelect(held.id);
      setDraft(piece);
      void onChange(held.id, piece).then(() => setDraft((now) => (now === piece ? undefined : now)));
    } else if (!held.isDrag)
      onSelect(pieceAt(map, at, pixel * REACH[event.pointerType === 'touch' ? 'touch' : 'mouse']));
  }

  const shown = draft ?? chosen;
  return (
    <g onPointerDown={press} onPointerMove={move} onPointerUp={release} onPointerCancel={drop}>
      <rect x={-map.width} y={-map.height} width={3 * map.width} height={3 * map.height} fill="transparent" />
      <rect width={map.width} height={map.height} fill="none" data-testid="sheet" />
      {shown && (
        <g className="selection">
          <path d={outlinePath(shown)} />
          <path
            className="handles"
            d={handlesOf(shown)
              .map(({ x, y }) => `M${x} ${y}h0`)
              .join('')}
          />
        </g>
      )}
    </g>
  );
}

/** A handle leaves the middle of a small piece free, to move it by. */
function roomAround(piece: Piece, handle: Point): number {
  return distance(handle, centroid(anchorsOf(piece))) * 0.6;
}

function outlinePath(piece: Piece): string {
  switch (piece.type) {
    case 'line':
      return pathData([piece.a, piece.b]);
    case 'building':
      return piece.parts.map(boxPath).join('');
    case 'cover':
      return pathData(outlineOf(piece), true);
    case 'patch':
      return discPath(piece.at, piece.radius);
    case 'crowd':
      return discPath(piece.at, CROWD_RADIUS);
  }
}
