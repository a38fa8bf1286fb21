import {
  aspectDie,
  D8,
  isRetired,
  meditated,
  meditationProblem,
  nameOf,
  newSynthesis,
} from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { withHouse } from './psyche.ts';
import { agent, callTest, dummy, freePlay, npc, scene, shoot, TORSO } from './scene.ts';

/** Duty and Family, each as permanent and temporary levels. */
const gauge = (duty = [1, 1], family = [1, 0]) => ({
  ...newSynthesis('', ''),
  aspects: [
    { name: 'Duty', permanent: duty[0], temporary: duty[1] },
    { name: 'Family', permanent: family[0], temporary: family[1] },
  ],
});
const torn = (synthesis = gauge(), changes = {}) =>
  freePlay({ ann: agent({ synthesis, ...changes }), bob: agent(), foe: npc() });
const conflict = (table) => table.figures.ann.synthesis;
const levels = (table) => conflict(table).aspects.map(({ permanent, temporary }) => [permanent, temporary]);
const dice = ({ aspects }) => aspects.map((aspect) => nameOf(aspectDie(aspect)));
const compel = (changes = {}) => ({
  type: 'compel',
  figure: 'ann',
  aspect: 0,
  effect: null,
  points: 0,
  text: 'Stay late',
  ...changes,
});
const raise = (table, aspect = 0) => table.gm(compel({ aspect })).answer('accept');
const END = { type: 'end-crisis', figure: 'ann' };
const resolve = (choice, aspects?) => ({
  type: 'resolve-conflict',
  figure: 'ann',
  resolution: { choice, ...(aspects && { aspects }) },
});
const setGauge = ({ aspects }) => ({
  type: 'set-gauge',
  figure: 'ann',
  aspects,
  crisis: null,
  isResolving: false,
  isRetired: false,
});

describe('the gauge', () => {
  it('[S-SYN-1] [S-SYN-2] EX-04 starts at a temporary D6 and a permanent D4', () => {
    expect(newSynthesis('Duty', 'Family')).toEqual(gauge([1, 1], [1, 0]));
    expect(dice(gauge())).toEqual(['D6', 'D4']);
  });

  it('[S-SYN-1] may be skipped, and added later by the GM alone, within five levels', () => {
    const table = torn(null);
    expect(table.refusal('gm', compel())).toMatch(/no Synthesis Conflict/);
    expect(table.refusal('ann', setGauge(gauge()))).toMatch(/Only the GM/);
    expect(table.refusal('gm', setGauge(gauge([3, 3])))).toMatch(/five levels/);
    expect(dice(conflict(table.gm(setGauge(gauge([2, 3], [3, 0])))))).toEqual(['D12', 'D8']);
  });

  it('[S-SYN-1] O4 switches it off', () => {
    const table = withHouse(torn(), { options: { synthesis: false } });
    expect(table.refusal('gm', compel())).toMatch(/plays without/);
    expect(table.gm(callTest('ann')).prompt.toggles).toEqual([]);
  });

  it('[S-RUN-6] meditation moves a temporary level, but never into a full side', () => {
    expect(meditated(gauge([1, 2], [2, 0]), 0)).toEqual(gauge([1, 1], [2, 1]));
    expect(meditationProblem(gauge(), 0)).toBeUndefined();
    expect(meditationProblem(gauge(), 1)).toMatch(/no temporary level/);
    expect(meditationProblem(gauge([1, 1], [1, 4]), 0)).toBe('Family is full');
  });
});

