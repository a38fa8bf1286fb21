import { range, seededRandom } from '@stakeout/rules/core';
import {
  allModels,
  deedsFor,
  deploymentProblem,
  fieldAt,
  floorAt,
  FOR_SALE,
  gapBetween,
  gapFromCrowd,
  gapToBoardEdge,
  gapToCrowd,
  hasLineOfSight,
  isInStairwell,
  knownBoard,
  landingOf,
  markerOf,
  MISSIONS,
  officers,
  orderOn,
  roomOf,
  roomsOf,
  routeToModel,
  suspects,
  TARGETED_ACTIONS,
  WARRANTS,
} from '@stakeout/rules/department';
import { ahead, centreOf, CM, findPath, isInside, nearestRoom, TOLERANCE } from '@stakeout/rules/geometry';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { department } from '../../src/department/index.ts';
import { applyCommand, diff, patched } from '../../src/table/index.ts';
import { leaks, misplaced } from './invariants.ts';
import { calledOut, laidOut, surroundings } from './missions/call-out.ts';

const SEATS = ['host', 'guest', 'ref', 'fan'];
const MISSION_IDS = MISSIONS.map(({ id }) => id);
/** `THOROUGHNESS=20` tries twenty times as many seeds. */
const THOROUGHNESS = Number(process.env.THOROUGHNESS ?? 1);
const forSeeds = (runs, check) =>
  fc.assert(fc.property(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 1 })), check), {
    seed: 1,
    numRuns: runs * THOROUGHNESS,
    endOnFailure: true,
  });
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const inCm = (length) => Math.round((10 * length) / CM) / 10;
const isBetween = (least, most) => (length) => inCm(length) >= least && inCm(length) <= most;

/** Any team, with whatever the armory will sell it, under any of the options that bear on the board. */
function randomBriefing(mission, random) {
  const pick = (items) => items[random(0, items.length - 1)];
  const options = {
    scale: pick(['15mm', '28mm']),
    knockback: pick([true, false]),
    preMeasuring: pick([true, false]),
    startingBudget: 999,
  };
  const table = calledOut(mission, { size: random(1, 4), backup: random(0, 2), options });
  table.send('guest', { type: 'set-standing-answer', topic: 'fate-hiding', policy: 'ask' });
  const team = Object.keys(table.state.control);
  const wishes = [
    ...range(1, 8).map(() => ({ type: 'buy-item', officer: pick(team), item: pick(FOR_SALE) })),
    ...range(1, 2).map(() => ({ type: 'buy-warrant', warrant: pick(Object.keys(WARRANTS)) })),
  ];
  const chance = surroundings(random(1, 1000));
  return wishes.reduce(
    (state, wish) => applyCommand(department, state, 'host', wish, chance).state ?? state,
    table.state,
  );
}

