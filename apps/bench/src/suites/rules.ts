import { simulate } from '@stakeout/bots';
import { range } from '@stakeout/rules/core';
import { MISSIONS } from '@stakeout/rules/department';
import { percentile, timed, type Figure } from '../figures.ts';
import { withTenfoldCast } from '../rules/cast.ts';
import { runsNpcs, timeCommands, worldOf, type Sample } from '../rules/games.ts';
import { timeNpcPhases } from '../rules/mob.ts';
import { timePointer } from '../rules/pointer.ts';
import { warren } from '../rules/warren.ts';

const WALLS = 400;
const SUSPECTS = 20;
const RUNS = 5;
const ON_ANY_BOARD = ['grass-the-neighborhood', 'the-murder-sweep', 'bust-the-dealer'];

type Sizes = readonly [usual: readonly number[], tenfold?: readonly number[]];

function figure(key: string, label: string, share: number, [usual, tenfold]: Sizes, atMost?: number): Figure {
  return {
    key,
    label,
    unit: 'ms',
    value: percentile(usual, share),
    ...(tenfold && { tenfold: percentile(tenfold, share) }),
    ...(atMost && { atMost }),
  };
}

function setsOutBoard({ before, after }: Sample): boolean {
  return worldOf(before).board === null && worldOf(after).board !== null;
}

function msOf(samples: readonly Sample[]): number[] {
  return samples.map(({ ms }) => ms);
}

/** Setting a mission out is more than one command in a hundred, and would hide the rest, so it has its own rows. */
function commands(samples: readonly Sample[]): number[] {
  return msOf(samples.filter((sample) => !runsNpcs(sample) && !setsOutBoard(sample)));
}

function drawn(scale: number, runs: number, seed: number): Sample[] {
  const map = warren(WALLS * scale, seed);
  return ON_ANY_BOARD.flatMap((mission) =>
    timeCommands({ game: 'department', setup: { mission }, runs, seed, map, most: scale === 1 ? 150 : 50 }),
  );
}

function mobbed(scale: number, runs: number, seed: number): number[] {
  const map = warren(WALLS * scale, seed);
  return range(1, runs).flatMap((run) => timeNpcPhases(map, SUSPECTS * scale, 3, seed + run));
}

async function missionsPerSecond(seed: number): Promise<number> {
  const ms = await timed(() =>
    MISSIONS.map(({ id }) =>
      simulate({ game: 'department', setup: { mission: id }, players: 4, runs: RUNS, seed }),
    ),
  );
  return (MISSIONS.length * RUNS * 1000) / ms;
}

export async function measure(seed: number): Promise<Figure[]> {
  // This goes first, and so also warms up the rules, as a server's first game does.
  const simulated = await missionsPerSecond(seed);
  const generated = MISSIONS.flatMap(({ id }) =>
    timeCommands({ game: 'department', setup: { mission: id }, runs: 2, seed: seed + 1 }),
  );
  const fights = { game: 'section9', setup: { map: 'pier-14' }, seed };
  const section9 = [
    msOf(timeCommands({ ...fights, runs: 6 })),
    msOf(timeCommands({ ...fights, runs: 1, most: 300, restage: withTenfoldCast })),
  ] as const;
  const [usual, tenfold] = [drawn(1, 3, seed), drawn(10, 1, seed)];
  const phases = [mobbed(1, 10, seed), mobbed(10, 1, seed)] as const;
  const [near, far] = [timePointer(usual, seed), timePointer(tenfold, seed)];
  const setUps = [msOf(usual.filter(setsOutBoard)), msOf(tenfold.filter(setsOutBoard))] as const;
  return [
    figure(
      'departmentCommandP99',
      'Department command, generated boards, p99',
      0.99,
      [commands(generated)],
      5,
    ),
    figure(
      'drawnCommandP99',
      'Department command, 400 walls, p99',
      0.99,
      [commands(usual), commands(tenfold)],
      5,
    ),
    figure(
      'generatedSetUp',
      'Setting a mission out on a generated board, median',
      0.5,
      [msOf(generated.filter(setsOutBoard))],
      5,
    ),
    figure('drawnSetUp', 'Setting a mission out on 400 walls, median', 0.5, setUps, 5),
    figure('section9CommandP99', 'Section 9 command, p99', 0.99, section9, 5),
    figure('npcPhase', 'NPC phase, 20 suspects and 400 walls, median', 0.5, phases, 30),
    figure('npcPhaseP90', 'NPC phase, 20 suspects and 400 walls, p90', 0.9, phases, 30),
    figure('reachP99', 'Reachable area, 400 walls, p99', 0.99, [near.reach, far.reach], 16),
    figure('pathP99', 'Path under the pointer, 400 walls, p99', 0.99, [near.path, far.path], 16),
    figure('oddsP99', 'Odds under the pointer, 400 walls, p99', 0.99, [near.odds, far.odds], 16),
    {
      key: 'missionsPerSecond',
      label: 'Simulated Department missions',
      unit: '/s',
      value: simulated,
      atLeast: 10,
    },
  ];
}
