import { gapToCrowd, suspects } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { cm, farPartner, hostile, officer, pool, suspect } from '../skirmish.ts';
import { deed, move, nextTurn, onScene, outcome, statuses } from './on-scene.ts';

const snitch = (changes = {}) => suspect({ role: 'snitch', lead: 'open', at: cm(50, 50), ...changes });
const rioter = (changes = {}) => hostile({ role: 'rioter', weapon: 'improvised-weapon', ...changes });
const street = (cast = {}, options = {}) =>
  onScene('meet-the-snitch', { ann: officer(), bob: farPartner(), sid: snitch(), ...cast }, options);
const RIOTING = { mood: 'rioting', dispersesOn: 6 };
const KNOCKOUT = { attack: 6 };
const stunner = officer({ weapon: 'blaster-pistol', prowess: 4 });
const iap = ({ models }) => [models.ann.iap, models.bob.iap];

describe('the riot table', () => {
  // The snitch's own crowd is the first. The second's edge is 8 cm from Ann's base.
  const byCrowd = (crowd = {}, cast = {}) => street(cast, { crowds: [cm(50, 54), { ...cm(32), ...crowd }] });

  it('[D-M2-2] is rolled for a move that ends or starts within 6 cm, and no further', () => {
    byCrowd().play(move(cm(21.9)));
    byCrowd().play(move(cm(22)), { riot: 3 });
    byCrowd({}, { ann: officer({ at: cm(22) }) }).play(move(cm(17)), { riot: 3 });
    expect(byCrowd().plan(move(cm(22))).move.warnings).toEqual([expect.stringContaining('may riot')]);
  });

  it('[D-M2-2] is rolled once for a Move taken in steps, and again for the next Move', () => {
    const table = byCrowd({}, { bob: officer({ at: cm(32, 40) }) })
      .play(move(cm(22)), { riot: 3 })
      .play(move(cm(23)))
      .play({ type: 'end-turn' })
      .play(move(cm(32, 39)), { riot: 3 });
    nextTurn(table).play(move(cm(24)), { riot: 3 });
    expect(table.events('table-roll')).toHaveLength(3);
  });

  it.each([3, 4, 5, 6])('[D-M2-2] %i is nothing', (riot) => {
    expect(byCrowd().play(move(cm(22)), { riot }).board.crowds[1]).toMatchObject({
      mood: 'calm',
      protests: 0,
    });
  });

  it('[D-M2-2] 2 is a protest, which ends a move at 3 cm', () => {
    const table = byCrowd({}, { ann: officer({ at: cm(21) }) }).play(move(cm(22)), { riot: 2 });
    expect(table.board.crowds[1]).toMatchObject({ mood: 'protesting', protests: 1 });
    table.play(move(cm(27)));
    expect(table.models.ann.at.x).toBeCloseTo(cm(25).x, -1);
    expect(table.whyNot(move(cm(24)))).toBe('No movement left');
  });

  it.each([
    [1, 4, { mood: 'protesting', protests: 1 }],
    [1, 3, { mood: 'protesting', protests: 2 }],
    [2, 4, { mood: 'protesting', protests: 3 }],
    [2, 3, RIOTING],
    [2, 1, RIOTING],
  ])('[D-M2-2] after %i protests a %i leaves %o', (protests, riot, after) => {
    const script = after === RIOTING ? { riot, rioters: 1 } : { riot };
    expect(
      byCrowd({ mood: 'protesting', protests }).play(move(cm(22)), script).board.crowds[1],
    ).toMatchObject(after);
  });

  it('[D-M2-2] 1 is a riot of D6 with improvised weapons, touching a crowd that rolls no more', () => {
    const table = byCrowd().play(move(cm(22)), { riot: 1, rioters: 6 });
    const rioters = suspects(table.board, 'rioter');
    expect(table.board.crowds[1]).toMatchObject(RIOTING);
    expect(rioters).toHaveLength(6);
    for (const each of rioters) {
      expect(each).toMatchObject({ rank: 'minor', weapon: 'improvised-weapon', subroutine: 'hostile' });
      expect(gapToCrowd(table.board, each.at)).toBeLessThanOrEqual(2);
    }
    expect(table.models.sid.subroutine).toBe('normal');
    nextTurn(table.play({ type: 'end-turn' })).play(move(cm(22, 31)));
  });

  it('[D-M2-2] a riot in his own crowd sets the snitch running', () => {
    const table = street({ sid: snitch({ at: cm(36) }) }, { crowds: [cm(32)] });
    table.play(move(cm(22)), { riot: 1, rioters: 1 });
    expect(table.models.sid).toMatchObject({ subroutine: 'fleeing', wanted: true, lead: 'followed' });
  });

  it.each([
    ['open', 'ann'],
    ['followed', 'sid'],
  ])('[D-M2-2] with the snitch’s lead %s, a rioter nearer to him attacks %s', (lead, victim) => {
    const cast = { sid: snitch({ at: cm(31), lead }), rex: rioter({ at: cm(27) }) };
    const table = street(cast, { crowds: [{ ...cm(50, 10), ...RIOTING }] }).activate('rex');
    expect(table.events('roll').find(({ purpose }) => purpose === 'defense').who.id).toBe(victim);
  });
});

