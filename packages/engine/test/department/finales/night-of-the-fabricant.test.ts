import { range } from '@stakeout/rules/core';
import {
  fieldFor,
  gapBetween,
  inContact,
  isDrone,
  missionOf,
  roomsOf,
  routeTo,
  suspects,
  tenementDoors,
} from '@stakeout/rules/department';
import { ahead, centreOf, CM, distanceToRegion, findPath, isInside, rounded } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { misplaced } from '../invariants.ts';
import { calledOut, laidOut } from '../missions/call-out.ts';
import { move, outcome } from '../missions/on-scene.ts';
import { raid } from './raid.ts';

const ID = 'night-of-the-fabricant';
const house = ({ board }, n) => roomsOf(board.terrain, 'hall')[n - 1];
const drones = ({ board }) =>
  suspects(board).filter((each) => isDrone(each) && each.condition === 'standing');
const inside = (table, n) => drones(table).filter(({ at }) => isInside(house(table, n), at));
const from = (table, n) => drones(table).filter(({ role }) => role === `tenement-${n}`);
const steve = (table) => table.named('Steve');
const night = (first = 3, second = 1, options = {}) =>
  raid(ID, { faces: { 'first-building': first, 'second-building': second }, ...options });

function outside(table, n, side, cm = 2) {
  const { at, outwards } = tenementDoors(table.board, house(table, n))[side === 'front' ? 0 : 1];
  return rounded(ahead(at, outwards, cm * CM));
}

/** By the back door, where no drone stands. */
function walkInto(table, n) {
  table.put(table.team[0], { at: outside(table, n, 'back') }).turnOf();
  return table.order(move(outside(table, n, 'back', -3)));
}

function kill(table, victims) {
  for (const { id } of victims) table.put(id, { condition: 'dead' });
  return table;
}

describe('set-up', () => {
  it.each(['15mm', '28mm'])(
    '[D-PRIME-4] at %s: three buildings, 24 cm in and 9 cm apart, with two doors each',
    (scale) => {
      const lobby = calledOut(ID, { size: 8, backup: 8, options: { scale } });
      for (const seed of range(1, 5)) {
        const world = laidOut(lobby, seed);
        const { terrain, deployEdge } = world.board;
        const [rooms, empty] = [roomsOf(terrain, 'hall'), { ...world.board, models: {} }];
        expect([rooms.length, deployEdge, misplaced(world), drones(world).length]).toEqual([
          3,
          'south',
          [],
          24,
        ]);
        for (const [index, room] of rooms.entries()) {
          // Each wall is 0.5 cm thick.
          expect(terrain.height - room.y - room.height - 50).toBeGreaterThanOrEqual(24 * CM);
          if (index > 0)
            expect(room.x - rooms[index - 1].x - room.width - 100).toBeGreaterThanOrEqual(9 * CM);
          for (const side of ['front', 'back'])
            expect(
              findPath(fieldFor(empty), world.board.models.calloway.at, outside(world, index + 1, side)),
            ).toBeDefined();
          for (const { at, radius } of from(world, index + 1))
            expect(distanceToRegion(room, at) - radius - 50).toBeLessThanOrEqual(5 * CM + 25);
        }
      }
    },
  );

  it('[D-PRIME-4] one drone per player outside each, with a knife and Steve’s upgrades; backup does not count', () => {
    const table = night(3, 1, { size: 3, backup: 2 });
    expect([1, 2, 3].map((n) => from(table, n).length)).toEqual([3, 3, 3]);
    expect(drones(table)[0]).toMatchObject({
      weapon: 'knife',
      gear: ['light-armor'],
      humanity: 'fabricant',
      profile: { prowess: 3, skills: { 'melee-attack': 3 } },
    });
  });
});

