import { describe, expect, it } from 'vitest';
import { block, cm, farPartner, hostile, officer, pool, runner, skirmish, suspect } from './skirmish.ts';

const move = (x, y = 30) => ({ type: 'move', to: cm(x, y) });
const charge = { type: 'charge', target: 'sam', attack: 'blow' };

describe('moving', () => {
  it('[D-MOVE-1] covers 6 cm a turn', () => {
    const table = skirmish({ ann: officer() }).play(move(40));
    expect(table.models.ann.at).toEqual(cm(26));
    expect(table.whyNot(move(27))).toBe('No movement left');
  });

  it('[D-MOVE-1] EX-MOVE-1 can be split around an action', () => {
    const table = skirmish({ ann: officer(), sam: hostile({ at: cm(25) }) });
    table.play({ type: 'grapple', target: 'sam', from: cm(23) }, { attack: pool(2, 1), defense: pool(2) });
    expect(table.board.turn.moveLeft).toBe(300);
    expect(table.play(move(23, 10)).models.ann).toMatchObject({ at: cm(23, 27), facing: 270 });
  });

  it('[D-MOVE-2] base contact is edge to edge', () => {
    const table = skirmish({ ann: officer(), sam: suspect({ at: cm(22.1) }) });
    expect(table.whyNot({ type: 'grapple', target: 'sam' })).toBe('No base contact');
    expect(table.play(move(20.1)).plan({ type: 'grapple', target: 'sam' }).ok).toBe(true);
  });

  it('goes round a wall, and cannot end in one or on a base', () => {
    const table = skirmish(
      { ann: officer(), sam: suspect({ at: cm(10) }) },
      { buildings: [block(22, 28, 1, 4)] },
    );
    expect(table.whyNot(move(22.5))).toMatch(/no way to stand/);
    expect(table.whyNot(move(11))).toMatch(/no way to stand/);
    const { at } = table.play(move(25)).models.ann;
    expect(Math.abs(at.y - 3000)).toBeGreaterThan(200);
  });

  it.each([
    ['[D-MOVE-5] [D-CROWD-1] a crowd costs 2 cm for each 1 cm', [], 23],
    ['[D-CHAR-21] Born on the Streets crosses a crowd at full speed', ['born-on-the-streets'], 26],
  ])('%s', (_, traits, x) => {
    // Boxed in, so that there is no cheaper way round.
    const buildings = [block(10, 28, 30, 1), block(10, 31, 30, 1)];
    const table = skirmish({ ann: officer({ traits }) }, { crowds: [cm(23)], buildings });
    expect(table.play(move(28)).models.ann.at).toEqual(cm(x));
  });
});

describe('running and charging', () => {
  it('[D-MOVE-4] each goal on Prowess + Running adds 1 cm, and the turn is spent', () => {
    const table = skirmish({ ann: officer({ skills: { running: 1 } }), bo: farPartner() });
    table.play({ type: 'run', to: cm(45) }, { run: [6, 4, 1] });
    expect(table.models.ann.at).toEqual(cm(29));
    expect(table.board.turn.officer).toBe('bo');
  });

  it('[D-MOVE-4] needs the whole turn', () => {
    expect(
      skirmish({ ann: officer() })
        .play(move(21))
        .whyNot({ type: 'run', to: cm(40) }),
    ).toBe('Needs the whole turn');
  });

  it('[D-MOVE-4] EX-CHARGE-1 loses whatever movement is left after contact', () => {
    const table = skirmish({ ann: officer({ prowess: 3 }), sam: hostile({ at: cm(29), vitality: 1 }) });
    table.play(charge, {
      run: pool(3, 5),
      attack: pool(5, 1),
      defense: pool(2),
      resist: pool(5),
      knockout: pool(4),
    });
    expect(table.models.sam.condition).toBe('dead');
    expect(table.whyNot(move(20))).toBe('No movement left');
  });

  it('[D-MOVE-4] a charge that falls short makes no attack', () => {
    const table = skirmish({ ann: officer(), sam: hostile({ at: cm(30) }) }).play(charge, {
      run: pool(2, 1),
    });
    expect(table.models.ann.at).toEqual(cm(27));
    expect(table.whyNot({ type: 'shoot', target: 'sam' })).toBe('Ran this turn');
  });

  it.each([
    ['[D-MOVE-4] [D-COMBAT-1] 2 cm in a straight line earn +2D', 24.1, [], 4],
    ['[D-MOVE-4] less than 2 cm earns nothing', 23.5, [], 2],
    ['[D-MOVE-5] a crowd in the last 3 cm earns nothing', 26, [cm(20.5)], 2],
  ])('%s', (_, x, crowds, dice) => {
    const table = skirmish({ ann: officer(), sam: hostile({ at: cm(x) }) }, { crowds });
    table.play(charge, {
      run: pool(2, 4),
      attack: pool(dice),
      defense: pool(2),
      disperse: crowds.map(() => 1),
    });
    expect(table.events('roll')[1].faces).toHaveLength(dice);
  });
});

