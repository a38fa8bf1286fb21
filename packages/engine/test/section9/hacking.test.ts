import { D10, D20, D4, D6, D8, finalDice } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, device, dummy, freePlay, npc, scene, shoot, TORSO } from './scene.ts';

const hack = (target = 'thug') => ({ type: 'hack', target });
const use = (power, more, victim = 'thug', figure = 'ann') => ({
  type: 'exploit',
  figure,
  victim,
  exploit: { power, ...more },
});
const ACE = { traits: { hacking: D20 } };
const FAR = { zone: 'c' };
const duel = (ann, thug) => scene({ ann: agent(ann), thug: npc({ ...FAR, ...thug }), pal: dummy(FAR) });
/** Against Barrier 6. */
const hacked = (face, thug, ann) => duel({ ...ACE, ...ann }, thug).play(hack(), { hack: face });
const victimOf = (face, ann) =>
  scene({ thug: npc({ ...FAR, ...ACE }), ann: agent(ann) }).play(hack('ann'), { hack: face });
const dice = (table, target) => finalDice(table.plan(hack(target)).roll.pool);
const tiers = ({ world }) => world.intrusions.map(({ tier }) => tier);

describe('the hack action', () => {
  it('[S-HACK-1] is Hacking and its Skills against the Barrier, at any range, for the whole turn', () => {
    const table = duel({ skills: { 'tech-expert': 3, 'cybernetics-expert': 1 } }, { zone: 'j', barrier: 7 });
    table.play(hack(), { hack: ['d6:2', 'd8:7', 'd4:1'] });
    expect([table.difficulties('Hack'), tiers(table)]).toEqual([[7], ['read-only']]);
    expect(table.whyNot({ type: 'move', zone: 'b' })).toMatch(/No movement/);
    expect(duel().play({ type: 'move', zone: 'b' }).whyNot(hack())).toMatch(/whole turn/);
  });

  it('[S-HACK-1] leaves Cybernetics Expert out against a computer', () => {
    const table = scene({
      ann: agent({ skills: { 'tech-expert': 3, 'cybernetics-expert': 1 } }),
      camera: device(FAR),
    });
    expect(dice(table, 'camera')).toEqual([D6, D8]);
  });

  it('[S-HACK-2] is Upgraded on a visible target within one zone', () => {
    expect(['a', 'b', 'c'].map((zone) => dice(duel({}, { zone })))).toEqual([[D8], [D8], [D6]]);
    const wall = {
      type: 'set-link',
      a: 'a',
      b: 'b',
      name: 'Door',
      move: true,
      sight: false,
      sound: true,
      drop: 0,
    };
    expect(dice(duel({}, { zone: 'b' }).gm(wall))).toEqual([D6]);
  });

  it('[S-HACK-3] EX-48 does nothing unbidden at the ghost line, and may settle for a lesser effect', () => {
    const table = hacked(13);
    expect([tiers(table), table.figures.thug]).toEqual([['ghost-line'], duel().figures.thug]);
    expect(table.play(use('freeze')).figures.thug).toMatchObject({
      losesTurn: 'hack',
      puppetOf: null,
      fate: 'up',
    });
  });
});

describe('a failed hack', () => {
  it('[S-HACK-4] is detected at −4, and not at −3', () => {
    expect(victimOf(2).told('ann')).toBe('ann detects a hacking attempt.');
    expect(victimOf(3).told('ann')).toBe('');
  });

  it('[S-HACK-4] Upgrades a retry on that target in the next round only, unless Botched', () => {
    const narrow = duel().play(hack(), { hack: 3 }).nextRound();
    expect([dice(narrow), dice(narrow, 'pal')]).toEqual([[D8], [D6]]);
    expect(dice(narrow.play(hack(), { hack: 'd8:3' }).nextRound())).toEqual([D8]);
    expect(dice(narrow.nextRound())).toEqual([D6]);
    expect(dice(duel().play(hack(), { hack: 2 }).nextRound())).toEqual([D6]);
  });

  it('lets a Counter-Hacker answer a Botch at once, Upgraded at rank 2', () => {
    const table = victimOf(2, { specialties: { 'counter-hacker': 2 } }).answer('yes', { 'hack:ann': 'd8:7' });
    expect(table.world.intrusions).toMatchObject([{ hacker: 'ann', victim: 'thug', tier: 'infiltration' }]);
  });
});

