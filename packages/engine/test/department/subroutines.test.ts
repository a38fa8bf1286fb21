import { gapBetween } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import {
  block,
  cm,
  dumpster,
  gunman,
  hostile,
  officer,
  pool,
  runner,
  skirmish,
  suspect,
} from './skirmish.ts';

const unseen = { ann: officer({ hidden: true }), bo: officer({ at: cm(10), hidden: true }) };
const one = { ann: officer() };
const two = { bo: officer({ at: cm(10) }), ann: officer() };
const here = { at: cm(35) };
const crowdInReach = { crowds: [cm(42)] };
const miss = { attack: pool(3), 'defense:ann': pool(2) };
/** Spots the nearer officer and misses the further one. */
const looks = (dice = 3) => ({
  notice: [pool(dice, 1), pool(dice)],
  'stay-hidden:ann': pool(4),
  'stay-hidden:bo': pool(4),
});

const act = (team, sam, script, terrain = {}) => skirmish({ ...team, sam }, terrain).activate('sam', script);
const hiddenOfficers = ({ models }) => [models.ann.hidden, models.bo.hidden];
const attacks = (table) => table.events('roll').filter(({ purpose }) => purpose === 'attack');

describe('choosing a table', () => {
  const friend = (x, y = 30, changes = {}) => suspect({ at: cm(x, y), ...changes });
  it.each([
    ['equal numbers are not outnumbered', { ...two, tom: friend(30, 20) }, 'not-outnumbered'],
    ['a friend behind them is not counted', { ...two, tom: friend(50) }, 'outnumbered'],
    [
      'a friend who is down is not counted',
      { ...two, tom: friend(30, 20, { condition: 'dead' }) },
      'outnumbered',
    ],
    [
      'a hidden officer is not counted',
      { ...two, bo: officer({ at: cm(10), hidden: true }) },
      'not-outnumbered',
    ],
    [
      'EX-NPCTABLE-1 officers out of sight are not counted',
      {
        ...one,
        bo: officer({ at: cm(50) }),
        cy: officer({ at: cm(50, 35) }),
        di: officer({ at: cm(50, 40) }),
        tom: friend(30, 20),
      },
      'not-outnumbered',
    ],
  ])('[D-NPC-5] %s', (_, cast, situation) => {
    expect(act(cast, runner(here), { table: 1, run: pool(3) }).lastEvent('activation').situation).toBe(
      situation,
    );
  });

  it('[D-NPC-5] a suspect who is attacked turns Hostile, even on a miss', () => {
    const table = skirmish({ ...one, sam: suspect({ ...here, facing: 0 }) });
    table.play({ type: 'shoot', target: 'sam' }, { attack: pool(2), defense: pool(2) });
    expect(table.models.sam).toMatchObject({ subroutine: 'hostile', wanted: true, facing: 180 });
  });

  it('[D-NPC-5] a suspect attacks the closest visible officer', () => {
    const cast = { ...two, cy: officer({ at: cm(33, 25), hidden: true }), tom: friend(30, 10) };
    const table = act(cast, gunman({ at: cm(40) }), { table: 1, ...miss });
    expect(table.events('roll')[1].who.id).toBe('ann');
  });
});

