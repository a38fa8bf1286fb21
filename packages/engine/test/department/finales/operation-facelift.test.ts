import { range } from '@stakeout/rules/core';
import {
  deploymentProblem,
  faceliftPlotOf,
  fieldFor,
  hallDoorway,
  missionOf,
  officers,
  STAT_BLOCKS,
  suspects,
} from '@stakeout/rules/department';
import { CM, findPath, gapToEdge } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { misplaced } from '../invariants.ts';
import { calledOut, laidOut } from '../missions/call-out.ts';
import { deed, nextTurn, onScene, outcome } from '../missions/on-scene.ts';
import { cm, END_TURN, farPartner, officer, pool, suspect } from '../skirmish.ts';

const ID = 'operation-facelift';
const mission = missionOf({ mission: ID });
const HALL = { ...mission.terrain(0, '15mm'), props: [] };
const guest = (x, y, changes = {}) => suspect({ role: 'guest', at: cm(x, y), ...changes });
const question = (target) => ({ type: 'question', target });
const DEDUCE = deed('deduce');
const SHORTLISTED = { 'shortlisted-in': 1, 'shortlisted:gil': 1, 'shortlisted:hal': 1 };
const ANSWERED = { ...SHORTLISTED, 'answered:shortlist:gil': 1, 'answered:shortlist:hal': 1 };

/** Ann touches Gil. The shortlist will be Gil and Hal. */
function party({ christian = 'gil', cast = {}, board = {}, crowds = [] } = {}) {
  const guests = { gil: guest(22, 30), hal: guest(30, 20), ivy: guest(38, 38) };
  const humanity = Object.fromEntries(
    Object.keys(guests).map((id) => [id, id === christian ? 'fabricant' : 'human']),
  );
  const secrets = { humanity, chips: {}, plot: { christian, shortlist: ['gil', 'hal'] } };
  return onScene(
    ID,
    { ann: officer(), bob: farPartner({ at: cm(3, 3) }), ...guests, ...cast },
    { terrain: HALL, crowds, board: { round: 1, secrets, ...board } },
  );
}

const unmasked = ({ board, ...options } = {}) =>
  nextTurn(party({ ...options, board: { tallies: ANSWERED, ...board } }).play(DEDUCE, { task: pool(4, 2) }));

/** Ends the round, as its last officer. Every guest then looks around. */
function endRound(table, round, script = { table: [4, 4, 4] }) {
  const models = { ...table.models, ann: { ...table.models.ann, at: cm(3, 8), hidden: true } };
  table.rig({
    board: { ...table.board, round, models },
    round: { value: { turns: 'acting' }, context: { round, queue: ['ann'] } },
  });
  return table.play(END_TURN, script);
}

describe('set-up', () => {
  it.each([
    ['15mm', 1, 0],
    ['15mm', 8, 8],
    ['28mm', 3, 2],
    ['28mm', 8, 8],
  ])('[D-PRIME-8] at %s, %i officers and %i backup find 3 guests and a crowd each', (scale, size, backup) => {
    const table = calledOut(ID, { size, backup, options: { scale } });
    for (const seed of range(1, 5)) {
      const world = laidOut(table, seed);
      const { board } = world;
      const field = fieldFor({ ...board, models: {} });
      const door = hallDoorway(board.terrain);
      expect([board.terrain.width, board.terrain.height, door.width]).toEqual([4800, 4800, 600]);
      expect([suspects(board).length, board.crowds.length]).toEqual([3 * size, size]);
      expect(misplaced(world)).toEqual([]);
      for (const { at, subroutine, humanity } of suspects(board)) {
        expect([subroutine, humanity]).toEqual(['normal', 'unknown']);
        expect(gapToEdge(field.ground, at)).toBeGreaterThanOrEqual(9 * CM);
        expect(findPath(field, { x: door.x + 3 * CM, y: 45 * CM }, at)).toBeDefined();
      }
      for (const { x, y } of board.crowds)
        expect(Math.min(x, y, 4800 - x, 4800 - y)).toBeGreaterThanOrEqual(1200);
      for (const each of officers(board)) expect(deploymentProblem(board, each.at, each)).toBeUndefined();
      const { christian, shortlist } = faceliftPlotOf(board);
      expect(new Set(shortlist).size).toBe(size);
      expect(shortlist).toContain(christian);
    }
  });
});

