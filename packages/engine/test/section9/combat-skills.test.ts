import { describe, expect, it } from 'vitest';
import { attackWith, CLOSE, deed, preview, refresh } from './arms.ts';
import { agent, dummy, HEAD, LEG, lethal, npc, scene, shoot, TORSO } from './scene.ts';

const skilled = (specialties, ann = {}, bob = {}, zones = {}) =>
  scene({ ann: agent({ specialties, ...ann }), bob: dummy(bob) }, zones);

describe('combat Specialty Skills', () => {
  it('[S-SKILL-5] Alert adds 2 to an attack on them only while they are unaware', () => {
    const needs = (bob) =>
      skilled({}, {}, { specialties: { alert: 1 }, ...bob })
        .play(shoot('bob'), { attack: 3 })
        .difficulties('Pistol');
    expect([needs({ unaware: true }), needs({})]).toEqual([[4], [4]]);
  });

  it.each([1, 2])('[S-SKILL-5] Nimble %i comes off a dodge after it is doubled', (nimble) => {
    const table = skilled({}, {}, { dodged: false, specialties: { nimble } });
    table.play(shoot('bob'), { attack: 4, dodge: 2, location: LEG, damage: 1 });
    expect(table.difficulties('Dodge')).toEqual([8 - nimble]);
  });

  it('[S-SKILL-6] Ambidextrous 1 keeps a dominant hand when that arm is Injured', () => {
    const shot = (specialties) =>
      preview(skilled(specialties, { wounds: { 'right-arm': lethal(4) } }), shoot('bob')).dice;
    expect([shot({}), shot({ ambidextrous: 1 })]).toEqual(['D4-1', 'D4']);
  });

  it('[S-SKILL-6] Ambidextrous 2 Downgrades each of two weapons only once', () => {
    const pair = shoot('bob', { offHand: 'pistol', targets: ['bob', 'bob'] });
    const shots = (ambidextrous) =>
      [0, 1].map(
        (hand) => preview(skilled({ ambidextrous }, { weapons: ['pistol', 'pistol'] }), pair, hand).dice,
      );
    expect([shots(1), shots(2)]).toEqual([
      ['D4', 'D4-1'],
      ['D4', 'D4'],
    ]);
  });

  it.each([
    [0, 'pistol', 'The Pistol makes at most 1 attack'],
    [1, 'pistol', 'Revolver'],
    [1, 'hand-cannon', 'The Hand Cannon makes at most 1 attack'],
    [2, 'hand-cannon', 'Magnum Revolver'],
  ])('[S-SKILL-6] Revolver Specialist %i fires a %s twice, or not', (rank, weapon, expected) => {
    const plan = skilled({ 'revolver-specialist': rank }, { weapons: [weapon] }).plan(
      shoot('bob', { weapon, targets: ['bob', 'bob'] }),
    );
    expect(plan.reason ?? plan.shots[1].weapon.name).toBe(expected);
  });

  it.each([
    [1, 4],
    [2, 8],
  ])('[S-SKILL-7] Assassin %i takes down the unaware with no roll, past worn armor', (assassin, strokes) => {
    const table = skilled(
      { assassin },
      { ...CLOSE, weapons: ['combat-knife'] },
      { ...CLOSE, unaware: true, worn: ['ballistic-vest'] },
    );
    table.play(attackWith('combat-knife', 'bob', { called: 'torso' }), { damage: 'd6:1' });
    expect(table.figures.bob.wounds.torso).toEqual(lethal(strokes));
  });

  it('[S-COM-11] O5 lets anyone do so', () => {
    const table = skilled({}, CLOSE, { ...CLOSE, unaware: true });
    expect(table.plan(shoot('bob')).shots[0].helpless).toBe(false);
    const { house } = table.world;
    table.rig({
      world: { ...table.world, house: { ...house, options: { ...house.options, unawareAreHelpless: true } } },
    });
    expect(table.plan(shoot('bob')).shots[0].helpless).toBe(true);
  });

  const grappled = () =>
    skilled({ 'martial-artist': 2 }, CLOSE, CLOSE).play(attackWith('unarmed', 'bob'), {
      attack: 4,
      parry: 2,
    });

  it('[S-SKILL-7] Martial Artist 2 may disarm instead of harming', () => {
    const table = grappled().answer('pistol').endTurn();
    expect([table.figures.bob.wounds, table.whyNot(shoot('ann'))]).toEqual([{}, 'bob has no Pistol to use']);
    expect(table.play(deed('pick-up:0')).figures.bob.weapons).toEqual(['pistol']);
    expect(grappled().answer('harm', { location: HEAD, damage: 'd4:2' }).figures.bob.wounds.head).toEqual(
      lethal(2),
    );
  });

  it('[S-SKILL-7] Martial Artist 2 may knock down, which stops a dodge until they get up', () => {
    const table = refresh(grappled().answer('floor').edit('bob', { dodged: false }));
    table.play(shoot('bob'), { attack: 4, location: TORSO, damage: 1 }).endTurn().play(deed('get-up'));
    expect([table.figures.bob.arms.prone, table.world.turns.bob.move, table.world.turns.bob.main]).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('[S-SKILL-11] Light-Footed crosses difficult terrain in one move', () => {
    const cost = (specialties) =>
      skilled(specialties, {}, {}, { a: { difficult: true } }).plan({ type: 'move', zone: 'b' }).cost;
    expect([cost({}), cost({ 'light-footed': 1 })]).toEqual(['turn', 'move']);
  });

  it('[S-SKILL-11] Pitcher throws grenades 2 zones, and Upgrades throws and a thrown weapon’s damage', () => {
    const weapons = ['frag-grenade', 'throwing-knives'];
    const table = skilled({ pitcher: 1 }, { weapons }, { zone: 'c' });
    expect(preview(table, attackWith('frag-grenade', 'bob'))).toMatchObject({
      dice: 'D8',
      difficulty: 4,
      damage: 'D10',
    });
    expect(preview(skilled({ pitcher: 1 }, { weapons }), attackWith('throwing-knives', 'bob')).damage).toBe(
      'D6',
    );
  });

  it('[S-SKILL-12] Tough 3 turns the first failed Bleeding Test into a success', () => {
    const table = skilled({ tough: 3 }, { wounds: { 'left-arm': lethal(6) } }).endTurn({ bleed: 2 });
    expect(table.figures.ann.fate).toBe('up');
    expect(table.endTurn().endTurn({ bleed: 2 }).figures.ann.fate).toBe('unconscious');
  });

  describe('Squad Leader', () => {
    const order = deed('squad-leader', { ally: 'cal' });
    const squad = (rank, cal = {}) =>
      scene({
        ann: agent({ specialties: { 'squad-leader': rank } }),
        cal: agent(cal),
        bob: npc({ dodged: true }),
      });

    it.each([
      [1, 'd6:2'],
      [2, 'd8:2'],
    ])('[S-SKILL-13] %i has an ally attack at once, without using their turn', (rank, attack) => {
      const table = squad(rank).play(order);
      expect(table.whyNot({ type: 'set-mode', closed: true, figure: 'cal' })).toBe(
        'The order was to move or attack',
      );
      table.play(shoot('bob', { figure: 'cal' }), { attack });
      expect(Object.keys(table.world.turns)).toEqual(['ann']);
      table.endTurn().play(shoot('bob'), { attack: 'd6:2' });
    });

    it('[S-SKILL-13] may have them move, unless they are about to lose a turn', () => {
      expect(squad(1).play(order).play({ type: 'move', zone: 'b', figure: 'cal' }).figures.cal.zone).toBe(
        'b',
      );
      expect(squad(1, { losesTurn: 'dive' }).whyNot(order)).toBe('They are about to lose a turn');
    });
  });
});
