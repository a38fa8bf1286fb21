import { range } from '@stakeout/rules/core';
import { fieldFor, lurkerOf, missionOf, officers, routeToModel } from '@stakeout/rules/department';
import { canStand, CM } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { misplaced } from '../invariants.ts';
import { calledOut, laidOut } from '../missions/call-out.ts';
import { move, nextTurn, onScene, outcome } from '../missions/on-scene.ts';
import { block, cm, END_TURN, officer } from '../skirmish.ts';

const token = ([x, y], index) => ({
  id: `token-${index + 1}`,
  kind: 'token',
  name: `token ${index + 1}`,
  state: 'lurking',
  at: cm(x, y),
  radius: CM / 2,
});
/** Far off in the south-east, they keep the hunt going. */
const SPARES = [
  [19, 17],
  [19, 18],
];
const SPARES_STAY = { 'quadrant:south-east': 1, 'drift:south-east': [1, 1] };

/** Ann has no Logic, and so no Fate to be asked about. */
function yard(places, { ann = {}, hunters = 1, escaped = 0, ranking, cast = {}, buildings = [] } = {}) {
  const markers = places.map(token);
  return onScene(
    'dragnet',
    { ann: officer({ at: cm(3, 8), logic: 0, ...ann }), ...cast },
    {
      terrain: { width: 24 * CM, height: 24 * CM, buildings },
      board: {
        prime: 'rmb-0',
        round: 1,
        markers,
        tallies: { hunters, escaped },
        secrets: { humanity: {}, chips: {}, plot: { ranking: ranking ?? markers.map(({ id }) => id) } },
      },
    },
  );
}

const places = ({ board }) => board.markers.map(({ at }) => [at.x / CM, at.y / CM]);
const rmb = ({ models }) => Object.values(models).find(({ role }) => role === 'prime');
const ONTO_FIRST = move(cm(7, 8));

/** Rmb-0 stands 5.5 cm east of Ann, whose turn it is. */
function unmasked(options) {
  const table = yard(
    [
      [6, 8],
      [10, 8],
    ],
    options,
  ).play(ONTO_FIRST, { 'stepped-on': 3 });
  return nextTurn(table);
}
const changed = (table, id, changes) =>
  table.rig({
    board: { ...table.board, models: { ...table.models, [id]: { ...table.models[id], ...changes } } },
  });

describe('setting up Dragnet', () => {
  it.each([
    [1, 0, '15mm'],
    [3, 2, '28mm'],
    [8, 3, '15mm'],
  ])(
    '[D-PRIME-6] %i officers and %i backup at %s get 10 tokens each, 6 cm from any edge',
    (size, backup, scale) => {
      const table = calledOut('dragnet', { size, backup, options: { scale } });
      for (const seed of range(1, 6)) {
        const world = laidOut(table, seed);
        const { terrain, markers } = world.board;
        expect([terrain.width, terrain.height, terrain.buildings.length]).toEqual([24 * CM, 24 * CM, 6]);
        expect(markers).toHaveLength(10 * (size + backup));
        const rims = markers.flatMap(({ at }) => [at.x, at.y]).map((n) => Math.min(n, 24 * CM - n) - CM / 2);
        expect(Math.min(...rims)).toBeGreaterThanOrEqual(6 * CM);
        expect(misplaced(world)).toEqual([]);
      }
    },
  );

  it('[D-PRIME-6] an officer can walk to every crossing of the lanes, and up to every token', () => {
    const table = calledOut('dragnet');
    for (const seed of range(1, 15)) {
      const { board } = laidOut(table, seed);
      const [walker] = officers(board);
      const lanes = [1.5, 8.5, 15.5, 22.5];
      const crossings = lanes.flatMap((x) => lanes.map((y) => cm(x, y)));
      const open = crossings.filter((at) => canStand(fieldFor(board, walker), at));
      expect(open.filter((at) => !routeToModel(board, walker, { id: '', at, radius: 0 }))).toEqual([]);
      const isTouchable = ({ at }) =>
        range(0, 35).some((n) =>
          canStand(fieldFor(board, walker), { x: at.x + 140 * Math.cos(n), y: at.y + 140 * Math.sin(n) }),
        );
      expect(board.markers.filter((each) => !isTouchable(each))).toEqual([]);
    }
  });

  it('[D-PRIME-6] the ranking holds every token once, and any may come first', () => {
    const table = calledOut('dragnet');
    const boards = range(1, 80).map((seed) => laidOut(table, seed).board);
    expect(boards.every(({ secrets }) => new Set(secrets.plot.ranking).size === 10)).toBe(true);
    expect(new Set(boards.map((board) => lurkerOf(board).id)).size).toBe(10);
  });
});

