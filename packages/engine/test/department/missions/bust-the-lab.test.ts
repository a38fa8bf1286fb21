import { range } from '@stakeout/rules/core';
import {
  deedsFor,
  floorAt,
  hasLineOfSight,
  inContact,
  isInStairwell,
  landingOf,
  missionOf,
  officers,
  roomOf,
  solidSites,
  suspects,
} from '@stakeout/rules/department';
import { centreOf, CM } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { misplaced } from '../invariants.ts';
import { hostile, officer, pool, runner } from '../skirmish.ts';
import { calledOut, laidOut } from './call-out.ts';
import { deed, move, nextTurn, onScene, outcome, statuses } from './on-scene.ts';

const LAB = 'bust-the-lab';
const TERRAIN = missionOf({ mission: LAB }).terrain(1, '15mm');
const BARE = { ...TERRAIN, props: [], patches: [] };
const ORDER = ['blank', 'guards', 'lab', 'guards', 'blank', 'blank'];
const CHIPS = Object.fromEntries(ORDER.map((chip, index) => [`floor-${index + 1}`, chip]));
const stairwell = (floor) => centreOf(roomOf(TERRAIN, `stairwell-${floor}`));
const landing = (floor) => landingOf({ terrain: TERRAIN }, roomOf(TERRAIN, `floor-${floor}`)).at;
const storey = ({ board }, { at }) => Number(floorAt(board, at).id.at(-1));
const building = (cast = {}, board = {}, terrain = TERRAIN) =>
  onScene(
    LAB,
    { ann: officer({ at: stairwell(1) }), bob: officer({ at: stairwell(6) }), ...cast },
    { terrain, board: { secrets: { humanity: {}, chips: CHIPS }, ...board } },
  );

describe('set-up', () => {
  const start = (chip) =>
    calledOut(LAB, { size: 2 }).send('host', { type: 'start-mission' }, { 'deploy-edge': 1, city: 1, chip });

  it('[D-M6-1] the team may split between the stairwells of floors 1 and 6, and no others', () => {
    const table = start([1, 1, 1, 1, 1, 1]);
    table.send('host', { type: 'deploy', officer: 'calloway', at: stairwell(6) });
    for (const at of [stairwell(3), landing(1)])
      table.refusal('host', { type: 'deploy', officer: 'calloway', at });
    expect(officers(table.board).map((each) => storey(table, each))).toEqual([6, 1]);
  });

  it('[D-M6-1] those for whom they have no room start on the stairs between', () => {
    const world = laidOut(calledOut(LAB, { size: 8, backup: 8 }), 1);
    expect(
      officers(world.board)
        .map((each) => storey(world, each))
        .join(''),
    ).toBe('1111666622225555');
  });

  it('[D-M6-2] two tables that differ only in their face-down chips look the same to all but the GM', () => {
    const [first, second] = [start([4, 1, 1, 1, 1, 1]), start([6, 5, 4, 3, 2, 1])];
    for (const table of [first, second]) {
      table.ignoresInitiative = true;
      table.send('ref', { type: 'ready', officers: officers(table.board).map(({ id }) => id) });
      table.play(move(landing(1)));
      expect(table.view('host').board.chips).toEqual({ 'floor-1': 'blank' });
    }
    const log = ({ lines }) => lines.filter(({ stream }) => stream !== 'gm');
    for (const seat of ['host', 'guest', 'fan']) expect(first.view(seat)).toEqual(second.view(seat));
    expect(log(first)).toEqual(log(second));
    expect(first.view('ref').board.secrets.chips).not.toEqual(second.view('ref').board.secrets.chips);
  });
});

