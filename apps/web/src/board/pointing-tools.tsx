import type { Point } from '@stakeout/rules/geometry';
import { LocateFixed, Ruler } from 'lucide-react';
import { useRef, useState, type DOMAttributes, type MouseEvent, type ReactNode } from 'react';
import { useHotkeys } from '../shell/ui/hotkeys.ts';

const LONG_PRESS_MS = 550;
const STEADY_PX = 8;

export interface Span {
  readonly from: Point;
  readonly to: Point;
}

export interface PointingHandlers {
  readonly onPing?: (at: Point) => void;
  /** Called with nothing when the ruler is put away. */
  readonly onMeasure?: (span: Span | undefined) => void;
}

interface PointingTools {
  /** For the board's surface. */
  readonly listeners: DOMAttributes<HTMLElement>;
  /** Covers the board while a tool is in hand. */
  readonly sheet: ReactNode;
  readonly buttons: ReactNode;
}

/** The ping, by long press, key or button, and the ruler. */
export function usePointingTools(
  onBoard: (event: MouseEvent) => Point | null,
  { onPing, onMeasure }: PointingHandlers,
): PointingTools {
  const [chosen, setChosen] = useState<'ping' | 'ruler'>();
  const tool = (chosen === 'ping' ? onPing : onMeasure) && chosen;
  const hovered = useRef<Point | null>(null);
  const anchor = useRef<Point | null>(null);
  const press = useRef<{ x: number; y: number; timer: number; hasPinged: boolean }>(undefined);

  function take(next: typeof chosen): void {
    setChosen(next === tool ? undefined : next);
    onMeasure?.(undefined);
  }
  useHotkeys({
    '.': onPing && (() => (hovered.current ? onPing(hovered.current) : take('ping'))),
    ',': onMeasure && (() => take('ruler')),
    escape: tool && (() => take(undefined)),
  });

  const letGo = (): void => clearTimeout(press.current?.timer);
  const listeners: DOMAttributes<HTMLElement> = {
    onPointerDownCapture(event) {
      letGo();
      press.current = undefined;
      const at = onBoard(event);
      const isDrag = event.target instanceof Element && event.target.closest('[data-draggable]');
      if (!onPing || !at || isDrag || event.button !== 0 || !event.isPrimary) return;
      const timer = window.setTimeout(() => {
        if (press.current) press.current.hasPinged = true;
        onPing(at);
      }, LONG_PRESS_MS);
      press.current = { x: event.clientX, y: event.clientY, timer, hasPinged: false };
    },
    onPointerMoveCapture(event) {
      hovered.current = event.pointerType === 'touch' ? null : onBoard(event);
      const { x = 0, y = 0 } = press.current ?? {};
      if (Math.hypot(event.clientX - x, event.clientY - y) > STEADY_PX) letGo();
    },
    onPointerUpCapture: letGo,
    onPointerCancelCapture: letGo,
    onMouseLeave: () => (hovered.current = null),
    // The end of a long press is not a click, and opens no menu.
    onClickCapture(event) {
      if (press.current?.hasPinged && event.detail > 0) event.stopPropagation();
      press.current = undefined;
    },
    onContextMenu: (event) => press.current && event.preventDefault(),
  };

  const sheet = tool && (
    <div
      className="tool-sheet"
      role="presentation"
      data-draggable=""
      onPointerDown={(event) => {
        anchor.current = onBoard(event);
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        event.stopPropagation();
        const to = onBoard(event);
        if (tool === 'ruler' && event.buttons && anchor.current && to)
          onMeasure?.({ from: anchor.current, to });
      }}
      onClick={(event) => {
        event.stopPropagation();
        const at = onBoard(event);
        if (tool !== 'ping' || !at) return;
        onPing?.(at);
        take(undefined);
      }}
    >
      <span className="plate shared">
        {tool === 'ping' ? 'Pick the spot to point at' : 'Drag to measure'}
      </span>
    </div>
  );

  const buttons = (
    <>
      {onPing && (
        <button
          className="icon-btn"
          title="Ping: point at a spot (full stop, or a long press)"
          aria-label="Ping"
          aria-pressed={tool === 'ping'}
          onClick={() => take('ping')}
        >
          <LocateFixed size={16} />
        </button>
      )}
      {onMeasure && (
        <button
          className="icon-btn"
          title="Ruler (comma)"
          aria-label="Ruler"
          aria-pressed={tool === 'ruler'}
          onClick={() => take('ruler')}
        >
          <Ruler size={16} />
        </button>
      )}
    </>
  );
  return { listeners, sheet, buttons };
}
