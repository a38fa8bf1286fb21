import { simulate } from '@stakeout/bots';
import type { DepartmentState } from '@stakeout/engine/department';
import { applyCommand, viewTable, type TableState } from '@stakeout/engine/table';
import { refuse } from '@stakeout/rules/core';
import type { Blueprint, Terrain } from '@stakeout/rules/department';

const PLAYERS = 4;

export interface Games {
  readonly game: string;
  readonly setup: object;
  readonly runs: number;
  readonly seed: number;
  readonly players?: number;
  readonly map?: Blueprint;
  /** Changes the state before each command, off the clock. */
  readonly restage?: (state: TableState) => TableState;
  /** Each game is left after this many commands, or once `until` holds. */
  readonly most?: number;
  readonly until?: (sample: Sample) => boolean;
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

/** A command is timed together with the view of every seat after it. */
export function timeCommand(
  ...[game, before, seat, command, surroundings]: Parameters<typeof applyCommand>
): Sample {
  const started = performance.now();
  const applied = applyCommand(game, before, seat, command, surroundings);
  if (!applied.ok) throw new Error(`${JSON.stringify(command)} was refused: ${applied.reason}`);
  for (const each in applied.state.seats) viewTable(game, applied.state, each, surroundings.isOnline);
  return { ms: performance.now() - started, before, after: applied.state };
}

/** Bots play whole games. */
export function timeCommands({
  map,
  restage,
  most = Infinity,
  until,
  players = PLAYERS,
  ...games
}: Games): Sample[] {
  const samples: Sample[] = [];
  const sent = new Map<object, number>();
  const apply: typeof applyCommand = (game, state, seat, command, surroundings) => {
    const count = sent.get(surroundings) ?? 0;
    if (count >= most) return refuse(ENOUGH);
    sent.set(surroundings, count + 1);
    const before = map && count === 0 ? withMap(state, map) : withTwinTerrain(restage?.(state) ?? state);
    const sample = timeCommand(game, before, seat, command, surroundings);
    samples.push(sample);
    if (until?.(sample)) sent.set(surroundings, Infinity);
    return { ok: true, state: withTwinTerrain(sample.after), lines: [] };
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
