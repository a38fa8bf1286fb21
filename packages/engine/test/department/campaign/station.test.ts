import { diceIn, oddsByDice } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { pool } from '../skirmish.ts';
import { ANN, BO, openCase, prisoner } from './case-room.ts';

const grill = (skill = 'question', extra = {}) => ({ type: 'interrogate', prisoner: 'sam', skill, ...extra });
const combine = (recipe) => ({ type: 'combine', recipe });
const ask = (skill = 'negotiate') => ({ type: 'ask-for-budget', skill });
const EXPERT = { skills: { question: 3, intimidate: 2 } };
const STOCK = { people: 4, place: 2, financial: 1 };

/** Ann has 4D in Question and Intimidate. The dealer's mission yields People, Place and Financial. */
function cells(sam = {}, { prime, ann = EXPERT } = {}) {
  return openCase({ prime, ann, file: { evidence: { people: 1 } } }).comeBack({
    mission: 'bust-the-dealer',
    cast: { sam: prisoner(sam), tom: prisoner({ name: 'Tom' }) },
  });
}
const stocked = (ann = {}, prime = 'nick') =>
  openCase({ prime, ann }).comeBack({ evidence: STOCK, cast: { sam: prisoner(), tom: prisoner() } });
const poolFor = (table, action) => diceIn(table.planned(action).roll).dice;

describe('interrogation', () => {
  it.each([
    ['question', 'human', 1, {}, 0],
    ['question', 'human', 2, { people: 1 }, 0],
    ['question', 'human', 4, { place: 1 }, 0],
    ['question', 'human', 7, {}, 1],
    ['intimidate', 'human', 5, {}, 2],
    ['question', 'fabricant', 5, { people: 1 }, 0],
    ['question', 'fabricant', 6, {}, 1],
  ])('[D-CAMP-9] %s on a minor %s with %i goals gives %j and %i IAP', (skill, humanity, goals, gain, iap) => {
    const type = gain.people ? 3 : gain.place && 4;
    const table = cells({ humanity }).act(grill(skill), {
      [skill]: pool(4, goals),
      ...(type && { 'evidence-type': type }),
    });
    expect(table.file.evidence).toMatchObject({ people: 0, place: 0, ...gain });
    expect(table.career().iap).toBe(iap);
    expect(table.planned(grill(), BO).reason).toBe('Sam has been interrogated already.');
  });

  it.each([
    [2, 0],
    [3, 1],
    [4, 1],
    [6, 3],
    [7, 0],
  ])('[D-CAMP-9] %i goals on a major suspect give %i evidence of the kinds asked for', (goals, financial) => {
    const wants = ['financial', 'financial', 'financial'];
    const table = cells({ rank: 'major' }).act(grill('question', { wants }), { question: pool(4, goals) });
    expect(table.file.evidence).toEqual({ people: 0, place: 0, electronic: 0, financial, physical: 0 });
  });

  it('[D-CAMP-9] a major suspect gives only what the mission yields, and by default what the finale lacks most', () => {
    const table = cells({ rank: 'major' });
    expect(table.planned(grill('question', { wants: ['physical'] })).reason).toMatch(/yields no Physical/);
    expect(table.act(grill(), { question: pool(4, 6) }).file.evidence).toMatchObject({
      place: 2,
      financial: 1,
    });
  });

  it('[D-CAMP-9] a dead fabricant is scanned with Process Evidence, at no risk of IAP', () => {
    const wreck = { condition: 'dead', humanity: 'fabricant' };
    const skilled = { ann: { skills: { 'process-evidence': 2 } } };
    expect(
      cells(wreck, skilled).act(grill(), { 'process-evidence': pool(4, 5), 'evidence-type': 1 }).file.evidence
        .people,
    ).toBe(1);
    const fried = cells(wreck, skilled).act(grill(), { 'process-evidence': pool(4, 6) });
    expect([fried.file.evidence.people, fried.career().iap]).toEqual([0, 0]);
  });

  it.each([
    [{ condition: 'dead' }],
    [{ condition: 'escaped' }],
    [{ condition: 'knocked-out', humanity: 'fabricant', memoryWiped: true }],
  ])('[D-CAMP-9] [D-GEAR-3] there is nothing to be had from %j', (sam) => {
    expect(cells(sam).file.aftermath.prisoners.map(({ id }) => id)).toEqual(['tom']);
  });

  it('[D-CAMP-9] [D-DICE-4] fewer dice may be rolled, with exact odds for each number', () => {
    const table = cells();
    expect(oddsByDice(table.planned(grill())).slice(0, 2)).toEqual([
      { dice: 1, failed: expect.closeTo(5 / 6), passed: expect.closeTo(1 / 6), exceeded: 0 },
      { dice: 2, failed: expect.closeTo(7 / 12), passed: expect.closeTo(5 / 12), exceeded: 0 },
    ]);
    expect(
      table.refusal('host', { type: 'station-action', officer: ANN, action: grill(), dice: 5, price: 0 })
        .reason,
    ).toBe('Roll from 1 to 4 dice.');
    expect(
      table.act(grill(), { question: pool(2, 2), 'evidence-type': 1 }, { dice: 2 }).file.evidence.people,
    ).toBe(1);
  });

  it('[D-CAMP-9] prisoners lapse with the turn', () => {
    expect(cells().nextTurn().comeBack().file.aftermath.prisoners).toEqual([]);
  });
});