describe('finding Christian', () => {
  it('[D-PRIME-8] a TN2 Question identifies a guest, which lowers the Deduction by 1', () => {
    const table = party();
    expect(table.plan(DEDUCE).check.target).toEqual({ tn: 3 });
    nextTurn(table.play(question('gil'), { question: pool(2, 1) }));
    expect(table.plan(DEDUCE).check.target).toEqual({ tn: 3 });
    nextTurn(table.play(question('gil'), { question: pool(2, 2) }));
    expect(table.plan(DEDUCE).check.target).toEqual({ tn: 2 });
    expect(table.whyNot(question('gil'))).toBe('gil has answered already');
  });

  it('[D-PRIME-8] a failed Deduction spends the action and shortlists nobody', () => {
    const table = party().play(DEDUCE, { task: pool(4, 2) });
    expect(table.board.tallies).toEqual({});
    expect(table.whyNot(DEDUCE)).toBe('Already acted this turn');
  });

  it('[D-PRIME-8] the shortlist must answer again, even those identified before', () => {
    const table = nextTurn(party().play(question('gil'), { question: pool(2, 2) }));
    nextTurn(table.play(DEDUCE, { task: pool(4, 2) }));
    expect(table.whyNot(DEDUCE)).toBe('Question gil, hal first');
    expect(table.whyNot(question('ivy'))).toBe('ivy has been ruled out');
    nextTurn(table.play(question('gil'), { question: pool(2, 2) }));
    expect(table.whyNot(DEDUCE)).toBe('Question hal first');
  });

  it('[D-PRIME-8] only the highest Deduction may name him', () => {
    const table = party({ cast: { bob: farPartner({ logic: 3 }) }, board: { tallies: ANSWERED } });
    expect(table.whyNot(DEDUCE)).toBe('It takes the highest Deduction: bob');
  });

  it('[D-PRIME-8] the last Deduction is at the size of the shortlist, and gives him his profile and knife', () => {
    const table = party({ board: { tallies: ANSWERED } });
    nextTurn(table.play(DEDUCE, { task: pool(4, 1) }));
    expect(table.models.gil.name).toBe('gil');
    table.play(DEDUCE, { task: pool(4, 2) });
    expect(table.view('host').board.models.gil).toMatchObject({
      name: 'Christian',
      humanity: 'fabricant',
      weapon: 'knife',
      profile: STAT_BLOCKS.christian,
    });
  });

  it.each([
    ['3 + half the officers', {}, 4],
    ['3 more after the shortlist', { ...SHORTLISTED, 'shortlisted-in': 3 }, 6],
  ])('[D-PRIME-8] the clock runs %s rounds', (_, tallies, last) => {
    expect(outcome(endRound(party({ board: { tallies } }), last - 1))).toBe('playing');
    expect(outcome(endRound(party({ board: { tallies } }), last, {}))).toBe('lost');
  });

  it('[D-PRIME-8] there is no clock once he is unmasked', () => {
    expect(outcome(endRound(unmasked(), 9))).toBe('playing');
  });

  it('[D-PRIME-8] a fleeing guest cannot leave by the door', () => {
    const table = party({ cast: { hal: guest(18, 45, { subroutine: 'fleeing', facing: 90 }) } });
    expect(table.activate('hal', { table: 1, run: 6 }).models.hal.condition).toBe('standing');
  });
});

