import { diff, patched } from '@stakeout/engine/table';
import { describe, expect, it } from 'vitest';
import { leaks, misplaced } from '../../engine/test/department/invariants.ts';
import { simulate } from '../src/index.ts';

const mission = {
  game: 'department',
  setup: { mission: 'grass-the-neighborhood' },
  players: 3,
  runs: 3,
  seed: 1,
};
const viaJson = (value) => JSON.parse(JSON.stringify(value));

describe('bot games', () => {
  it.each([
    [1, 12],
    [3, 8],
    [6, 4],
  ])('%i players finish %i games with every base in a legal place and no secret shown', (players, runs) => {
    let withHiders = 0;
    const watch = ({ world }) => {
      if (Object.keys(world.board?.lastSeen ?? {}).length > 0) withHiders += 1;
      expect([...misplaced(world), ...leaks(world)]).toEqual([]);
    };
    const { report } = simulate({ ...mission, players, runs, watch });
    expect(report).toMatchObject({ problems: [], stuck: 0, errors: 0 });
    expect(report.won).toBeGreaterThan(0);
    expect(withHiders).toBeGreaterThan(0);
  });

  it('can be rebuilt from journal patches after every command', () => {
    let [before, saved] = [{}, {}];
    const watch = (state) => {
      [before, saved] = [state, patched(saved, viaJson(diff(before, state)))];
      expect(saved).toEqual(state);
    };
    expect(simulate({ ...mission, watch }).report.problems).toEqual([]);
  });

  it('are the same for the same seed', () => {
    const { report } = simulate(mission);
    expect(simulate(mission).report).toEqual(report);
    expect(simulate({ ...mission, seed: 2 }).report).not.toEqual(report);
  });

  it('count a throw as an error', () => {
    const watch = () => {
      throw new Error('Planted');
    };
    expect(simulate({ ...mission, watch }).report).toMatchObject({ errors: 3, won: 0, lost: 0 });
  });

  it('refuse an unknown game or mission', () => {
    expect(simulate({ ...mission, game: 'chess' }).reason).toMatch(/no game 'chess'/);
    expect(simulate({ ...mission, setup: { mission: 'heist' } }).code).toBe('malformed');
  });
});
