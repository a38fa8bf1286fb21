import { expect, test } from 'vitest';
import { expectOneLine, run } from '../support/command-line.ts';

async function json(...args) {
  const { code, stdout, stderr } = await run(...args, '--json');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('odds "d8 d6 vs 9" --json is exact', async () => {
  // A D8 must explode and then show 9 or 10 on the D10; a D6 must first explode into that D8.
  const d8 = (1 / 8) * (2 / 10);
  const success = 1 - (1 - d8) * (1 - d8 / 6);
  expect(await json('odds', 'd8 d6 vs 9')).toMatchObject({
    reading: 'D8 D6 vs 9',
    success: expect.closeTo(success, 12),
  });
});

test('simulate section9 --json reports whole fights, and the same seed plays the same ones', async () => {
  const [first, again, other] = await Promise.all(
    ['7', '7', '8'].map((seed) =>
      json(...`simulate section9 --players 4 --runs 2 --seed ${seed}`.split(' ')),
    ),
  );
  expect(first).toMatchObject({ runs: 2, stuck: 0, errors: 0, commands: { 'start-scene': 2 } });
  expect(first.won + first.lost).toBe(2);
  expect(first).toEqual({ ...again, ms: expect.any(Number) });
  expect(other.commands).not.toEqual(first.commands);
});

test.for([
  { args: ['odds', 'd7 vs 9'], message: /Write it like "d8 d6 vs 9"/ },
  { args: ['odds', 'd8 d6'], message: /Write it like "d8 d6 vs 9"/ },
  { args: ['odds', 'd8 vs 1'], message: /at least 2/ },
  { args: ['simulate', 'section9', '--map', 'none'], message: /pier-14/ },
  { args: ['simulate', 'section9', '--players', '6'], message: /5 players at most/ },
  { args: ['simulate', 'section9', '--runs', '0'], message: /from 1 to/ },
])('$args gets one clear line', async ({ args, message }) => {
  expectOneLine(await run(...args, '--json'), message);
});
