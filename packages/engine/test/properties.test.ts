import { range, seededDice, seededRandom } from '@stakeout/rules/core';
import {
  allModels,
  fieldFor,
  gapBetween,
  gapToBoardEdge,
  gapToCrowd,
  officers,
  orderOn,
  READY_MADE_OFFICERS,
  routeToModel,
  suspects,
  TARGETED_ACTIONS,
} from '@stakeout/rules/department';
import { ahead, CM, nearestRoom, TOLERANCE } from '@stakeout/rules/geometry';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { department } from '../src/department/index.ts';
import { applyCommand, diff, patched } from '../src/table/index.ts';
import { leaks, misplaced } from './invariants.ts';
import { briefing } from './skirmish.ts';

const SEATS = ['host', 'guest', 'ref', 'fan'];
const forSeeds = (numRuns, check) =>
  fc.assert(fc.property(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 1 })), check), {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
const viaJson = (value) => JSON.parse(JSON.stringify(value));

function surroundings(seed) {
  let ids = 0;
  return { dice: seededDice(seed), newId: (key) => `${key}-${(ids += 1)}`, now: 0, isOnline: () => true };
}

function withTeam(size) {
  const table = briefing();
  for (const [n, { id }] of READY_MADE_OFFICERS.slice(0, size).entries())
    table.send('host', { type: 'assign', character: id, seat: SEATS[n % 2] });
  return table.send('guest', { type: 'set-standing-answer', topic: 'fate-hiding', policy: 'ask' }).state;
}

/** Mostly what the table is waiting for, so that games get somewhere, and otherwise anything from anyone. */
function randomCommand({ world: { board, paused, stage } }, random) {
  const pick = (items) => items[random(0, items.length - 1)];
  if (!board) return ['host', { type: 'start-mission' }];
  if (board.ending) return ['host', { type: 'new-mission' }];
  const model = pick(allModels(board));
  const target = pick(suspects(board)).id;
  const officer = (random(0, 9) > 0 && board.turn?.officer) || model.id;
  const near = ahead(pick(allModels(board)).at, random(0, 359), pick([0, 2 * CM, random(0, 9 * CM)]));
  const to =
    random(0, 9) > 0 ? nearestRoom(fieldFor(board), near) : { x: random(0, 7000), y: random(0, 7000) };
  const extraDice = pick([0, 0, 0, 0, 1, 2, -1, 4]);
  const seat = random(0, 9) > 0 ? 'ref' : pick(SEATS);
  if (paused && random(0, 4) > 0) {
    const { ticket, options } = pick(paused.prompts);
    return [seat, { type: 'answer', ticket, option: pick([...options, ...options, 'nonsense']) }];
  }
  if (stage.value === 'deployment' && random(0, 5) === 0)
    return [seat, { type: 'ready', officers: stage.context.deploying }];
  const action = pick(TARGETED_ACTIONS);
  const commands = [
    { type: 'move', officer, to },
    { type: 'run', officer, to, runDice: Math.abs(extraDice) },
    { type: 'charge', officer, target, attack: pick(['blow', 'grapple']), extraDice },
    { type: action, officer, target, extraDice },
    ...range(1, 3).map(() => ({
      ...(board.turn && orderOn(board, pick(TARGETED_ACTIONS), target)),
      officer,
    })),
    { type: 'hide', officer, from: pick([to, undefined]) },
    { type: 'face', officer, facing: random(0, 400) },
    { type: 'set-stun', officer, stun: pick([true, false]) },
    { type: 'deploy', officer, at: to },
    ...range(1, 3).map(() => ({ type: 'end-turn', officer })),
    ...range(1, 2).map(() => ({ type: 'gm-move', model: model.id, to })),
    { type: 'gm-hide', model: model.id, hidden: random(0, 2) > 0 },
    { type: random(0, 9) > 0 ? 'end-turn' : 'withdraw', officer },
  ];
  return [seat, viaJson(pick(commands))];
}

function* fuzz(seed, count) {
  const [random, chance] = [seededRandom(seed), surroundings(seed)];
  let state = withTeam(random(1, 4));
  for (let sent = 0; sent < count; sent += 1) {
    const [seat, command] = randomCommand(state, random);
    const applied = applyCommand(department, state, seat, command, chance);
    yield { before: state, seat, command, applied };
    if (applied.ok) state = applied.state;
  }
}

describe('generated boards', () => {
  it('[D-M1-1] [D-MISSION-2] meet the set-up rules, and every lead can be walked to', async () => {
    const team = withTeam(6);
    const edges = new Set();
    await forSeeds(60, (seed) => {
      const { world } = applyCommand(
        department,
        team,
        'host',
        { type: 'start-mission' },
        surroundings(seed),
      ).state;
      const { board } = world;
      const leads = suspects(board);
      edges.add(board.deployEdge);
      expect([board.terrain.buildings.length, board.crowds.length]).toEqual([6, 2]);
      expect([2, 3, 4]).toContain(leads.length);
      expect(leads.filter(({ at }) => gapToCrowd(board, at) <= TOLERANCE)).toHaveLength(2);
      expect(misplaced(world)).toEqual([]);
      for (const lead of leads) {
        for (const other of allModels(board).filter((model) => model !== lead))
          expect(gapBetween(lead, other)).toBeGreaterThanOrEqual((other.side === 'police' ? 8 : 12) * CM);
        expect(routeToModel(board, officers(board)[0], lead)).toBeDefined();
      }
      for (const { at } of officers(board))
        expect(gapToBoardEdge(board.terrain, board.deployEdge, at)).toBeLessThanOrEqual(5 * CM + TOLERANCE);
    });
    expect(edges.size).toBe(4);
  });
});

describe('random commands, legal or not', () => {
  it('never throw, put a base where it cannot be, or leak a secret', async () => {
    const accepted = new Set();
    await forSeeds(20, (seed) => {
      for (const { command, applied } of fuzz(seed, 250)) {
        if (!applied.ok) continue;
        accepted.add(command.type);
        expect([...misplaced(applied.state.world), ...leaks(applied.state.world)]).toEqual([]);
      }
    });
    expect([...accepted]).toEqual(
      expect.arrayContaining([
        'run',
        'charge',
        'shoot',
        'grapple',
        'notice',
        'answer',
        'gm-move',
        'gm-hide',
        'new-mission',
      ]),
    );
  });

  it.each([
    ['a JSON snapshot', (_, __, after) => viaJson(after)],
    ['journal patches', (saved, before, after) => patched(saved, viaJson(diff(before, after)))],
  ])('play out the same when the table is reloaded from %s after each one', async (_, reload) => {
    let pauses = 0;
    await forSeeds(4, (seed) => {
      const chance = surroundings(seed);
      let saved;
      for (const { before, seat, command, applied } of fuzz(seed, 150)) {
        saved ??= viaJson(before);
        expect(applyCommand(department, saved, seat, command, chance)).toEqual(applied);
        if (!applied.ok) continue;
        saved = reload(saved, before, applied.state);
        expect(saved).toEqual(applied.state);
        if (saved.world.paused) pauses += 1;
      }
    });
    expect(pauses).toBeGreaterThan(0);
  });
});