describe('combining evidence', () => {
  it.each([
    ['financial', 3, { people: 2, financial: 2 }],
    ['physical', 5, { place: 0, physical: 1 }],
    ['electronic', 4, { people: 3, financial: 0, electronic: 1 }],
    ['physical', 2, { physical: 0 }],
    ['physical', 6, { place: 0, physical: 0 }],
  ])('[D-CAMP-10] into %s with %i goals leaves %j', (recipe, goals, evidence) => {
    const table = stocked({ skills: { 'process-evidence': 2 } }).act(combine(recipe), {
      'process-evidence': pool(4, goals),
    });
    expect(table.file.evidence).toMatchObject({ ...STOCK, ...evidence });
  });

  it('[D-CAMP-10] two officers cannot use the same points', () => {
    const table = stocked().act(combine('physical'), { 'process-evidence': pool(2, 3) });
    expect(
      table.refusal('guest', { type: 'station-action', officer: BO, action: combine('physical'), price: 0 })
        .reason,
    ).toMatch(/short of 2 Place/);
  });
});

describe('asking for Budget', () => {
  const asking = (budget, goals) =>
    openCase({ ann: { skills: { negotiate: 2 } }, file: { budget } })
      .comeBack()
      .act(ask(), { task: pool(4, goals) });

  it.each([
    [1, 50, 0],
    [2, 52, 0],
    [5, 55, 0],
    [6, 50, 2],
    [7, 50, 3],
  ])('[D-CAMP-11] %i goals take 50 Budget to %i, with %i IAP', (goals, budget, iap) => {
    const table = asking(52, goals);
    expect([table.file.budget, table.career().iap]).toEqual([budget, iap]);
    expect(table.planned(ask()).reason).toMatch(/asked already/);
  });

  it('[D-CAMP-1] never takes the Budget over 100', () => {
    expect(asking(100, 5).file.budget).toBe(100);
  });
});

describe('healing', () => {
  it('[D-CAMP-12] costs 1 Budget a point, and what is not healed goes on the next mission', () => {
    const table = openCase().comeBack({ ann: { vitality: 1 } });
    expect(table.planned({ type: 'heal', points: 3 }).reason).toBe('Ann has lost only 2 Vitality.');
    expect(table.act({ type: 'heal', points: 1 }).file.budget).toBe(97);
    expect(table.nextTurn().setOut().models[ANN].vitality).toBe(2);
  });
});

