import { departmentBot } from '@stakeout/bots';
import { department } from '@stakeout/engine/department';
import { viewTable, type Game, type Surroundings } from '@stakeout/engine/table';
import { must, range, seededDice, seededRandom } from '@stakeout/rules/core';
import {
  allModels,
  fieldFor,
  isReachable,
  leaderOf,
  newSuspect,
  officers,
  suspects,
  withModel,
  type Blueprint,
  type Board,
} from '@stakeout/rules/department';
import { bearing, CM, nearestRoom } from '@stakeout/rules/geometry';
import { runsNpcs, timeCommand, timeCommands, worldOf } from './games.ts';

const SUBROUTINES = ['hostile', 'normal', 'hostile', 'fleeing'] as const;

/** Makes the suspects up to `count`, round the officers. Half are gunmen who know where the officers are. */
function withMob(start: Board, count: number, seed: number): Board {
  const random = seededRandom(seed);
  const { terrain } = start;
  const lead = must(officers(start)[0]).at;
  const spread = Math.round(8 * CM * Math.sqrt(count));
  const near = (middle: number, size: number): number =>
    random(Math.max(0, middle - spread), Math.min(size, middle + spread));
  return range(suspects(start).length + 1, count).reduce((board, number) => {
    const wanted = { x: near(lead.x, terrain.width), y: near(lead.y, terrain.height) };
    const field = { ...fieldFor(board), bases: allModels(board) };
    const at = must(nearestRoom(field, wanted, (spot) => isReachable(terrain, spot)));
    const id = `extra-${number}`;
    const suspect = newSuspect(board, id, allModels(board).length, {
      name: `Extra ${number}`,
      at,
      facing: bearing(at, lead),
      subroutine: must(SUBROUTINES[number % SUBROUTINES.length]),
      weapon: 'slug-pistol',
      lastSawOfficerAt: lead,
    });
    const secrets = { ...board.secrets, humanity: { ...board.secrets.humanity, [id]: 'human' as const } };
    return { ...withModel(board, suspect), secrets };
  }, start);
}

/** The officers stand their ground for some rounds. A phase's time is that of all the commands that it took. */
export function timeNpcPhases(map: Blueprint, count: number, rounds: number, seed: number): number[] {
  const setup = { mission: 'bust-the-dealer' };
  const { after: start } = must(
    timeCommands({
      game: 'department',
      setup,
      runs: 1,
      seed,
      map,
      until: ({ after }) => Boolean(worldOf(after).board?.turn) && !worldOf(after).paused,
    }).at(-1),
  );
  const opening = must(worldOf(start).board);
  let state = { ...start, world: { ...worldOf(start), board: withMob(opening, count, seed) } as unknown };
  let ids = 0;
  const surroundings: Surroundings = {
    dice: seededDice(seed),
    newId: (key) => `mob-${key}-${(ids += 1)}`,
    now: 0,
    seq: 0,
    isOnline: () => true,
  };
  const game = department as Game;
  const phases: number[] = [];
  while (worldOf(state).stage.value === 'playing') {
    const { board, paused } = worldOf(state);
    if (!paused && must(board).round >= opening.round + rounds) break;
    const officer = paused ? must(paused.prompts[0]).of : must(board?.turn).officer;
    const seat = must(state.control[leaderOf(officer)]);
    const command = paused
      ? departmentBot.decide(viewTable(game, state, seat, surroundings.isOnline))
      : { type: 'end-turn', officer };
    const sample = timeCommand(game, state, seat, command, surroundings);
    if (runsNpcs(sample)) phases.push(sample.ms + (paused && board?.turn === null ? (phases.pop() ?? 0) : 0));
    state = sample.after;
  }
  return phases;
}