describe('Invoke', () => {
  it('[S-SYN-3] EX-07 adds the Aspect’s die, and a success raises it', () => {
    const table = torn()
      .gm(callTest('ann'))
      .answer('roll invoke-0', { test: ['d6:2', 'd6:4'] });
    expect(dice(conflict(table))).toEqual(['D8', 'D4']);
  });

  it('[S-SYN-3] a failure raises nothing, unless a spend turns it', () => {
    const failed = () =>
      torn(gauge(), { whispers: 3 })
        .gm(callTest('ann'))
        .answer('roll invoke-1', { test: ['d6:2', 'd4:3'] });
    expect(dice(conflict(failed().answer('keep')))).toEqual(['D6', 'D4']);
    expect(dice(conflict(failed().answer('succeed')))).toEqual(['D6', 'D6']);
  });

  it('[S-SYN-3] a failed Test stays ahead of the next, whose Invoke would change its die', () => {
    const table = torn(gauge(), { whispers: 1 }).gm(callTest('ann')).gm(callTest('ann'));
    table.answer('roll invoke-0', { test: [2, 2] });
    expect(table.view('ann').prompts.map(({ fallback }) => fallback)).toEqual(['keep', 'roll']);
  });

  it('[S-SYN-3] takes one Aspect at a time, and none on a blind Test', () => {
    const table = torn()
      .gm(callTest('ann'))
      .answer('roll invoke-0 invoke-1', { test: ['d6:4', 'd6:2'] });
    expect(dice(conflict(table))).toEqual(['D8', 'D4']);
    expect(torn().gm(callTest('ann', { secrecy: 'blind' })).prompt.toggles).toEqual([]);
  });

  it.each([
    [3, 'D8'],
    [4, 'D6'],
  ])('[S-SYN-3] in a Challenge, a 4 against %i leaves the Aspect at %s', (theirs, die) => {
    const table = torn().gm(callTest(['ann', 'foe'], { method: 'challenge' }));
    expect(dice(conflict(table.answer('roll invoke-0', { 'test:ann': [4, 2], 'test:foe': theirs })))[0]).toBe(
      die,
    );
  });

  it('[S-SYN-3] joins an attack and its preview, but not its damage', () => {
    const table = scene({ ann: agent({ synthesis: gauge([1, 2]) }), foe: dummy() });
    const order = shoot('foe', { invoke: 0 });
    expect(table.plan(order).roll.pool.dice.at(-1)).toEqual({ label: 'Duty', die: D8 });
    table.play(order, { attack: ['d6:2', 'd8:5'], location: TORSO, damage: 1 });
    expect(conflict(table)).toEqual(gauge([1, 3]));
  });

  it('[S-SYN-3] joins a dodge', () => {
    const table = scene({ foe: npc(), ann: agent({ synthesis: gauge([1, 4], [1, 3]) }) }).play(shoot('ann'), {
      attack: 4,
    });
    const { byUpgrades, invoking } = table.prompt.body.choices.dodge.odds;
    expect(invoking[1][0]).toBeGreaterThan(byUpgrades[0]);
    expect(levels(table.answer('dodge invoke-1', { dodge: ['d6:2', 'd10:8'] }))[1]).toEqual([1, 4]);
  });

  it('[S-SYN-3] joins a hack, unless that is a secret from the team', () => {
    const table = scene({ ann: agent({ synthesis: gauge([1, 2]) }), foe: npc({ zone: 'e' }), bob: agent() });
    expect(table.whyNot({ type: 'hack', target: 'bob', invoke: 0 })).toMatch(/give away/);
    expect(table.whyNot({ type: 'aim', target: 'foe', invoke: 0 })).toMatch(/no roll/);
    table.play({ type: 'hack', target: 'foe', invoke: 0 }, { hack: ['d6:2', 'd8:7'] });
    expect(conflict(table)).toEqual(gauge([1, 3]));
  });
});

