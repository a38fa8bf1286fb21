import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/index.ts';
import {
  ALL_LOCATIONS,
  barrierOf,
  harmAt,
  locationFor,
  LOCATIONS,
  marked,
  rangeBand,
  tierFor,
} from '../../src/section9/index.ts';

it.each([
  ['EX-20', 1, 4, 'out'],
  ['EX-34', 1, 1, 'normal'],
  ['EX-35', 1, 2, 'long'],
  ['EX-36', 4, 4, 'normal'],
  ['EX-37', 0, 0, 'normal'],
  ['EX-38', 0, 1, 'long'],
  ['EX-39', 0, 2, 'out'],
  ['RX-11', 4, 8, 'long'],
  ['RX-12', 4, 9, 'out'],
])('[S-ACT-9] %s Range %i at %i zones is %s', (_, reach, zones, band) => {
  expect(rangeBand(reach, zones)).toBe(band);
});

describe('the body', () => {
  it('[S-DMG-1] is hit where the D20 says', () => {
    expect(Object.groupBy(range(1, 20), locationFor)).toEqual({
      'left-leg': [1, 2, 3],
      'right-leg': [4, 5, 6],
      'left-arm': [7, 8],
      'right-arm': [9, 10],
      torso: range(11, 18),
      head: [19, 20],
    });
  });

  it('[S-DMG-2] takes 3 flesh wounds in a limb, 4 in the torso and 2 in the head', () => {
    const most = (part) =>
      range(1, 8).findLast((damage) => harmAt(marked({}, part, damage, true), part) === 'flesh');
    expect(Object.fromEntries(ALL_LOCATIONS.map((part) => [part, most(part)]))).toEqual({
      'left-leg': 3,
      'right-leg': 3,
      'left-arm': 3,
      'right-arm': 3,
      torso: 4,
      head: 2,
    });
  });

  it.each([
    ['EX-02', 'head', 2, 0, 'flesh'],
    ['RX-18', 'head', 3, -1, 'injured'],
    ['RX-19', 'head', 4, -2, 'destroyed'],
    ['RX-20', 'torso', 4, 0, 'flesh'],
    ['RX-21', 'torso', 5, -1, 'injured'],
    ['RX-22', 'torso', 11, -4, 'destroyed'],
  ])('[S-DMG-5] %s a %s with %i damage is at %i, %s', (_, part, damage, hitPoints, harm) => {
    const wounds = marked({}, part, damage, true);
    expect([LOCATIONS[part].dots - wounds[part].lethal, harmAt(wounds, part)]).toEqual([hitPoints, harm]);
  });

  it('[S-DMG-9] has its non-lethal strokes overwritten once the track is full', () => {
    expect(marked(marked({}, 'head', 3, false), 'head', 2, true)).toEqual({
      head: { lethal: 2, nonLethal: 2 },
    });
  });
});

describe('a hack', () => {
  it.each([
    ['RX-34', 2, 6, 'botched'],
    ['RX-35', 3, 6, 'narrow-failure'],
    ['at −1,', 5, 6, 'narrow-failure'],
    ['RX-36', 6, 6, 'read-only'],
    ['at +1,', 7, 6, 'infiltration'],
    ['RX-37', 9, 6, 'infiltration'],
    ['RX-38', 10, 6, 'puppet'],
    ['RX-39', 12, 6, 'puppet'],
    ['EX-48', 13, 6, 'ghost-line'],
    ['RX-40 EX-15', 1, 4, 'botched'],
    ['by automatic success,', 20, 22, 'read-only'],
  ])('[S-HACK-1] %s %i against Barrier %i is %s', (_, result, barrier, tier) => {
    expect(tierFor(result, barrier)).toBe(tier);
  });

  it('[S-HACK-10] RX-41 meets 13 in Closed Mode, or 2 more from 13 up', () => {
    expect([6, 12, 13, 14].map((barrier) => barrierOf({ sheet: { barrier }, closed: true }))).toEqual([
      13, 13, 15, 16,
    ]);
  });
});
