import { D12, D20, D4, D8 } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, callTest, freePlay, npc } from './scene.ts';

const rolled = (ann, changes, faces, answer = 'roll') =>
  freePlay({ ann: agent(ann) })
    .gm(callTest('ann', changes))
    .answer(answer, { test: faces }).lastRoll;

describe('a called Test', () => {
  it('[S-DICE-1] EX-16 rolls the Trait and the ticked Skills, and keeps the highest', () => {
    const ann = { traits: { hacking: D8 }, skills: { 'tech-expert': 2, medic: 3 } };
    expect(
      rolled(ann, { trait: 'hacking', difficulty: 5 }, ['d8:3', 'd6:5'], 'roll tech-expert'),
    ).toMatchObject({
      result: 5,
      verdict: 'success',
    });
  });

  it('takes only Skills that the roller has, and suggests the GM’s', () => {
    const table = freePlay({ ann: agent({ skills: { medic: 1, driver: 1 } }) }).gm(
      callTest('ann', { skill: 'medic' }),
    );
    expect(table.prompt.body.test).toMatchObject({ suggested: ['medic'], difficulty: 4 });
    expect(
      table.refusal('ann', { type: 'answer', ticket: table.prompt.ticket, option: 'roll pilot' }),
    ).toMatch(/not one of/);
  });

  it('[S-DICE-2] names the band of the GM’s Difficulty', () => {
    const table = freePlay({ ann: agent() }).gm(callTest('ann', { difficulty: 9 }));
    expect(table.prompt.body.detail).toBe('Difficulty 9, Extreme.');
  });

  it('[S-DICE-2] EX-21 leaves no roll to buy unless the GM calls for one', () => {
    const table = freePlay({ ann: agent({ whispers: 4 }) });
    table.play({ type: 'improvise', figure: 'ann', text: 'Punch through the concrete' });
    expect([table.prompts, table.rolls]).toEqual([[], []]);
    expect(table.refusal('ann', callTest('ann'))).toMatch(/Only the GM/);
  });

  it('[S-DICE-3] [S-DICE-4] RX-07 succeeds on a 20 reached by explosion, whatever the Difficulty', () => {
    const ann = { traits: { awareness: D12 } };
    expect(rolled(ann, { difficulty: 24 }, ['d12:12', 'd20:20']).verdict).toBe('success');
    expect(rolled(ann, { difficulty: 24 }, ['d12:12', 'd20:19']).verdict).toBe('failure');
  });

  it('[S-DICE-6] [S-DICE-7] applies the GM’s steps, past either end of the ladder', () => {
    expect(rolled({}, { steps: 2 }, ['d10:7']).result).toBe(7);
    expect(rolled({ traits: { awareness: D20 } }, { steps: 2 }, ['d20:3', 'd20:15', 'd20:9']).result).toBe(
      15,
    );
    expect(rolled({ traits: { awareness: D4 } }, { steps: -2 }, ['d4:3', 'd4:2', 'd4:4']).result).toBe(2);
  });

  it('[S-DICE-8] re-rolls the whole pool once, and keeps the better roll', () => {
    const table = freePlay({ ann: agent({ whispers: 2, skills: { medic: 1 } }) })
      .gm(callTest('ann', { difficulty: 6 }))
      .answer('roll medic', { test: [5, 1] })
      .edit('ann', { whispers: 9 })
      .answer('reroll', { test: ['d6:2', 'd4:3'] });
    expect(table.prompt.body.rolled.result).toBe(5);
    expect(table.prompt.options).toEqual(['keep', 'succeed', 'maximize']);
  });
});

describe('teamwork', () => {
  const together = (changes, faces) => {
    const team = ['ann', 'bo', 'cy'].slice(0, faces.length);
    const table = freePlay(Object.fromEntries(team.map((id) => [id, agent({ traits: { awareness: D8 } })])));
    table.gm(callTest(team, changes));
    for (const id of team) table.answer('roll', id === team.at(-1) ? { test: faces } : {});
    return table;
  };

  it('[S-DICE-9] EX-17 takes the best result', () => {
    expect(together({}, [2, 5]).difficulties('Awareness')).toEqual([4, 4]);
    expect(together({}, [2, 5]).told()).toContain('The team succeeds.');
    expect(together({}, [2, 3]).told()).toContain('The team fails.');
  });

  it('[S-DICE-9] EX-18 lowers the Difficulty by 1 for each helper, and is quicker if all succeed', () => {
    const lifting = { method: 'assist', difficulty: 8 };
    expect(together(lifting, [3, 6, 2]).difficulties('Awareness')).toEqual([6, 6, 6]);
    expect(together(lifting, [3, 6, 2]).told()).toContain('The team succeeds.');
    expect(together(lifting, [7, 6, 6]).told()).toContain('Everyone succeeds');
  });
});

describe('a Challenge', () => {
  const chase = (whispers, faces) =>
    freePlay({ ann: agent({ whispers }), crook: npc() })
      .gm(callTest(['ann', 'crook'], { method: 'challenge', trait: 'reflexes' }))
      .answer('roll', { test: faces });

  it.each([
    ['EX-30 the higher result wins', [5, 3], 'ann wins.\ncrook loses.'],
    ['EX-31 double is critical', [3, 6, 2], 'ann loses.\ncrook has a Critical Success.'],
    ['equal results draw', [4, 4], 'ann draws'],
    ['a 1 is a Critical Failure even in a draw', [1, 1], 'ann has a Critical Failure.'],
  ])('[S-DICE-10] %s', (_, faces, words) => {
    expect(chase(0, faces).told()).toContain(words);
  });

  it('[S-DICE-10] [S-GW-4] is won by one for 3 points', () => {
    const table = chase(3, [2, 5]).answer('succeed');
    expect(table.lastRoll.result).toBe(6);
    expect(table.told()).toContain('ann wins.');
  });

  it('[S-GW-5] lets the loser make the other side roll again', () => {
    const table = chase(1, [3, 5]).answer('keep').answer('reroll', { 'test:crook': 2 });
    expect(table.told()).toContain('ann wins.');
    expect(table.figures.ann.whispers).toBe(0);
  });
});