describe('the stairs', () => {
  it('[D-M6-1] take a whole Move to any floor, leave the action, and turn no chip', () => {
    const table = building().play(deed('stairs:floor-4'));
    expect([storey(table, table.models.ann), isInStairwell(table.board, table.models.ann.at)]).toEqual([
      4,
      true,
    ]);
    expect(table.board).toMatchObject({ turn: { officer: 'ann', moveLeft: 0, acted: false } });
    expect(table.board.chips).toEqual({});
    for (const order of [deed('stairs:floor-2'), move(landing(4)), { type: 'run', to: landing(4) }])
      table.whyNot(order);
  });

  it('[D-M6-1] whoever walks into a stairwell waits for their next turn', () => {
    const table = building({ ann: officer({ at: landing(1) }) }, { chips: { 'floor-1': 'blank' } });
    expect(table.whyNot(deed('stairs:floor-2'))).toBe('That cannot be done here');
    expect(table.play(move(stairwell(1))).whyNot(deed('stairs:floor-2'))).toContain('whole Move');
    expect(storey(table, nextTurn(table).play(deed('stairs:floor-2')).models.ann)).toBe(2);
  });

  it('[D-M6-1] someone at the back of a full stairwell can change places with one by the door', () => {
    const team = officers(laidOut(calledOut(LAB, { size: 4 }), 1).board);
    const [front, beside, back, corner] = team.map(({ at }) => officer({ at }));
    const { terrain } = laidOut(calledOut(LAB), 1).board;
    const out = move(landingOf({ terrain }, roomOf(terrain, 'floor-1')).at);
    const table = building({ ann: back, bob: front, cat: beside, dan: corner }, {}, terrain);
    table.whyNot(out);
    const swap = deedsFor(table.board, table.models.ann).find(({ id }) => id.startsWith('squeeze:'));
    expect(table.play(deed(swap.id)).play(out).board.chips).toEqual({ 'floor-1': 'blank' });
    expect(misplaced(table)).toEqual([]);
  });

  it('[D-M6-1] are not sealed by someone who falls in the door', () => {
    const { a, b } = TERRAIN.doors.find(({ id }) => id === 'stairwell-1-door');
    const at = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    const back = {
      x: Math.round(stairwell(1).x * 1.4 - at.x * 0.4),
      y: Math.round(stairwell(1).y * 1.4 - at.y * 0.4),
    };
    const table = building(
      { ann: officer({ at: back }), cat: officer({ at, condition: 'knocked-out' }) },
      {},
      BARE,
    );
    table.whyNot(move(landing(1)));
    table.play({ type: 'face', facing: 0 }).play(move(landing(1)));
    expect([table.board.chips, misplaced(table)]).toEqual([{ 'floor-1': 'blank' }, []]);
  });

  it('[D-M6-1] are the only way between floors', () => {
    expect(building().whyNot(move(landing(2)))).toBe('There is no way to stand there');
  });
});

describe('the chips', () => {
  const COUNTS = { 'guards:floor-2': 6, 'guards:floor-4': 1, cooks: 2, gunmans: 3 };
  const enter = (floor) =>
    building({ ann: officer({ at: stairwell(floor) }) }).play(move(landing(floor)), COUNTS);

  it('[D-M6-2] a blank turns over alone', () => {
    const { board } = building().play(move(landing(1)));
    expect([board.chips, suspects(board)]).toEqual([{ 'floor-1': 'blank' }, []]);
  });

  it.each([2, 3])('[D-M6-2] guards or the lab, on floor %i, turn them all and fill every floor', (floor) => {
    const table = enter(floor);
    const cast = suspects(table.board);
    const of = (count, text) => range(1, count).map(() => text);
    expect(table.view('host').board.chips).toEqual(CHIPS);
    expect(cast.map((each) => [storey(table, each), each.weapon, ...each.gear].join(' '))).toEqual([
      ...of(6, '2 blaster-rifle light-armor'),
      ...of(2, '3 slug-pistol'),
      ...of(3, '3 sub-machine-gun light-armor'),
      ...of(1, '4 blaster-rifle light-armor'),
    ]);
    expect(cast.every(({ subroutine, rank }) => subroutine === 'hostile' && rank === 'minor')).toBe(true);
    expect(solidSites(table.board).map((site) => storey(table, site))).toEqual([3, 3, 3, 3, 3]);
    expect(misplaced(table)).toEqual([]);
  });

  it('[D-M6-2] guards appear in sight of the stairs, with cover or without', () => {
    const bare = building({ ann: officer({ at: stairwell(2) }) }, {}, BARE).play(move(landing(2)), COUNTS);
    for (const table of [enter(2), bare])
      for (const guard of suspects(table.board).filter((each) => storey(table, each) === 2))
        expect(hasLineOfSight(table.board, landing(2), guard.at)).toBe(true);
  });
});

