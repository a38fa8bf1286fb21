import { describe, expect, it } from 'vitest';
import {
  agent,
  callTest,
  dummy,
  freePlay,
  HEAD,
  LEG,
  lethal,
  lobby,
  npc,
  scene,
  shoot,
  TORSO,
} from './scene.ts';

const points = ({ figures }) => Object.values(figures).map(({ whispers }) => whispers);

/** Ann has rolled a 2 on her D6. */
function failing(purses, difficulty = 6) {
  const team = Object.entries(purses).map(([id, whispers]) => [id, agent({ whispers })]);
  return freePlay(Object.fromEntries(team)).gm(callTest('ann', { difficulty })).answer('roll', { test: 2 });
}

describe('the pool', () => {
  it('[S-GW-1] starts at 4, and the GM may change it', () => {
    const table = lobby(['imai', 'baek']).gm({ type: 'begin' }).edit('baek', { whispers: 6 });
    expect([table.figures.imai.whispers, table.figures.baek.whispers]).toEqual([4, 6]);
  });

  it('[S-GW-2] grows by the GM’s awards, which only agents get', () => {
    const award = { type: 'award', figure: 'ann', points: 1 };
    const table = freePlay({ ann: agent({ whispers: 4 }), thug: npc() }).gm(award);
    expect(table.figures.ann.whispers).toBe(5);
    expect(table.refusal('ann', award)).toMatch(/Only the GM/);
    expect(table.refusal('gm', { ...award, figure: 'thug' })).toMatch(/Only agents/);
  });
});

describe('spending on one’s own roll', () => {
  it('[S-GW-3] Upgrades before the roll for 1 point a step', () => {
    const table = scene({ ann: agent({ whispers: 2 }), thug: dummy() });
    expect(table.whyNot(shoot('thug', { upgrades: 3 }))).toMatch(/Not enough/);
    expect(table.play(shoot('thug', { upgrades: 2 }), { attack: 'd10:3' }).figures.ann.whispers).toBe(0);
  });

  it.each([
    ['reroll', 1, 'd6:5'],
    ['upgraded-reroll', 2, 'd8:5'],
  ])('[S-GW-3] %s costs %i', (spend, cost, face) => {
    const table = failing({ ann: 4 }, 5).answer(spend, { test: face });
    expect([table.lastRoll.verdict, points(table), table.prompts]).toEqual(['success', [4 - cost], []]);
  });

  it('[S-GW-4] RX-14 sets the result to the Difficulty for 3, with no explosion', () => {
    const table = failing({ ann: 4 }, 12).answer('succeed');
    expect([table.lastRoll.result, table.lastRoll.verdict, points(table)]).toEqual([12, 'success', [1]]);
  });

  it('[S-GW-4] sets a die to its maximum for 4, and it explodes', () => {
    const table = failing({ ann: 4 }, 7).answer('maximize', { test: 'd8:7' });
    expect([table.lastRoll.result, points(table)]).toEqual([7, [0]]);
  });

  it('[S-GW-4] maximizes the last die of a chain, which is the largest', () => {
    const table = freePlay({ ann: agent({ whispers: 4 }) }).gm(callTest('ann', { difficulty: 8 }));
    table.answer('roll', { test: ['d6:6', 'd8:7'] });
    expect(table.prompt.body.choices.maximize.odds.byUpgrades).toEqual([1]);
    const { result, working } = table.answer('maximize', { test: 'd10:2' }).lastRoll;
    expect([result, working.dice[0].explosions]).toEqual([8, [8, 2]]);
  });

  it('[S-GW-4] RX-13 leaves only the spends of 3 and 4 after a re-roll', () => {
    const { choices } = failing({ ann: 5 }).answer('reroll', { test: 3 }).prompt.body;
    expect(Object.values(choices).map(({ cost }) => cost)).toEqual([undefined, 3, 4]);
  });

  it('offers only what can be paid for, with its odds, and by default spends nothing', () => {
    const { options, fallback, body } = failing({ ann: 2 }).prompt;
    expect([options, fallback]).toEqual([['keep', 'reroll', 'upgraded-reroll'], 'keep']);
    expect(body.choices['upgraded-reroll'].odds.byUpgrades[0]).toBeCloseTo(3 / 8);
  });

  it('cannot buy a plain success on damage', () => {
    const table = scene({ ann: agent({ whispers: 4 }), thug: dummy() }).prefer(
      'ann',
      'whisper-damage',
      'always',
    );
    table.play(shoot('thug'), { attack: 4, location: TORSO, damage: 1 });
    expect(table.prompt.options).toEqual(['keep', 'reroll', 'upgraded-reroll', 'maximize']);
    expect(table.answer('maximize', { damage: 'd8:7' }).figures.thug.wounds).toEqual({ torso: lethal(7) });
  });
});

