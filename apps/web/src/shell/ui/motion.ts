import { useLayoutEffect, type RefObject } from 'react';

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** What `box` holds on first showing, and whenever `epoch` changes, is old news: it appears without its animations. */
export function useStillAtFirst(box: RefObject<HTMLElement | null>, epoch: string): void {
  useLayoutEffect(() => {
    for (const animation of box.current?.getAnimations({ subtree: true }) ?? []) animation.cancel();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a new epoch brings more old lines
  }, [box, epoch]);
}
