import { describe, expect, it } from 'vitest';
import { cm, farPartner, hostile, officer, pool, skirmish, suspect } from './skirmish.ts';

const endTurn = { type: 'end-turn' };
/** The walled-in witness looks around. */
const quiet = { table: 4, direction: 1 };
const order = (table) => table.board.initiative.map((slot) => slot.officer);
const pair = (bo = {}) => skirmish({ ann: officer(), bo: farPartner(bo) }, { control: { bo: 'guest' } });

describe('the round', () => {
  it('[D-TURN-1] EX-FATE-2 refreshes Fate to Logic, runs the NPCs, rolls initiative and starts a turn', () => {
    const table = skirmish({ ann: officer({ logic: 4, fate: 2 }) }).play(endTurn, {
      ...quiet,
      initiative: pool(4),
    });
    expect(table.models.ann.fate).toBe(4);
    expect(table.lines.map(({ event }) => event.type)).toEqual([
      'action',
      'heading',
      'activation',
      'heading',
      'roll',
      'action',
    ]);
    expect(table.view('host')).toMatchObject({
      round: 2,
      phase: 'turns',
      board: { turn: { officer: 'ann' } },
    });
  });

  it('[D-TURN-2] NPCs act nearest first, and in order of arrival when level', () => {
    const away = (x, y) => suspect({ at: cm(x, y) });
    const table = skirmish({
      ann: officer({ hidden: true }),
      far: away(40, 30),
      north: away(20, 20),
      south: away(20, 40),
      near: away(26, 30),
    });
    table.play(endTurn, { table: [4, 4, 4, 4, 4], direction: [1, 1, 1, 1, 1], initiative: pool(4) });
    expect(table.events('activation').map(({ who }) => who.id)).toEqual([
      'near',
      'north',
      'south',
      'far',
      'witness',
    ]);
  });

  it('[D-TURN-1] an officer who is down rolls no initiative and takes no turn', () => {
    const table = pair({ condition: 'knocked-out' }).play(endTurn, { ...quiet, 'initiative:ann': pool(4) });
    expect(order(table)).toEqual(['ann']);
  });
});

describe('initiative', () => {
  it.each([
    ['the most goals on Reaction goes first', { intuition: 3 }, [pool(4, 2), pool(5, 1)], ['ann', 'bo']],
    ['a tie goes to the bigger pool', { intuition: 1 }, [pool(4, 1), pool(3, 1)], ['ann', 'bo']],
    ['equal pools go to whoever was later last round', {}, [pool(4, 1), pool(4, 1)], ['bo', 'ann']],
  ])('[D-TURN-3] %s', (_, bo, initiative, expected) => {
    const table = pair(bo)
      .play(endTurn)
      .play(endTurn, { ...quiet, initiative });
    expect(order(table)).toEqual(expected);
    expect(table.board.turn.officer).toBe(expected[0]);
  });

  it('[D-TURN-3] the first round allows no Fate, and a full tie goes by lot', () => {
    const table = pair().send('host', {
      type: 'set-standing-answer',
      topic: 'fate-initiative',
      policy: 'all',
    });
    table.rig({
      board: { ...table.board, turn: null, initiative: [] },
      stage: { value: 'deployment', context: { deploying: ['ann'] } },
      round: { value: 'fateRefresh', context: { round: 1, queue: [] } },
    });
    table.send(
      'host',
      { type: 'ready', officers: ['ann'] },
      { ...quiet, initiative: pool(8), 'initiative-tie': [3, 900] },
    );
    expect(order(table)).toEqual(['bo', 'ann']);
    expect(table.models.ann.fate).toBe(2);
  });

  it('[D-TURN-3] [D-DICE-7] later rounds ask everyone for Fate at once, and roll when all have answered', () => {
    const table = pair();
    for (const seat of ['host', 'guest'])
      table.send(seat, { type: 'set-standing-answer', topic: 'fate-initiative', policy: 'ask' });
    table.play(endTurn).play(endTurn, quiet);
    const [ann, bo] = table.prompts;
    table.answer(2, {}, bo);
    expect(table.prompts).toEqual([ann]);
    table.answer(0, { 'initiative:ann': pool(4, 4), 'initiative:bo': pool(6, 5) }, ann);
    expect(order(table)).toEqual(['bo', 'ann']);
    expect([table.models.ann.fate, table.models.bo.fate]).toEqual([2, 0]);
  });
});

describe('the Edge', () => {
  it('[D-TURN-4] EX-EDGE-1 gives the first officer +2D, and the second nothing', () => {
    const table = skirmish({ ann: officer(), bo: officer({ at: cm(24) }), sam: suspect() });
    table.play(endTurn).play(endTurn, { table: [2, 4], direction: 1, initiative: [pool(4, 1), pool(4)] });
    const test = { type: 'verbal-test', target: 'sam' };
    table
      .play(test, { 'humanity:ann': pool(4) })
      .play(endTurn)
      .play(test, { 'humanity:bo': pool(2) });
    expect(
      table
        .events('roll')
        .slice(-2)
        .map(({ faces }) => faces.length),
    ).toEqual([4, 2]);
  });

  it('[D-TURN-4] covers defense and damage rolls in that turn', () => {
    const table = skirmish({ ann: officer(), sam: hostile() }, { hasEdge: true });
    table.play({ type: 'move', to: cm(16) }, { attack: pool(3, 1), defense: pool(4), resist: pool(7, 1) });
    expect(table.models.ann.vitality).toBe(2);
  });

  it('[D-TURN-4] is gone by the next NPC phase', () => {
    const table = skirmish({ ann: officer(), sam: hostile() }, { hasEdge: true }).play(endTurn, { table: 2 });
    expect(table.prompts[0].body.check.roll.parts).toEqual([{ label: 'Prowess', dice: 2 }]);
  });
});

describe('a turn', () => {
  it('[D-TURN-5] allows one Combat, Investigation or Special action', () => {
    const table = skirmish({ ann: officer(), sam: suspect() }).play(
      { type: 'verbal-test', target: 'sam' },
      { humanity: pool(2) },
    );
    for (const order of [
      { type: 'grapple', target: 'sam' },
      { type: 'question', target: 'sam' },
      { type: 'hide' },
    ])
      expect(table.whyNot(order)).toBe('Already acted this turn');
  });

  it('[D-TURN-5] allows as many Free actions as Logic', () => {
    const table = skirmish({ ann: officer({ logic: 3, intuition: 1, weapon: 'blaster-pistol' }) });
    for (const stun of [false, true, false]) table.play({ type: 'set-stun', stun });
    expect(table.whyNot({ type: 'set-stun', stun: true })).toBe('No Free actions left');
  });
});
