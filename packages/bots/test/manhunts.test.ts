import { describe, expect, it } from 'vitest';
import { leaks, misplaced } from '../../engine/test/department/invariants.ts';
import { simulate } from '../src/index.ts';

describe.each(['dragnet', 'defend-the-eagle'])('bots in %s', (mission) => {
  it.each([1, 5])(
    'finish every game with %i players and win some, with every base in a legal place',
    (players) => {
      const watch = ({ world }) => expect([...misplaced(world), ...leaks(world)]).toEqual([]);
      const { report } = simulate({
        game: 'department',
        setup: { mission },
        players,
        runs: 12,
        seed: 1,
        watch,
      });
      expect(report).toMatchObject({ problems: [], stuck: 0, errors: 0 });
      expect(report.won).toBeGreaterThan(0);
    },
    60_000,
  );
});
