import { describe, expect, it } from 'vitest';
import { setback, withHouse } from './psyche.ts';
import { agent, callTest, freePlay, npc, scene } from './scene.ts';

const own = (changes = {}) => ({
  type: 'roll-test',
  figure: 'ann',
  trait: 'muscle',
  about: 'The door',
  ticked: [],
  ...changes,
});
const team = (changes = {}) =>
  freePlay({ ann: agent({ skills: { athletics: 3 }, ...changes }), bob: agent(), foe: npc() });
const lastSeen = (table) =>
  table.lines.findLast(({ stream, event }) => stream === 'ann' && event.type === 'roll').event;

describe('a Test from the sheet', () => {
  it('[S-RUN-1] rolls at once against a Difficulty that the GM has named', () => {
    const table = team({ whispers: 1 });
    table.send('ann', own({ difficulty: 7, ticked: ['athletics', 'upgrade-1'] }), {
      test: ['d6:2', 'd10:7'],
    });
    expect(table.lastRoll).toMatchObject({ verdict: 'success', difficulty: { total: 7 } });
    expect(table.figures.ann.whispers).toBe(0);
  });

  it('[S-DICE-2] otherwise waits for the GM, who sets the Difficulty and amends the form', () => {
    const table = team({ setbacks: [setback('small')] }).send('ann', own({ ticked: ['athletics'] }));
    expect(table.view('ann')).toMatchObject({ prompts: [], awaited: ['the GM to set a Difficulty'] });
    table.answer('against-6 athletics edge:small-0');
    expect(table.prompt.body.test).toMatchObject({ difficulty: 6, imposed: ['edge:small-0'] });
    expect(table.answer('roll athletics', { test: ['d6:2', 'd6:5'] }).lastRoll.verdict).toBe('failure');
  });

  it('[S-DICE-2] may need no roll, or be impossible', () => {
    expect(team().send('ann', own()).answer('trivial').told('ann')).toBe('ann needs no Test: The door');
    expect(team().send('ann', own()).answer('impossible').told('ann')).toBe('ann cannot do it: The door');
  });

  it('keeps a Difficulty that the GM hides from the player', () => {
    const seen = (difficulty) => {
      const table = team().send('ann', own()).answer(`against-${difficulty} hidden`);
      return [table.view('ann'), lastSeen(table.answer('roll', { test: 2 }))];
    };
    expect(seen(5)).toEqual(seen(9));
  });

  it('refuses another’s sheet, boxes that are not there, and a pile of requests', () => {
    const table = team();
    expect(table.refusal('bob', own())).toMatch(/not yours/);
    expect(table.refusal('ann', own({ figure: 'foe' }))).toMatch(/not yours/);
    expect(table.refusal('ann', own({ ticked: ['medic'] }))).toMatch(/not on ann’s sheet/);
    expect(table.refusal('ann', own({ ticked: ['upgrade-1'] }))).toMatch(/not on ann’s sheet/);
    table.send('ann', own()).send('ann', own()).send('ann', own());
    expect(table.refusal('ann', own())).toMatch(/open first/);
  });
});

describe('table options', () => {
  const failed = (options, difficulty, secrecy = 'open') =>
    withHouse(team({ whispers: 4, specialties: { respected: 1 } }), { options })
      .gm(callTest('ann', { difficulty, secrecy }))
      .answer('roll edge:respected', { test: 2 });

  it('[S-DICE-8] O1 lets one bought re-roll follow a free one', () => {
    const after = (secondReroll) => failed({ secondReroll }, 5).answer('free-reroll', { test: 3 });
    expect(after(false).prompt.options).toEqual(['keep', 'succeed', 'maximize']);
    const table = after(true).answer('reroll', { test: 4 });
    expect(table.prompt.options).toEqual(['keep', 'succeed']);
    expect(table.answer('keep').figures.ann.whispers).toBe(3);
  });

  it('[S-GW-4] O2 keeps three points within the faces of the die', () => {
    expect(failed({}, 7).prompt.options).toContain('succeed');
    expect(failed({ cappedSuccess: true }, 6).prompt.options).toContain('succeed');
    expect(failed({ cappedSuccess: true }, 7).prompt.options).not.toContain('succeed');
  });

  it('[S-GW-4] O2 does not give a hidden Difficulty away, so the spend may fall short', () => {
    const [low, high] = [6, 7].map((difficulty) => failed({ cappedSuccess: true }, difficulty, 'hidden'));
    expect(low.view('ann')).toEqual(high.view('ann'));
    expect([low, high].map((table) => table.answer('succeed').lastRoll.verdict)).toEqual([
      'success',
      'failure',
    ]);
  });

  it('[S-DICE-2] O8 hides the Difficulty of a called Test, and players cannot set their own', () => {
    const [low, high] = [5, 9].map((difficulty) => failed({ difficulties: 'hidden' }, difficulty));
    expect([low.view('ann'), low.asked, lastSeen(low)]).toEqual([
      high.view('ann'),
      high.asked,
      lastSeen(high),
    ]);
    expect(low.lastRoll.difficulty.total).toBe(5);
    expect(low.refusal('ann', own({ difficulty: 4 }))).toMatch(/hidden at this table/);
  });

  it('[S-DICE-2] O8 hides that of an attack too', () => {
    const table = withHouse(scene({ ann: agent(), foe: npc() }), { options: { difficulties: 'hidden' } });
    table.play({ type: 'attack', weapon: 'pistol', targets: ['foe'] }, { attack: 2 });
    expect(lastSeen(table)).not.toHaveProperty('difficulty');
  });
});
