import { D8 } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, dummy, freePlay, HEAD, lethal, npc, scene, shoot, TORSO } from './scene.ts';

const order = ({ world }) => world.initiative.map(({ figure }) => figure);
const start = (cast, script) => freePlay(cast).gm({ type: 'start-scene' }, script);
const step = (zone, beside) => ({ type: 'move', zone, beside });
const improvise = { type: 'improvise', text: 'Boot the computer' };

describe('an action scene', () => {
  it('[S-ACT-1] starts and ends on the GM’s word, and goes round in one order', () => {
    const table = freePlay({ ann: agent(), thug: npc() });
    expect(table.refusal('ann', { type: 'start-scene' })).toMatch(/Only the GM/);
    expect(table.whyNot(shoot('thug', { figure: 'ann' }))).toMatch(/needs an action scene/);
    table.gm({ type: 'start-scene' }, { initiative: [2, 5] });
    const seen = [1, 2, 3].map(() => [table.world.round, table.active, table.endTurn()].slice(0, 2));
    expect(seen).toEqual([
      [1, 'thug'],
      [1, 'ann'],
      [2, 'thug'],
    ]);
    expect(table.gm({ type: 'end-scene' }).world).toMatchObject({ round: 0, initiative: [] });
  });

  it('[S-ACT-2] breaks ties by the better die, then for agents', () => {
    const cast = { thug: npc(), ann: agent(), boss: npc({ traits: { reflexes: D8 } }), bo: agent() };
    expect(order(start(cast, { initiative: [3, 3, 'd8:3', 4] }))).toEqual(['bo', 'boss', 'ann', 'thug']);
  });

  it('[S-ACT-2] draws lots between tied agents, whom the GM may swap', () => {
    const table = start({ ann: agent(), bo: agent() }, { initiative: [3, 3], 'initiative-tie': 1 });
    expect(order(table)).toEqual(['bo', 'ann']);
    expect(order(table.gm({ type: 'move-earlier', figure: 'ann' }))).toEqual(['ann', 'bo']);
  });

  it('[S-ACT-2] rolls once for a group, and for a latecomer on entry', () => {
    const cast = { ann: agent(), one: npc({ group: 'gang' }), two: npc({ group: 'gang' }) };
    const table = start(cast, { initiative: [5, 2], 'initiative-tie': 2 });
    table.gm({ type: 'add-figure', template: 'thug', zone: 'c', hidden: false }, { initiative: 4 });
    expect(table.world.initiative.map(({ score }) => score)).toEqual([5, 4, 2, 2]);
    expect(table.figures[table.endTurn().active].name).toBe('Thug');
  });

  it('never waits on a hidden NPC, who still bleeds once a round', () => {
    const lurker = npc({ hidden: true, wounds: { 'left-arm': lethal(6) } });
    const table = scene({ ann: agent(), lurker }).endTurn();
    expect([table.active, table.world.round, 'lurker' in table.world.turns]).toEqual(['ann', 2, true]);
    expect(table.endTurn({ bleed: 4 }).difficulties('Bleeding')).toEqual([4]);
  });
});

describe('a turn', () => {
  it('[S-ACT-3] has one move and one action, in either order', () => {
    const table = scene({ ann: agent(), thug: npc() }).play(step('b')).play(improvise);
    expect([table.whyNot(step('c')), table.whyNot(improvise)]).toEqual([
      'No movement left',
      'The action is spent',
    ]);
    expect(table.endTurn().play(improvise).play(step('b')).figures.thug.zone).toBe('b');
    expect(table.whyNot({ ...step('a'), figure: 'ann' })).toMatch(/not ann’s turn/);
  });

  it('[S-ACT-4] takes a long task over several rounds, and a brief one free if the GM says so', () => {
    const table = scene({ ann: agent(), thug: npc() }).play(improvise);
    expect(table.whyNot(improvise)).toMatch(/spent/);
    table.nextRound().play(improvise).gm({ type: 'refresh-turn', figure: 'ann' });
    expect(table.plan(shoot('thug')).ok).toBe(true);
    expect(table.told().match(/Boot the computer/g)).toHaveLength(2);
  });
});

describe('a readied action', () => {
  const watch = { type: 'ready', trigger: { when: 'enters', zone: 'b' }, weapon: 'pistol' };
  const ambush = () =>
    scene({ ann: agent(), thug: dummy({ zone: 'c' }) })
      .play(watch)
      .endTurn();

  it('[S-ACT-5] EX-32 interrupts the enemy, who then goes on, and leaves initiative alone', () => {
    const table = ambush().play(step('a'));
    expect(table.figures.thug.zone).toBe('b');
    table.answer('fire', { attack: [6, 2], location: TORSO, damage: 1 });
    expect(table.figures.thug).toMatchObject({ zone: 'a', wounds: { torso: lethal(1) } });
    expect([table.figures.ann.readied, table.active, order(table)]).toEqual([null, 'thug', ['ann', 'thug']]);
  });

  it('[S-ACT-5] stops whoever it drops', () => {
    const table = ambush()
      .play(step('a'))
      .answer('fire', { attack: [6, 2], location: HEAD, damage: 3 });
    expect(table.figures.thug.zone).toBe('b');
  });

  it('[S-ACT-5] costs the action, may be held, and lapses on the owner’s next turn', () => {
    expect(scene({ ann: agent(), thug: npc() }).play(watch).whyNot(shoot('thug'))).toMatch(/spent/);
    const table = ambush().play(step('b')).answer('hold');
    expect(table.figures.ann.readied).not.toBeNull();
    expect(table.endTurn().figures.ann.readied).toBeNull();
  });

  it('[S-ACT-5] resolves before the attack that sets it off', () => {
    const table = scene({ thug: npc(), ann: agent({ dodged: true }) });
    table.play({ ...watch, trigger: { when: 'acts', figure: 'ann' } }).endTurn();
    table.play(shoot('thug'), { 'attack:thug': 4, location: HEAD, damage: 3 });
    expect(table.rolls.map(({ label }) => label)).toEqual(['thug: Pistol', 'thug: damage']);
  });

  it('[S-ACT-5] strikes with a blade once the enemy has closed in', () => {
    const table = scene({ ann: agent({ zone: 'b', weapons: ['sword'] }), thug: npc() });
    table
      .play({ ...watch, weapon: 'sword' })
      .endTurn()
      .play(step('b', 'ann'));
    expect(table.answer('fire', { attack: 2 }).lastRoll.label).toBe('ann: Sword');
  });

  it('[S-ACT-5] hands over one action, and no more, when the GM says that its trigger is met', () => {
    const table = scene({ ann: agent(), thug: npc() });
    table
      .play({ type: 'ready', trigger: { when: 'described', text: 'The lights fail' }, weapon: null })
      .endTurn();
    table.gm({ type: 'trigger-readied', figure: 'ann' });
    expect(table.whyNot({ ...step('c'), figure: 'ann' })).toMatch(/Too far/);
    expect(Object.keys(table.play({ ...step('b'), figure: 'ann' }).world.turns)).toEqual(['thug']);
  });

  it('is lost with a turn lost to a hack', () => {
    const table = ambush().gm({ type: 'set-access', figure: 'thug', victim: 'ann', tier: 'infiltration' });
    table.play({ type: 'exploit', victim: 'ann', exploit: { power: 'freeze' } }).play(step('b'));
    expect(table.prompts).toEqual([]);
  });
});