describe('taking him', () => {
  it.each([
    [3, { condition: 'standing', subroutine: 'fleeing' }, 'playing'],
    [4, { condition: 'surrendered' }, 'won'],
    [5, { condition: 'surrendered' }, 'won'],
    [6, { condition: 'standing', subroutine: 'hostile' }, 'playing'],
  ])('[D-PRIME-8] %i goals on the TN4[5] Negotiate', (goals, christian, result) => {
    const table = unmasked({ cast: { ann: officer({ skills: { negotiate: 2 } }) } });
    table.play({ type: 'negotiate', target: 'gil' }, { negotiate: pool(4, goals) });
    expect(table.models.gil).toMatchObject(christian);
    expect(outcome(table)).toBe(result);
  });

  it('[D-PRIME-8] he never simply holds out his wrists', () => {
    const table = nextTurn(unmasked({ cast: { gil: guest(22, 30, { submits: true }) } }));
    const arrest = { type: 'arrest', target: 'gil' };
    expect(table.whyNot(arrest)).toBe('Christian is not cooperating');
    expect(nextTurn(table.activate('gil')).whyNot(arrest)).toBe('Christian is not cooperating');
  });

  it('[D-PRIME-8] he flees for the door, and the operation fails when he gets there', () => {
    const table = unmasked({ christian: 'hal', cast: { hal: guest(18, 38, { subroutine: 'fleeing' }) } });
    table.activate('hal', { table: 1 });
    expect(table.models.hal).toMatchObject({ at: cm(18, 44), condition: 'standing' });
    table.activate('hal', { table: 1 });
    expect([table.models.hal.condition, outcome(table)]).toEqual(['escaped', 'lost']);
  });

  it('[D-PRIME-8] lethal force needs the Shoot on Sight warrant', () => {
    const [shot, scene] = [{ type: 'shoot', target: 'gil' }, { cast: { gil: guest(26, 30) } }];
    expect(unmasked(scene).whyNot(shot)).toMatch(/needs the Shoot on Sight warrant/);
    const table = unmasked({ ...scene, board: { warrants: ['shoot-on-sight'] } }).play(shot, { attack: 6 });
    expect([table.models.gil.condition, outcome(table), table.models.ann.iap]).toEqual(['dead', 'won', 0]);
  });

  it.each([
    ['a guest', { cast: { hal: guest(28.2, 30) } }],
    ['a crowd', { crowds: [cm(30.5, 30)] }],
  ])('[D-PRIME-8] a shotgun that harms %s fails the operation', (_, { cast, crowds }) => {
    const table = unmasked({
      cast: { ann: officer({ weapon: 'shotgun' }), gil: guest(26, 30), ...cast },
      crowds,
      board: { warrants: ['shoot-on-sight'] },
    }).play({ type: 'shoot', target: 'gil' }, { attack: 6, ...(crowds && { disperse: 1 }) });
    expect([table.models.gil.condition, outcome(table)]).toEqual(['dead', 'lost']);
  });
});

describe('secrecy', () => {
  const seenBy = (table) => [table.view('host'), table.lines.filter(({ stream }) => stream === 'everyone')];

  it('[D-PRIME-8] set-up shows a player the same whoever he is, and tells only the GM', () => {
    const [first, last] = [1, 3].map((christian) =>
      calledOut(ID).send('host', { type: 'start-mission' }, { 'deploy-edge': 1, city: 7, christian }),
    );
    expect(seenBy(first)).toEqual(seenBy(last));
    expect([first, last].map((table) => mission.secrets(table.view('ref').board)[0].value)).toEqual([
      'Guest 1',
      'Guest 3',
    ]);
  });

  it('[D-PRIME-8] nothing tells two tables apart until the last Deduction passes', () => {
    const ann = officer({ weapon: 'emp-blaster', gear: ['fabricant-scanner'] });
    const tables = ['gil', 'hal'].map((christian) => party({ christian, cast: { ann, hal: guest(20, 32) } }));
    const steps = [
      (table) =>
        ['shoot', 'strike', 'scan', 'verbal-test'].map((type) => table.whyNot({ type, target: 'gil' })),
      (table) => table.play(question('gil'), { question: pool(2, 2) }),
      (table) => table.activate('gil', { table: 6 }),
      (table) => table.play(DEDUCE, { task: pool(4, 2) }),
      (table) => table.play({ type: 'grapple', target: 'gil' }, { attack: 6 }),
      (table) => table.play(question('hal'), { question: pool(2, 2) }),
      (table) => table.play(DEDUCE, { task: pool(4, 1) }),
    ];
    for (const step of steps) {
      const [one, other] = tables.map((table) => {
        const reply = step(nextTurn(table));
        return [Array.isArray(reply) && reply, seenBy(table)];
      });
      expect(one).toEqual(other);
    }
    for (const table of tables) nextTurn(table).play(DEDUCE, { task: pool(4, 2) });
    expect(tables.map(outcome)).toEqual(['won', 'playing']);
  });
});
