import { range } from '@stakeout/rules/core';
import {
  deedsFor,
  deploymentProblem,
  fieldAt,
  floorAt,
  isAlarmRaised,
  missionOf,
  roomOf,
  suspects,
  unmetGarrison,
} from '@stakeout/rules/department';
import {
  ahead,
  between,
  centreOf,
  CM,
  distanceToRegion,
  findPath,
  isInside,
  rounded,
} from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { misplaced } from '../invariants.ts';
import { calledOut, laidOut } from '../missions/call-out.ts';
import { deed, outcome } from '../missions/on-scene.ts';
import { raid } from './raid.ts';

const ID = 'compound-buster';
const room = ({ board }, id) => roomOf(board.terrain, id);
const stairs = (table, floor) => centreOf(room(table, `stairwell-${floor}`));
const doorway = ({ board }) => between(board.terrain.doors[0].a, board.terrain.doors[0].b, 0.5);
const raiders = ({ board }) => suspects(board, 'reinforcement');
const doorOf = ({ board }) => board.doors['compound-door'] ?? 'locked';
const alarm = ({ board }) => isAlarmRaised(board);
const inFrontOf = ({ at, facing }, cm) => rounded(ahead(at, facing, cm * CM));
const GUARDS = ['Door guard', 'Back guard'];

function unguarded(options) {
  const table = raid(ID, options);
  for (const name of GUARDS) table.put(table.named(name).id, { condition: 'escaped' });
  return table;
}

/** The first officer has 3 Logic and 3 Prowess. */
function atTheDoor(options) {
  const table = unguarded(options);
  const [id] = table.team;
  const profile = { ...table.models[id].profile, logic: 3, prowess: 3, traits: [] };
  return table.put(id, {
    profile,
    at: rounded(ahead(doorway(table), table.named('Door guard').facing, 2 * CM)),
  });
}

function below(floor, options) {
  const table = atTheDoor(options).order(deed('pick-lock'), { task: 4 });
  return table
    .put(table.team[0], { at: stairs(table, 'g') })
    .turnOf()
    .order(deed(`stairs:floor-${floor}`));
}

/** In contact with Nick, who has nothing left. */
function uponNick() {
  const table = below('b2');
  const nick = table.named('Nick');
  table.put(nick.id, { at: rounded(ahead(stairs(table, 'b2'), 0, 2 * CM)), vitality: 0 });
  return [table.put(table.team[0], { at: stairs(table, 'b2') }).turnOf(), nick.id];
}

describe('set-up', () => {
  it('[D-PRIME-2] three floors of 24 cm with a 5 cm stairwell in the centre, in a desert of 48 cm', () => {
    const table = raid(ID);
    expect(room(table, 'floor-g')).toMatchObject({ width: 48 * CM, height: 48 * CM });
    expect(centreOf(room(table, 'compound'))).toEqual(centreOf(room(table, 'floor-g')));
    for (const [id, floor] of Object.entries({ compound: 'g', 'floor-b1': 'b1', 'floor-b2': 'b2' })) {
      expect(room(table, id)).toMatchObject({ width: 24 * CM, height: 24 * CM });
      expect(room(table, `stairwell-${floor}`)).toMatchObject({ width: 5 * CM, height: 5 * CM });
      expect(stairs(table, floor)).toEqual(centreOf(room(table, id)));
    }
  });

  it('[D-PRIME-2] two fabricant guards with assault rifles stand 3 cm out, on opposite sides', () => {
    const table = raid(ID);
    const guards = suspects(table.board);
    expect(guards).toMatchObject(
      GUARDS.map((name) => ({ name, weapon: 'assault-rifle', humanity: 'fabricant' })),
    );
    // A base's radius and the wall lie between the two measures.
    expect(guards.map(({ at }) => distanceToRegion(room(table, 'compound'), at))).toEqual([450, 450]);
    expect(between(guards[0].at, guards[1].at, 0.5)).toEqual(stairs(table, 'g'));
  });

  it('[D-PRIME-2] the team deploys within 5 cm of the desert’s edge, hidden but for its backup', () => {
    const table = raid(ID, { backup: 1 });
    const { x, y } = room(table, 'floor-g');
    expect(table.team.map((id) => table.models[id].hidden)).toEqual([true, true, false]);
    const refusals = [{ x: x + 150, y: y + 150 }, { x: x + 700, y: y + 700 }, stairs(table, 'b2')].map((at) =>
      deploymentProblem(table.board, at),
    );
    expect(refusals).toMatchObject([undefined, { ok: false }, { ok: false }]);
  });

  it.each(['15mm', '28mm'])('[D-PRIME-2] at %s sixteen fit, and every post can be walked to', (scale) => {
    const lobby = calledOut(ID, { size: 8, backup: 8, options: { scale } });
    for (const seed of range(1, 6)) {
      const world = laidOut(lobby, seed);
      const board = { ...world.board, models: {}, doors: { 'compound-door': 'open' } };
      expect(misplaced(world)).toEqual([]);
      expect(unmetGarrison(board)).toHaveLength(7);
      for (const { at } of [...unmetGarrison(board), ...Object.values(world.board.models)]) {
        const from = stairs(world, floorAt(board, at).id.split('-')[1]);
        expect(findPath(fieldAt(board, at), from, at), `seed ${seed}`).toBeDefined();
      }
    }
  });
});

