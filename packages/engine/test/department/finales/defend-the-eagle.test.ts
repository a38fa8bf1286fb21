import { range } from '@stakeout/rules/core';
import {
  gapBetween,
  markerOf,
  missionOf,
  newCrowd,
  OFFICIAL,
  officers,
  routeToModel,
} from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { misplaced } from '../invariants.ts';
import { calledOut, laidOut } from '../missions/call-out.ts';
import { deed, nextTurn, onScene, outcome } from '../missions/on-scene.ts';
import { cm, END_TURN, officer, pool, withOptions } from '../skirmish.ts';

const marker = (kind, n, at) => ({
  id: `${kind}-${n}`,
  kind,
  name: `${kind} ${n}`,
  state: 'unsearched',
  at,
  radius: kind === 'crowd' ? 3 * CM : CM,
});
const MARKERS = [
  marker('crowd', 1, cm(24)),
  marker('crowd', 2, cm(20, 34)),
  marker('position', 1, cm(18)),
  marker('position', 2, cm(40, 10)),
  { ...OFFICIAL, id: 'official', kind: 'official', name: 'the official', state: 'alive' },
];

/** Ann touches both crowds and position 1. She counts as two players, so John fires at 8. */
function plaza({ foundOn = 4, spook = 0, round = 1, spookLevel = 'secret', ann = {}, board = {} } = {}) {
  const table = onScene(
    'defend-the-eagle',
    { ann: officer({ logic: 3, ...ann }) },
    {
      rules: withOptions({ spookLevel }),
      board: {
        prime: 'john',
        round,
        markers: MARKERS,
        crowds: [newCrowd('crowd-1', cm(24)), newCrowd('crowd-2', cm(20, 34))],
        tallies: { players: 2 },
        secrets: { humanity: {}, chips: {}, plot: { foundOn, spook } },
        ...board,
      },
    },
  );
  return table.rig({ round: { value: { turns: 'acting' }, context: { round, queue: ['ann'] } } });
}

const check = (table, id, goals, script = {}) =>
  table.play(deed(`check:${id}`), { notice: pool(2, goals), ...script });
const spookOf = ({ board }) => board.secrets.plot.spook;
const john = ({ models }) => Object.values(models).find(({ role }) => role === 'prime');
const stateOf = ({ board }, id) => board.markers.find((each) => each.id === id).state;
const gauge = (table, label) => {
  const { board } = table.view('host');
  return missionOf(board)
    .gauges(board)
    .find((each) => each.label.startsWith(label)).value;
};
const pairs = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));

describe('setting up Defend the Eagle', () => {
  it.each([
    [1, 0, '15mm'],
    [4, 2, '28mm'],
    [6, 0, '15mm'],
    [8, 3, '15mm'],
    [8, 0, '28mm'],
  ])(
    '[D-PRIME-10] %i officers and %i backup at %s get 3 crowds and 1 position for each officer',
    (size, backup, scale) => {
      const table = calledOut('defend-the-eagle', { size, backup, options: { scale } });
      for (const seed of range(1, 12)) {
        const world = laidOut(table, seed);
        const { terrain, markers, deployEdge } = world.board;
        const crowds = world.board.crowds.map(markerOf);
        const positions = markers.filter(({ kind }) => kind === 'position');
        expect([terrain.width, deployEdge, crowds.length, positions.length]).toEqual([
          48 * CM,
          'south',
          3 * size,
          size,
        ]);
        for (const crowd of crowds) {
          expect(gapBetween(crowd, OFFICIAL)).toBeGreaterThanOrEqual(4 * CM);
          expect(gapBetween(crowd, OFFICIAL)).toBeLessThanOrEqual(24 * CM);
          expect(crowd.at.y).toBeLessThan(OFFICIAL.at.y);
        }
        expect(pairs(crowds).filter(([a, b]) => gapBetween(a, b) === 0)).toEqual([]);
        expect(positions.filter((each) => gapBetween(each, OFFICIAL) < 24 * CM)).toEqual([]);
        expect(pairs(positions).filter(([a, b]) => gapBetween(a, b) < 6 * CM)).toEqual([]);
        expect(officers(world.board).filter(({ hidden }) => hidden)).toEqual([]);
        expect(misplaced(world)).toEqual([]);
      }
    },
  );

  it('[D-PRIME-10] an officer can walk to every marker', () => {
    const table = calledOut('defend-the-eagle', { size: 2 });
    for (const seed of range(1, 10)) {
      const { board } = laidOut(table, seed);
      const cutOff = board.markers
        .slice(0, -1)
        .filter((each) => !routeToModel(board, officers(board)[0], each));
      expect(cutOff).toEqual([]);
    }
  });

  it('[D-PRIME-10] John is in the search that first rolls 12 on 2D6', () => {
    const start = (faces) => {
      const table = calledOut('defend-the-eagle').send(
        'host',
        { type: 'start-mission' },
        { city: 1, 'deploy-edge': 1, john: faces },
      );
      return table.board.secrets.plot.foundOn;
    };
    expect([start([5, 6, 6, 6, 6, 6]), start([6, 6, 1, 1, 1, 1]), start([1, 6, 6, 5, 1, 1])]).toEqual([
      2, 1, 4,
    ]);
  });

  it('[D-PRIME-10] with two officers he is in the last of the 8 searches 82% of the time', () => {
    const table = calledOut('defend-the-eagle', { size: 2 });
    const last = range(1, 600).filter((seed) => laidOut(table, seed).board.secrets.plot.foundOn === 8);
    // Three standard deviations.
    expect(Math.abs(last.length / 600 - 0.82)).toBeLessThan(0.047);
  }, 60_000);
});

