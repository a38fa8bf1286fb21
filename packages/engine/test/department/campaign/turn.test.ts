import { describe, expect, it } from 'vitest';
import { pool } from '../skirmish.ts';
import { ANN, BO, DOWN, openCase } from './case-room.ts';

const FOR_NICK = { people: 2, place: 4, electronic: 1, financial: 3, physical: 1 };
const take = (mission) => ({ type: 'take-mission', mission });

describe('the campaign turn', () => {
  it('[D-CAMP-4] goes mission, post-battle, station, Internal Affairs, and then the next turn', () => {
    const table = openCase();
    const steps = [table.step];
    const next = () => steps.push(table.step);
    next(table.send('guest', take('grass-the-neighborhood')));
    next(table.setOut());
    next(table.comeBack({ ann: DOWN }, { recover: pool(4) }));
    next(table.send('host', { type: 'roll-injury', officer: ANN, burn: 0 }, { injury: 5 }));
    next(table.leaveStation());
    next(table.send('guest', { type: 'next-turn' }));
    expect(steps).toEqual([
      'chooseMission',
      'outfit',
      'mission',
      'postBattle',
      'station',
      'internalAffairs',
      'chooseMission',
    ]);
    expect(table.file.history).toMatchObject([{ mission: 'grass-the-neighborhood', budget: 100 - 5 - 3 }]);
  });

  it.each([
    [{ type: 'next-turn' }, /choosing its next mission/],
    [{ type: 'start-mission' }, /choosing its next mission/],
    [{ type: 'buy-warrant', warrant: 'enhanced-surveillance' }, /choosing its next mission/],
    [{ type: 'choose-mission', mission: 'bust-the-lab' }, /case is open/],
    [{ type: 'choose-mode', mode: 'mission' }, /case is open/],
    [{ type: 'open-case' }, /choosing its next mission/],
    [{ type: 'desk-turn' }, /whole team is off duty/],
    [take('dragnet'), /another case/],
  ])('[D-CAMP-4] refuses %j out of its step', (command, reason) => {
    expect(openCase().refusal('host', command).reason).toMatch(reason);
  });

  it('lets a spectator do nothing, and only a leader give up the case', () => {
    const table = openCase();
    expect(table.refusal('fan', take('the-murder-sweep')).code).toBe('not-allowed');
    expect(table.refusal('guest', { type: 'drop-case' }).code).toBe('not-allowed');
    expect(table.send('host', { type: 'drop-case' }).step).toBe('lost');
    expect(table.send('host', { type: 'close-case' }).file).toBeNull();
  });

  it('[D-CAMP-2] [D-MISSION-1] pays for the mission, kit and warrants once, and keeps all five kinds that come back', () => {
    const table = openCase({ file: { evidence: { people: 3 } } }).send('host', take('bust-the-dealer'));
    table.send('guest', { type: 'buy-item', officer: BO, item: 'blaster-rifle' });
    table.send('guest', { type: 'buy-warrant', warrant: 'arrest' }).setOut();
    table.seeded({ type: 'reroll-board' });
    table.comeBack({ evidence: { people: 1, place: 2, electronic: 3, financial: 4, physical: 5 } });
    expect(table.file).toMatchObject({
      budget: 100 - 5 - 3,
      evidence: { people: 2, place: 2, electronic: 3, financial: 4, physical: 5 },
    });
  });

  it('[D-CAMP-2] locks a mission, or a warrant, for the evidence that the case lacks', () => {
    const table = openCase({ file: { evidence: { people: 1, place: 1 } } });
    expect(table.refusal('host', take('the-nightclub')).reason).toBe('Short of evidence: 1 Place.');
    table.send('host', take('bust-the-dealer'));
    expect(table.refusal('host', { type: 'buy-warrant', warrant: 'arrest' }).reason).toMatch(
      /1 People more than the case holds/,
    );
  });

  it('holds the team to a mission once its Humanity warrant is served', () => {
    const table = openCase({ file: { evidence: { people: 1, place: 1 } } }).send(
      'host',
      take('bust-the-dealer'),
    );
    table.send('host', { type: 'buy-warrant', warrant: 'humanity' }, { 'humanity-warrant': 1 });
    expect(table.refusal('host', { type: 'change-mission' }).reason).toMatch(/has to go ahead/);
  });

  it('charges what was paid out in the field', () => {
    expect(openCase().comeBack({ board: { budget: 95 } }).file.budget).toBe(95);
  });
});