describe('[D-NPC-6] Normal', () => {
  it.each([1, 2, 3])('all hidden, %i: scans for each officer in sight', (table) => {
    expect(hiddenOfficers(act(unseen, suspect(here), { table, ...looks() }))).toEqual([false, true]);
  });

  it.each([4, 5])('all hidden, %i: turns a random way', (table) => {
    expect(act(unseen, suspect(here), { table, direction: 46 }).models.sam).toMatchObject({
      ...here,
      facing: 45,
    });
  });

  it.each([
    [2, 1],
    [3, 2],
    [6, 3],
  ])('all hidden, 6: a D3 showing %i moves %i cm a random way', (wander, length) => {
    expect(act(unseen, suspect(here), { table: 6, wander, direction: 91 }).models.sam.at).toEqual(
      cm(35, 30 + length),
    );
  });

  it.each([1, 2])('not outnumbered, %i: looks for more at +1D', (table) => {
    const team = { ...unseen, cy: officer({ at: cm(20, 40) }) };
    expect(hiddenOfficers(act(team, suspect(here), { table, ...looks(4) }))).toEqual([false, true]);
  });

  it.each([
    ...[3, 4, 5].map((face) => ['not outnumbered', face, one]),
    ...[1, 2, 3].map((face) => ['outnumbered', face, two]),
  ])('%s, %i: slips into the nearest cover and hides', (_, table, team) => {
    const { sam } = act(
      team,
      suspect(here),
      { table },
      { ...crowdInReach, props: [dumpster(35, 10)] },
    ).models;
    expect(sam).toMatchObject({ at: cm(39), hidden: true, subroutine: 'normal' });
  });

  it('does not hide short of cover', () => {
    expect(act(one, suspect(here), { table: 3 }, { crowds: [cm(50)] }).models.sam).toMatchObject({
      at: cm(41),
      hidden: false,
    });
  });

  it.each([['not outnumbered', 6, one], ...[4, 5, 6].map((face) => ['outnumbered', face, two])])(
    '%s, %i: starts Fleeing and rolls again',
    (_, face, team) => {
      expect(act(team, suspect(here), { table: [face, 1], run: pool(3) }).models.sam).toMatchObject({
        subroutine: 'fleeing',
        at: cm(41),
      });
    },
  );

  it('in contact, 1: bolts, and a TN3 Grapple holds them', () => {
    const { sam } = act({ ann: officer({ skills: { grapple: 1 } }) }, suspect(), {
      table: 1,
      hold: pool(3, 3),
    }).models;
    expect(sam).toMatchObject({ at: cm(22), condition: 'standing', subroutine: 'normal' });
  });

  it('in contact, 1: bolts directly away if the Grapple fails', () => {
    const { sam } = act(one, suspect(), { table: 1, hold: pool(2, 2), run: pool(3, 2) }).models;
    expect(sam).toMatchObject({ at: cm(30), subroutine: 'fleeing' });
  });

  it.each([2, 3, 4, 5])('in contact, %i: submits, even when outnumbered', (table) => {
    expect(act(two, suspect(), { table }).models.sam).toMatchObject({
      at: cm(22),
      submits: true,
      subroutine: 'normal',
    });
  });

  it('[D-NPC-1] in contact, 6: EX-NPCSKILL-1 attacks with Melee Attack 1 and turns Hostile', () => {
    const { models } = act(one, suspect(), {
      table: 6,
      attack: pool(3, 1),
      defense: pool(2),
      resist: pool(5),
    });
    expect(models).toMatchObject({ ann: { vitality: 1 }, sam: { subroutine: 'hostile', hasAttacked: true } });
  });
});

describe('[D-NPC-7] Fleeing', () => {
  it.each([1, 2])('all hidden, %i: runs for the nearest edge', (table) => {
    expect(act(unseen, runner({ at: cm(35, 15) }), { table, run: pool(3, 2) }).models.sam.at).toEqual(
      cm(35, 7),
    );
  });

  it('escapes on reaching the edge', () => {
    expect(act(unseen, runner({ at: cm(35, 6) }), { table: 1, run: pool(3) }).models.sam.condition).toBe(
      'escaped',
    );
  });

  it.each([3, 4, 5])('all hidden, %i: looks for each officer in sight', (table) => {
    expect(hiddenOfficers(act(unseen, runner(here), { table, ...looks() }))).toEqual([false, true]);
  });

  it('all hidden, 6: goes back to Normal and rolls again', () => {
    expect(act(unseen, runner(here), { table: [6, 4], direction: 11 }).models.sam).toMatchObject({
      subroutine: 'normal',
      facing: 10,
    });
  });

  it.each([
    ...[1, 2, 3].map((face) => ['not outnumbered', face, one]),
    ...[1, 2, 3, 4].map((face) => ['outnumbered', face, two]),
  ])('%s, %i: runs directly away, past any cover', (_, table, team) => {
    const { sam } = act(team, runner(here), { table, run: pool(3, 3) }, { props: [dumpster(36, 35)] }).models;
    expect(sam).toMatchObject({ at: cm(44), hidden: false });
  });

  it('goes round a dumpster, but is caught in a dead end', () => {
    const endsAt = (terrain) => act(one, runner(here), { table: 1, run: pool(3, 6) }, terrain).models.sam.at;
    expect(endsAt({ props: [dumpster(39)] }).x).toBeGreaterThan(4100);
    const { x, y } = endsAt({ buildings: [block(34, 27, 8, 1), block(34, 32, 8, 1), block(41, 27, 1, 6)] });
    expect(x).toBeCloseTo(4000, -2);
    expect(Math.abs(y - 3000)).toBeLessThanOrEqual(100);
  });

  it.each([
    ['not outnumbered', 4, one],
    ['not outnumbered', 5, one],
    ['outnumbered', 5, two],
  ])('%s, %i: makes for cover and hides', (_, table, team) => {
    expect(act(team, runner(here), { table }, crowdInReach).models.sam).toMatchObject({
      at: cm(39),
      hidden: true,
    });
  });

  it('not outnumbered, 6: passing TN2 Resolve turns them Hostile, to roll again', () => {
    const table = act(one, runner({ at: cm(40), weapon: 'slug-pistol' }), {
      table: [6, 1],
      nerve: pool(4, 2),
      ...miss,
    });
    expect(table.models.sam).toMatchObject({ subroutine: 'hostile', hasAttacked: true });
  });

  it('not outnumbered, 6: failing sends them to hide', () => {
    const { sam } = act(one, runner(here), { table: 6, nerve: pool(4, 1) }, crowdInReach).models;
    expect(sam).toMatchObject({ subroutine: 'fleeing', hidden: true });
  });

  it('outnumbered, 6: surrenders', () => {
    expect(act(two, runner(here), { table: 6 }).models.sam.condition).toBe('surrendered');
  });
});

