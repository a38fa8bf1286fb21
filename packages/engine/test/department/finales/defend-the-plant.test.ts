import { range } from '@stakeout/rules/core';
import {
  deploymentProblem,
  fieldFor,
  gapToBoardEdge,
  isForbidden,
  missionOf,
  officers,
  suspects,
} from '@stakeout/rules/department';
import { CM, findPath } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { misplaced } from '../invariants.ts';
import { calledOut, laidOut } from '../missions/call-out.ts';
import { move, nextTurn, onScene, outcome } from '../missions/on-scene.ts';
import { block, cm, END_TURN, hostile, officer, pool } from '../skirmish.ts';

const ID = 'defend-the-plant';
const mission = missionOf({ mission: ID });
/** Seed 1 has its gates to the south. */
const OPEN_GROUND = { ...mission.terrain(1, '15mm'), buildings: [] };
const rioter = (x, y, changes = {}) =>
  hostile({ role: 'rioter', weapon: 'improvised-weapon', at: cm(x, y), facing: 90, ...changes });
const fallen = (x, y) => rioter(x, y, { condition: 'surrendered' });
const defender = (changes = {}) => {
  const model = officer({ at: cm(24, 44), facing: 270, ...changes });
  return { ...model, profile: { ...model.profile, extraFate: -9 } };
};

function riotLine(cast = {}, { round = 1, tallies = {}, terrain = {} } = {}) {
  const table = onScene(
    ID,
    { ann: defender(), ...cast },
    {
      terrain: { ...OPEN_GROUND, ...terrain },
      board: { deployEdge: 'south', round, tallies: { 'mob-steps': round, ...tallies } },
    },
  );
  table.ignoresInitiative = true;
  return table.rig({ round: { value: { turns: 'acting' }, context: { round, queue: ['ann'] } } });
}
const subdued = (count) => Object.fromEntries(range(1, count).map((n) => [`subdued:gone-${n}`, 1]));
const newcomers = ({ board }) => suspects(board).filter(({ name }) => name.startsWith('Rioter'));

describe('set-up', () => {
  it.each([
    ['15mm', 1, 0],
    ['15mm', 8, 8],
    ['28mm', 3, 2],
    ['28mm', 8, 8],
  ])('[D-PRIME-12] at %s, %i officers and %i backup face 4 rioters each, 10 cm in', (scale, size, backup) => {
    const table = calledOut(ID, { size, options: { scale } });
    for (const _ of range(1, backup))
      table.send('host', { type: 'hire-backup', officer: 'calloway', kind: 'riot-officer' });
    for (const seed of range(1, 5)) {
      const world = laidOut(table, seed);
      const { board } = world;
      const { terrain, deployEdge } = board;
      const field = fieldFor({ ...board, models: {} });
      expect([terrain.width, terrain.height, terrain.buildings.length]).toEqual([4800, 4800, 3]);
      expect(suspects(board)).toHaveLength(4 * (size + backup));
      expect(misplaced(world)).toEqual([]);
      const depths = suspects(board).map(
        ({ at, radius }) => 48 * CM - gapToBoardEdge(terrain, deployEdge, at) - 2 * radius,
      );
      expect(Math.min(...depths)).toBe(10 * CM);
      for (const each of suspects(board)) {
        expect(each).toMatchObject({ subroutine: 'hostile', weapon: 'improvised-weapon', humanity: 'human' });
        expect(findPath(field, each.at, officers(board)[0].at)).toBeDefined();
      }
      for (const each of officers(board))
        expect([each.hidden, deploymentProblem(board, each.at, each)]).toEqual([false, undefined]);
    }
  });

  it('[D-PRIME-12] the players set out up to 10 cm of barricades, which are hard cover', () => {
    const table = calledOut(ID).send('host', { type: 'start-mission' }, { 'deploy-edge': 1, city: 1 });
    const place = (x, y) => ({ type: 'place-piece', at: cm(x, y), turn: 0 });
    expect(table.refusal('host', place(3, 40)).reason).toMatch(/and the edge/);
    expect(table.refusal('host', place(24, 27)).reason).toMatch(/between a barricade and the/);
    expect(table.refusal('host', place(6, 11)).reason).toBe('Rioter 1 is standing there.');
    table.send('host', place(20, 40)).send('guest', place(25, 40));
    expect(table.refusal('host', place(35, 40)).reason).toMatch(/All 10 cm/);
    const { props } = table.board.terrain;
    const cast = { ann: defender({ weapon: 'blaster-pistol' }), rex: rioter(24, 38.5) };
    const { check } = riotLine(cast, { terrain: { props } }).plan({ type: 'shoot', target: 'rex' });
    expect(check.against.parts).toContainEqual({ label: 'Hard cover, barricade', dice: 2 });
    expect(table.send('host', { type: 'clear-pieces' }).board.terrain.props).toEqual([]);
  });
});

