import { describe, expect, it } from 'vitest';
import { block, cm, farPartner, hostile, officer, pool, runner, skirmish, suspect } from './skirmish.ts';

const on = (type) => ({ type, target: 'sam' });

describe('Question and Intimidate', () => {
  it.each([
    [2, { 'evidence-type': 3 }, { people: 1, place: 0 }],
    [2, { 'evidence-type': 4 }, { people: 0, place: 1 }],
    [1, {}, { people: 0, place: 0 }],
  ])(
    '[D-ACT-1] Logic + Question scoring %i against 1 on Intuition, then %j, gives %j',
    (goals, type, evidence) => {
      const table = skirmish({
        ann: officer({ logic: 3, skills: { question: 2 } }),
        sam: suspect({ profile: { intuition: 3 } }),
      });
      table.play(on('question'), { question: pool(5, goals), 'hold-out': pool(3, 1), ...type });
      expect(table.board.evidence).toMatchObject(evidence);
    },
  );

  it.each([
    [1, 'unknown', 0, 0],
    [2, 'unknown', 1, 0],
    [4, 'unknown', 1, 0],
    [5, 'unknown', 0, 3],
    [6, 'unknown', 0, 4],
    [5, 'fabricant', 1, 0],
  ])(
    '[D-ACT-1] [D-DICE-4] [D-CAMP-3] %i goals of Intimidate on %s humanity give %i evidence and %i IAP',
    (goals, humanity, people, iap) => {
      const table = skirmish({
        ann: officer({ prowess: 3, skills: { intimidate: 2 } }),
        sam: suspect({ humanity }),
      });
      table.play(on('intimidate'), { intimidate: pool(5, goals), ...(people && { 'evidence-type': 1 }) });
      expect([table.board.evidence.people, table.models.ann.iap]).toEqual([people, iap]);
    },
  );

  it('[D-ACT-1] each suspect allows the team one try', () => {
    const table = skirmish({ ann: officer(), bo: officer({ at: cm(24) }), sam: suspect() });
    table.play(on('question'), { question: pool(2), 'hold-out': pool(2) }).play({ type: 'end-turn' });
    expect(table.whyNot(on('intimidate'))).toMatch(/said all/);
  });

  it.each([
    [/No base contact/, suspect({ at: cm(23) })],
    [/not calm/, runner()],
    [/said all/, suspect({ lead: 'followed' })],
  ])('[D-ACT-1] a question is refused with %s', (reason, sam) => {
    expect(skirmish({ ann: officer(), sam }).whyNot(on('question'))).toMatch(reason);
  });
});

describe('Negotiate', () => {
  const team = { ann: officer({ intuition: 3, skills: { negotiate: 2 } }), bo: farPartner() };

  it.each([
    [3, 'surrendered'],
    [2, 'standing'],
  ])(
    '[D-ACT-2] Intuition + Negotiate scoring %i against 2 on Resolve leaves the suspect %s',
    (goals, condition) => {
      const table = skirmish({ ...team, sam: hostile({ at: cm(32) }) });
      table.play(on('negotiate'), { negotiate: pool(5, goals), 'hold-out': pool(4, 2) });
      expect(table.models.sam.condition).toBe(condition);
    },
  );

  it.each([
    [/not Hostile/, { sam: runner() }, []],
    [/outnumber/, { sam: hostile(), tom: hostile({ at: cm(50) }) }, []],
    [/outnumber/, { sam: hostile(), bo: farPartner({ condition: 'knocked-out' }) }, []],
    [/needs 10 cm/, { sam: hostile({ at: cm(32.1) }) }, []],
    [/line of sight/, { sam: hostile({ at: cm(28) }) }, [block(23, 25, 1, 10)]],
  ])('[D-ACT-2] is refused with %s', (reason, cast, buildings) => {
    expect(skirmish({ ...team, ...cast }, { buildings }).whyNot(on('negotiate'))).toMatch(reason);
  });
});