describe('spending on a hostile roll', () => {
  const underFire = () => scene({ thug: npc(), ann: agent({ whispers: 2 }) });

  it('[S-GW-5] re-rolls an attack for 1', () => {
    const table = underFire().play(shoot('ann'), { attack: 5 }).answer('reroll', { attack: 3 });
    expect([table.figures.ann.wounds, table.figures.ann.whispers, table.prompts]).toEqual([{}, 1, []]);
  });

  it('[S-GW-5] keeps the lower attack, and cannot re-roll it twice', () => {
    const { options, body } = underFire()
      .play(shoot('ann'), { attack: 4 })
      .answer('reroll', { attack: 5 }).prompt;
    expect([options, body.choices.dodge.detail]).toEqual([['dodge', 'take-hit'], 'Need 8']);
  });

  it('[S-GW-5] re-rolls a hit location, and keeps either', () => {
    const table = underFire().prefer('ann', 'whisper-location', 'always').play(shoot('ann'), { attack: 4 });
    table.answer('take-hit', { location: HEAD }).answer('reroll', { location: LEG });
    expect(table.prompt.options).toEqual(['head', 'left-leg']);
    expect(table.answer('left-leg', { damage: 2 }).figures.ann).toMatchObject({
      whispers: 1,
      wounds: { 'left-leg': lethal(2) },
    });
  });

  it('[S-GW-5] is always offered against damage that would kill', () => {
    const table = underFire()
      .play(shoot('ann'), { attack: 4 })
      .answer('take-hit', { location: HEAD, damage: 5 });
    expect(table.answer('reroll', { damage: 1 }).figures.ann.wounds).toEqual({ head: lethal(1) });
  });
});

describe('pooling', () => {
  it('[S-GW-6] asks every teammate at once, and takes only what each gives', () => {
    const table = failing({ ann: 1, bo: 1, cy: 3, di: 3 }).answer('succeed');
    expect(table.prompts.map(({ of, fallback }) => `${of} ${fallback}`)).toEqual([
      'bo give-0',
      'cy give-0',
      'di give-0',
    ]);
    table.answer('give-1').answer('give-0').answer('give-1');
    expect([table.lastRoll.verdict, points(table)]).toEqual(['success', [0, 0, 3, 2]]);
  });

  it('[S-GW-6] asks only for what is still lacking, and tells the spender alone what is awaited', () => {
    const table = failing({ ann: 0, bo: 1, cy: 3, di: 3 })
      .answer('succeed')
      .answer('give-1')
      .answer('give-1');
    expect(table.prompt.options).toEqual(['give-0', 'give-1']);
    expect(table.prompt.body.detail).toMatch(/are 1 short/);
    expect([table.view('ann').awaited, table.view('bo').awaited]).toEqual([
      ['the team to give 1 Ghost-Whisper'],
      [],
    ]);
  });

  it('[S-GW-6] waits for nobody else once the sum is met', () => {
    const table = failing({ ann: 1, bo: 3, cy: 3, di: 3 }).answer('succeed');
    table.answer('give-2', {}, table.prompts[1]);
    expect([table.lastRoll.verdict, points(table), table.prompts]).toEqual(['success', [0, 3, 1, 3], []]);
  });

  it('[S-GW-6] does the same while an attack holds the table', () => {
    const table = scene({
      ann: agent(),
      bo: agent({ whispers: 1 }),
      cy: agent({ whispers: 1 }),
      thug: dummy(),
    });
    table.prefer('ann', 'whisper-own', 'never').play(shoot('thug', { upgrades: 1 }));
    expect(table.answer('give-1', { attack: 'd8:2' }).prompts).toEqual([]);
  });

  it('[S-GW-6] spends nothing when the team falls short', () => {
    const table = failing({ ann: 1, bo: 4 }).answer('succeed').answer('give-1').answer('keep');
    expect([table.lastRoll.verdict, points(table), table.prompts]).toEqual(['failure', [1, 4], []]);
  });

  it('[S-GW-6] does not let the roller consent for a donor', () => {
    const table = failing({ ann: 0, bo: 4 }).answer('reroll');
    expect(table.refusal('ann', { type: 'answer', ticket: table.prompt.ticket, option: 'give-1' })).toMatch(
      /no longer open/,
    );
  });
});

describe('altering reality', () => {
  const offer = () =>
    freePlay({ ann: agent({ whispers: 2 }), bo: agent({ whispers: 2 }) }).gm({
      type: 'bargain',
      figure: 'ann',
      price: 3,
      text: 'A cell bar is loose.',
    });

  it('[S-GW-7] EX-03 costs the GM’s price, which may be pooled', () => {
    const table = offer().answer('yes').answer('give-1');
    expect(points(table)).toEqual([0, 1]);
    expect(table.told('bo')).toContain('A cell bar is loose.');
  });

  it('[S-GW-7] may be declined', () => {
    const table = offer().answer('no');
    expect([points(table), table.told('bo')]).toEqual([[2, 2], '']);
  });
});