/** On the lab's floor, in cm from its middle. */
const inLab = (x, y = 0) => {
  const middle = centreOf(roomOf(TERRAIN, 'floor-3'));
  return { x: middle.x + x * CM, y: middle.y + y * CM };
};
const equipment = (n, at, state = 'fresh') => ({
  id: `equipment-${n}`,
  kind: 'equipment',
  name: 'Vat',
  at,
  radius: CM,
  state,
  triedBy: [],
});
const cook = (at) => hostile({ role: 'wrecker', weapon: 'slug-pistol', at });
const raid = (cast, sites = [equipment(1, inLab(0)), equipment(2, inLab(0, 5))]) =>
  building(
    cast,
    { chips: CHIPS, sites },
    { ...BARE, walls: BARE.walls.filter(({ width, height }) => Math.max(width, height) > 20 * CM) },
  );
const states = ({ board }) => board.sites.map(({ state }) => state);

describe('wreckers', () => {
  it.each([
    [4, 'fresh'],
    [5, 'ruined'],
  ])('[D-M6-2] charge the nearest equipment, rolling on no table, and a %i leaves it %s', (wreck, state) => {
    const table = raid({ cy: cook(inLab(5)) }).activate('cy', { wreck });
    expect(inContact(table.models.cy, table.board.sites[0])).toBe(true);
    expect([states(table), outcome(table)]).toEqual([[state, 'fresh'], 'playing']);
  });

  it('[D-M6-2] roll nothing until they get there', () => {
    expect(states(raid({ cy: cook(inLab(10)) }).activate('cy'))).toEqual(['fresh', 'fresh']);
  });

  it('[D-M6-2] fight instead when an officer is on them', () => {
    const table = raid({ cy: cook(inLab(2)), ann: officer({ at: inLab(4) }) }).activate('cy', { table: 2 });
    expect(table.models.cy.hasAttacked).toBe(true);
  });

  it('[D-M6-1] end the mission by destroying the last piece', () => {
    const table = raid({ cy: cook(inLab(2)) }, [equipment(1, inLab(0))]).activate('cy', { wreck: 6 });
    expect([outcome(table), statuses(table)]).toEqual(['lost', ['open', 'missed']]);
  });
});

describe('the ending', () => {
  it('[D-M6-1] a fleeing suspect goes to the stairs, down them, and out by floor 1', () => {
    const cast = { ann: officer({ at: stairwell(5) }), rex: runner({ at: landing(3) }), cy: cook(inLab(10)) };
    const table = raid(cast);
    const run = () => table.activate('rex', { table: 1 }).models.rex;
    expect(isInStairwell(table.board, run().at)).toBe(true);
    expect(storey(table, run())).toBe(1);
    expect([run().condition, statuses(table)[0]]).toEqual(['escaped', 'missed']);
  });

  it.each([
    [2, 0],
    [3, 2],
  ])('[D-M6-2] a piece gets one TN3 roll in play: %i goals give %i', (goals, physical) => {
    const table = raid({ ann: officer({ at: inLab(2) }), cy: cook(inLab(10)) });
    table.play(deed('process:equipment-1'), { 'process-evidence': pool(2, goals) });
    if (physical > 0) table.answer('take physical:2');
    expect(table.board.evidence.physical).toBe(physical);
    expect(nextTurn(table).whyNot(deed('process:equipment-1'))).toBe('That cannot be done here');
  });

  it('[D-M6-1] [D-M6-2] with every suspect down, the best officer tries each whole piece not yet tried', () => {
    const sites = ['fresh', 'done', 'ruined', 'fresh'].map((state, n) =>
      equipment(n, inLab(-5, 3 * n - 5), state),
    );
    const bob = officer({ at: stairwell(6), skills: { 'process-evidence': 2 } });
    const table = raid({ ann: officer({ at: inLab(4) }), bob, cy: cook(inLab(2)) }, sites);
    table.play({ type: 'grapple', target: 'cy' }, { attack: 6, 'process-evidence:bob': pool(4, 3) });
    table.answer('take place:1 financial:1', { 'process-evidence:bob': pool(4, 3) });
    table.answer('take physical:2');
    expect(table.board.evidence).toEqual({ people: 0, place: 1, electronic: 0, financial: 1, physical: 2 });
    expect([outcome(table), table.view('host').stage]).toEqual(['won', 'debrief']);
  });
});
