/// <reference lib="dom" />
// These run inside the page, so each stands alone.

export type Gesture = 'pan' | 'zoom' | 'hover' | 'pick' | 'aim';

export interface Frames {
  readonly count: number;
  readonly ms: number;
}

/** Gives the board one input in each frame, as a mouse does. */
export async function perform([gesture, count]: readonly [Gesture, number]): Promise<Frames> {
  const surface = document.querySelector('[data-testid="board"]');
  if (!surface) throw new Error('There is no board.');
  const box = surface.getBoundingClientRect();
  const shared = { bubbles: true, cancelable: true, view: window, pointerType: 'mouse' };
  const circling = (step: number): PointerEventInit => ({
    ...shared,
    clientX: box.x + box.width / 2 + (box.height / 5) * Math.cos(step / 12),
    clientY: box.y + box.height / 2 + (box.height / 5) * Math.sin(step / 12),
  });
  const targets = [...surface.querySelectorAll('[data-token^="Thug"] .base')].map((base) => {
    const { x, y, width, height } = base.getBoundingClientRect();
    return { ...shared, clientX: x + width / 2, clientY: y + height / 2 };
  });
  const officer = surface.querySelector('.token .ring')?.getBoundingClientRect() ?? box;
  const away = ({ clientX, clientY }: (typeof targets)[number]): number =>
    Math.hypot(clientX - officer.x, clientY - officer.y);
  // Most of the far ones are out of sight, and have no odds to show.
  const nearest = targets.toSorted((a, b) => away(a) - away(b)).slice(0, 10);
  const inputs: Record<Gesture, (step: number) => Event> = {
    pan: (step) => new MouseEvent('mousemove', { ...circling(step), buttons: 1 }),
    zoom: (step) => new WheelEvent('wheel', { ...circling(0), deltaY: step % 60 < 30 ? -25 : 25 }),
    hover: (step) => new PointerEvent('pointermove', circling(step)),
    pick: (step) => new MouseEvent('click', targets[step % targets.length]),
    aim: (step) => new MouseEvent('click', nearest[step % nearest.length]),
  };
  if (gesture === 'pan') surface.dispatchEvent(new MouseEvent('mousedown', circling(0)));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  for (let step = 0; step < count; step += 1) {
    surface.dispatchEvent(inputs[gesture](step));
    await new Promise(requestAnimationFrame);
  }
  const ms = performance.now() - start;
  if (gesture === 'pan') surface.dispatchEvent(new MouseEvent('mouseup', circling(count)));
  return { count, ms };
}

/** Counts the frames in which a token moves, from its first step until it has come to rest. */
export function watchWalk(name: string): Promise<Frames> {
  const token = document.querySelector(`[data-token="${name}"]`);
  if (!token) throw new Error(`There is no ${name}.`);
  const times: number[] = [];
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new MutationObserver(() => {
      times.push(performance.now());
      clearTimeout(timer);
      timer = setTimeout(() => {
        observer.disconnect();
        resolve({ count: times.length - 1, ms: (times.at(-1) ?? 0) - (times[0] ?? 0) });
      }, 500);
    });
    observer.observe(token, { attributeFilter: ['transform'] });
  });
}