describe('rooting out John', () => {
  it.each([
    ['crowd-1', 1, 'searched', 2],
    ['crowd-1', 0, 'unsearched', 3],
    ['position-1', 2, 'searched', 1],
    ['position-1', 1, 'unsearched', 2],
  ])('[D-PRIME-10] checking %s with %i goals leaves it %s, for %i Spook', (id, goals, state, spook) => {
    const table = check(plaza(), id, goals);
    expect([stateOf(table, id), spookOf(table)]).toEqual([state, spook]);
    expect(table.board.turn).toMatchObject({ freeActionsLeft: 2, acted: false });
  });

  it('[D-PRIME-10] a check needs base contact, and an officer tries each marker once a round', () => {
    const table = check(plaza(), 'crowd-1', 0);
    expect(table.whyNot(deed('check:position-2'))).toBe('No base contact');
    expect(table.whyNot(deed('check:crowd-1'))).toBe('ann has tried crowd 1 this round');
    expect(table.rig({ board: { ...table.board, round: 2 } }).plan(deed('check:crowd-1')).ok).toBe(true);
  });

  it('[D-PRIME-10] Sharp Senses adds its 2D', () => {
    const { check: planned } = plaza({ ann: { traits: ['sharp-senses'] } }).plan(deed('check:crowd-1'));
    expect(planned.roll.parts).toContainEqual({ label: 'Sharp Senses', dice: 2 });
  });

  it('[D-PRIME-10] a check is Free, so it can follow a run', () => {
    const table = plaza({ ann: { at: cm(40, 18) } }).play({ type: 'run', to: cm(40, 12) });
    expect(stateOf(check(table, 'position-2', 2), 'position-2')).toBe('searched');
  });

  it('[D-PRIME-10] the place where a crowd scattered can still be searched', () => {
    expect(john(check(plaza({ foundOn: 1, board: { crowds: [] } }), 'crowd-1', 1)).name).toBe('John');
  });

  it('[D-PRIME-10] only passed checks count towards finding him, and he appears touching that marker', () => {
    const table = check(check(plaza({ foundOn: 2 }), 'crowd-2', 0), 'position-1', 2);
    expect(john(table)).toBeUndefined();
    check(table, 'crowd-1', 1);
    expect(john(table)).toMatchObject({
      weapon: 'sniper-rifle',
      humanity: 'fabricant',
      vitality: 3,
      profile: { prowess: 4, skills: { 'ranged-attack': 3 } },
    });
    expect(gapBetween(john(table), MARKERS[0])).toBeLessThan(2);
  });
});

