import { range } from '@stakeout/rules/core';
import { gapBetween, gapToCrowd, isWon, officers, suspects } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import {
  block,
  briefing,
  cm,
  farPartner,
  gunman,
  officer,
  pool,
  runner,
  skirmish,
  suspect,
} from '../skirmish.ts';

const lead = (changes = {}) => suspect({ at: cm(28), lead: 'open', ...changes });
const walkUp = { type: 'move', to: cm(26) };
const crowds = [cm(40, 15), cm(40, 45)];
const meet = (script, cast = {}, options = {}) =>
  skirmish(
    { ann: officer({ hidden: true, skills: { intimidate: 2, question: 3 } }), sam: lead(), ...cast },
    { crowds, ...options },
  ).play(walkUp, script);

function deployed(face = 1, humanity = [4, 3]) {
  const table = briefing();
  table.send('host', { type: 'assign', character: 'calloway', seat: 'host' });
  table.send('guest', { type: 'assign', character: 'okafor', seat: 'guest' });
  return table.send(
    'host',
    { type: 'start-mission' },
    { 'deploy-edge': 3, city: 7, 'persons-of-interest': face, 'true-humanity': humanity },
  );
}

describe('set-up', () => {
  it.each([
    [2, 2],
    [3, 3],
    [5, 4],
  ])('[D-M1-1] a D3 showing %i places %i persons of interest, two of them by a crowd', (face, count) => {
    const { board } = deployed(face, pool(count));
    expect(suspects(board)).toMatchObject(
      range(1, count).map(() => ({ lead: 'open', subroutine: 'normal', weapon: 'fists' })),
    );
    expect(suspects(board).filter(({ at }) => gapToCrowd(board, at) <= 1)).toHaveLength(2);
  });

  it('[D-M1-1] costs 5 Budget, plus the kit', () => {
    // A blaster pistol is 2; two light armors and a scanner are 1 each.
    expect(deployed().board.budget).toBe(100 - 5 - 5);
  });

  it('[D-NPC-4] humanity is 4+ on a D6 that only the GM sees', () => {
    const table = deployed();
    expect(table.view('ref').board.secrets.humanity).toEqual({
      'suspect-1': 'human',
      'suspect-2': 'fabricant',
    });
    expect(table.view('host').board.secrets.humanity).toEqual({});
    expect(table.events('table-roll')).toEqual([]);
  });

  it('[D-ACT-4] officers start hidden, with Fate equal to Logic', () => {
    expect(officers(deployed().board)).toMatchObject([
      { hidden: true, fate: 2, vitality: 3 },
      { hidden: true, fate: 3, vitality: 3 },
    ]);
  });

  it('[D-M1-1] officers deploy within 5 cm of the edge and at least 8 cm from a person of interest', () => {
    const table = skirmish({ ann: officer(), sam: lead({ at: cm(14, 10) }) });
    table.rig({ stage: { value: 'deployment', context: { deploying: ['ann'] } } });
    const deploy = (x, y) => ({ type: 'deploy', officer: 'ann', at: cm(x, y) });
    expect(table.refusal('host', deploy(6.1, 30)).reason).toMatch(/within 5 cm of the west edge/);
    expect(table.refusal('host', deploy(4.1, 10)).reason).toMatch(/at least 8 cm/);
    expect(table.send('host', deploy(6, 30)).send('host', deploy(4, 10)).models.ann.at).toEqual(cm(4, 10));
  });

  it('a suspect whom the GM hid gives way to an officer who deploys on them', () => {
    const table = skirmish({ ann: officer(), sam: lead({ at: cm(4), hidden: true }) });
    table.rig({ stage: { value: 'deployment', context: { deploying: ['ann'] } } });
    const { ann, sam } = table.send('host', { type: 'deploy', officer: 'ann', at: cm(4) }).models;
    expect(Math.hypot(ann.at.x - sam.at.x, ann.at.y - sam.at.y)).toBeGreaterThanOrEqual(196);
  });

  it('a meeting that the GM sets up in deployment happens as play begins', () => {
    const table = skirmish({ ann: officer({ hidden: true }), sam: lead() }, { canEnd: true });
    table.rig({
      board: { ...table.board, turn: null },
      stage: { value: 'deployment', context: { deploying: ['ann'] } },
      round: { value: 'fateRefresh', context: { round: 1, queue: [] } },
    });
    table.send('ref', { type: 'gm-move', model: 'sam', to: cm(22) });
    table.send('host', { type: 'ready', officers: ['ann'] }, { 'person-of-interest': 1 });
    expect(table.models.sam.lead).toBe('followed');
  });

  it('play waits until everyone is ready', () => {
    expect(
      deployed()
        .send('host', { type: 'ready', officers: ['calloway'] })
        .view('fan'),
    ).toMatchObject({ stage: 'deployment', deploying: ['okafor'] });
  });
});

