import { edgeBox, gearLeft, gearOf } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { deedIds, diceOf, poolOf, relink, toHit, use, withHouse } from './gadgets.ts';
import { agent, callTest, dummy, freePlay, lethal, npc, scene, shoot } from './scene.ts';

describe('getting in', () => {
  it('[S-GEAR-12] the torch takes a round for each point of Armor', () => {
    const table = relink(scene({ ann: agent({ gear: ['breaching-torch'] }), foe: npc({ zone: 'j' }) }), {});
    const cut = use('ann', 'breaching-torch', { zone: 'b' });
    table.play(cut);
    expect(table.prompt).toMatchObject({ of: 'gm', fallback: 'is-6' });
    table.answer('is-2');
    expect(table.whyNot({ type: 'move', zone: 'b' })).toMatch(/no way through/);
    table.nextRound().play(cut).play({ type: 'move', zone: 'b' });
    expect(table.figures.ann.zone).toBe('b');
  });

  it('[S-GEAR-12] the GM can rule a cut out', () => {
    const table = relink(freePlay({ ann: agent({ gear: ['breaching-torch'] }) }), {});
    table.play(use('ann', 'breaching-torch', { zone: 'b' })).answer('no');
    expect(table.world.links.ab).toBeUndefined();
  });

  it.each([
    [5, false],
    [6, true],
  ])('[S-GEAR-12] the lockpick Upgrades the Test: a %i against 6 opens the door: %s', (face, opens) => {
    const table = relink(freePlay({ ann: agent({ gear: ['electronic-lockpick'] }) }), { sound: true });
    table.play(use('ann', 'electronic-lockpick', { zone: 'b' })).answer('is-6', { lock: `d8:${face}` });
    expect(table.world.links.ab.move).toBe(opens);
  });

  const belowLedge = (gear, drop = 2) =>
    relink(freePlay({ ann: agent({ gear }), bob: agent() }), { a: 'b', b: 'a', sight: true, drop });

  it('[S-GEAR-12] anyone can climb a grapnel’s line with a Test', () => {
    const table = belowLedge(['grapnel-launcher']).play(use('ann', 'grapnel', { zone: 'b' }));
    expect(table.play(use('bob', 'climb-ann'), { climb: 3 }).figures.bob.zone).toBe('a');
    expect(table.play(use('bob', 'climb-ann'), { climb: 4 }).figures.bob.zone).toBe('b');
  });

  it('[S-GEAR-12] an ascender needs no Test, and no grapnel reaches 3 zones', () => {
    const fire = use('ann', 'grapnel', { zone: 'b' });
    expect(belowLedge(['grapnel-ascender']).play(fire).play(use('ann', 'climb-ann')).figures.ann.zone).toBe(
      'b',
    );
    expect(belowLedge(['grapnel-ascender'], 3).whyNot(fire)).toMatch(/more than 2 zones up/);
  });
});

describe('protection', () => {
  it('[S-GEAR-12] deployable cover is Armor 4, and can be stowed again', () => {
    const table = scene({
      ann: agent({ gear: ['deployable-cover'], dodged: true }),
      foe: dummy({ zone: 'b' }),
    });
    table.play(use('ann', 'deployable-cover')).endTurn();
    expect(gearLeft(table.figures.ann)).toEqual([]);
    expect(toHit(table.plan(shoot('ann')))).toBe(6);
    expect(table.world.zones.a.covers).toMatchObject([
      { armor: 4, shields: ['torso', 'left-leg', 'right-leg'] },
    ]);
    table.endTurn().play(use('ann', 'stow-cover'));
    expect(table.world.zones.a.covers).toEqual([]);
    expect(table.figures.ann.inCover).toBe(false);
    expect(deedIds(table, 'ann')).toContain('deployable-cover');
  });

  it('[S-GEAR-12] only the one without a gas mask chokes', () => {
    const cast = { foe: npc({ zone: 'j' }), ann: agent({ gear: ['gas-mask'] }), bob: agent() };
    const table = scene(cast, { a: { hazard: 'gas' } })
      .endTurn()
      .endTurn({ 'choke:bob': 2 });
    expect([table.figures.ann.wounds, table.figures.bob.wounds]).toEqual([{}, { head: lethal(1) }]);
  });
});

describe('kits', () => {
  it.each([
    ['S-GEAR-12', 'mechanical-toolkit'],
    ['S-GEAR-12', 'tech-toolkit'],
    ['S-GEAR-15', 'field-surgery-kit'],
    ['S-GEAR-15', 'first-aid-kit'],
  ])('[%s] a ticked %s takes 2 off the Difficulty', (_, item) => {
    const table = freePlay({ ann: agent({ gear: [item] }) });
    const test = callTest('ann', { difficulty: 6 });
    table
      .gm(test)
      .answer('roll', { test: 3 })
      .gm(test)
      .answer(`roll ${edgeBox({ id: item })}`, { test: 3 });
    expect(table.difficulties('Awareness')).toEqual([6, 4]);
  });

  it('a table’s own tool Upgrades the Tests that it names, under the table’s names and prices', () => {
    const tools = { 'house-rope': { name: 'Rope', cost: 2, bulky: true, helpsWith: 'Climbing' } };
    const house = { tools, names: { 'gas-mask': 'Respirator' }, costs: { 'gas-mask': 3 } };
    const table = withHouse(freePlay({ ann: agent({ gear: ['house-rope'] }) }), house);
    expect(diceOf(poolOf(table, 'ann', 'muscle'))).toBe('D6');
    expect(diceOf(poolOf(table, 'ann', 'muscle', { ticked: ['house-rope'] }))).toBe('D8');
    expect(gearOf(table.world.house, 'house-rope')).toMatchObject({ name: 'Rope', cost: 2, bulky: true });
    expect(gearOf(table.world.house, 'gas-mask')).toMatchObject({ name: 'Respirator', cost: 3 });
  });
});