describe('access', () => {
  it('[S-HACK-5] at 0 is undetected, Upgrades a retry, and alters nothing', () => {
    expect([tiers(victimOf(6)), victimOf(6).told('ann')]).toEqual([['read-only'], '']);
    const table = duel().play(hack(), { hack: [6, 1] });
    expect(table.whyNot(use('freeze'))).toBe('Needs Infiltration');
    expect(table.gm({ type: 'tell', agents: ['ann'], text: 'Berth 9' }).told('ann')).toContain('Berth 9');
    expect(dice(table.nextRound())).toEqual([D8]);
  });

  it('[S-HACK-6] at +1 takes one turn from the victim, but not their body', () => {
    const table = hacked(7).play(use('freeze'));
    expect(table.whyNot(use('freeze'))).toMatch(/one turn only/);
    expect(table.whyNot(use('control'))).toMatch(/Needs Approaching/);
    expect(table.endTurn().whyNot(shoot('ann'))).toMatch(/cannot move/);
    expect(table.nextRound().plan(shoot('ann')).ok).toBe(true);
  });

  it('[S-HACK-6] does not win another lost turn with a mere read-only roll', () => {
    const again = (face) =>
      hacked(7)
        .play(use('freeze'))
        .nextRound()
        .play(hack(), { hack: [face, 1] });
    expect(again(6).whyNot(use('freeze'))).toMatch(/one turn only/);
    expect(again(7).play(use('freeze')).figures.thug.losesTurn).toBe('hack');
  });

  it('[S-HACK-6] at +1 alters what the victim sees, until it ends', () => {
    const table = victimOf(7).play(use('mask', { figure: 'thug' }, 'ann', 'thug'));
    table.play(use('phantom', { name: 'Sniper', zone: 'b' }, 'ann', 'thug'), { initiative: 2 });
    const seen = () => Object.values(table.view('ann').world.figures).map(({ name }) => name);
    expect(seen()).toEqual(['ann', 'Sniper']);
    table.gm({ type: 'end-scene' });
    expect(seen()).toEqual(['ann', 'thug']);
  });

  it('[S-GW-5] may be fought for 1 point, each time that it would take something', () => {
    const table = victimOf(10, { whispers: 1 })
      .play(use('freeze', {}, 'ann', 'thug'))
      .answer('keep');
    table.play(use('control', {}, 'ann', 'thug')).answer('reroll', { hack: 9 });
    expect([table.figures.ann.puppetOf, table.figures.ann.whispers, tiers(table)]).toEqual([
      null,
      0,
      ['infiltration'],
    ]);
  });

  it('[S-HACK-8] at +7 burns the Ghost, if the GM lets it', () => {
    expect(hacked(12).whyNot(use('burn'))).toMatch(/Needs Ghost line/);
    const burning = () => hacked(13).play(use('burn'));
    expect(burning().prompt.of).toBe('gm');
    expect(['yes', 'no'].map((option) => burning().answer(option).figures.thug.fate)).toEqual(['dead', 'up']);
  });
});

describe('a puppet', () => {
  const puppet = () =>
    hacked(10, { traits: { reflexes: D10 }, skills: { pistols: 4 } }, { skills: { pistols: 1 } }).play(
      use('control'),
    );

  it('[S-HACK-7] takes its turns for the hacker, with its own Traits and the hacker’s Skills', () => {
    const table = puppet().endTurn();
    table.send('ann', shoot('pal', { figure: 'thug' }), {
      attack: ['d10:4', 'd4:1'],
      location: TORSO,
      damage: 2,
    });
    expect(table.figures.pal.wounds.torso.lethal).toBe(2);
  });

  it('[S-HACK-7] is out of its own player’s hands', () => {
    const table = victimOf(10)
      .play(use('control', {}, 'ann', 'thug'))
      .endTurn();
    expect(table.refusal('ann', { type: 'move', figure: 'ann', zone: 'b' })).toMatch(/Someone else/);
  });

  it('[S-HACK-7] stands idle for a deeper, Upgraded hack, which loses it only on a Botch', () => {
    const deeper = (face) =>
      puppet()
        .nextRound()
        .nextRound()
        .play(hack(), { hack: ['d20:1', `d20:${face}`] });
    expect(tiers(deeper(13))).toEqual(['ghost-line']);
    expect(deeper(3).figures.thug).toMatchObject({ puppetOf: 'ann', losesTurn: 'hack' });
    expect(deeper(2).figures.thug.puppetOf).toBeNull();
  });

  it('[S-HACK-7] [S-HACK-9] cannot be let go and taken back, for two turns in a round', () => {
    const table = puppet().nextRound().play(use('release')).play({ type: 'move', zone: 'b' });
    expect(table.whyNot(use('control'))).toMatch(/Needs Approaching/);
  });

  it('[S-HACK-9] leaves the hacker’s body idle and undefended, and damage breaks the hold', () => {
    expect(puppet().nextRound().whyNot({ type: 'move', zone: 'b' })).toMatch(/busy inside/);
    const table = puppet()
      .endTurn()
      .endTurn()
      .play(shoot('ann'), { attack: [6, 1], location: TORSO, damage: 1 });
    expect([table.asked, tiers(table), table.figures.thug.puppetOf]).toEqual([[], [], null]);
  });

  it('[S-HACK-9] is lost when the hacker is hacked, who can do nothing until their next turn', () => {
    const table = puppet()
      .endTurn()
      .endTurn()
      .play(hack('ann'), { hack: [6, 1] });
    expect(table.figures.thug.puppetOf).toBeNull();
    table.gm({ type: 'refresh-turn', figure: 'pal' });
    expect(table.play(shoot('ann'), { attack: [6, 1], location: TORSO, damage: 1 }).asked).toEqual([]);
    expect(table.nextRound().play(shoot('ann'), { attack: [6, 1] }).prompt.options).toContain('dodge');
  });
});

