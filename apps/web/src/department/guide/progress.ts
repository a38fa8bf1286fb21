import { useState } from 'react';
import { useTable } from '../../shell/table/table.ts';

/** One person's way through the guide. It is kept by their browser, since nobody else is held up by it. */
export interface Progress {
  /** They asked for the coach at a table that is not playing the guided mission. */
  readonly isWanted: boolean;
  readonly isHidden: boolean;
  /** Lessons, in the order that they were read. */
  readonly read: readonly string[];
}

const FRESH: Progress = { isWanted: false, isHidden: false, read: [] };

export function useProgress(): [Progress, (changes: Partial<Progress>) => void] {
  const key = `stakeout.guide.${useTable().pass.tableId}`;
  const [progress, setProgress] = useState<Progress>(() => {
    const json = localStorage.getItem(key);
    return json === null ? FRESH : (JSON.parse(json) as Progress);
  });
  return [
    progress,
    (changes) => {
      const next = { ...progress, ...changes };
      localStorage.setItem(key, JSON.stringify(next));
      setProgress(next);
    },
  ];
}
