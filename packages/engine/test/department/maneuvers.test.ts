import { gapBetween } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import {
  cm,
  deed,
  END_TURN,
  farPartner,
  gunman,
  hostile,
  lowBuilding,
  officer,
  pool,
  skirmish,
  suspect,
} from './skirmish.ts';

const on = (type, more = {}) => ({ type, target: 'sam', ...more });
const move = (x, y = 30) => ({ type: 'move', to: cm(x, y) });

describe('maneuvers', () => {
  const aimed = on('shoot', { maneuver: 'aimed-shot' });
  const range = () => skirmish({ ann: officer(), sam: gunman({ at: cm(40) }) });

  it('[D-MAN-1] an Aimed Shot is +1D, and allows 2 cm in the whole turn', () => {
    const table = range()
      .play(move(21))
      .play(aimed, { attack: pool(3), defense: pool(2) });
    expect(table.board.turn.moveLeft).toBe(100);
    expect(range().play(move(22.1)).whyNot(aimed)).toMatch(/only 2 cm/);
  });

  it('[D-MAN-2] a Disarm hits, wins on Prowess, and drops the weapon 1 cm away without damage', () => {
    const table = skirmish({ ann: officer(), sam: gunman() });
    table.play(on('disarm'), {
      attack: pool(2, 1),
      defense: pool(2),
      'disarm:ann': pool(2, 1),
      'disarm:sam': pool(2),
      direction: 91,
    });
    expect(table.models.sam).toMatchObject({ weapon: 'fists', vitality: 2 });
    expect(table.board.sites).toMatchObject([{ weapon: 'slug-pistol', at: cm(22, 32) }]);
  });

  it('[D-MAN-2] a tie on Prowess keeps the weapon, and fists cannot be taken', () => {
    const table = skirmish({ ann: officer(), sam: gunman() });
    table.play(on('disarm'), { attack: pool(2, 1), defense: pool(2), disarm: [pool(2, 1), pool(2, 1)] });
    expect(table.models.sam.weapon).toBe('slug-pistol');
    expect(skirmish({ ann: officer(), sam: hostile() }).whyNot(on('disarm'))).toMatch(/unarmed/);
  });

  it('[D-MAN-3] a Trip knocks down without damage or IAP', () => {
    const { models } = skirmish({ ann: officer(), sam: hostile() }).play(on('trip'), {
      attack: pool(2, 1),
      defense: pool(2),
    });
    expect([models.sam.prone, models.sam.vitality, models.ann.iap]).toEqual([true, 2, 0]);
  });

  it.each([
    [2, {}, false],
    [1, { resist: pool(5, 2) }, true],
  ])('[D-MAN-3] [D-HAZ-3] tripped at a drop, %i goals of Prowess decide the fall', (goals, more, falls) => {
    const table = skirmish(
      { ann: officer(), sam: hostile() },
      { buildings: [lowBuilding(14, 25, 10, 10, { heightCm: 3 })] },
    );
    table.play(on('trip'), { attack: pool(2, 1), defense: pool(2), footing: pool(2, goals), ...more });
    expect(table.models.sam.at.x > 2400).toBe(falls);
  });

  it.each([
    [4, 'restrained'],
    [5, 'standing'],
  ])('[D-MAN-4] a pinned officer with %i goals of Prowess is %s', (goals, condition) => {
    const table = skirmish({
      bo: farPartner(),
      ann: officer({ prowess: 3, condition: 'restrained' }),
      cy: farPartner({ at: cm(6, 2) }),
    });
    expect(table.play(END_TURN, { escape: pool(3, goals) }).models.ann.condition).toBe(condition);
  });
});

describe('joining and leaving a fight', () => {
  it.each([false, true])(
    '[D-COMBAT-4] EX-AID-1 a helper takes one of two foes 1 cm aside (hidden: %s)',
    (hidden) => {
      const table = skirmish({
        bo: officer({ at: cm(28), hidden }),
        ann: officer(),
        sam: hostile(),
        tom: hostile({ at: cm(18) }),
      });
      table.play(on('charge', { attack: 'blow' }), { run: pool(2), attack: pool(4), defense: pool(2) });
      const { ann, bo, sam, tom } = table.models;
      expect(
        [gapBetween(ann, tom), gapBetween(bo, sam), gapBetween(ann, sam)].map((gap) => Math.round(gap / 10)),
      ).toEqual([0, 0, 10]);
    },
  );

  it('[D-COMBAT-3] a fight that was left cannot be rejoined in the same turn', () => {
    const table = skirmish({ ann: officer(), sam: hostile() }).play(move(18), {
      attack: pool(3),
      defense: pool(2),
    });
    expect(table.whyNot(move(20))).toMatch(/cannot rejoin/);
  });
});

