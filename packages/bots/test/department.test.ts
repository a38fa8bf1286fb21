import { MISSIONS } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { leaks, misplaced } from '../../engine/test/department/invariants.ts';
import { simulate } from '../src/index.ts';

const SLOW = 60_000;

function play(mission, players, runs, watch) {
  return simulate({ game: 'department', setup: { mission }, players, runs, seed: 1, watch }).report;
}

describe('Department bots', () => {
  it.each(MISSIONS.flatMap(({ id }) => [1, 5].map((players) => [id, players])))(
    'finish %s with %i players, with every base in a legal place and no secret shown',
    (mission, players) => {
      const watch = ({ world }) => expect([...misplaced(world), ...leaks(world)]).toEqual([]);
      // A raid is ten times as long as any other mission.
      const runs = mission === 'bust-the-lab' ? 1 : 2;
      expect(play(mission, players, runs, watch)).toMatchObject({ problems: [], stuck: 0, errors: 0 });
    },
    SLOW,
  );

  it.each(MISSIONS.map(({ id }) => id))(
    'can win %s',
    (mission) => {
      // It stops at the first win, so a change to the dice costs a few more games, and not a failure.
      const wins = (seed) =>
        simulate({ game: 'department', setup: { mission }, players: 3, runs: 1, seed }).report.won > 0;
      expect(Array.from({ length: 20 }, (_, seed) => seed + 1).some(wins)).toBe(true);
    },
    SLOW,
  );

  it('give a lone player two officers', () => {
    let team = [];
    play('bust-the-dealer', 1, 1, ({ world }) => {
      team = Object.values(world.board?.models ?? {}).filter(({ side }) => side === 'police');
    });
    expect(team).toHaveLength(2);
  });
});