describe('the horde', () => {
  it('[D-PRIME-4] a drone rolls on no table, and charges the nearest investigator, hidden or not', () => {
    const table = night();
    const [near] = table.team;
    table.put(near, { at: outside(table, 1, 'front', 10) });
    const [drone] = from(table, 1);
    table.nextRound({ run: 4 });
    expect(table.events('activation')).toEqual([]);
    expect(inContact(table.models[drone.id], table.models[near])).toBe(true);
    expect(
      table.events('roll').find(({ who, purpose }) => who.id === drone.id && purpose === 'attack').parts,
    ).toContainEqual({
      label: 'Charge',
      dice: 2,
    });
  });

  it('[D-PRIME-4] drones cannot be negotiated with or intimidated', () => {
    const table = night();
    const [{ id: target, name }] = drones(table);
    for (const order of [
      { type: 'negotiate' },
      { type: 'intimidate' },
      { type: 'charge', attack: 'intimidate' },
    ])
      expect(table.whyNot({ ...order, target })).toBe(`${name} is mindless, and cannot be talked to`);
  });

  it('[D-PRIME-4] one killed is away for a round, and then two stand by a random building that still works', () => {
    const table = night();
    kill(table, from(table, 1).slice(0, 1));
    expect(table.gauges()).toMatchObject([{ value: '5', hint: '2 more in round 3.' }]);
    expect(suspects(table.nextRound().board)).toHaveLength(5);
    table.nextRound({ creator: 3 });
    expect([1, 2, 3].map((n) => from(table, n).length)).toEqual([1, 2, 4]);
    const orders = Object.values(table.models).map(({ order }) => order);
    expect(new Set(orders).size).toBe(orders.length);
    expect(drones(table.nextRound())).toHaveLength(7);
  });

  it('[D-PRIME-4] one that is only knocked out is not replaced', () => {
    const table = night();
    table.put(drones(table)[0].id, { condition: 'knocked-out' });
    expect(drones(table.nextRound().nextRound())).toHaveLength(5);
  });

  it('[D-PRIME-4] the horde stops growing at 6 per player', () => {
    const table = night();
    const sizes = range(1, 2).map(() => drones(kill(table, drones(table)).nextRound().nextRound()).length);
    expect(sizes).toEqual([12, 12]);
  });

  it('[D-PRIME-4] no drone passes a door, in or out, though an officer does', () => {
    const table = walkInto(night(1), 1);
    const [street, room] = [outside(table, 1, 'front', 3), outside(table, 1, 'front', -2)];
    expect(routeTo(table.board, inside(table, 1)[0], street)).toBeUndefined();
    expect(routeTo(table.board, from(table, 2)[0], room)).toBeUndefined();
    expect(routeTo(table.board, table.models[table.team[1]], room)).toBeDefined();
  });

  it('[D-PRIME-4] with the team indoors, they gather at the door', () => {
    const table = walkInto(night(3, 1, { size: 1 }), 1);
    table.put(table.team[0], { at: centreOf(house(table, 1)) });
    for (const _ of range(1, 6)) table.nextRound({ run: 6 });
    expect(inside(table, 1)).toEqual([]);
    for (const { at } of drones(table)) expect(distanceToRegion(house(table, 1), at)).toBeLessThan(9 * CM);
  });
});

