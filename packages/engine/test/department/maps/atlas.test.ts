import {
  allModels,
  BY_THE_BOOK,
  cityBlueprint,
  coverAgainst,
  emptyBoard,
  fieldFor,
  FINALES,
  hasLineOfSight,
  MAP_LIMITS,
  missionOf,
  MISSIONS,
  officers,
  suspects,
  terrainFrom,
} from '@stakeout/rules/department';
import { distance, findPath, isInside, lengthOf } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { department } from '../../../src/department/index.ts';
import { misfitOf } from '../../../src/department/maps/index.ts';
import { blueprint, box, cm, DOCKS, line, MapTable } from './samples.ts';

const boardOf = (...pieces) =>
  emptyBoard(MISSIONS[0], BY_THE_BOOK, terrainFrom(blueprint(pieces), 1, '15mm'), 'west');
const walk = (board, from, to) => findPath(fieldFor(board), from, to);
const whyNotOn = (map, mission) => misfitOf(map, missionOf({ mission }), BY_THE_BOOK)?.reason;

describe('drawn walls', () => {
  it('stop sight and bend paths at any angle', () => {
    const board = boardOf(line('wall', 20, 20, 40, 40));
    expect(hasLineOfSight(board, cm(34, 26), cm(26, 34))).toBe(false);
    expect(hasLineOfSight(board, cm(34, 26), cm(44, 36))).toBe(true);
    expect(lengthOf(walk(board, cm(34, 26), cm(26, 34))) / 100).toBeCloseTo(33.4, 0);
  });

  it('give hard cover to someone half behind one', () => {
    const board = boardOf(line('wall', 20, 20, 30, 30));
    expect(coverAgainst(board, cm(45, 15), cm(29, 31))).toEqual([{ label: 'Hard cover, wall', dice: 2 }]);
    expect(coverAgainst(board, cm(45, 19), cm(32, 34))).toEqual([]);
  });

  it.each([
    ['wall', false, false],
    ['door', false, true],
    ['open-door', true, true],
    ['locked-door', false, false],
    ['window', true, false],
    ['opening', true, true],
  ])('a wide %s laid on a wall: seen through %s, walked through %s', (kind, isSeen, isWalked) => {
    const board = boardOf(...box(20, 20, 45, 45), line(kind, 22, 20.2, 40, 20.2));
    expect(hasLineOfSight(board, cm(30, 15), cm(30, 25))).toBe(isSeen);
    expect(walk(board, cm(30, 15), cm(30, 25)) !== undefined).toBe(isWalked);
  });

  it('resized cover is as large as it is drawn', () => {
    const round = (size) =>
      lengthOf(
        walk(boardOf({ type: 'cover', kind: 'car', at: cm(30, 30), turn: 0, size }), cm(30, 20), cm(30, 40)),
      );
    expect(round(300) - round(100)).toBeGreaterThan(500);
  });
});

describe('the atlas', () => {
  const started = () => new MapTable({}).choose(DOCKS);

  it('is edited a piece at a time, and shown to everyone', () => {
    const table = started().send({
      type: 'edit-map',
      id: 'map-a',
      pieces: { p0: null, 'piece-x': line('wall', 1, 1, 5, 5) },
    });
    const { pieces } = table.atlasOf('guest').boards['map-a'];
    expect([pieces.p0, pieces.p1, pieces['piece-x']]).toEqual([
      undefined,
      DOCKS.pieces.p1,
      line('wall', 1, 1, 5, 5),
    ]);
  });

  it('scales a board with all that is on it', () => {
    const { height, pieces } = started().send({ type: 'scale-map', id: 'map-a', width: 9000 }).atlasOf('host')
      .boards['map-a'];
    expect([height, pieces.p0]).toEqual([9000, line('wall', 33, 33, 57, 33)]);
  });

  it('refuses what a board cannot hold', () => {
    const edit = (pieces, seat) => started().whyNot({ type: 'edit-map', id: 'map-a', pieces }, seat);
    const doors = Array.from({ length: MAP_LIMITS.doors }, (_, n) => [
      `piece-${n}`,
      line('door', 1, 1, 4, 1),
    ]);
    expect(edit({ p0: line('wall', 1, 1, 61, 1) })).toBe('That lies off the board.');
    expect(edit(Object.fromEntries(doors))).toMatch(/202 doors.*holds 200/);
    expect(edit({ p0: null }, 'guest')).toMatch(/Only the host/);
    expect(started().whyNot({ type: 'scale-map', id: 'map-a', width: 40_000 })).toMatch(/10 cm to 300 cm/);
  });

  it('keeps a deleted board in the bin until it is restored or removed', () => {
    const table = started().send({ type: 'bin-map', id: 'map-a' });
    expect(table.atlasOf('host')).toMatchObject({ bin: ['map-a'], chosen: null });
    expect(table.whyNot({ type: 'choose-map', id: 'map-a' })).toMatch(/no such board/);
    table.send({ type: 'restore-map', id: 'map-a' });
    expect(table.atlasOf('host')).toEqual({ boards: { 'map-a': DOCKS }, bin: [], chosen: null });
    expect(table.whyNot({ type: 'destroy-map', id: 'map-a' })).toMatch(/not in the bin/);
    table.send({ type: 'bin-map', id: 'map-a' }).send({ type: 'destroy-map', id: 'map-a' });
    expect(table.atlasOf('host').boards).toEqual({});
  });

  it('survives a rewind to before it was drawn', () => {
    const { briefing } = department.chronicle.rewound(started().world, new MapTable({}).world);
    expect(briefing.atlas.boards).toEqual({ 'map-a': DOCKS });
    expect(department.chronicle.isStep({ type: 'edit-map' })).toBe(false);
  });

  it('is the GM’s secret in pen and paper, until a board is laid out', () => {
    const open = () =>
      new MapTable({ mode: 'rpg' }, { seats: { host: 'gm', guest: 'player' } }).pick('calloway', 'guest');
    const table = open().send({ type: 'add-map', id: 'map-a', map: DOCKS });
    expect(table.viewOf('guest')).toEqual(open().viewOf('guest'));
    table.send({ type: 'open-story' }).send({ type: 'lay-board', map: 'map-a' });
    expect(JSON.stringify(table.viewOf('guest'))).toContain('Docks');
    expect(table.world.board.crowds).toMatchObject([cm(12, 16)]);
  });
});