const meet = (script, options = {}, cast = {}) =>
  street({ sid: snitch({ at: cm(28) }), ...cast }, options).play(move(cm(26)), script);

describe('the snitch’s table', () => {
  it('[D-M2-2] [D-MISSION-2] interrupts a move at 3 cm, and on 1 he flees', () => {
    const table = meet({ snitch: 1 });
    expect(table.models.ann.at.x).toBeCloseTo(cm(23).x, -1);
    expect(table.models.sid).toMatchObject({ subroutine: 'fleeing', wanted: true });
    expect(outcome(table)).toBe('playing');
  });

  it.each([
    [1, 'fleeing', 'playing'],
    [2, 'normal', 'won'],
  ])('[D-M2-2] on 2, %i goals against Negotiate TN2 leave him %s', (goals, subroutine, result) => {
    const table = meet({ snitch: 2, negotiate: pool(2, goals) });
    expect([table.models.sid.subroutine, outcome(table)]).toEqual([subroutine, result]);
  });

  it.each([
    [3, 0, 0],
    [3, 1, 1],
    [4, 2, 1],
    [4, 3, 2],
  ])('[D-M2-2] on %i, %i goals of Process Evidence give %i Financial', (face, goals, financial) => {
    const table = meet({ snitch: face, 'process-evidence': pool(2, goals) });
    expect([table.board.evidence.financial, outcome(table)]).toEqual([financial, 'won']);
  });

  it.each([
    [5, 'buy', 2, 97, 1],
    [6, 'refuse', 1, 100, 0],
  ])('[D-M2-2] on %i he also sells ledgers: %s', (face, answer, financial, budget, points) => {
    const table = meet({ snitch: face, 'process-evidence': pool(2, 1) }).answer(answer);
    expect(table.board).toMatchObject({ evidence: { financial }, budget });
    expect(iap(table)).toEqual([points, 0]);
  });

  it('[D-M2-2] the ledgers are not offered to a team that they would ruin', () => {
    expect(meet({ snitch: 5, 'process-evidence': pool(2) }, { board: { budget: 3 } }).prompts).toEqual([]);
  });

  it('[D-M2-1] he waits for the meeting, rolling on no table', () => {
    expect(street({ sid: snitch({ at: cm(30) }) }).activate('sid').models.sid.at).toEqual(cm(30));
  });
});

describe('prohibitions', () => {
  it('[D-M2-1] attacking the snitch before the meeting costs 1 IAP', () => {
    const table = street({ sid: snitch({ at: cm(28) }) }).play({ type: 'shoot', target: 'sid' });
    expect(iap(table)).toEqual([1, 0]);
  });

  it('[D-M2-1] stunning him unheard costs everyone 1 more, and loses the mission', () => {
    const table = street({ ann: stunner, sid: snitch({ at: cm(28) }) });
    table.play({ type: 'shoot', target: 'sid' }, KNOCKOUT);
    expect([table.models.sid.condition, iap(table), outcome(table)]).toEqual(['knocked-out', [2, 1], 'lost']);
  });

  it.each([
    ['slug-pistol', 1],
    ['blaster-pistol', 0],
  ])('[D-M2-1] a %s fired at a rioter who has attacked costs %i IAP', (weapon, points) => {
    const table = street({ ann: officer({ weapon }), rex: rioter({ at: cm(28), hasAttacked: true }) });
    expect(iap(table.play({ type: 'shoot', target: 'rex' }))).toEqual([points, 0]);
  });
});

describe('the ending', () => {
  it('[D-M2-1] waits for the riot, which disperses only on 6', () => {
    const table = meet(
      { snitch: 3, 'process-evidence': pool(2) },
      { crowds: [{ ...cm(23, 38), ...RIOTING }] },
    );
    table.play(deed('disperse:crowd-1'), { 'disperse:ann': pool(2, 3), 'disperse:crowd-1': 5 });
    expect(outcome(table)).toBe('playing');
    nextTurn(table).play(deed('disperse:crowd-1'), { 'disperse:ann': pool(2, 3), 'disperse:crowd-1': 6 });
    expect([outcome(table), statuses(table)]).toEqual(['won', ['met', 'met', 'met']]);
  });

  it('[D-M2-1] a snitch who ran can be stunned and taken in', () => {
    const table = meet({ snitch: 1 }, {}, { ann: stunner }).play({ type: 'shoot', target: 'sid' }, KNOCKOUT);
    expect([iap(table), outcome(table)]).toEqual([[0, 0], 'won']);
  });

  it('[D-M2-1] comes when he flees the table', () => {
    const table = meet({ snitch: 1 }).send('ref', { type: 'gm-move', model: 'sid', to: cm(58) });
    expect(outcome(table.activate('sid', { table: 1 }))).toBe('lost');
  });

  it('[D-M2-1] comes when a rioter kills him, at 1 IAP for every officer', () => {
    const cast = { sid: snitch({ at: cm(42), lead: 'followed' }), rex: rioter({ at: cm(40) }) };
    const table = street(cast, { crowds: [{ ...cm(50, 10), ...RIOTING }] }).activate('rex', KNOCKOUT);
    expect([table.models.sid.condition, iap(table), outcome(table)]).toEqual(['dead', [1, 1], 'lost']);
  });
});