describe('persons of interest', () => {
  it('[D-MISSION-2] the event stops a move at 3 cm, costs no action and fires once', () => {
    const table = meet({ 'person-of-interest': 1 });
    expect(table.models.ann).toMatchObject({ at: cm(23), hidden: false });
    expect(table.board.turn).toMatchObject({ moveLeft: 300, acted: false });
    expect(table.play(walkUp).models.ann.at).toEqual(cm(26));
  });

  it('[D-MISSION-2] a run goes on after the event with what it had left', () => {
    const table = skirmish({ ann: officer(), bo: farPartner(), sam: lead() });
    table.play({ type: 'run', to: cm(26) }, { run: pool(2, 2), 'person-of-interest': 1 });
    expect(table.play({ type: 'run', to: cm(23, 10) }).models.ann.at).toEqual(cm(23, 25));
  });

  it('nobody is approached through a wall', () => {
    const table = skirmish({ ann: officer(), sam: lead() }, { buildings: [block(26, 20, 0.5, 20)] });
    expect(table.play({ type: 'move', to: cm(24.5) }).models.sam.lead).toBe('open');
  });

  it('[D-M1-2] 1: knows nothing', () => {
    const { board } = meet({ 'person-of-interest': 1 });
    expect(board).toMatchObject({
      evidence: { people: 0, place: 0 },
      models: { sam: { lead: 'followed', wanted: false } },
    });
  });

  it.each([
    [1, 0, 0, 'normal'],
    [2, 1, 0, 'normal'],
    [4, 1, 0, 'normal'],
    [5, 0, 3, 'fleeing'],
  ])(
    '[D-M1-2] 2: %i goals on Intimidate TN2[4] give %i People and %i IAP, and leave them %s',
    (goals, people, iap, subroutine) => {
      const { board } = meet({ 'person-of-interest': 2 }).answer(0, { intimidate: pool(4, goals) });
      expect(board).toMatchObject({
        evidence: { people, place: 0 },
        models: { ann: { iap }, sam: { subroutine } },
      });
    },
  );

  it('[D-M1-2] [D-DICE-4] 2: dice can be held back', () => {
    const table = meet({ 'person-of-interest': 2 });
    expect(table.prompts[0].options).toEqual(['-3', '-2', '-1', '0']);
    expect(table.answer(-2, { intimidate: [6, 6] }).board.evidence.people).toBe(1);
  });

  it.each([
    [3, 1, [], { people: 0, place: 0 }],
    [3, 3, [4], { people: 0, place: 1 }],
    [4, 6, [3, 6, 1], { people: 2, place: 1 }],
  ])('[D-M1-2] %i: %i goals on Question give a random point for every 2', (face, goals, types, evidence) => {
    expect(
      meet({ 'person-of-interest': face, question: pool(5, goals), 'evidence-type': types }).board.evidence,
    ).toMatchObject(evidence);
  });

  it.each([0, 1])('[D-M1-2] 5: %i goals on Negotiate TN1 give that much Place', (goals) => {
    expect(meet({ 'person-of-interest': 5, negotiate: pool(2, goals) }).board.evidence).toMatchObject({
      people: 0,
      place: goals,
    });
  });

  it('[D-M1-2] 6: runs, alone on a 3 or less', () => {
    const { board } = meet({ 'person-of-interest': 6, gang: 3 }, {}, { canEnd: true });
    expect(suspects(board)).toMatchObject([{ subroutine: 'fleeing', wanted: true }]);
  });

  it.each([1, 6])(
    '[D-M1-2] 6: on a 4 or more, a D6 showing %i brings that many gunmen from a random crowd',
    (count) => {
      const script = {
        'person-of-interest': 6,
        gang: 4,
        gunmen: count,
        'gang-crowd': 2,
        'true-humanity': pool(count),
      };
      const gang = suspects(meet(script, {}, { canEnd: true }).board).slice(1);
      expect(gang).toMatchObject(
        range(1, count).map(() => ({ subroutine: 'hostile', weapon: 'slug-pistol' })),
      );
      for (const member of gang) expect(gapBetween(member, { at: crowds[1] })).toBeLessThan(300);
    },
  );

  it('a hidden suspect gives way to a gunman who steps out on top of them', () => {
    const script = { 'person-of-interest': 6, gang: 4, gunmen: 1, 'gang-crowd': 2, 'true-humanity': 1 };
    const { at } = meet(script).models['suspect-1'];
    const { tom } = meet(script, { tom: suspect({ at, hidden: true }) }).models;
    expect(Math.hypot(tom.at.x - at.x, tom.at.y - at.y)).toBeGreaterThanOrEqual(196);
  });
});