describe('a mission on a drawn board', () => {
  const isShutIn = (at) =>
    isInside({ ...cm(22, 22), width: 1600, height: 1600 }, at) || (at.x < 4000 && at.y < 800);

  it.each(MISSIONS.slice(0, 4).map(({ id }) => id))('%s puts nobody in the sealed rooms', (mission) => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const { board } = new MapTable({ mission }, { seed })
        .choose(DOCKS)
        .pick()
        .send({ type: 'start-mission' }).world;
      const places = [...allModels(board), ...board.sites].map(({ at }) => at);
      expect([...places, ...board.crowds].filter(isShutIn)).toEqual([]);
      expect(board.crowds.at(-1)).toMatchObject(cm(12, 16));
    }
  });

  it('keeps persons of interest 12 cm apart, and 8 cm from the officers', () => {
    const { board } = new MapTable({}).choose(DOCKS).pick().send({ type: 'start-mission' }).world;
    const [first, ...others] = suspects(board);
    for (const other of others) expect(distance(first.at, other.at)).toBeGreaterThanOrEqual(1400);
    for (const each of suspects(board))
      expect(distance(each.at, officers(board)[0].at)).toBeGreaterThanOrEqual(1000);
  });

  it('refuses to deploy an officer where they would be cut off', () => {
    const table = new MapTable({ mission: 'bust-the-dealer' })
      .choose(DOCKS)
      .pick()
      .send({ type: 'start-mission' });
    expect(table.whyNot({ type: 'deploy', officer: 'calloway', at: cm(20, 3) })).toMatch(/cut off/);
  });

  it('says why it does not fit', () => {
    const cells = [10, 15, 20, 25, 30, 35].map((at, n) =>
      line('wall', at, n % 2 ? 4 : 0, at, n % 2 ? 40 : 36),
    );
    expect(whyNotOn(blueprint([], 60, 25), 'meet-the-snitch')).toMatch(/too small/);
    expect(whyNotOn(blueprint(box(8, 8, 92, 92), 100, 100), 'meet-the-snitch')).toMatch(/no room to deploy/);
    expect(whyNotOn(blueprint([line('wall', 50, 0, 50, 60)]), 'rival-teams')).toMatch(/west and east edges/);
    expect(whyNotOn(blueprint(cells, 40, 40), 'the-murder-sweep')).toMatch(/no room for/);
    expect(whyNotOn(DOCKS, 'bust-the-lab')).toMatch(/floors/);
    for (const id of ['the-nightclub', 'bust-the-lab', ...FINALES.map((finale) => finale.id)])
      expect(whyNotOn(DOCKS, id)).toMatch(/its own board/);
    expect(whyNotOn(cityBlueprint('City', 1, '15mm'), 'the-murder-sweep')).toBeUndefined();
  });

  it('does not start where it does not fit', () => {
    const table = new MapTable({ mission: 'the-nightclub' }).choose(DOCKS).pick();
    expect(table.whyNot({ type: 'start-mission' })).toMatch(/club’s hall/);
  });

  it('is played in a campaign', () => {
    const table = new MapTable({ mode: 'campaign' }).pick().send({ type: 'open-case' });
    table
      .send({ type: 'take-mission', mission: 'the-murder-sweep' })
      .choose(DOCKS)
      .send({ type: 'start-mission' });
    expect(table.world.board).toMatchObject({ prime: 'nick', terrain: { drawn: { name: 'Docks' } } });
  });

  it('is played by rival teams, from opposite edges', () => {
    const table = new MapTable({ mode: 'competitive' }).choose(DOCKS).pick().pick('brandt', 'guest');
    const [west, east] = officers(table.send({ type: 'start-mission' }).world.board).map(({ at }) => at.x);
    expect([table.world.board.terrain.drawn.name, west <= 704, east >= 5296]).toEqual(['Docks', true, true]);
  });
});
