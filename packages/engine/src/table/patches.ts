import { changedKeys } from '@stakeout/rules/core';
import { applyPatches, enablePatches, type Patch } from 'immer';

export type { Patch };

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * The patch from one state to another. A resumed action is rebuilt from its start, so Immer's own record
 * of edits would not be against the last committed state. Branches with one identity are skipped.
 */
export function diff(
  before: unknown,
  after: unknown,
  path: readonly string[] = [],
  patches: Patch[] = [],
): Patch[] {
  if (before === after) return patches;
  if (!isRecord(before) || !isRecord(after)) {
    if (typeof after !== 'object' || JSON.stringify(before) !== JSON.stringify(after))
      patches.push({ op: 'replace', path: [...path], value: after });
    return patches;
  }
  const changed = changedKeys(before, after);
  for (const key of changed ?? Object.keys(before)) {
    if (before[key] !== undefined && after[key] === undefined)
      patches.push({ op: 'remove', path: [...path, key] });
  }
  for (const key of changed ?? Object.keys(after)) {
    if (after[key] === undefined || after[key] === before[key]) continue;
    if (before[key] === undefined) patches.push({ op: 'add', path: [...path, key], value: after[key] });
    else diff(before[key], after[key], [...path, key], patches);
  }
  return patches;
}

export function patched<State extends object>(state: State, patches: readonly Patch[]): State {
  enablePatches();
  return applyPatches(state, patches);
}
