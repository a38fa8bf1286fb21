import { simulate } from '@stakeout/bots';
import type { DepartmentState } from '@stakeout/engine/department';
import { applyCommand, viewTable, type TableState } from '@stakeout/engine/table';
import { refuse } from '@stakeout/rules/core';
import type { Blueprint, Board, Terrain } from '@stakeout/rules/department';

const PLAYERS = 4;

export interface Games {
  readonly game: string;
  readonly setup: object;
  readonly runs: number;
  readonly seed: number;
  readonly players?: number;
  readonly map?: Blueprint;
  /** Changes the board, once, as soon as play has begun. */
  readonly restage?: (board: Board) => Board;
  /** Each game is left after this many commands. */
  readonly most?: number;
}

export interface Sample {
  readonly ms: number;
  readonly before: TableState;
  readonly after: TableState;
}

export function worldOf({ world }: TableState): DepartmentState {
  return world as DepartmentState;
}

/** Not by `add-map`, since ten times the usual board is more than a table may hold. */
function withMap(state: TableState, map: Blueprint): TableState {
  const world = worldOf(state);
  const atlas = { ...world.briefing.atlas, boards: { warren: map }, chosen: 'warren' };
  return { ...state, world: { ...world, briefing: { ...world.briefing, atlas } } };
}

const twins = new WeakMap<Terrain, Terrain>();

/** Swaps the terrain for its copy, or back, so that no path that a bot has found is remembered for the server. */
function withTwinTerrain(state: TableState): TableState {
  const world = worldOf(state);
  if (!world.board?.terrain) return state;
  const { terrain } = world.board;
  const twin = twins.get(terrain) ?? { ...terrain };
  twins.set(terrain, twin).set(twin, terrain);
  return { ...state, world: { ...world, board: { ...world.board, terrain: twin } } };
}

const ENOUGH = 'Enough commands';

/** Bots play, and each command is timed together with the view of every seat after it. */
export function timeCommands({
  map,
  restage,
  most = Infinity,
  players = PLAYERS,
  ...games
}: Games): Sample[] {
  const samples: Sample[] = [];
  const sent = new Map<object, number>();
  const restaged = new Set<object>();
  const apply: typeof applyCommand = (game, state, seat, command, surroundings) => {
    const count = sent.get(surroundings) ?? 0;
    if (count >= most) return refuse(ENOUGH);
    sent.set(surroundings, count + 1);
    const before = map && count === 0 ? withMap(state, map) : withTwinTerrain(state);
    const started = performance.now();
    const applied = applyCommand(game, before, seat, command, surroundings);
    if (!applied.ok) return applied;
    for (const each in applied.state.seats) viewTable(game, applied.state, each, surroundings.isOnline);
    samples.push({ ms: performance.now() - started, before, after: applied.state });
    const after = withTwinTerrain(applied.state);
    const world = worldOf(after);
    if (!restage || restaged.has(surroundings) || !world.board?.turn || world.paused)
      return { ...applied, state: after };
    restaged.add(surroundings);
    return { ...applied, state: { ...after, world: { ...world, board: restage(world.board) } } };
  };
  const played = simulate({ ...games, players, apply });
  const problem = played.ok ? played.report.problems.find((each) => !each.includes(ENOUGH)) : played.reason;
  if (problem) throw new Error(problem);
  return samples;
}

function isAmongNpcs(state: TableState): boolean {
  const { stage, round } = worldOf(state);
  return stage.value === 'playing' && typeof round.value === 'string';
}

/** The command begins an NPC phase, or answers a prompt in one. */
export function runsNpcs({ before, after }: Sample): boolean {
  const [was, is] = [worldOf(before), worldOf(after)];
  return isAmongNpcs(before) || (is.board?.round ?? 0) > (was.board?.round ?? 0);
}

/** For each NPC phase after the first, the time of all the commands that it took. */
export function npcPhases(samples: readonly Sample[]): number[] {
  const phases: number[] = [];
  for (const sample of samples.filter(runsNpcs)) {
    if ((worldOf(sample.after).board?.round ?? 0) < 2) continue;
    phases.push(sample.ms + (isAmongNpcs(sample.before) ? (phases.pop() ?? 0) : 0));
  }
  return phases;
}
