import { useLayoutEffect, useRef, type ReactNode } from 'react';

const SMALLEST = 0.3;
const SLIGHTLY_SMALLER = 0.88;
const STEP = 0.93;

/** Shrinks what is in it until it fits. The rows wrap afresh at each size, so each has to be measured. */
export function Fitted({ children }: { children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [contents, room] = [ref.current, ref.current?.parentElement];
    if (!contents || !room) return;
    const fitsAt = (scale: number): boolean => {
      contents.style.setProperty('--fit', String(scale));
      return (
        contents.offsetHeight * scale <= room.clientHeight && contents.scrollWidth <= contents.offsetWidth
      );
    };
    room.classList.remove('crowded');
    if (fitsAt(1) || fitsAt(SLIGHTLY_SMALLER)) return;
    // Smaller badges come before smaller names.
    room.classList.add('crowded');
    for (let scale = 1; scale >= SMALLEST; scale *= STEP) if (fitsAt(scale)) return;
  });
  return (
    <div className="pieces-room">
      <div ref={ref} className="pieces-row">
        {children}
      </div>
    </div>
  );
}
