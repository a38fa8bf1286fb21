import { findGame } from '@stakeout/engine';
import {
  applyCommand,
  openTable,
  sitDown,
  viewTable,
  type Game,
  type Surroundings,
  type TableState,
} from '@stakeout/engine/table';
import { must, range, refuse, seededDice, seededRandom, type Result } from '@stakeout/rules/core';
import type { Bot } from './bot.ts';
import { departmentBot } from './department/index.ts';
import { section9Bot } from './section9/index.ts';

const BOTS: readonly Bot[] = [departmentBot, section9Bot];
/** For a game, or for each turn of a campaign. */
const COMMAND_CAP = 5000;

export interface Simulation {
  readonly game: string;
  readonly setup: unknown;
  readonly players: number;
  readonly runs: number;
  readonly seed: number;
  /** Sees the state after every command. */
  readonly watch?: (state: TableState) => void;
  /** Takes the place of `applyCommand`, for whoever measures it. */
  readonly apply?: typeof applyCommand;
}

export interface Report {
  runs: number;
  won: number;
  lost: number;
  stuck: number;
  errors: number;
  /** The median length of the campaigns that ended. */
  turns?: number;
  readonly commands: Record<string, number>;
  readonly problems: string[];
}

/** Plays whole games through the same `applyCommand` and `viewTable` as the server. */
export function simulate(simulation: Simulation): Result<{ report: Report }> {
  const [game, bot] = [findGame(simulation.game), BOTS.find((each) => each.game === simulation.game)];
  if (!game || !bot)
    return refuse(
      `There is no game '${simulation.game}'; try ${BOTS.map((each) => each.game).join(' or ')}.`,
    );
  const blank = openTable(game, simulation.setup, false);
  if (!blank.ok) return blank;
  const most = game.characters(blank.state.world).length;
  if (simulation.players > most) return refuse(`That game has characters for ${most} players at most.`);
  const seeds = seededRandom(simulation.seed);
  const report: Report = {
    runs: simulation.runs,
    won: 0,
    lost: 0,
    stuck: 0,
    errors: 0,
    commands: {},
    problems: [],
  };
  const lengths: number[] = [];
  for (const run of range(1, simulation.runs)) {
    try {
      const seed = seeds(0, 2 ** 31 - 1);
      const { result, turns } = playOut(game, bot, blank.state, simulation, seed, report.commands);
      report[result] += 1;
      if (turns !== undefined) lengths.push(turns);
      if (result === 'stuck') report.problems.push(`Run ${run} is stuck.`);
    } catch (error) {
      report.errors += 1;
      report.problems.push(`Run ${run}: ${error instanceof Error ? error.stack : String(error)}`);
    }
  }
  if (lengths.length > 0) report.turns = median(lengths);
  return { ok: true, report };
}

/** Of an even count it is the upper middle one, and so always whole. */
function median(values: readonly number[]): number {
  return must(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]);
}

function playOut(
  game: Game,
  bot: Bot,
  blank: TableState,
  { players, watch, apply = applyCommand }: Simulation,
  seed: number,
  counts: Record<string, number>,
): { result: 'won' | 'lost' | 'stuck'; turns?: number | undefined } {
  let ids = 0;
  const surroundings: Surroundings = {
    dice: seededDice(seed),
    newId: (key) => `${key}-${(ids += 1)}`,
    now: 0,
    seq: 0,
    isOnline: () => true,
  };
  // A stream of its own, so that no choice follows the dice.
  const random = seededRandom(~seed);
  const seats = range(bot.needsGm ? 0 : 1, players).map((n) => `bot-${n}`);
  let state = blank;
  for (const seat of seats) {
    const seated = sitDown(state, seat, { name: seat, role: seat === 'bot-0' ? 'gm' : 'player' }, 0);
    if (!seated.ok) throw new Error(seated.reason);
    state = seated.state;
  }
  let turnsSoFar: number | undefined;
  for (let sent = 0, idle = 0, next = 0; sent < COMMAND_CAP && idle < seats.length;) {
    const seat = must(seats[next % seats.length]);
    const view = viewTable(game, state, seat, surroundings.isOnline);
    const [result, turns] = [bot.result(view), bot.turns?.(view)];
    if (result) return { result, turns };
    if (turns !== turnsSoFar) [turnsSoFar, sent] = [turns, 0];
    const command = bot.decide(view, random);
    if (!command) {
      [idle, next] = [idle + 1, next + 1];
      continue;
    }
    const applied = apply(game, state, seat, command, surroundings);
    if (!applied.ok) throw new Error(`${JSON.stringify(command)} was refused: ${applied.reason}`);
    for (const kind of [command.type, ...(bot.kindsOf?.(command) ?? [])])
      counts[kind] = (counts[kind] ?? 0) + 1;
    [state, sent, idle] = [applied.state, sent + 1, 0];
    // A lone survivor is never kept waiting, and the GM would never get to end the scene.
    if (bot.needsGm && sent % 10 === 0) next += 1;
    watch?.(state);
  }
  return { result: 'stuck' };
}