/** Mostly what the table is waiting for, so that games get somewhere, and otherwise anything from anyone. */
function randomCommand({ world: { board, paused, stage } }, random) {
  const pick = (items) => items[random(0, items.length - 1)];
  if (!board) return ['host', { type: 'start-mission' }];
  if (board.ending && !paused) return ['host', { type: 'new-mission' }];
  const seat = random(0, 19) > 0 ? 'ref' : pick(SEATS);
  if (paused && random(0, 9) > 0) {
    const { ticket, options } = pick(paused.prompts);
    return [seat, { type: 'answer', ticket, option: pick([...options, ...options, 'nonsense']) }];
  }
  if (stage.value === 'deployment' && random(0, 2) === 0)
    return [seat, { type: 'ready', officers: stage.context.deploying }];

  const { terrain, turn } = board;
  const active = board.models[turn?.officer];
  const model = pick([active ?? pick(allModels(board)), pick(allModels(board))]);
  const target = pick(suspects(board))?.id ?? 'nobody';
  const officer = (random(0, 19) > 0 && active?.id) || model.id;
  const deed = active && pick(deedsFor(knownBoard(board), active));
  const roomBy = (at, length) => {
    const wanted = ahead(at, random(0, 359), length);
    return nearestRoom(fieldAt(board, wanted), wanted) ?? model.at;
  };
  const landmark = pick([
    ...allModels(board).map(({ at }) => at),
    ...board.crowds,
    ...board.sites.map(({ at }) => at),
    ...terrain.rooms.map(centreOf),
  ]);
  const to =
    random(0, 9) > 0
      ? roomBy(landmark, pick([0, 2 * terrain.baseRadius, random(0, 9 * CM)]))
      : { x: random(0, 7000), y: random(0, 7000) };
  const nearby = roomBy((active ?? model).at, random(CM, 6 * CM));
  const extraDice = pick([0, 0, 0, 0, 1, 2, -1, 4]);
  const byDeed =
    deed?.subject && roomBy(deed.subject.at, Math.max(0, deed.subject.radius) + terrain.baseRadius);
  const commands = [
    { type: pick(['move', 'travel']), officer, to: pick([to, nearby]) },
    { type: 'run', officer, to, runDice: Math.abs(extraDice) },
    { type: pick(['climb', 'jump']), officer, to: nearby },
    { type: 'charge', officer, target, attack: pick(['blow', 'grapple']), extraDice },
    { type: pick(TARGETED_ACTIONS), officer, target, extraDice },
    ...range(1, 4).map(() => () => ({
      ...(turn && orderOn(board, pick(TARGETED_ACTIONS), target)),
      officer,
    })),
    () => ({ ...(turn && orderOn(board, 'shoot', target)), officer }),
    { type: 'deed', officer, deed: deed?.id, extraDice },
    { type: 'deed', officer, deed: deed?.id },
    { type: 'deed', officer, deed: deed?.id, from: byDeed },
    { type: 'gm-move', model: officer, to: byDeed },
    pick([
      { type: 'hide', officer, from: pick([to, undefined]) },
      { type: 'face', officer, facing: random(0, 400) },
      { type: 'set-stun', officer, stun: pick([true, false]) },
      { type: 'halt', officer },
    ]),
    pick([{ type: 'deploy', officer, at: to }, { type: 'reroll-board' }]),
    ...range(1, 2).map(() => ({ type: 'end-turn', officer })),
    ...range(1, 2).map(() => ({ type: 'gm-move', model: model.id, to })),
    { type: 'gm-hide', model: model.id, hidden: random(0, 2) > 0 },
    { type: random(0, 9) > 0 ? 'end-turn' : 'withdraw', officer },
  ];
  const command = pick(commands);
  return [seat, viaJson(typeof command === 'function' ? command() : command)];
}

function* fuzz(mission, seed, count) {
  const [random, chance] = [seededRandom(seed), surroundings(seed)];
  let state = randomBriefing(mission, random);
  for (let sent = 0; sent < count; sent += 1) {
    const [seat, command] = randomCommand(state, random);
    const applied = applyCommand(department, state, seat, command, chance);
    yield { before: state, seat, command, applied };
    if (applied.ok) state = applied.state;
  }
}

/** Lays the mission out at both scales for one officer and for the largest team, and checks what all boards share. */
async function forBoards(mission, check) {
  const tables = ['15mm', '28mm'].flatMap((scale) =>
    [1, 8].map((size) => calledOut(mission, { size, backup: size === 8 ? 8 : 0, options: { scale } })),
  );
  let turn = 0;
  await forSeeds(16, (seed) => {
    const world = laidOut(tables[(turn += 1) % tables.length], seed);
    const { board } = world;
    expect(misplaced(world)).toEqual([]);
    for (const officer of mission === 'bust-the-lab' ? [] : officers(board))
      expect(deploymentProblem(board, officer.at, officer)).toBeUndefined();
    if (board.terrain.setting === 'street') expect(board.terrain.buildings).toHaveLength(6);
    check(board);
  });
}