describe('endings', () => {
  const canEnd = { canEnd: true };
  const result = (table) => [table.view('host').stage, table.board.ending, isWon(table.board)];
  const kill = { attack: pool(2, 1), defense: pool(2), resist: pool(5), knockout: pool(4) };

  it('[D-M1-1] hearing the last lead wins, and discloses the secrets', () => {
    const table = meet({ 'person-of-interest': 1 }, {}, { canEnd: true, fabricants: ['sam'] });
    expect(result(table)).toEqual(['debrief', 'completed', true]);
    expect(table.view('host').board.models.sam.humanity).toBe('fabricant');
  });

  it('[D-M1-1] a runner holds the mission open, and their arrest wins at once', () => {
    const table = meet({ 'person-of-interest': 6, gang: 1 }, {}, canEnd);
    expect(result(table)).toEqual(['playing', null, false]);
    table.play({ type: 'grapple', target: 'sam', from: cm(26) }, { attack: pool(2, 1), defense: pool(2) });
    expect(result(table)).toEqual(['debrief', 'completed', true]);
  });

  it.each([
    ['a runner', runner({ lead: 'followed' })],
    ['an unheard lead', runner({ lead: 'open', wanted: false })],
  ])('[D-M1-1] %s who escapes ends it without a win', (_, sam) => {
    const table = skirmish({ ann: officer(), sam: { ...sam, at: cm(55) } }, canEnd).activate('sam', {
      table: 1,
      run: pool(3),
    });
    expect(result(table)).toEqual(['debrief', 'completed', false]);
  });

  it('[D-M1-1] killing a gunman is not apprehending them', () => {
    const table = skirmish({ ann: officer(), sam: gunman({ at: cm(35) }) }, canEnd).play(
      { type: 'shoot', target: 'sam' },
      kill,
    );
    expect(result(table)).toEqual(['debrief', 'completed', false]);
  });

  it('[D-M1-1] killing a citizen outright loses, just as wounding and then killing them would', () => {
    const table = skirmish(
      { ann: officer(), sam: lead(), tom: suspect({ at: cm(5), lead: 'followed' }) },
      canEnd,
    );
    table.play({ type: 'shoot', target: 'tom' }, kill).play(walkUp, { 'person-of-interest': 1 });
    expect(result(table)).toEqual(['debrief', 'completed', false]);
  });

  it('[D-M1-1] ends when no officer stands', () => {
    const table = skirmish({ ann: officer({ vitality: 1 }), sam: gunman() }).activate('sam', {
      table: 2,
      ...kill,
      attack: pool(3, 1),
    });
    expect(result(table)).toEqual(['debrief', 'all-down', false]);
  });

  it.each([
    ['withdraw', ['debrief', 'withdrew', false]],
    ['stay', ['playing', null, false]],
  ])('withdrawing asks the other players, who say %s', (option, expected) => {
    const table = skirmish({ ann: officer(), bo: farPartner() }, { control: { bo: 'guest' } }).play({
      type: 'withdraw',
    });
    expect(table.prompts).toMatchObject([{ of: 'bo' }]);
    expect(result(table.answer(option))).toEqual(expected);
  });

  it('the team cannot withdraw in sight of a Hostile suspect', () => {
    expect(skirmish({ ann: officer(), sam: gunman({ at: cm(50) }) }).whyNot({ type: 'withdraw' })).toMatch(
      /can see ann/,
    );
  });

  it('unless it accepts that whoever is seen is knocked out', () => {
    const table = skirmish({ ann: officer(), bo: farPartner(), sam: gunman({ at: cm(50) }) });
    table.play({ type: 'withdraw', underFire: true });
    expect(result(table)).toEqual(['debrief', 'withdrew', false]);
    expect([table.models.ann.condition, table.models.bo.condition]).toEqual(['knocked-out', 'standing']);
  });

  it('the host can start again from the debrief', () => {
    const table = skirmish({ ann: officer() }).play({ type: 'withdraw' });
    expect(table.refusal('guest', { type: 'new-mission' }).code).toBe('not-allowed');
    expect(table.send('host', { type: 'new-mission' }).view('host')).toMatchObject({
      stage: 'briefing',
      board: null,
      round: 1,
    });
  });
});