describe('the search', () => {
  it('[D-PRIME-4] entering stops the move, removes that building’s drones and adds one at each other', () => {
    const table = walkInto(night(), 2);
    expect(gapBetween(table.models[table.team[0]], { at: outside(table, 2, 'back', 0) })).toBe(0);
    expect([1, 2, 3].map((n) => from(table, n).length)).toEqual([3, 0, 3]);
    expect(table.board.markers.map(({ state }) => state)).toEqual(['running', 'stopped', 'running']);
  });

  const found = (table, n) => [inside(table, n).length, steve(table)?.subroutine];

  it.each([
    [1, 2, undefined],
    [2, 2, undefined],
    [3, 0, undefined],
    [5, 0, undefined],
    [6, 0, 'fleeing'],
  ])('[D-PRIME-4] the first building, on a %i', (face, ...expected) => {
    expect(found(walkInto(night(face), 3), 3)).toEqual(expected);
  });

  it.each([
    [2, 2, undefined],
    [3, 0, 'fleeing'],
    [4, 0, 'fleeing'],
    [5, 4, 'hostile'],
    [6, 4, 'hostile'],
  ])('[D-PRIME-4] the second building, on a %i', (face, ...expected) => {
    expect(found(walkInto(walkInto(night(3, face), 3), 1), 1)).toEqual(expected);
  });

  it.each(['15mm', '28mm'])('[D-PRIME-4] the third holds Steve and 2 per player, at %s', (scale) => {
    const table = [1, 3].reduce(walkInto, night(3, 1, { size: 8, options: { scale } }));
    const before = drones(table).length - from(table, 2).length;
    expect(drones(walkInto(table, 2))).toHaveLength(before + 16);
    expect(misplaced(table)).toEqual([]);
    expect(isInside(house(table, 2), steve(table).at)).toBe(true);
    expect(steve(table)).toMatchObject({
      subroutine: 'hostile',
      weapon: 'blaster-pistol',
      gear: ['light-armor'],
      profile: { prowess: 3, intuition: 3, logic: 4, vitality: 3 },
    });
  });

  it('[D-PRIME-4] he bolts by the far door, leaves 1 per player, and waits in the nearest building', () => {
    const table = walkInto(night(6, 5), 1);
    const rearguard = suspects(table.board, 'rearguard');
    expect(rearguard).toHaveLength(2);
    for (const each of [steve(table), ...rearguard])
      expect(gapBetween(each, { at: outside(table, 1, 'front') })).toBeLessThan(3 * CM);
    for (const _ of range(1, 3)) table.nextRound({ run: 6 });
    expect(isInside(house(table, 2), steve(table).at)).toBe(true);
    expect(table.view('host').board.models[steve(table).id]).toBeUndefined();
    expect(inside(walkInto(table, 3), 3)).toEqual([]);
    expect([...found(walkInto(table, 2), 2), steve(table).hidden]).toEqual([4, 'hostile', false]);
  });

  it('[D-PRIME-4] with both doors covered he stands, and goes for the one with fewer in view', () => {
    const table = night(6, 1, { size: 3 });
    const [first, second, third] = table.team;
    table.put(second, { at: outside(table, 1, 'front', 0.7), hidden: false });
    table.put(third, { at: outside(table, 1, 'back', 4), hidden: false }).put(first, { hidden: false });
    walkInto(table, 1);
    expect([...found(table, 1), steve(table).quarry]).toEqual([3, 'hostile', second]);
    for (const { id } of drones(table)) table.put(id, { condition: 'escaped' });
    table.nextRound();
    expect(table.events('outcome').map(({ text }) => text)).toContain(
      `Steve fires at ${table.models[second].name}.`,
    );
  });

  it('[D-PRIME-4] once found, he never calms down or runs', () => {
    const table = walkInto(walkInto(night(3, 5), 3), 1);
    expect(steve(table.nextRound({ table: 6 })).subroutine).toBe('hostile');
  });

  it.each([
    ['grapple', 'restrained'],
    ['strike', 'dead'],
  ])('[D-PRIME-4] it is won when Steve goes down, at no IAP: %s', (type, condition) => {
    const table = walkInto(night(6), 1);
    const { id: target } = steve(table);
    table.put(target, { at: outside(table, 1, 'back', -2.3), vitality: 0 });
    table.put(table.team[0], { at: outside(table, 1, 'back', -0.3) }).turnOf();
    table.order({ type, target }, { attack: 6 });
    expect([steve(table).condition, outcome(table), table.models[table.team[0]].iap]).toEqual([
      condition,
      'won',
      0,
    ]);
  });
});

describe('secrets', () => {
  it('[D-PRIME-4] players learn each roll only on entering that building', () => {
    const [one, other, third] = [night(3, 1), night(3, 6), night(6, 6)].map((table) => table.nextRound());
    expect(one.seen()).toEqual(third.seen());
    expect(
      missionOf(third.board)
        .secrets(third.view('ref').board)
        .map(({ value }) => value),
    ).toEqual(['6: There he goes', '6: There he is']);
    expect(walkInto(one, 1).nextRound().seen()).toEqual(walkInto(other, 1).nextRound().seen());
    expect(walkInto(one, 2).seen()).not.toEqual(walkInto(other, 2).seen());
  });
});