describe('the door', () => {
  it.each([
    [2, [4, 4, 1], 'locked', false],
    [3, [4, 4, 4], 'open', false],
    [4, [6, 4, 4], 'open', false],
    [5, [6, 6, 4], 'open', true],
    [6, [6, 6, 6], 'locked', true],
  ])('[D-PRIME-2] picking is TN3[5] Logic: %i goals', (_goals, task, door, isRaised) => {
    const table = atTheDoor().order(deed('pick-lock'), { task });
    expect([doorOf(table), alarm(table)]).toEqual([door, isRaised]);
  });

  it.each([
    [[4, 4, 1], 'locked'],
    [[4, 4, 4], 'open'],
  ])('[D-PRIME-2] forcing is TN3 Prowess, and always raises the alarm', (task, door) => {
    const table = atTheDoor();
    expect(table.whyNot(deed('force:compound-door'))).toBe('That cannot be done here');
    table.order(deed('force-door'), { task });
    expect([doorOf(table), alarm(table)]).toEqual([door, true]);
  });
});

describe('the alarm', () => {
  function facingGuard(cm, changes = {}) {
    const table = raid(ID);
    const guard = table.named('Door guard');
    return [table.put(table.team[0], { at: inFrontOf(guard, cm), ...changes }), guard.id];
  }

  it('[D-PRIME-2] a shot raises it, with a warning and no IAP, and everyone turns Hostile', () => {
    const [table, target] = facingGuard(4);
    table.put(table.team[0], { setToStun: false });
    expect(table.plan({ type: 'shoot', target })).toMatchObject({
      iap: [],
      warnings: ['A shot raises the alarm.'],
    });
    table.order({ type: 'shoot', target });
    expect(table.gauges()).toMatchObject([{ value: 'Raised' }, { value: 'In 6 rounds' }]);
    expect(table.named('Back guard').subroutine).toBe('hostile');
  });

  it.each([
    [6, false],
    [1, true],
  ])(
    '[D-PRIME-2] an attacked guard raises it unless he is down by the next NPC phase',
    (attack, isRaised) => {
      const [table, target] = facingGuard(2);
      table.order({ type: 'grapple', target }, { attack });
      expect([alarm(table), table.gauges()[0].value]).toEqual([false, isRaised ? 'About to sound' : 'Quiet']);
      expect(alarm(table.nextRound())).toBe(isRaised);
    },
  );

  it('[D-PRIME-2] so does a full round in a suspect’s sight, but not for a hidden officer', () => {
    const [seen] = facingGuard(5, { hidden: false });
    expect([alarm(seen.nextRound()), seen.gauges()[0].hint]).toEqual([
      false,
      'Silence Door guard this round.',
    ]);
    expect(alarm(seen.nextRound())).toBe(true);
    expect(alarm(facingGuard(5)[0].nextRound().nextRound())).toBe(false);
  });

  it('[D-PRIME-2] D6 + players come 6 rounds later from a random edge, then D3 every 3', () => {
    const table = atTheDoor({ size: 3, backup: 1 }).order(deed('force-door'), { wave: 4, 'wave-edge': 4 });
    const counts = range(2, 13).map(() => raiders(table.nextRound({ wave: 3 })).length);
    expect(counts).toEqual([0, 0, 0, 0, 0, 7, 7, 7, 9, 9, 9, 11]);
    expect(table.events('outcome').map(({ text }) => text)).toContain(
      'Reinforcements from the north: 7, with assault rifles.',
    );
    expect(raiders(table)[0]).toMatchObject({
      weapon: 'assault-rifle',
      subroutine: 'hostile',
      rank: 'minor',
    });
    expect(misplaced(table)).toEqual([]);
  });

  it('[D-PRIME-2] with nobody in sight they charge, roll on no table outside, and hunt down the stairs', () => {
    const table = atTheDoor({ size: 1 }).order(deed('force-door'), { task: 4 });
    table
      .put(table.team[0], { at: stairs(table, 'b1'), vitality: 99 })
      .turnOf(undefined, 6)
      .nextRound();
    const [first] = raiders(table);
    const edge = distanceToRegion(room(table, 'compound'), first.at);
    expect(edge).toBeLessThan(10 * CM);
    expect(table.events('activation').filter(({ who }) => who.id === first.id)).toEqual([]);
    for (const _ of range(1, 12)) table.nextRound({ [`table:${first.id}`]: 3, run: 6 });
    expect(floorAt(table.board, table.models[first.id].at).id).toBe('floor-b1');
  });
});