describe('breaking away', () => {
  it('[D-COMBAT-3] each foe gets a free attack, and a wounded officer still gets away', () => {
    const table = skirmish({ ann: officer(), sam: hostile(), tom: hostile({ at: cm(20, 32) }) });
    table.play(move(15), {
      'attack:sam': pool(4, 1),
      'attack:tom': pool(4),
      defense: pool(4),
      resist: pool(5, 1),
    });
    expect(table.models.ann).toMatchObject({ at: cm(15), vitality: 2 });
  });

  it('[D-COMBAT-3] an officer who is knocked out stays where they were', () => {
    const table = skirmish({ ann: officer({ vitality: 1 }), bo: farPartner(), sam: hostile() });
    table.play(move(15), { attack: pool(3, 1), defense: pool(2), resist: pool(5), knockout: pool(4) });
    expect(table.models.ann).toMatchObject({ at: cm(20), condition: 'knocked-out' });
    expect(table.board.turn.officer).toBe('bo');
  });

  it('[D-COMBAT-3] a foe damaged this turn gets no free attack', () => {
    const table = skirmish({ ann: officer(), sam: hostile() });
    table.play(
      { type: 'strike', target: 'sam' },
      { attack: pool(2, 1), defense: pool(2), resist: pool(5, 1) },
    );
    expect(table.play(move(15)).models.ann.at).toEqual(cm(15));
  });

  it('[D-COMBAT-4] the side with the numbers walks away freely', () => {
    const table = skirmish({ ann: officer(), bo: officer({ at: cm(24) }), sam: hostile() });
    expect(table.play(move(15)).models.ann.at).toEqual(cm(15));
  });

  it('[D-COMBAT-3] an officer may grapple a suspect who runs', () => {
    const table = skirmish({ ann: officer(), sam: runner() }).activate('sam', { table: 1, run: pool(3) });
    table.answer('grapple', { attack: pool(2, 1), defense: pool(2) });
    expect(table.models.sam).toMatchObject({ at: cm(22), condition: 'restrained' });
  });

  it('[D-COMBAT-3] an officer may let a suspect go', () => {
    const table = skirmish({ ann: officer(), sam: runner() }).activate('sam', { table: 1, run: pool(3) });
    expect(table.answer('let-go').models.sam.at).toEqual(cm(28));
  });

  it('[D-COMBAT-3] stepping straight off the board draws the free attack too', () => {
    const table = skirmish({ ann: officer({ at: cm(57) }), sam: runner({ at: cm(59) }) });
    table.activate('sam', { table: 1, run: pool(3) });
    expect(table.models.sam.condition).toBe('standing');
    expect(table.answer('grapple', { attack: pool(2, 1), defense: pool(2) }).models.sam.condition).toBe(
      'restrained',
    );
  });
});
