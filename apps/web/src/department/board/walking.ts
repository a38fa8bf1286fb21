import { movedAlong, type Model } from '@stakeout/rules/department';
import { cutToLength, lengthOf } from '@stakeout/rules/geometry';
import { useEffect, useState } from 'react';
import type { Walk } from '../playback.ts';

/** Returns a function that puts a model where the walks played so far have brought it. */
export function useWalking(walks: readonly Walk[]): (model: Model) => Model {
  const [{ line, elapsed }, setProgress] = useState({ line: '', elapsed: 0 });
  const { line: newest, ms, since } = walks.at(-1) ?? {};
  useEffect(() => {
    if (!newest || !ms) return undefined;
    const start = since ?? performance.now();
    let frame = requestAnimationFrame(function step() {
      const spent = performance.now() - start;
      setProgress({ line: newest, elapsed: spent });
      if (spent < ms) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [newest, ms, since]);

  return (model) => {
    const walk = walks.findLast((each) => each.model === model.id);
    if (!walk) return model;
    const done = walk.line === newest && ms ? Math.min(1, (line === newest ? elapsed : 0) / ms) : 1;
    return movedAlong(
      { ...model, at: walk.path[0] ?? model.at },
      cutToLength(walk.path, lengthOf(walk.path) * done),
    );
  };
}