/** With nobody else of the team in the way. */
function canWalkTo(board, subject) {
  const [first] = officers(board);
  const models = Object.fromEntries([first, ...suspects(board)].map((model) => [model.id, model]));
  return routeToModel({ ...board, models }, first, subject) !== undefined;
}

const fromDeployEdge = (board) =>
  Math.max(...officers(board).map(({ at }) => gapToBoardEdge(board.terrain, board.deployEdge, at)));

describe('generated boards', () => {
  it('[D-M1-1] [D-MISSION-2] set the leads 12 cm apart, 8 cm from a team on a random edge', async () => {
    const edges = new Set();
    await forBoards('grass-the-neighborhood', (board) => {
      const leads = suspects(board);
      edges.add(board.deployEdge);
      expect(board.crowds).toHaveLength(2);
      expect([2, 3, 4]).toContain(leads.length);
      expect(leads.filter(({ at }) => gapToCrowd(board, at) <= TOLERANCE)).toHaveLength(2);
      for (const lead of leads) {
        for (const other of allModels(board).filter((model) => model !== lead))
          expect(gapBetween(lead, other)).toBeGreaterThanOrEqual((other.side === 'police' ? 8 : 12) * CM);
        expect(canWalkTo(board, lead)).toBe(true);
      }
      expect(fromDeployEdge(board)).toSatisfy(isBetween(0, 5));
    });
    expect(edges.size).toBe(4);
  });

  it('[D-M2-1] set one crowd touching the snitch and two within 12 cm, with nobody hidden', async () => {
    await forBoards('meet-the-snitch', (board) => {
      const [snitch] = suspects(board);
      const [own, ...others] = board.crowds.map((crowd) => gapFromCrowd(crowd, snitch));
      expect([inCm(own), ...others.map(isBetween(0, 12))]).toEqual([0, true, true]);
      expect(canWalkTo(board, snitch)).toBe(true);
      expect(fromDeployEdge(board)).toSatisfy(isBetween(0, 5));
      expect(allModels(board).filter(({ hidden }) => hidden)).toEqual([]);
    });
  });

  it('[D-M3-1] set one crowd within 6 cm of the scene, and five 6 to 12 cm from it and 6 cm from the first', async () => {
    await forBoards('the-murder-sweep', (board) => {
      const [[scene], [first, ...others]] = [board.sites, board.crowds];
      expect(gapFromCrowd(first, scene)).toSatisfy(isBetween(0, 6));
      expect(others).toHaveLength(5);
      for (const crowd of others) {
        expect(gapFromCrowd(crowd, scene)).toSatisfy(isBetween(6, 12));
        expect(gapFromCrowd(crowd, markerOf(first))).toSatisfy(isBetween(6, Infinity));
      }
      expect(canWalkTo(board, scene)).toBe(true);
    });
  });

  it('[D-M4-1] set three crowds 6 cm from every edge and 3 cm from the dealer', async () => {
    await forBoards('bust-the-dealer', (board) => {
      const [[dealer, ...bodyguards], { width, height }] = [suspects(board), board.terrain];
      expect(bodyguards.length).toBeLessThanOrEqual(2);
      expect(board.crowds).toHaveLength(3);
      for (const crowd of board.crowds) {
        const toEdge = Math.min(crowd.x, crowd.y, width - crowd.x, height - crowd.y) - 3 * CM;
        expect(toEdge).toSatisfy(isBetween(6, Infinity));
        expect(gapFromCrowd(crowd, dealer)).toSatisfy(isBetween(3, Infinity));
      }
      expect(canWalkTo(board, dealer)).toBe(true);
    });
  });

  it('[D-M5-1] build a club of 25 cm or more, 12 cm from the edges, whose offices only its doors lead to', async () => {
    await forBoards('the-nightclub', (board) => {
      const { terrain } = board;
      const hall = roomOf(terrain, 'hall');
      for (const [start, side] of [
        ['x', 'width'],
        ['y', 'height'],
      ]) {
        const from = Math.min(...terrain.walls.map((wall) => wall[start]));
        const to = Math.max(...terrain.walls.map((wall) => wall[start] + wall[side]));
        expect(to - from).toSatisfy(isBetween(25, Infinity));
        expect(Math.min(from, terrain[side] - to)).toSatisfy(isBetween(12, Infinity));
      }
      expect(suspects(board).map(({ at }) => isInside(hall, at))).toEqual([false, false, true, true]);
      expect([terrain.doors.length, roomsOf(terrain, 'office').length]).toEqual([4, 2]);
      const bugs = deedsFor(board, officers(board)[0]).filter(({ id }) => id.startsWith('bug:'));
      const waysIn = [{}, { front: 'shut' }, { back: 'shut' }];
      for (const { subject } of bugs)
        expect(waysIn.map((doors) => canWalkTo({ ...board, doors }, subject))).toEqual([false, true, true]);
    });
  });

  it('[D-M6-1] build six floors of 24 cm, each with a 5 cm stairwell that opens onto it', async () => {
    await forBoards('bust-the-lab', (board) => {
      const { terrain, secrets } = board;
      const sides = (kind) => roomsOf(terrain, kind).map(({ width, height }) => [inCm(width), inCm(height)]);
      expect(sides('floor')).toEqual(range(1, 6).map(() => [24, 24]));
      expect(sides('stairwell')).toEqual(range(1, 6).map(() => [5, 5]));
      expect(Object.values(secrets.chips).toSorted((a, b) => a.localeCompare(b))).toEqual([
        'blank',
        'blank',
        'blank',
        'guards',
        'guards',
        'lab',
      ]);
      for (const { at, hidden } of officers(board))
        expect([isInStairwell(board, at), hidden]).toEqual([true, false]);
      for (const stairwell of roomsOf(terrain, 'stairwell')) {
        const [from, floor] = [centreOf(stairwell), floorAt(board, centreOf(stairwell))];
        const field = fieldAt({ ...board, models: {} }, from);
        for (const to of [landingOf(board, floor).at, nearestRoom(field, centreOf(floor))])
          expect(findPath(field, from, to)).toBeDefined();
      }
    });
  });
});

