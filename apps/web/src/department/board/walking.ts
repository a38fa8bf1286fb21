import { movedAlong, type Model } from '@stakeout/rules/department';
import { cutToLength, lengthOf } from '@stakeout/rules/geometry';
import { useEffect, useState } from 'react';
import type { Walk } from '../playback.ts';

/** Returns a function that puts a model where the walks played so far have brought it. */
export function useWalking(walks: readonly Walk[]): (model: Model) => Model {
  const [{ line, share }, setProgress] = useState({ line: '', share: 0 });
  const { line: newest, ms } = walks.at(-1) ?? {};
  useEffect(() => {
    if (!newest || !ms) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const done = Math.min(1, (performance.now() - start) / ms);
      setProgress({ line: newest, share: done });
      if (done < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [newest, ms]);

  return (model) => {
    const walk = walks.findLast((each) => each.model === model.id);
    if (!walk) return model;
    const done = walk.line === newest ? (line === newest ? share : 0) : 1;
    return movedAlong(
      { ...model, at: walk.path[0] ?? model.at },
      cutToLength(walk.path, lengthOf(walk.path) * done),
    );
  };
}