describe('humanity', () => {
  const scanner = officer({ gear: ['fabricant-scanner'], skills: { 'process-evidence': 2 } });

  it('[D-NPC-4] [D-NPC-1] a fabricant who fails the verbal test gains Prowess and Melee Attack', () => {
    const table = skirmish({ ann: officer(), sam: suspect() }, { fabricants: ['sam'] });
    expect(table.view('host').board.models.sam).toMatchObject({
      humanity: 'unknown',
      profile: { prowess: 2 },
    });
    table.play(on('verbal-test'), { humanity: pool(2, 2) });
    expect(table.view('host').board.models.sam.humanity).toBe('fabricant');
    table.activate('sam', { table: 6, attack: pool(5), defense: pool(2) });
    expect(table.events('roll')[1].parts).toEqual([
      { label: 'Prowess', dice: 3 },
      { label: 'Melee Attack', dice: 2 },
    ]);
  });

  it('[D-NPC-4] the verbal test can be repeated', () => {
    const table = skirmish({ ann: officer(), bo: officer({ at: cm(24) }), sam: suspect() });
    table.play(on('verbal-test'), { humanity: pool(2, 1) }).play({ type: 'end-turn' });
    expect(table.play(on('verbal-test'), { humanity: pool(2, 2) }).models.sam.humanity).toBe('human');
  });

  it.each([
    [/No base contact/, suspect({ at: cm(23) })],
    [/not calm/, hostile()],
    [/known to be/, suspect({ humanity: 'fabricant' })],
  ])('[D-NPC-4] the verbal test is refused with %s', (reason, sam) => {
    expect(skirmish({ ann: officer(), sam }).whyNot(on('verbal-test'))).toMatch(reason);
  });

  it('[D-NPC-4] [D-GEAR-9] a scan is TN4 Process Evidence at up to 10 cm, on any subroutine', () => {
    const table = skirmish({ ann: scanner, sam: hostile({ at: cm(32) }) }, { fabricants: ['sam'] });
    expect(table.play(on('scan'), { humanity: pool(4, 4) }).models.sam.humanity).toBe('fabricant');
  });

  it('[D-NPC-4] [D-GEAR-9] a failed scan cannot be repeated by anyone', () => {
    const table = skirmish({ ann: scanner, bo: { ...scanner, at: cm(24) }, sam: suspect() });
    table.play(on('scan'), { humanity: pool(4, 3) }).play({ type: 'end-turn' });
    expect(table.whyNot(on('scan'))).toMatch(/scanned already/);
    expect(table.plan(on('verbal-test')).ok).toBe(true);
  });

  it('[D-GEAR-9] a scan needs a scanner, and the range', () => {
    expect(skirmish({ ann: officer(), sam: suspect() }).whyNot(on('scan'))).toMatch(/No fabricant scanner/);
    expect(skirmish({ ann: scanner, sam: suspect({ at: cm(32.1) }) }).whyNot(on('scan'))).toMatch(
      /needs 10 cm/,
    );
  });
});

describe('arrest', () => {
  it('takes a wanted suspect who cooperates, and nobody else', () => {
    const after = (sam) => skirmish({ ann: officer(), sam }).activate('sam', { table: 2 });
    expect(after(suspect()).whyNot(on('arrest'))).toMatch(/No grounds/);
    expect(skirmish({ ann: officer(), sam: runner() }).whyNot(on('arrest'))).toMatch(/not cooperating/);
    expect(after(suspect({ wanted: true })).play(on('arrest')).models.sam.condition).toBe('surrendered');
  });
});

describe('Process Evidence', () => {
  it.each([
    [2, 0],
    [3, 1],
  ])('[D-ACT-3] %i goals of Logic + Process Evidence at a TN3 scene give %i evidence', (goals, points) => {
    const scene = {
      id: 'murder-scene',
      kind: 'murder-scene',
      name: 'Scene',
      at: cm(23),
      radius: 200,
      state: 'fresh',
      triedBy: [],
    };
    const table = skirmish(
      { ann: officer({ skills: { 'process-evidence': 1 } }), bo: officer({ at: cm(2, 2) }) },
      {
        mission: 'the-murder-sweep',
        crowds: [cm(45, 10)],
        board: { sites: [scene], tallies: { 'scene-seen': 1 } },
      },
    );
    table.play({ type: 'deed', deed: 'process:murder-scene' }, { 'process-evidence': pool(3, goals) });
    expect([table.board.evidence.place, table.board.turn.acted]).toEqual([points, true]);
  });
});
