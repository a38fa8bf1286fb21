import { missionOf } from '@stakeout/rules/department';
import { expect, it } from 'vitest';
import { calledOut, laidOut } from './call-out.ts';

it.each([
  ['D-M1-1', 'grass-the-neighborhood', { budget: 5 }, 'people'],
  ['D-M2-1', 'meet-the-snitch', { budget: 5 }, 'financial people'],
  ['D-M3-1', 'the-murder-sweep', { budget: 2 }, 'place people'],
  ['D-M4-1', 'bust-the-dealer', { budget: 5, people: 1 }, 'people place financial'],
  ['D-M5-1', 'the-nightclub', { budget: 10, place: 2 }, 'electronic financial'],
  [
    'D-M6-1',
    'bust-the-lab',
    { budget: 10, people: 1, place: 1, financial: 1 },
    'people place electronic financial physical',
  ],
])('[D-MISSION-1] [%s] %s costs %o, and its Budget is paid at the start', (_, mission, cost, yields) => {
  expect(missionOf({ mission })).toMatchObject({ cost, yields: yields.split(' ') });
  // Calloway's kit is 3.
  expect(laidOut(calledOut(mission), 1).board.budget).toBe(100 - cost.budget - 3);
});
