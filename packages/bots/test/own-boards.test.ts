import { allModels, isReachable } from '@stakeout/rules/department';
import { expect, it } from 'vitest';
import { misplaced } from '../../engine/test/department/invariants.ts';
import { DOCKS, MapTable } from '../../engine/test/department/maps/samples.ts';
import { departmentBot } from '../src/department/index.ts';

it.each(['grass-the-neighborhood', 'meet-the-snitch', 'the-murder-sweep', 'bust-the-dealer'])(
  'bots finish %s on a drawn board, and nobody is ever in a wall or out of reach',
  (mission) => {
    const table = new MapTable({ mission }, { seats: { host: 'player' } }).choose(DOCKS);
    for (let sent = 0; sent < 1000 && !departmentBot.result(table.viewOf('host')); sent += 1) {
      const { board } = table.send(departmentBot.decide(table.viewOf('host'))).world;
      const cutOff = board ? allModels(board).filter(({ at }) => !isReachable(board.terrain, at)) : [];
      expect([...misplaced(table.world), ...cutOff]).toEqual([]);
    }
    expect(table.world.board.terrain.drawn.name).toBe('Docks');
    expect(departmentBot.result(table.viewOf('host'))).toMatch(/won|lost/);
  },
  60_000,
);