describe('inside', () => {
  const kitOn = (table, id) =>
    suspects(table.board)
      .filter(({ at }) => isInside(room(table, id), at))
      .map(({ weapon, gear, humanity }) => [weapon, ...gear, humanity].join(' '));

  it('[D-PRIME-2] each floor holds its own garrison, met only on entering it', () => {
    const [first, bottom] = [below('b1'), below('b2')];
    expect(kitOn(first, 'compound')).toEqual(Array(2).fill('sub-machine-gun light-armor fabricant'));
    expect(kitOn(first, 'floor-b1')).toEqual(Array(2).fill('assault-rifle light-armor fabricant'));
    expect([kitOn(first, 'floor-b2'), kitOn(bottom, 'floor-b1')]).toEqual([[], []]);
    expect(kitOn(bottom, 'floor-b2').slice(1)).toEqual(Array(2).fill('assault-rifle fabricant'));
    expect(bottom.named('Nick')).toMatchObject({
      weapon: 'assault-rifle',
      gear: ['light-armor'],
      vitality: 4,
      profile: { prowess: 4, intuition: 3, logic: 2 },
    });
  });

  it('[D-PRIME-2] the stairs reach any floor, for a whole Move begun in the stairwell', () => {
    const table = below('b2');
    expect(floorAt(table.board, table.models[table.team[0]].at).id).toBe('floor-b2');
    expect(table.whyNot(deed('stairs:floor-g'))).toBe('It takes a whole Move, from the stairwell');
  });

  it('[D-PRIME-2] the fallen do not block the stairs', () => {
    const table = below('b1');
    table.put(table.named('Gunman 1').id, { at: stairs(table, 'g'), condition: 'dead' }).settle();
    expect(isInside(room(table, 'stairwell-g'), table.named('Gunman 1').at)).toBe(false);
  });

  it.each([
    ['Door guard', 0],
    ['Gunman 1', 1],
  ])('[D-PRIME-2] the outside guards alone are never bombs: %s', (name, blasts) => {
    const table = atTheDoor().order(deed('pick-lock'), { task: 4 });
    const target = table.named(name).id;
    table.put(target, {
      at: inFrontOf({ ...table.named('Door guard') }, 0),
      condition: 'standing',
      vitality: 0,
    });
    table.put(table.team[0], { at: inFrontOf(table.models[target], 2) }).turnOf();
    table.order({ type: 'strike', target }, { attack: 6, bomb: 6 });
    expect(table.models[target].condition).toBe('dead');
    expect(table.events('table-roll').filter(({ text }) => text.includes('is a bomb'))).toHaveLength(blasts);
  });

  it('[D-PRIME-2] a Fleeing suspect gets away by the stairs and the desert’s edge; if it is Nick, the raid fails', () => {
    const table = below('b2');
    const nick = table.named('Nick').id;
    table.put(nick, { subroutine: 'fleeing' });
    for (const _ of range(1, 9)) if (outcome(table) === 'playing') table.nextRound({ run: 6 });
    expect([table.models[nick].condition, outcome(table)]).toEqual(['escaped', 'lost']);
  });
});

describe('the end', () => {
  it('[D-PRIME-2] arresting Nick wins at once', () => {
    const [table, target] = uponNick();
    expect(outcome(table.order({ type: 'grapple', target }, { attack: 6 }))).toBe('won');
  });

  it('[D-PRIME-2] after killing him the rest fight on, and every officer has to leave', () => {
    const [table, target] = uponNick();
    const outside = () => deedsFor(table.board, table.models[table.team[1]]).map(({ id }) => id);
    expect(outside()).not.toContain('leave');
    table.order({ type: 'strike', target }, { attack: 6 }).nextRound({ table: 6 });
    expect(['Gunman 1', 'Bodyguard 1'].map((name) => table.named(name).subroutine)).toEqual([
      'hostile',
      'hostile',
    ]);
    const { x, y } = room(table, 'floor-g');
    const results = table.team.map((id) => {
      table.put(id, { at: { x: x + CM, y: y + 2 * CM }, condition: 'standing' }).turnOf(id);
      return outcome(table.order(deed('leave')));
    });
    expect(results).toEqual(['playing', 'won']);
  });
});

describe('secrets', () => {
  it('[D-PRIME-2] players learn nothing of the posts below, nor of the wave until it lands', () => {
    const [one, other] = [
      { garrison: 11, wave: 1, 'wave-edge': 1 },
      { garrison: 777, wave: 6, 'wave-edge': 3 },
    ].map((faces) => {
      const table = atTheDoor({ faces }).order(deed('force-door'));
      for (const _ of range(2, 6)) table.nextRound();
      return table;
    });
    expect(unmetGarrison(one.board)).not.toEqual(unmetGarrison(other.board));
    expect(one.seen()).toEqual(other.seen());
    expect(JSON.stringify(one.seen())).not.toMatch(/Rifleman|Bodyguard|Gunman/);
    expect(missionOf(other.board).secrets(other.view('ref').board)).toContainEqual({
      label: 'Next wave',
      value: '8, from the west',
    });
    expect(one.nextRound().seen()).not.toEqual(other.nextRound().seen());
  });
});