describe('[D-NPC-8] Hostile', () => {
  const hunter = gunman({ ...here, facing: 0, lastSawOfficerAt: cm(25) });
  const dumpsterInReach = { props: [dumpster(35, 34)] };
  const inCover = { props: [dumpster(33)] };
  const takesCover = [
    ...[2, 3, 4, 5].map((face) => ['not outnumbered', face, one, {}]),
    ...[1, 2, 3, 4].map((face) => ['outnumbered', face, two, {}]),
    ...[5, 6].map((face) => ['outnumbered and passing TN2 Resolve', face, two, { nerve: pool(4, 2) }]),
  ];

  it.each([1, 2])('all hidden, %i: faces the last sighting and looks for everyone', (face) => {
    const table = act(unseen, hunter, { table: face, ...looks() });
    expect(table.models.sam).toMatchObject({ ...here, facing: 180 });
    expect(hiddenOfficers(table)).toEqual([false, true]);
  });

  it.each([3, 4, 5])('all hidden, %i: moves on the last sighting and looks for the closest', (face) => {
    const table = act(unseen, hunter, { table: face, notice: pool(3, 1), 'stay-hidden:ann': pool(4) });
    expect(table.models.sam.at).toEqual(cm(29));
    expect(hiddenOfficers(table)).toEqual([false, true]);
  });

  it('all hidden, 6: goes back to Normal and rolls again', () => {
    expect(act(unseen, hunter, { table: [6, 4], direction: 11 }).models.sam).toMatchObject({
      subroutine: 'normal',
      facing: 10,
    });
  });

  it('not outnumbered, 1: leaves cover, advances and fires', () => {
    const table = act(one, gunman({ at: cm(40) }), { table: 1, ...miss }, { props: [dumpster(40, 33)] });
    expect(table.models.sam.at).toEqual(cm(34));
    expect(attacks(table)).toMatchObject([{ label: 'Slug pistol' }]);
  });

  it.each(takesCover)('%s, %i: moves into cover and fires', (_, face, team, nerve) => {
    const table = act(team, gunman({ at: cm(37) }), { table: face, ...nerve, ...miss }, dumpsterInReach);
    expect(attacks(table)).toHaveLength(1);
    expect(table.plan({ type: 'shoot', target: 'sam' }).check.against.parts).toContainEqual({
      label: 'Hard cover, dumpster',
      dice: 2,
    });
  });

  it.each(takesCover)('%s, %i: fires without moving from cover', (_, face, team, nerve) => {
    const table = act(team, gunman(here), { table: face, ...nerve, ...miss }, inCover);
    expect(attacks(table)).toHaveLength(1);
    expect(table.events('moved')).toEqual([]);
  });

  it.each([['not outnumbered', 1, one, {}], ...takesCover])(
    '%s, %i: charges at +2D if unarmed',
    (_, face, team, nerve) => {
      const table = act(team, hostile({ at: cm(30) }), {
        table: face,
        ...nerve,
        run: pool(3, 2),
        attack: pool(5),
        'defense:ann': pool(2),
      });
      expect(gapBetween(table.models.sam, table.models.ann)).toBeLessThan(5);
      expect(attacks(table)[0].parts).toContainEqual({ label: 'Charge', dice: 2 });
    },
  );

  it('not outnumbered, 6: fires twice without moving', () => {
    const table = act(one, gunman(here), { table: 6, attack: pool(6), defense: pool(4) }, dumpsterInReach);
    expect(attacks(table)).toHaveLength(2);
    expect(table.events('moved')).toEqual([]);
  });

  it('not outnumbered, 6: moves and then charges if unarmed', () => {
    const table = act(one, hostile(here), { table: 6, run: pool(3, 1), attack: pool(5), defense: pool(2) });
    expect(table.events('moved')).toHaveLength(2);
    expect(attacks(table)).toMatchObject([{ label: 'Fists' }]);
  });

  it.each([5, 6])('outnumbered, %i: failing TN2 Resolve starts them Fleeing, to roll again', (face) => {
    const { sam } = act(two, gunman(here), { table: [face, 1], nerve: pool(4, 1), run: pool(3) }).models;
    expect(sam).toMatchObject({ subroutine: 'fleeing', at: cm(41) });
  });

  it('a gunman in contact fights hand to hand', () => {
    expect(attacks(act(one, gunman(), { table: 6, ...miss }))).toMatchObject([{ label: 'Fists' }]);
  });
});
