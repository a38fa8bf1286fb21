import { inCloseCombat } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, CYBER_LEGS, fence, npc, scene, shoot } from './scene.ts';

const step = (zone, beside) => ({ type: 'move', zone, beside });
const link = (changes) => ({
  type: 'set-link',
  a: 'a',
  b: 'b',
  name: 'Door',
  move: true,
  sight: true,
  sound: true,
  drop: 0,
  ...changes,
});
const left = ({ world, active }) => ['move', 'main'].filter((action) => world.turns[active][action]);

describe('zones', () => {
  it('[S-ACT-8] pass movement and sight separately', () => {
    const table = scene({ ann: agent(), thug: npc({ zone: 'b' }) }).gm(link({ move: false }));
    expect(table.whyNot(step('b'))).toMatch(/no way through/);
    expect(table.plan(shoot('thug')).ok).toBe(true);
    table.gm(link({ sight: false }));
    expect(table.whyNot(shoot('thug'))).toBe('No line of sight');
    expect(table.plan(step('b')).ok).toBe(true);
  });

  it('[S-ACT-8] EX-33 can be added in the middle of a turn', () => {
    const table = scene({ ann: agent() }).gm({ type: 'add-zone', name: 'Fire escape', from: 'a' });
    const { id } = Object.values(table.view('ann').world.zones).find(({ name }) => name === 'Fire escape');
    expect(table.play(step(id)).figures.ann.zone).toBe(id);
  });
});

describe('movement', () => {
  it('[S-ACT-10] is one zone, or two by running', () => {
    const walk = scene({ ann: agent() }).play(step('b'));
    expect([left(walk), walk.figures.ann.fast]).toEqual([['main'], false]);
    expect([left(walk.play(step('c'))), walk.figures.ann.fast]).toEqual([[], true]);
    expect(scene({ ann: agent() }).plan(step('c')).cost).toBe('turn');
    expect(scene({ ann: agent() }).whyNot(step('d'))).toMatch(/Too far/);
  });

  it.each([
    ['one cyber-leg', { 'left-leg': 'armored' }, 'b', 'c'],
    ['two cyber-legs', CYBER_LEGS, 'c', 'd'],
    ['an armored body', { torso: 'armored' }, 'c', 'd'],
    ['a life-like body', { torso: 'life-like' }, 'd', 'e'],
  ])('[S-ACT-10] reaches as far as it should with %s', (_, cyber, within, beyond) => {
    const table = scene({ ann: agent({ cyber }) });
    expect([table.plan(step(within)).cost, table.plan(step(beyond)).cost]).toEqual(['move', 'turn']);
  });

  it('[S-ACT-11] engages for a move, or free on entering the zone', () => {
    for (const zone of ['a', 'b']) {
      const table = scene({ ann: agent(), thug: npc({ zone }) });
      expect(table.whyNot(shoot('thug', { weapon: 'unarmed' }))).toMatch(/Engage/);
      table.play(step(zone, 'thug'));
      expect([left(table), inCloseCombat(table.figures.ann, table.figures.thug)]).toEqual([['main'], true]);
    }
  });

  it('[S-ACT-11] disengages for a move, before going anywhere else', () => {
    const cast = { ann: agent({ cluster: 'x' }), thug: npc({ cluster: 'x' }), boss: npc() };
    const table = scene(cast, { a: { covers: [fence()] } });
    const moves = [step('a'), step('b'), step('a', 'boss'), step('a', 'fence')];
    expect(moves.map((move) => table.plan(move).cost)).toEqual(['move', 'turn', 'turn', 'turn']);
    expect(table.play(step('a')).whyNot(shoot('thug', { weapon: 'unarmed' }))).toMatch(/Engage/);
  });

  it('[S-ACT-12] EX-43 takes both actions to leave difficult terrain, and one to enter it', () => {
    expect(left(scene({ ann: agent() }, { a: { difficult: true } }).play(step('b')))).toEqual([]);
    expect(left(scene({ ann: agent() }, { b: { difficult: true } }).play(step('b')))).toEqual(['main']);
  });

  it('[S-ACT-12] EX-44 takes the whole move action of cyber-legs', () => {
    const table = scene({ ann: agent({ cyber: CYBER_LEGS }) }, { a: { difficult: true } });
    expect([table.plan(step('b')).cost, table.plan(step('c')).cost]).toEqual(['move', 'turn']);
  });
});