describe('non-lethal force only', () => {
  const cast = {
    rex: rioter(24, 38),
    ted: rioter(26, 44),
    val: rioter(22, 44, { condition: 'knocked-out' }),
  };

  it.each([
    [{ type: 'shoot', target: 'rex' }, 'slug-pistol'],
    [{ type: 'strike', target: 'ted' }, 'blaster-pistol'],
    [{ type: 'charge', target: 'rex', attack: 'blow' }, 'blaster-pistol'],
    [{ type: 'coup-de-grace', target: 'val' }, 'blaster-pistol'],
    [{ type: 'set-stun', stun: false }, 'blaster-pistol'],
  ])('[D-PRIME-12] %j is refused', (order, weapon) => {
    expect(riotLine({ ...cast, ann: defender({ weapon }) }).whyNot(order)).toBe(
      'Only non-lethal force is allowed here',
    );
  });

  it('[D-PRIME-12] a free attack can only be a Grapple', () => {
    const table = riotLine({ ted: rioter(26, 44, { subroutine: 'fleeing', facing: 180 }) });
    expect(table.activate('ted', { table: 1 }).prompts[0].options).toEqual(['grapple', 'let-go']);
  });

  it('[D-PRIME-12] nobody buys a lethal weapon, or brings a technician who has no other', () => {
    const items = [
      'knife',
      'shotgun',
      'sniper-rifle',
      'blaster-rifle',
      'emp-blaster',
      'stun-grenades',
      'med-kit',
    ];
    expect(items.filter((item) => isForbidden(mission, item))).toEqual(items.slice(0, 3));
    const hire = { type: 'hire-backup', officer: 'calloway', kind: 'lab-technician' };
    expect(calledOut(ID).refusal('host', hire).reason).toMatch(/technician/);
  });

  it('[D-PRIME-12] nobody hides', () => {
    expect(riotLine().whyNot({ type: 'hide' })).toBe('Nobody hides on a riot line');
  });
});

describe('the mob', () => {
  it('[D-PRIME-12] a rioter with no target moves 6 cm towards the gates', () => {
    const table = riotLine({ rex: rioter(24, 12) }, { terrain: { buildings: [block(14, 30, 20, 4)] } });
    expect(table.activate('rex').models.rex.at).toEqual(cm(24, 18));
  });

  it('[D-PRIME-12] it advances 6 cm and lets out D6 rioters, whose only move is a 10 cm charge', () => {
    const table = riotLine().play(END_TURN, { rioters: 3 });
    expect(table.board.terrain.walls).toEqual([{ x: 0, y: 0, width: 4800, height: 1200 }]);
    expect(newcomers(table)).toHaveLength(3);
    const lengths = table.events('moved').map(({ path: [a, b] }) => Math.hypot(a.x - b.x, a.y - b.y));
    expect(lengths.map((length) => Math.round(length / CM))).toEqual([10, 10, 10]);
  });

  it('[D-PRIME-12] a newcomer who reaches an officer attacks with the charge bonus', () => {
    const [exit] = riotLine({}, { round: 5 }).play(END_TURN, { rioters: 1 }).lastEvent('moved').path;
    const near = riotLine({ ann: defender({ at: cm(exit.x / CM, 44) }) }, { round: 5 });
    const attack = near
      .play(END_TURN, { rioters: 1 })
      .events('roll')
      .find(({ purpose }) => purpose === 'attack');
    expect(attack.parts).toContainEqual({ label: 'Charge', dice: 2 });
  });

  it('[D-PRIME-12] it pushes an officer ahead of it, swallows its fallen, and cannot be entered', () => {
    const table = riotLine({ ann: defender({ at: cm(24, 9) }), val: fallen(40, 9) });
    table.play(END_TURN, { rioters: 1, 'break-the-mob': 1 });
    expect(table.models.ann.at).toEqual(cm(24, 13.1));
    expect([table.models.val.condition, table.board.tallies['subdued:val']]).toEqual(['escaped', 1]);
    expect(table.whyNot(move(cm(24, 10)))).toBe('There is no way to stand there');
  });

  it('[D-PRIME-12] it reaches the deployment zone in round 7, and the plant is lost', () => {
    expect(outcome(riotLine({}, { round: 5 }).play(END_TURN, { rioters: 1 }))).toBe('playing');
    expect(outcome(riotLine({}, { round: 6 }).play(END_TURN))).toBe('lost');
  });

  it.each([
    [3, 'lost'],
    [4, 'won'],
  ])('[D-PRIME-12] %i goals on a die for each rioter subdued leave the plant %s', (goals, result) => {
    const table = riotLine({}, { round: 6, tallies: subdued(5) });
    expect(outcome(table.play(END_TURN, { 'break-the-mob': pool(5, goals) }))).toBe(result);
  });

  it('[D-PRIME-12] a stun and a Grapple each add a die, and a rioter counts only once', () => {
    const cast = { ann: defender({ weapon: 'blaster-rifle' }), rex: rioter(24, 38), ted: rioter(28, 44) };
    const table = riotLine(cast, { round: 6 }).play({ type: 'shoot', target: 'rex' }, { attack: 6 });
    nextTurn(table).play({ type: 'grapple', target: 'ted', from: cm(26, 44) }, { attack: 6 });
    table.rig({
      board: {
        ...table.board,
        models: { ...table.models, ted: { ...table.models.ted, condition: 'standing' } },
      },
    });
    nextTurn(table).play({ type: 'grapple', target: 'ted' }, { attack: 6 });
    expect(mission.gauges(table.board)[1].value).toBe('3%');
    expect(outcome(table.play(END_TURN, { 'break-the-mob': [6, 6] }))).toBe('won');
  });
});