describe('Closed Mode', () => {
  const close = { type: 'set-mode', closed: true };

  it('[S-HACK-10] takes an action, raises the Barrier to 13 and ends a hack', () => {
    const table = hacked(7).endTurn().play(close);
    expect([tiers(table), table.whyNot(shoot('ann'))]).toEqual([[], 'The action is spent']);
    table
      .endTurn()
      .endTurn()
      .play(hack(), { hack: [13, 1] });
    expect([table.difficulties('Hack'), tiers(table)]).toEqual([[6, 13], ['read-only']]);
  });

  it('[S-HACK-10] works for a computer, and blocks one’s own wireless hacks', () => {
    const table = freePlay({ ann: agent(ACE), vault: device({ ...FAR, barrier: 14 }) }).play({
      ...close,
      figure: 'vault',
    });
    expect(table.play({ ...hack('vault'), figure: 'ann' }, { hack: 15 }).difficulties('Hack')).toEqual([16]);
    expect(table.play({ ...close, figure: 'ann' }).whyNot({ ...hack('vault'), figure: 'ann' })).toMatch(
      /Closed Mode/,
    );
  });
});

describe('a cable', () => {
  const plug = (force) => ({ type: 'plug', target: 'thug', force });
  const close = () =>
    duel(
      { cluster: 'x', skills: { 'tech-expert': 1 }, traits: { muscle: D10 } },
      { zone: 'a', cluster: 'x', closed: true },
    );
  const wired = () => close().play(plug(false)).answer('yes').nextRound();

  it('[S-HACK-11] goes round Closed Mode, Upgrades every die and gives a free re-roll', () => {
    const table = wired()
      .play(hack(), { hack: ['d8:2', 'd6:3'] })
      .answer('free-reroll', { hack: ['d8:7', 'd6:1'] });
    expect([table.difficulties('Hack'), tiers(table)]).toEqual([[6, 6], ['infiltration']]);
  });

  it('[S-HACK-11] offers its re-roll after a success too', () => {
    const table = wired()
      .play(hack(), { hack: [6, 1] })
      .answer('free-reroll', { hack: [2, 1] });
    expect(tiers(table)).toEqual(['read-only']);
  });

  it('[S-HACK-11] is still in for the return hack after a failure, with the same bonuses', () => {
    const table = wired()
      .play(hack(), { hack: [5, 1] })
      .answer('keep');
    expect(table.told()).toContain('thug detects a hacking attempt by ann.');
    expect(table.whyNot({ type: 'unplug' })).toMatch(/spent/);
    table.endTurn().play(hack('ann'), { hack: 'd8:2' }).answer('free-reroll', { hack: 'd8:7' });
    expect(table.world.intrusions).toMatchObject([{ hacker: 'thug', wired: true }]);
  });

  it('[S-HACK-11] is forced in by a Called Shot to the head, and comes out with distance', () => {
    const forced = (script) => close().play(plug(true), script);
    const tries = [{ plug: 7 }, { plug: 8, location: 13 }, { plug: 8, location: 14 }];
    expect(tries.map((script) => forced(script).world.cables.length)).toEqual([0, 0, 1]);
    expect(forced(tries[2]).play({ type: 'move', zone: 'a' }).world.cables).toEqual([]);
  });

  it('[S-HACK-12] between friends needs consent, and gives either end its advantages', () => {
    const offered = () =>
      freePlay({
        ann: agent({ cluster: 'x', closed: true }),
        bo: agent({ cluster: 'x', closed: true, skills: { 'tech-expert': 1 } }),
      }).play({
        type: 'plug',
        figure: 'ann',
        target: 'bo',
        force: false,
      });
    expect([offered().prompt.of, offered().answer('no').world.cables]).toEqual(['bo', []]);
    expect(finalDice(offered().answer('yes').plan(hack('ann'), 'bo').roll.pool)).toEqual([D8, D6]);
  });
});

it('[S-HACK-12] voluntary access Upgrades its guest’s hacks until it is taken back', () => {
  const offer = { type: 'offer-access', figure: 'thug', target: 'ann' };
  const table = duel({ traits: { hacking: D4 } });
  expect([dice(table.play(offer)), dice(table.play(offer))]).toEqual([[D6], [D4]]);
});
