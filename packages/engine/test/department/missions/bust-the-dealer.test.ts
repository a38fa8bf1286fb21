import { range } from '@stakeout/rules/core';
import { deploymentProblem, inContact, officers, suspects } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { cm, farPartner, officer, pool, suspect } from '../skirmish.ts';
import { calledOut } from './call-out.ts';
import { move, onScene, outcome } from './on-scene.ts';

const dealer = (changes = {}) => suspect({ role: 'dealer', rank: 'major', wanted: true, ...changes });
const corner = (cast = {}, options = {}) =>
  onScene(
    'bust-the-dealer',
    {
      ann: officer(),
      bob: farPartner(),
      dex: dealer({ at: cm(50, 50) }),
      gus: suspect({ role: 'bodyguard', weapon: 'sub-machine-gun', at: cm(54, 50) }),
      ...cast,
    },
    options,
  );
const moods = ({ models }) => [models.dex.subroutine, models.gus.subroutine];
const CALM = ['normal', 'normal'];
const ALERTED = ['fleeing', 'hostile'];

const start = (bodyguards, count) =>
  calledOut('bust-the-dealer').send(
    'host',
    { type: 'start-mission' },
    { 'deploy-edge': 1, city: 7, bodyguards, 'true-humanity': pool(count + 1) },
  ).board;

describe('set-up', () => {
  it.each([
    [2, 0],
    [4, 1],
    [5, 2],
  ])('[D-M4-1] a D3 showing %i gives the dealer %i bodyguards', (face, count) => {
    expect(suspects(start(face, count))).toMatchObject([
      { rank: 'major', subroutine: 'normal' },
      ...range(1, count).map(() => ({ rank: 'minor', subroutine: 'normal', weapon: 'sub-machine-gun' })),
    ]);
  });

  it('[D-M4-1] the team deploys within 6 cm of any edge', () => {
    const board = start(1, 0);
    const open = { ...board, terrain: { ...board.terrain, buildings: [], props: [], patches: [] } };
    const allows = (at) => deploymentProblem(open, at, officers(board)[0]) === undefined;
    expect([cm(7, 20), cm(53, 20), cm(20, 7), cm(20, 53)].map(allows)).toEqual([true, true, true, true]);
    expect(allows(cm(7.1, 20))).toBe(false);
  });
});

describe('the crowd table', () => {
  const pass = (script, board = {}) => corner({}, { crowds: [cm(32)], board }).play(move(cm(25)), script);
  const mugger = ({ board }) => suspects(board, 'mugger')[0];

  it.each([3, 4, 5])('[D-M4-2] is rolled once, at 6 cm, and %i is nothing', (crowd) => {
    const table = pass({ crowd });
    expect(table.models.ann.at.x).toBeCloseTo(cm(22).x, -1);
    expect(moods(table.play(move(cm(25))))).toEqual(CALM);
  });

  it.each([
    [1, ALERTED],
    [2, CALM],
  ])('[D-M4-2] on 1, %i goals against Intuition TN2 leave them %o', (goals, after) => {
    expect(moods(pass({ crowd: 1, task: pool(2, goals) }))).toEqual(after);
  });

  it('[D-M4-2] on 2 a mugger with a knife can be paid 2 Budget, for 1 IAP', () => {
    const table = pass({ crowd: 2 });
    expect(mugger(table)).toMatchObject({ rank: 'minor', weapon: 'knife' });
    expect(inContact(mugger(table), table.models.ann)).toBe(true);
    table.answer('pay');
    expect([table.board.budget, table.models.ann.iap, moods(table)]).toEqual([98, 1, CALM]);
    expect(mugger(table).condition).toBe('escaped');
  });

  it.each([
    [2, { condition: 'standing', subroutine: 'hostile' }],
    [3, { condition: 'restrained' }],
  ])('[D-M4-2] or grappled at TN3, which alerts the dealer: %i goals leave %o', (goals, after) => {
    const table = pass({ crowd: 2 }).answer('grapple', { hold: pool(2, goals) });
    expect(mugger(table)).toMatchObject(after);
    expect([moods(table), table.models.ann.iap, table.board.turn.acted]).toEqual([ALERTED, 0, false]);
  });

  it('[D-M4-2] a team that cannot pay has to grapple', () => {
    expect(mugger(pass({ crowd: 2, hold: pool(2, 3) }, { budget: 2 })).condition).toBe('restrained');
  });

  it('[D-M4-2] 6 gives 1 People', () => {
    expect(pass({ crowd: 6 }).board.evidence.people).toBe(1);
  });
});

describe('the dealer’s table', () => {
  const collar = (face) => corner({ dex: dealer() }).activate('dex', { dealer: face });

  it('[D-M4-2] is only for when he is Normal and in base contact', () => {
    corner().activate('dex', { table: 4 });
    corner({ dex: dealer({ subroutine: 'hostile' }) }).activate('dex', { table: 2 });
  });

  it('[D-M4-2] on 1 he attacks with his fists, and they are all Hostile', () => {
    const table = collar(1);
    expect(table.models.dex).toMatchObject({ weapon: 'fists', hasAttacked: true });
    expect(moods(table)).toEqual(['hostile', 'hostile']);
  });

  it('[D-M4-2] on 2 or 3 his deal is 2 People and 2 Financial, for 3 IAP and the mission', () => {
    const table = collar(2).answer('accept');
    expect(table.board.evidence).toMatchObject({ people: 2, financial: 2 });
    expect([table.models.ann.iap, table.models.bob.iap, outcome(table)]).toEqual([3, 0, 'lost']);
  });

  it('[D-M4-2] refusing it turns them Hostile', () => {
    const table = collar(3).answer('refuse');
    expect([moods(table), outcome(table)]).toEqual([['hostile', 'hostile'], 'playing']);
  });

  it.each([4, 5, 6])('[D-M4-1] [D-M4-2] on %i he submits, which wins the mission', (face) => {
    expect(outcome(collar(face))).toBe('won');
  });
});

describe('the ending', () => {
  it('[D-M4-1] is a loss if he escapes', () => {
    const table = corner({ dex: dealer({ at: cm(58), subroutine: 'fleeing' }) });
    expect(outcome(table.activate('dex', { table: 1 }))).toBe('lost');
  });

  it.each([
    ['slug-pistol', 'lost'],
    ['blaster-pistol', 'won'],
  ])('[D-M4-1] a %s that puts him down leaves it %s', (weapon, result) => {
    const table = corner({ ann: officer({ weapon }), dex: dealer({ at: cm(28) }) });
    expect(outcome(table.play({ type: 'shoot', target: 'dex' }, { attack: 6 }))).toBe(result);
  });
});