describe('Compel', () => {
  it('[S-SYN-4] EX-08 accepted, it raises the Aspect, pays, and Downgrades one Test', () => {
    const table = torn(gauge(), { traits: { awareness: D8 } });
    table.gm(compel({ aspect: 1, effect: 'downgrade', points: 1 })).answer('accept');
    expect(table.told('bob')).toContain('compelled by Family: Stay late');
    expect([dice(conflict(table)), table.figures.ann.whispers]).toEqual([['D6', 'D6'], 1]);
    table.gm(callTest('ann')).answer('roll', { test: 'd6:5' });
    table.gm(callTest('ann')).answer('roll', { test: 'd8:5' });
  });

  it('[S-SYN-4] may Upgrade the next opponent instead, in a Challenge or an attack', () => {
    const exploited = compel({ effect: 'exploited' });
    const table = torn()
      .gm(exploited)
      .answer('accept')
      .gm(callTest(['ann', 'foe'], { method: 'challenge' }));
    expect(conflict(table.answer('roll', { 'test:ann': 'd6:3', 'test:foe': 'd8:5' })).compel).toBeNull();
    const fight = scene({ foe: npc(), ann: agent({ synthesis: gauge() }) })
      .gm(exploited)
      .answer('accept');
    expect(conflict(fight.play(shoot('ann'), { attack: 'd8:2' })).compel).toBeNull();
  });

  it('[S-SYN-4] spares initiative, and the GM may lift it', () => {
    const table = freePlay({ ann: agent({ synthesis: gauge() }) })
      .gm(compel({ effect: 'downgrade' }))
      .answer('accept');
    expect(conflict(table.gm({ type: 'start-scene' }, { initiative: 'd6:3' })).compel).not.toBeNull();
    expect(conflict(table.gm({ type: 'lift-compel', figure: 'ann' })).compel).toBeNull();
  });

  it('[S-SYN-4] blocks nobody, and until accepted leaves no trace for a teammate', () => {
    const fight = () => scene({ ann: agent({ synthesis: gauge() }), bob: agent() });
    const seen = (table) => [table.view('bob'), table.told('bob')];
    const [plain, offered] = [
      fight().endTurn(),
      fight()
        .gm(compel({ points: 1 }))
        .endTurn(),
    ];
    expect(offered.refusal('gm', compel())).toMatch(/not answered/);
    expect(seen(offered)).toEqual(seen(plain));
    expect(seen(offered.answer('refuse'))).toEqual(seen(plain));
    expect(offered.figures.ann).toEqual(plain.figures.ann);
  });
});

describe('Crisis and Resolution', () => {
  it('[S-SYN-5] EX-05 past D12 is a Crisis, whose end leaves one more permanent level', () => {
    const table = raise(torn(gauge([1, 3], [1, 1])));
    expect(table.refusal('gm', END)).toMatch(/not in Crisis/);
    expect(conflict(raise(table)).crisis).toEqual({ aspect: 0, isUltimate: false });
    expect(table.refusal('ann', END)).toMatch(/Only the GM/);
    expect(conflict(table.gm(END))).toEqual(gauge([2, 0], [1, 0]));
  });

  it('[S-SYN-5] during one, overflow is lost and the other Aspect still rises', () => {
    expect(levels(raise(raise(raise(torn(gauge([1, 4])))), 1))).toEqual([
      [1, 4],
      [1, 1],
    ]);
  });

  it('[S-SYN-6] EX-06 a Crisis of five permanent levels retires the agent, and one of four does not', () => {
    const table = raise(torn(gauge([4, 1]))).gm(END);
    expect(isRetired(table.figures.ann)).toBe(false);
    expect(conflict(raise(table)).crisis.isUltimate).toBe(true);
    expect(isRetired(table.gm(END).figures.ann)).toBe(true);
  });

  it('[S-SYN-7] RX-47 with both sides full it is a Resolution, which may stay in flux', () => {
    const table = torn(gauge([1, 4], [1, 4]));
    expect(table.refusal('ann', resolve('flux'))).toMatch(/not time/);
    expect(conflict(raise(table))).toMatchObject({ isResolving: true, crisis: null });
    expect(table.refusal('bob', resolve('flux'))).toMatch(/not yours/);
    expect(conflict(table.send('ann', resolve('flux')))).toEqual(gauge([2, 0], [2, 0]));
  });

  it('[S-SYN-7] it replaces even an Ultimate Crisis, and a permanent side gains nothing', () => {
    const table = raise(raise(raise(torn(gauge([5, 0], [1, 3]))), 1), 1);
    expect(conflict(table.send('ann', resolve('flux')))).toEqual(gauge([5, 0], [2, 0]));
  });

  it('[S-SYN-7] fully resolved, it brings two new Aspects at D4, or the end of the journey', () => {
    const full = () => raise(torn(gauge([5, 0], [5, 0])));
    expect(full().refusal('ann', resolve('flux'))).toMatch(/fully resolved/);
    expect(conflict(full().send('ann', resolve('renew', ['Hope', 'Cynicism']))).aspects).toEqual([
      { name: 'Hope', permanent: 1, temporary: 0 },
      { name: 'Cynicism', permanent: 1, temporary: 0 },
    ]);
    expect(isRetired(full().send('ann', resolve('leave')).figures.ann)).toBe(true);
  });
});
