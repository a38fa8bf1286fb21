import { landingDifficulty } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, CYBER_LEGS, freePlay, lethal, npc, scene, TORSO } from './scene.ts';

const inside = (hazard, ann) => scene({ ann: agent(ann) }, { a: { hazard } });

describe('hazards', () => {
  it('[S-ACT-13] trip a hidden alarm on entry, which alerts the enemy', () => {
    const table = scene(
      { ann: agent(), thug: npc({ zone: 'e', unaware: true }) },
      { b: { hazard: 'alarm', hazardHidden: true } },
    );
    expect(table.view('ann').world.zones.b.hazard).toBeNull();
    expect(table.play({ type: 'move', zone: 'c' }).figures.thug.unaware).toBe(false);
    expect(table.told('ann')).toContain('sets off an alarm');
  });

  it.each([
    ['small-flames', [], 1],
    ['blaze', ['d4:3'], 3],
    ['inferno', ['d6:5'], 5],
  ])('[S-ACT-13] [S-ACT-14] %s burns a rolled location each round', (hazard, damage, strokes) => {
    expect(inside(hazard).endTurn({ location: TORSO, damage }).figures.ann.wounds).toEqual({
      torso: lethal(strokes),
    });
  });

  it('[S-ACT-14] EX-59 gives fire 1 AP more each round, up to 5', () => {
    const table = inside('inferno', {
      cyber: { torso: 'life-like' },
      worn: ['ballistic-vest'],
      specialties: { tough: 1 },
    });
    const strokes = [1, 2, 3, 4, 5, 6, 7].map(() => {
      table.edit('ann', { wounds: {} }).endTurn({ location: TORSO, damage: 5 });
      return table.figures.ann.wounds.torso?.lethal ?? 0;
    });
    expect(strokes).toEqual([0, 1, 2, 3, 4, 5, 5]);
    expect(table.told().match(/AP \d/g).slice(-2)).toEqual(['AP 5', 'AP 5']);
  });

  it.each([
    ['EX-45', 'gas', 'Toxic gas', [4, 5, 6], [4, 5, 5]],
    ['EX-46', 'airless', 'No air', [2, 3, 4], [2, 3, 3]],
  ])(
    '[S-ACT-15] %s %s gets harder each round, and hurts the head past Armor',
    (_, hazard, label, needs, faces) => {
      const table = inside(hazard, { worn: ['combat-helmet'], skills: { resilient: 1 } });
      for (const face of faces) table.endTurn({ choke: [face, 'd4:1'] });
      expect([table.difficulties(label), table.figures.ann.wounds]).toEqual([needs, { head: lethal(1) }]);
    },
  );

  it('[S-ACT-15] start counting again for someone who leaves', () => {
    const table = inside('gas')
      .endTurn({ choke: 5 })
      .play({ type: 'move', zone: 'b' })
      .play({ type: 'move', zone: 'a' });
    expect(table.endTurn({ choke: 5 }).difficulties('Toxic gas')).toEqual([4, 4]);
  });

  it('[S-ACT-15] spare a gas mask from gas, but not from lack of air', () => {
    expect(inside('gas', { gear: ['gas-mask'] }).endTurn().rolls).toEqual([]);
    expect(
      inside('airless', { gear: ['gas-mask'] })
        .endTurn({ choke: 2 })
        .difficulties('No air'),
    ).toEqual([2]);
  });

  it('leave the turn open when the GM cancels their question', () => {
    const table = inside('gas', { whispers: 1 }).endTurn({ choke: 2 });
    table.gm({ type: 'cancel', ticket: table.prompt.ticket });
    expect([table.world.round, table.world.turns.ann.main]).toEqual([2, true]);
  });
});

describe('a fall', () => {
  const fallen = (zones, script, ann) =>
    freePlay({ ann: agent(ann) }).gm({ type: 'fall', figure: 'ann', zones }, script).figures.ann.wounds;
  const legs = (left, right) => ({ 'left-leg': lethal(left), 'right-leg': lethal(right) });

  it.each([
    [1, { land: 3 }, legs(1, 1)],
    [2, { land: 5, damage: ['d4:2', 'd4:3'] }, legs(2, 3)],
    [3, { damage: ['d6:1', 'd6:2', 'd6:3'] }, { ...legs(1, 2), torso: lethal(3) }],
    [4, { damage: ['d8:1', 'd8:2', 'd8:3'] }, { ...legs(1, 2), torso: lethal(3) }],
  ])('[S-ACT-16] EX-47 of %i zones ignores worn Armor', (zones, script, wounds) => {
    expect(fallen(zones, script, { worn: ['smart-weave'] })).toEqual(wounds);
  });

  it('[S-ACT-16] is avoided by a good landing, and softened by cybernetic Armor', () => {
    expect(fallen(1, { land: 4 })).toEqual({});
    expect(fallen(2, { land: 2, damage: [2, 3] }, { cyber: CYBER_LEGS })).toEqual(legs(1, 2));
  });

  it('[S-ACT-16] EX-47 may be landed from 2 zones, 4 on cyber-legs and 8 in a full body', () => {
    const needs = (cyber) =>
      [1, 2, 3, 4, 5, 8, 9].map((zones) => landingDifficulty(agent({ cyber }), zones) ?? null);
    expect(needs({})).toEqual([4, 6, null, null, null, null, null]);
    expect(needs(CYBER_LEGS)).toEqual([4, 6, 8, 10, null, null, null]);
    expect(needs({ torso: 'armored' })).toEqual([4, 6, 8, 10, 12, 18, null]);
  });

  it('[S-ACT-16] follows a jump from a ledge', () => {
    const table = scene({ ann: agent() }).gm({
      type: 'set-link',
      a: 'a',
      b: 'e',
      name: 'Ledge',
      move: false,
      sight: true,
      sound: true,
      drop: 1,
    });
    expect(table.play({ type: 'move', zone: 'e' }, { land: 2 }).figures.ann).toMatchObject({
      zone: 'e',
      wounds: legs(1, 1),
    });
  });
});