describe('Budget', () => {
  it.each([
    [{}, {}, 100],
    [{ startingBudget: 120 }, {}, 120],
    [{ startingBudget: 80 }, { traits: ['famous'] }, 90],
  ])('[D-CAMP-1] [D-CHAR-29] with options %j and %j starts at %i', (options, ann, budget) => {
    expect(openCase({ options, ann }).file.budget).toBe(budget);
  });

  it('[D-CAMP-1] cannot be spent down to 0, except on the finale alone', () => {
    const table = openCase({ file: { budget: 5, evidence: FOR_NICK } });
    expect(table.refusal('host', take('grass-the-neighborhood')).reason).toMatch(/at least 1 must be left/);
    table.send('host', take('compound-buster'));
    expect(table.refusal('host', { type: 'buy-item', officer: ANN, item: 'knife' }).reason).toMatch(
      /at least 1/,
    );
    expect(table.setOut().file).toMatchObject({
      budget: -10,
      evidence: { people: 0, place: 0, financial: 0 },
    });
  });

  it.each([
    [true, 5, 'won'],
    [false, 15, 'lost'],
    [false, 16, 'station'],
  ])('[D-CAMP-1] a finale with won=%s on %i Budget leaves the case %s', (won, budget, step) => {
    const table = openCase({ file: { budget, evidence: FOR_NICK } });
    expect(table.comeBack({ mission: 'compound-buster', board: { won } }).step).toBe(step);
  });

  it('[D-CAMP-1] winning an ordinary mission does not close the case', () => {
    expect(openCase().comeBack({ board: { won: true } }).step).toBe('station');
  });

  it.each([
    [5, 'chooseMission'],
    [4, 'lost'],
  ])(
    '[D-CAMP-1] from %i Budget, a 2 Budget mission leads to %s, as the cheapest must still be payable',
    (budget, step) => {
      expect(openCase({ file: { budget } }).comeBack().nextTurn().step).toBe(step);
    },
  );

  it('[D-CAMP-1] [D-CAMP-12] a hospital bill can end the case', () => {
    const table = openCase({ file: { budget: 5 } }).comeBack({ ann: DOWN }, { recover: pool(4) });
    table.send('host', { type: 'roll-injury', officer: ANN, burn: 0 }, { injury: 5 });
    expect(table.view('guest')).toMatchObject({ step: 'lost', reason: expect.stringMatching(/hospital/) });
  });
});

describe('officers who come and go', () => {
  it('[D-CAMP-5] an absent officer’s player runs free state police, who has no Fate and skips the station', () => {
    const table = openCase().rigCareer(BO, { absence: 'laid-up' }).setOut();
    expect(table.models[BO]).toMatchObject({
      name: 'Bo’s stand-in',
      fate: 0,
      hidden: false,
      profile: { skills: { grapple: 1 } },
    });
    table.comeBack({ bo: { iap: 1 } });
    expect([table.file.budget, table.view('host').working]).toEqual([98, [ANN]]);
    expect(table.career(BO)).toMatchObject({ absence: null, experience: 0, iap: 1 });
  });

  it('[D-CAMP-5] with everyone absent, a desk turn costs 2 Budget and brings them back', () => {
    const table = openCase().rigCareer(ANN, { absence: 'probation' }).rigCareer(BO, { absence: 'laid-up' });
    table.send('guest', { type: 'desk-turn' });
    expect([table.file.budget, table.career(ANN).absence, table.career(BO).absence]).toEqual([
      98,
      null,
      null,
    ]);
  });

  it('leaves the dead at home, takes a newcomer between missions, and keeps a leaver’s career', () => {
    const table = openCase().comeBack().nextTurn().rigCareer(ANN, { gone: 'dead' });
    table.send('host', { type: 'assign', character: 'reyes', seat: 'host' });
    table.send('guest', { type: 'assign', character: BO, seat: null });
    expect(table.setOut().view('host').deploying).toEqual(['reyes']);
    expect(table.comeBack().career(BO).experience).toBe(1);
  });

  it('lets nobody rebuild an officer who has served', () => {
    const table = openCase().comeBack().nextTurn();
    const [{ id, build }] = table.view('host').briefing.roster;
    expect(table.refusal('host', { type: 'save-officer', id, build }).reason).toMatch(/record stands/);
  });
});

describe('Internal Affairs', () => {
  const heard = (goals, script = {}, iap = 4) =>
    openCase({ file: { evidence: { people: 1, physical: 2 } } })
      .comeBack({ ann: { iap } })
      .leaveStation({ hearing: pool(iap, goals), ...script });

  it.each([
    [0, { iap: 0, warned: true }],
    [1, { iap: 4, warned: false }],
    [2, { iap: 4 }],
    [5, { iap: 0, absence: 'probation' }],
    [6, { iap: 0, absence: 'probation', gone: null }],
    [7, { iap: 0, gone: 'fired' }],
  ])('[D-CAMP-13] %i goals on a die for each IAP leave %j, and the clean do not roll', (goals, career) => {
    const table = heard(goals);
    expect(table.career(ANN)).toMatchObject(career);
    expect(table.career(BO).warned).toBe(false);
  });

  it('[D-CAMP-13] 3 goals cut D6 Budget, and 4 lose one random point of evidence', () => {
    expect(heard(3, { 'budget-cut': 5 }).file.budget).toBe(93);
    expect(heard(4, { 'case-review': 3 }).file.evidence).toMatchObject({ people: 1, physical: 1 });
  });

  it.each([
    [0, 0],
    [2, 3],
  ])('[D-CAMP-13] after a warning, %i IAP on the next mission comes to %i', (iap, total) => {
    const table = heard(0).send('host', { type: 'next-turn' }).comeBack({ ann: { iap } });
    expect(table.career()).toMatchObject({ iap: total, warned: false });
  });

  it('[D-CAMP-1] a Budget Cut can end the case', () => {
    const table = openCase({ file: { budget: 8 } }).comeBack({ ann: { iap: 3 } });
    expect(table.nextTurn({ hearing: pool(3, 3), 'budget-cut': 6 }).step).toBe('lost');
  });
});