describe('the Spook Level', () => {
  it.each([
    [5, 2, 3],
    [2, 6, 0],
  ])('[D-PRIME-10] from %i a D6 of %i leaves %i as the round starts', (spook, face, left) => {
    expect(spookOf(plaza({ spook }).play(END_TURN, { 'spook-decay': face }))).toBe(left);
  });

  it('[D-PRIME-10] players get the range that it could be in, or the level itself if the table plays it openly', () => {
    const [secret, open] = ['secret', 'open'].map((spookLevel) =>
      check(check(plaza({ spookLevel }), 'crowd-1', 1), 'crowd-2', 0).play(END_TURN, { 'spook-decay': 2 }),
    );
    expect([gauge(secret, 'Spook'), gauge(open, 'Spook')]).toEqual(['0 to 4', '3']);
    const fall = { type: 'table-roll', face: 2, text: 'The Spook Level falls from 5 to 3.' };
    expect([secret.events('table-roll'), secret.events('table-roll', 'gm')]).toEqual([[], [fall]]);
    expect(open.events('table-roll')).toEqual([fall]);
  });

  it('shows a player nothing of the level, or of where John is', () => {
    const [one, other] = [
      [3, 1],
      [4, 6],
    ].map(([foundOn, decay]) => {
      const table = check(check(plaza({ foundOn }), 'crowd-1', 1), 'crowd-2', 0);
      table.ignoresInitiative = true;
      return check(table.play(END_TURN, { 'spook-decay': decay }), 'position-1', 1, {
        notice: pool(4, 2),
      });
    });
    expect(
      [one, other].map((table) => missionOf(table.board).secrets(table.view('ref').board)),
    ).toMatchObject([
      [{ value: '5 of 8' }, { value: 'Search 3 of 4' }],
      [{ value: '1 of 8' }, { value: 'Search 4 of 4' }],
    ]);
    expect(one.view('host')).toEqual(other.view('host'));
    const seen = ({ lines }) => lines.filter(({ stream }) => stream !== 'gm');
    expect(seen(one)).toEqual(seen(other));
    expect(one.plan(deed('check:crowd-2')).warnings).toEqual(other.plan(deed('check:crowd-2')).warnings);
  });
});

describe('taking the shot', () => {
  it('[D-PRIME-10] he holds his fire below 4 Spook for each player', () => {
    expect(check(plaza({ spook: 5 }), 'crowd-1', 1).board.tallies.shots).toBeUndefined();
  });

  it('[D-PRIME-10] spooked, he fires at once and kills on 5+', () => {
    const table = check(plaza({ spook: 6 }), 'crowd-1', 1, { 'the-shot': 5 });
    expect([stateOf(table, 'official'), outcome(table), gauge(table, 'Spook')]).toEqual([
      'dead',
      'lost',
      '8',
    ]);
  });

  it('[D-PRIME-10] a spooked miss leaves him Fleeing from a random unsearched marker', () => {
    const table = check(plaza({ spook: 6 }), 'crowd-1', 1, { 'the-shot': 4, lair: 3 });
    expect([john(table).subroutine, stateOf(table, 'position-2'), outcome(table)]).toEqual([
      'fleeing',
      'lair',
      'playing',
    ]);
    expect(gapBetween(john(table), MARKERS[3])).toBeLessThan(2);
    expect(table.whyNot(deed('check:crowd-2'))).toBe('That cannot be done here');
  });

  it('[D-PRIME-10] scaring him off the board is a loss', () => {
    const table = check(plaza({ spook: 6 }), 'crowd-1', 1, { 'the-shot': 4, lair: 3 });
    table.activate(john(table).id, { table: 1, run: 6 });
    expect([john(table).condition, outcome(table)]).toEqual(['escaped', 'lost']);
  });

  it.each([
    [1, 4, 'lost'],
    [1, 3, 'playing'],
    [7, 3, 'playing'],
  ])(
    '[D-PRIME-10] found in round %i, he fires in the next NPC phase, and on a %i the game is %s',
    (round, face, result) => {
      const table = check(plaza({ foundOn: 1, spook: 7, round }), 'position-1', 2);
      expect(table.board.tallies.shots).toBeUndefined();
      table.play(END_TURN, { 'the-shot': face });
      expect([john(table).subroutine, table.board.tallies.shots, outcome(table)]).toEqual([
        'fleeing',
        1,
        result,
      ]);
    },
  );

  it('[D-PRIME-10] stopping him first cancels the shot, costs no IAP, and wins', () => {
    const table = check(plaza({ foundOn: 1, board: { crowds: [] } }), 'position-1', 2);
    const { id } = john(table);
    const models = {
      ...table.models,
      ann: { ...table.models.ann, at: cm(27) },
      [id]: { ...john(table), vitality: 1 },
    };
    nextTurn(table.rig({ board: { ...table.board, models } })).play(
      { type: 'shoot', target: id },
      { attack: 6 },
    );
    expect([stateOf(table, 'official'), table.models.ann.iap, outcome(table)]).toEqual(['alive', 0, 'won']);
  });

  it.each([
    [6, 'playing'],
    [7, 'lost'],
  ])(
    '[D-PRIME-10] left alone until round 8 he kills without a roll: after round %i the game is %s',
    (round, result) => {
      expect(outcome(plaza({ round }).play(END_TURN, { 'spook-decay': 1 }))).toBe(result);
    },
  );
});
