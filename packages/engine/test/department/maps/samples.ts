import { applyCommand, openTable, sitDown, viewTable } from '../../../src/table/index.ts';
import { seededDice } from '@stakeout/rules/core';
import { numbered } from '@stakeout/rules/department';
import { department, readScene } from '../../../src/department/index.ts';

export const cm = (x, y) => ({ x: x * 100, y: y * 100 });
export const line = (kind, ax, ay, bx, by) => ({ type: 'line', kind, a: cm(ax, ay), b: cm(bx, by) });
export const box = (left, top, right, bottom) => [
  line('wall', left, top, right, top),
  line('wall', right, top, right, bottom),
  line('wall', right, bottom, left, bottom),
  line('wall', left, bottom, left, top),
];
export const blueprint = (pieces, widthCm = 60, heightCm = 60) => ({
  name: 'Docks',
  width: widthCm * 100,
  height: heightCm * 100,
  pieces: numbered(pieces),
});

/** A sealed vault over the very middle, a shed with a door, a slanting wall and a wall along the north edge. */
export const DOCKS = blueprint([
  ...box(22, 22, 38, 38),
  ...box(44, 8, 56, 20),
  line('door', 48, 20, 51.5, 20),
  line('window', 44, 12, 44, 15),
  line('wall', 8, 42, 18, 54),
  line('wall', 0, 8, 40, 8),
  line('wall', 40, 8, 40, 0),
  { type: 'cover', kind: 'car', at: cm(46, 48), turn: 30, size: 150 },
  { type: 'crowd', at: cm(12, 16) },
  { type: 'crowd', at: cm(30, 30) },
]);

/** A whole table, driven as the server drives one. The first seat is the host's. */
export class MapTable {
  constructor(setup, { seed = 1, seats = { host: 'player', guest: 'player' } } = {}) {
    let ids = 0;
    const newId = (key) => `${key}-${(ids += 1)}`;
    this.surroundings = { dice: seededDice(seed), newId, now: 0, seq: 0, isOnline: () => true };
    this.state = openTable(department, setup, Object.values(seats).includes('gm')).state;
    for (const [seat, role] of Object.entries(seats))
      this.state = sitDown(this.state, seat, { name: seat, role }, 0).state;
  }

  get world() {
    return this.state.world;
  }

  viewOf(seat) {
    return viewTable(department, this.state, seat, () => true);
  }

  atlasOf(seat) {
    return readScene(department.view(this.world, { seat, role: this.state.seats[seat].role, characters: [] }))
      .briefing.atlas;
  }

  whyNot(command, seat = 'host') {
    return applyCommand(department, this.state, seat, command, this.surroundings).reason;
  }

  send(command, seat = 'host') {
    const applied = applyCommand(department, this.state, seat, command, this.surroundings);
    if (!applied.ok) throw new Error(`${command.type} was refused: ${applied.reason}`);
    this.state = applied.state;
    return this;
  }

  choose(map) {
    return this.send({ type: 'add-map', id: 'map-a', map }).send({ type: 'choose-map', id: 'map-a' });
  }

  pick(character = 'calloway', seat = 'host') {
    return this.send({ type: 'assign', character, seat }, seat);
  }
}
