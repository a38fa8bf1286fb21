import { memoize } from '@stakeout/rules/core';
import { inUnits, type Blueprint, type DeploymentOrder, type HouseRules } from '@stakeout/rules/department';
import { useSyncExternalStore } from 'react';
import type { Rehearsal, Rehearsed } from './rehearsal.worker.ts';

interface Verdict {
  /** Not while it is being rehearsed, nor if the rehearsal failed. The server judges the start in any case. */
  readonly fits: boolean;
  readonly misfit?: string;
}

type Judge = (map: Blueprint, mission: string, rules: HouseRules, order?: DeploymentOrder) => Verdict;

const MOST_KEPT = 300;

const verdicts = new Map<string, Verdict>();
const listeners = new Set<() => void>();
const textOf = memoize((map: Blueprint) => JSON.stringify(map));
let answers = 0;
let worker: Worker | undefined;

function startWorker(): Worker {
  const started = new Worker(new URL('./rehearsal.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data: { key, misfit } }: MessageEvent<Rehearsed>) => {
    verdicts.set(key, { fits: misfit === undefined, misfit });
    answers += 1;
    for (const listener of listeners) listener();
  });
  return started;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const judge: Judge = (map, mission, rules, order) => {
  const terms = [mission, rules.options.scale, order?.team.map(({ team }) => team), order?.warrants];
  const key = JSON.stringify(terms) + textOf(map);
  if (!verdicts.has(key)) {
    for (const old of [...verdicts.keys()].slice(0, -MOST_KEPT)) verdicts.delete(old);
    verdicts.set(key, { fits: false });
    worker ??= startWorker();
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
    worker.postMessage({ key, map, mission, rules, order } satisfies Rehearsal);
  }
  const { fits = false, misfit } = verdicts.get(key) ?? {};
  return { fits, misfit: misfit && inUnits(rules, misfit) };
};

/** Whether a mission can start on a drawn board. The component is drawn again when an answer comes. */
export function useJudge(): Judge {
  useSyncExternalStore(subscribe, () => answers);
  return judge;
}