describe('the lurker', () => {
  it.each([
    ['1-2: towards the nearest officer', 2, [7, 8]],
    ['3-4: towards the closest edge', 3, [10, 5]],
    ['5-6: towards the second closest edge', 6, [7, 8]],
  ])('[D-PRIME-6] a quadrant rolls %s', (_, face, to) => {
    const ann = { at: face === 6 ? cm(10, 3) : cm(3, 8) };
    const script = { 'quadrant:north-west': face, 'drift:north-west': 5, ...SPARES_STAY };
    expect(places(yard([[10, 8], ...SPARES], { ann }).play(END_TURN, script))[0]).toEqual(to);
  });

  it('[D-PRIME-6] each token rolls its own D3, a tie is drawn, and the log has one line for them all', () => {
    const table = yard([
      [10, 10],
      [10, 7],
      [9, 6],
    ]).play(END_TURN, {
      'quadrant:north-west': 4,
      'drift:north-west': [1, 4, 6],
      'edge:token-1': 1,
    });
    expect(places(table)).toEqual([
      [9, 10],
      [10, 5],
      [9, 3],
    ]);
    expect(table.events('table-roll').map(({ text }) => text)).toEqual([
      'In the north-west, 3 tokens make for the nearest edge.',
    ]);
  });

  it('[D-PRIME-6] a token slides along a building in its way', () => {
    const script = { 'quadrant:north-west': 3, 'drift:north-west': 5, ...SPARES_STAY };
    const [[x, y]] = places(
      yard([[11, 7], ...SPARES], { buildings: [block(8, 3.5, 6, 3)] }).play(END_TURN, script),
    );
    expect(y).toBeCloseTo(7, 0);
    expect(Math.abs(x - 11)).toBeCloseTo(3, 1);
  });

  it('[D-PRIME-6] he slips the net at 2 escapes for each player, even as the last few tokens would show him', () => {
    const script = { 'quadrant:north-west': 3, 'drift:north-west': 5, ...SPARES_STAY };
    const first = yard([[8, 3.5], ...SPARES]).play(END_TURN, script);
    expect([first.board.tallies.escaped, outcome(first)]).toEqual([1, 'playing']);
    const second = yard([[8, 3.5], SPARES[0]], { escaped: 1 }).play(END_TURN, {
      ...script,
      'drift:south-east': 1,
    });
    expect([rmb(second), outcome(second)]).toEqual([undefined, 'lost']);
  });
});

describe('moving onto a token', () => {
  const stepOn = (script, more = []) => yard([[6, 8], ...more, ...SPARES]).play(ONTO_FIRST, script);

  it('[D-PRIME-6] 3-5 is all clear: the move stops there, and the token goes', () => {
    const table = stepOn({ 'stepped-on': 5 });
    expect([table.models.ann.at, table.models.ann.vitality, places(table)]).toEqual([cm(4.5, 8), 3, SPARES]);
    expect(table.board.turn.moveLeft).toBe(4.5 * CM);
  });

  it('[D-PRIME-6] 1 is a trap: TN2 Reaction, or a DN3 hit', () => {
    const dodged = stepOn({ 'stepped-on': 1, footing: 4 });
    expect(dodged.lastEvent('roll')).toMatchObject({
      label: 'Reaction',
      target: { tn: 2 },
      result: 'passed',
    });
    expect(stepOn({ 'stepped-on': 1, footing: 1, knockout: 6 }).lastEvent('damage')).toMatchObject({
      damageNumber: 3,
      vitalityLost: 3,
    });
  });

  it('[D-PRIME-6] 2 is a twig: that quadrant alone comes 1 cm closer', () => {
    expect(
      places(
        stepOn({ 'stepped-on': 2 }, [
          [11, 8],
          [13, 8],
        ]),
      ),
    ).toEqual([[10, 8], [13, 8], ...SPARES]);
  });

  it('[D-PRIME-6] 6 is tracks: the player moves the 5 closest 2 cm', () => {
    const table = stepOn({ 'stepped-on': 6 }, [
      [8, 2],
      [9, 8],
      [10, 8],
      [11, 8],
      [12, 8],
    ]);
    expect(table.prompts[0].body.labels.north.hint).toBe('1 off the board');
    expect(table.prompts[0].fallback).not.toMatch(/north/);
    expect(places(table.answer('south'))).toEqual([[8, 4], [9, 10], [10, 10], [11, 10], [12, 10], ...SPARES]);
  });
});