describe('the Coup de Grace', () => {
  const down = (x, cast = {}) =>
    skirmish({ ann: officer(), sam: gunman({ at: cm(x), condition: 'knocked-out' }), ...cast });

  it('[D-COMBAT-10] needs no roll in contact, but not with another foe there', () => {
    expect(down(22).play(on('coup-de-grace')).models.sam.condition).toBe('dead');
    expect(down(22, { tom: hostile({ at: cm(18) }) }).whyNot(on('coup-de-grace'))).toMatch(/in contact/);
    expect(skirmish({ ann: officer(), sam: gunman() }).whyNot(on('coup-de-grace'))).toMatch(
      /not knocked out/,
    );
  });

  it.each([
    [2, 'knocked-out'],
    [3, 'dead'],
  ])('[D-COMBAT-10] at range, %i goals leave them %s', (goals, condition) => {
    expect(down(30).play(on('coup-de-grace'), { attack: pool(2, goals) }).models.sam.condition).toBe(
      condition,
    );
  });
});

describe('dispersing a crowd', () => {
  const crowd = (x, cast) => skirmish(cast, { crowds: [cm(x)] });
  const disperse = deed('disperse:crowd-1');

  it.each([
    [2, {}, 1],
    [3, { 'disperse:crowd-1': 3 }, 1],
    [3, { 'disperse:crowd-1': 4 }, 0],
  ])('[D-CROWD-2] %i goals of Negotiate and %j leave %i', (goals, more, left) => {
    expect(
      crowd(28, { ann: officer() }).play(disperse, { 'disperse:ann': pool(2, goals), ...more }).board.crowds,
    ).toHaveLength(left);
  });

  it('[D-CROWD-2] the order carries 6 cm', () => {
    expect(crowd(30.1, { ann: officer() }).whyNot(disperse)).toMatch(/needs 6 cm/);
  });

  it('[D-CROWD-2] a brawl in it can scatter it, and whoever fails TN3 Prowess is trampled at DN4', () => {
    const table = crowd(21, { ann: officer(), sam: hostile() });
    table.play(on('strike'), {
      attack: pool(2),
      defense: pool(4),
      disperse: 4,
      'footing:ann': pool(2, 2),
      'footing:sam': pool(2, 3),
      resist: pool(5, 3),
    });
    expect(table.events('damage')).toMatchObject([{ who: { id: 'ann' }, damageNumber: 4 }]);
  });

  it('[D-CROWD-2] a Grapple does not stir it', () => {
    expect(
      crowd(21, { ann: officer(), sam: hostile() })
        .play(on('grapple'), { attack: pool(2, 1), defense: pool(4) })
        .events('table-roll'),
    ).toEqual([]);
  });

  it.each([
    [45, { disperse: 4 }, 0],
    [45.1, {}, 1],
  ])('[D-CROWD-2] a KO within 4 cm stirs it (crowd at %f)', (x, more, left) => {
    const table = crowd(x, { ann: officer(), sam: gunman({ at: cm(37), vitality: 0 }) });
    table.play(on('shoot'), { attack: pool(2, 1), defense: pool(2), resist: pool(5), ...more });
    expect(table.board.crowds).toHaveLength(left);
  });

  it.each([
    ['sub-machine-gun', { defense: pool(3), disperse: 4 }, 0],
    ['shotgun', { defense: pool(2) }, 1],
  ])('[D-CROWD-2] a radius attack within 6 cm stirs it from DN5 (%s)', (weapon, more, left) => {
    expect(
      crowd(46, { ann: officer({ weapon }), sam: gunman({ at: cm(37) }) }).play(on('shoot'), {
        attack: pool(2),
        ...more,
      }).board.crowds,
    ).toHaveLength(left);
  });

  it('tramples a hidden suspect who keeps their feet without a word to the players', () => {
    const table = crowd(28, { ann: officer(), sam: suspect({ at: cm(28), hidden: true }) });
    table.play(disperse, { 'disperse:ann': pool(2, 3), 'disperse:crowd-1': 6, footing: pool(2, 3) });
    expect(JSON.stringify(table.lines.filter(({ stream }) => stream === 'everyone'))).not.toContain('"sam');
  });
});