describe('the allowance', () => {
  const second = (ann, action) =>
    stocked(ann)
      .act(ask(), { task: pool(2) })
      .planned(action).price;

  it('[D-CAMP-8] is one free action each, and 3 Budget for every other', () => {
    const table = stocked().act(ask(), { task: pool(2) });
    table.act(ask(), { task: pool(2) }, { officer: BO });
    expect(table.file.budget).toBe(98);
    for (const budget of [95, 92])
      expect(table.act(combine('financial'), { 'process-evidence': pool(2) }).file.budget).toBe(budget);
  });

  it('[D-CAMP-8] a repeated click is not charged, and two players cannot both spend the last Budget', () => {
    const table = stocked().rigCase({ budget: 6 });
    const buy = (officer, price) => ({
      type: 'station-action',
      officer,
      action: combine('financial'),
      price,
    });
    const fail = { 'process-evidence': pool(2) };
    table.send('host', buy(ANN, 0), fail).send('guest', buy(BO, 0), fail);
    expect(table.refusal('host', buy(ANN, 0)).reason).toBe('That now costs 3 Budget.');
    table.send('host', buy(ANN, 3), fail);
    expect(table.refusal('guest', buy(BO, 3)).reason).toMatch(/at least 1 must be left/);
  });

  it('waits for everyone, lets them change their mind, and lets the host finish for somebody away', () => {
    const table = stocked().send('host', { type: 'station-done', officers: [ANN], done: true });
    const forBo = { type: 'station-done', officers: [BO], done: true };
    expect(table.refusal('host', forBo).code).toBe('not-allowed');
    table.send('host', { type: 'station-done', officers: [ANN], done: false });
    table.offline = ['guest'];
    expect(table.send('host', forBo).view('host')).toMatchObject({ step: 'station', working: [ANN] });
  });

  it.each([
    ['[D-CHAR-16]', 'mccarthy-unit', 1, 3],
    ['[D-CHAR-20]', 'lab', 3, 1],
  ])('%s %s pays %i for an extra interrogation and %i for an extra combining', (_, division, ...prices) => {
    expect([second({ division }, grill()), second({ division }, combine('physical'))]).toEqual(prices);
  });
});

describe('traits at the station', () => {
  const RECRUIT = { background: 'fresh-recruit' };
  it.each([
    ['[D-CHAR-4] Bills to Pay', { background: 'bills-to-pay' }, combine('physical'), 2],
    ['[D-CHAR-6] Family', { background: 'family' }, combine('physical'), 4],
    ['[D-CHAR-6] Family', { background: 'family' }, grill(), 2],
    ['[D-CHAR-7] Technophile', { background: 'technophile' }, grill(), 4],
    ['[D-CHAR-8] Fresh Recruit', RECRUIT, ask(), 1],
    ['[D-CHAR-18] Fabricant Crimes', { division: 'fabricant-crimes' }, combine('physical'), 3],
    ['[D-CHAR-19] Administration', { division: 'administration' }, ask('bureaucracy'), 3],
    ['[D-CHAR-25] Getting Too Old for This', { traits: ['getting-too-old'] }, ask('bureaucracy'), 3],
    ['[D-CHAR-27] Flirt', { traits: ['flirt'] }, grill(), 3],
    ['[D-CHAR-33] Fabricant', { traits: ['fabricant'] }, grill(), 1],
  ])('%s, built as %j, makes %j a roll of %iD instead of 2D', (_, ann, action, dice) => {
    expect(poolFor(stocked(ann), action)).toBe(dice);
  });

  it('[D-CHAR-28] By the Book takes an IAP off any officer for each goal of Logic, once a turn', () => {
    const table = openCase({ ann: { traits: ['by-the-book'] } }).comeBack({ bo: { iap: 3 } });
    const paperwork = { type: 'by-the-book', colleague: BO };
    expect(table.planned(paperwork, BO).reason).toBe('It takes By the Book.');
    expect(table.act(paperwork, { task: pool(2, 2) }).career(BO).iap).toBe(1);
    expect(table.planned(paperwork).reason).toMatch(/once a turn/);
  });

  it.each([
    ['[D-PRIME-5]', 'rmb-0', {}, combine('physical'), { tn: 2, threshold: 5 }],
    ['[D-PRIME-11]', 'tom-droga', {}, grill('intimidate'), { tn: 3, threshold: 4 }],
    ['[D-PRIME-11]', 'tom-droga', { traits: ['fabricant'] }, grill(), { tn: 4, threshold: 4 }],
    ['[D-PRIME-11]', 'tom-droga', { traits: ['fabricant'] }, ask(), { tn: 2, threshold: 5 }],
  ])('%s under %s, %j has %j at %j', (_, prime, ann, action, target) => {
    expect(stocked(ann, prime).planned(action).target).toEqual(target);
  });
});