describe('a token moving onto an officer', () => {
  const pounce = (script, { more = [], ann = {} } = {}) =>
    yard([[6, 8], ...more, ...SPARES], { ann }).play(END_TURN, {
      'quadrant:north-west': 1,
      'drift:north-west': [6, ...more.map(() => 1)],
      ...SPARES_STAY,
      ...script,
    });

  it('[D-PRIME-6] 1 costs 1 Vitality, whatever the armor', () => {
    const table = pounce({ 'pounced-on': 1, resist: 6 }, { ann: { gear: ['heavy-armor'] } });
    expect([table.models.ann.vitality, table.board.markers.length]).toEqual([2, 2]);
  });

  it('[D-PRIME-6] the last point of Vitality brings a KO check', () => {
    expect(outcome(pounce({ 'pounced-on': 1, knockout: 1 }, { ann: { vitality: 1 } }))).toBe('lost');
  });

  it.each([
    [2, 1, 2],
    [3, 4, 3],
    [6, 1, 3],
  ])('[D-PRIME-6] on a %i, with Reaction dice of %i, Vitality is %i', (face, footing, vitality) => {
    expect(pounce({ 'pounced-on': face, footing }).models.ann.vitality).toBe(vitality);
  });

  it('[D-PRIME-6] 4-5 brings the quadrant 1 cm closer, which can bring another onto the officer', () => {
    const table = pounce(
      { 'pounced-on': [4, 1] },
      {
        more: [
          [3, 4.8],
          [11, 8],
        ],
      },
    );
    expect([table.models.ann.vitality, table.board.markers.length, places(table)[0]]).toEqual([2, 3, [9, 8]]);
  });
});

describe('Rmb-0', () => {
  it('[D-PRIME-6] is the highest token left once there are fewer than 2 for each player, and starts Hostile', () => {
    const ranking = ['token-1', 'token-3', 'token-2', 'token-4'];
    const table = yard([[6, 8], [10, 8], ...SPARES], { hunters: 2, ranking });
    expect(lurkerOf(table.board).id).toBe('token-1');
    table.play(ONTO_FIRST, { 'stepped-on': 3 });
    expect(table.board.markers).toEqual([]);
    expect(rmb(table)).toMatchObject({
      name: 'Rmb-0',
      at: cm(19, 17),
      subroutine: 'hostile',
      humanity: 'fabricant',
      weapon: 'assault-rifle',
      vitality: 4,
      profile: { prowess: 4, intuition: 3, logic: 2, skills: { 'melee-attack': 3, 'ranged-attack': 3 } },
    });
    expect(missionOf(table.board).secrets(table.board)[0].value).toBe('token 3, south-east');
  });

  it('[D-PRIME-6] never surrenders: the result is rolled again, and nobody may negotiate', () => {
    const table = unmasked({ cast: { bob: officer({ at: cm(4, 11), logic: 0 }) } });
    const { id } = rmb(table);
    expect(table.whyNot({ type: 'negotiate', target: id })).toBe('Rmb-0 never surrenders');
    changed(table, id, { subroutine: 'fleeing' }).activate(id, { table: [6, 1] });
    expect(table.events('activation').map(({ result }) => result)).toEqual(['surrender', 'leg-it']);
    expect(rmb(table).condition).toBe('standing');
  });

  it('[D-PRIME-6] uses his knife at arm’s length', () => {
    const table = unmasked();
    const { id } = rmb(table);
    changed(table, 'ann', { at: cm(8, 8) }).activate(id, { table: 1 });
    expect(table.events('roll').find(({ purpose }) => purpose === 'attack').label).toBe('Knife');
  });

  it('[D-PRIME-6] may be destroyed free of IAP, which wins', () => {
    const table = unmasked();
    const { id } = rmb(table);
    changed(table, id, { vitality: 1 }).play({ type: 'shoot', target: id }, { attack: 6 });
    expect([rmb(table).condition, table.models.ann.iap, outcome(table)]).toEqual(['dead', 0, 'won']);
  });

  it('[D-PRIME-6] wins by leaving the board', () => {
    const table = unmasked();
    const { id } = rmb(table);
    changed(table, id, { subroutine: 'fleeing' }).activate(id, { table: 1, run: 6 });
    expect([rmb(table).condition, outcome(table)]).toEqual(['escaped', 'lost']);
  });

  it('shows a player nothing of the ranking', () => {
    const [one, other] = [
      ['token-1', 'token-2', 'token-3'],
      ['token-3', 'token-2', 'token-1'],
    ].map((ranking) =>
      yard([[6, 8], ...SPARES], { ranking })
        .play(ONTO_FIRST, { 'stepped-on': 3 })
        .play(END_TURN, SPARES_STAY),
    );
    expect([one, other].map((table) => lurkerOf(table.view('ref').board).id)).toEqual(['token-2', 'token-3']);
    expect(one.view('host')).toEqual(other.view('host'));
    expect(one.lines).toEqual(other.lines);
  });
});
