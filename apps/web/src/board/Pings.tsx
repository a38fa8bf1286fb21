import type { ReactNode } from 'react';
import { toScreen, type Camera } from './camera.ts';
import type { ShownGesture } from './gestures.ts';

const EDGE = 28;

function within(value: number, size: number): number {
  return Math.min(size - EDGE, Math.max(EDGE, value));
}

/** One that is out of view waits at the nearest edge. */
export function Pings({ camera, shown }: { camera: Camera; shown: readonly ShownGesture[] }): ReactNode {
  return (
    <div aria-live="polite">
      {shown.map(({ key, name, gesture }) => {
        if (gesture.kind !== 'ping') return null;
        const { x, y } = toScreen(camera, gesture.at);
        const isInView = x >= 0 && y >= 0 && x <= camera.width && y <= camera.height;
        const style = isInView
          ? { left: x, top: y }
          : { left: within(x, camera.width), top: within(y, camera.height) };
        return (
          <div key={key} className="ping" style={style} role="img" aria-label={`${name} points at the board`}>
            <span className="plate shared">{isInView ? name : `${name}, further on`}</span>
          </div>
        );
      })}
    </div>
  );
}