describe('random commands, legal or not', () => {
  const accepted = new Set();

  it.each(MISSION_IDS)(
    'never throw, misplace a base, leak a secret or make a line one-way in %s',
    async (mission) => {
      await forSeeds(4, (seed) => {
        for (const { command, applied } of fuzz(mission, seed, 200)) {
          if (!applied.ok) continue;
          accepted.add(command.type);
          const { world } = applied.state;
          const { board } = world;
          const mover = board?.models[command.officer ?? command.model];
          const oneWay = (mover ? allModels(board) : []).filter(
            ({ at }) => hasLineOfSight(board, mover.at, at) !== hasLineOfSight(board, at, mover.at),
          );
          expect({ command, misplaced: misplaced(world), leaks: leaks(world), oneWay }).toEqual({
            command,
            misplaced: [],
            leaks: [],
            oneWay: [],
          });
        }
      });
    },
  );

  it('are accepted often enough to have tried the rules', () => {
    const kinds = 'run travel halt jump deed charge shoot grapple notice answer gm-move gm-hide new-mission';
    expect([...accepted]).toEqual(expect.arrayContaining(kinds.split(' ')));
  });

  it.each([
    ['a JSON snapshot', (_, __, after) => viaJson(after)],
    ['journal patches', (saved, before, after) => patched(saved, viaJson(diff(before, after)))],
  ])('play out the same when the table is reloaded from %s after each one', async (_, reload) => {
    let [pauses, turn] = [0, 0];
    await forSeeds(MISSION_IDS.length, (seed) => {
      const chance = surroundings(seed);
      let saved;
      for (const { before, seat, command, applied } of fuzz(
        MISSION_IDS[turn++ % MISSION_IDS.length],
        seed,
        80,
      )) {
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
