import {
  armamentLines,
  armorAt,
  ATTACHMENTS,
  attachmentsFor,
  D8,
  edgesOf,
  finalDice,
  fitProblem,
  nameOf,
  PLAIN_HOUSE,
  poolFor,
  statLine,
  weaponIds,
  weaponOf,
  WEAPONS,
  WORN,
} from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { attackWith, CLOSE, deed, fitted, preview, refresh } from './arms.ts';
import { agent, burst, dummy, fence, HEAD, LEG, lethal, npc, scene, shoot, stun, TORSO } from './scene.ts';

const duel = (ann, bob = {}, zones = {}) => scene({ ann: agent(ann), bob: dummy(bob) }, zones);
const brawl = (ann, bob = {}) => duel({ ...CLOSE, ...ann }, { ...CLOSE, ...bob });
const dice = (table, trait, options = {}) =>
  finalDice(poolFor(table.world, table.figures.ann, trait, [], [], options))
    .map(nameOf)
    .join(' ');

describe('the armory', () => {
  it.each([
    ['breaching-hammer', 'Close combat · D6', 2, true],
    ['combat-knife', 'Close combat · D4', 1, false],
    ['knuckle-dusters', 'Close combat', 1, false],
    ['stun-baton', 'Close combat · D6', 2, false],
    ['sword', 'Close combat · D6', 2, false],
    ['throwing-knives', 'Range 0 · D4', 1, false],
    ['anti-materiel-rifle', 'Range 6 · D10 · AP 2', 9, true],
    ['anti-tank-rifle', 'Range 6 · D12 · AP 4', 11, true],
    ['assault-rifle', 'Range 3 · D8 · ROF 2', 6, false],
    ['auto-turret', 'Range 1 · D6 · ROF 3', 5, true],
    ['hand-cannon', 'Range 2 · D8', 3, false],
    ['heavy-machine-gun', 'Range 5 · D10 · ROF 3 · AP 2', 10, true],
    ['light-machine-gun', 'Range 3 · D8 · ROF 4', 8, true],
    ['mini-gun', 'Range 4 · D8 · ROF 6', 13, true],
    ['pistol', 'Range 1 · D6', 2, false],
    ['rifle', 'Range 4 · D8', 2, false],
    ['rotary-cannon', 'Range 6 · D12 · ROF 4 · AP 3', 13, true],
    ['shotgun', 'Range 0 · D10', 5, false],
    ['stun-gun', 'Range 0 · D4', 2, false],
    ['submachine-gun', 'Range 2 · D6 · ROF 3', 5, false],
    ['grenade-launcher', 'Range 3 · D10 · AP 1', 6, true],
    ['missile-launcher', 'Range 10 · D20+1 · AP 8', 12, true],
    ['missile', '', 3, false],
    ['remote-charge', 'D20 · AP 4', 2, false],
    ['rocket-propelled-grenade', 'Range 4 · D20 · AP 4', 7, true],
    ['rocket', '', 2, false],
    ['trip-mine', 'D12 · AP 2', 2, false],
  ])('[S-GEAR-4] [S-GEAR-5] lists %s as the book does', (id, stats, cost, bulky) => {
    expect([statLine(WEAPONS[id]), WEAPONS[id].cost, WEAPONS[id].bulky ?? false]).toEqual([
      stats,
      cost,
      bulky,
    ]);
  });

  it('[S-GEAR-5] fights with a table’s own weapon and armor, under its own names and prices', () => {
    const house = {
      ...PLAIN_HOUSE,
      names: { pistol: 'Seburo' },
      costs: { pistol: 3 },
      weapons: { 'house-rail': { ...WEAPONS.rifle, name: 'Railgun', damage: D8, ap: 1 } },
      armor: { 'house-plate': { ...WORN['ballistic-vest'], armor: { torso: 3 } } },
    };
    const table = duel({ weapons: ['house-rail'] }, { worn: ['house-plate'] });
    table.rig({ world: { ...table.world, house } });
    table.play(attackWith('house-rail', 'bob'), { attack: 4, location: TORSO, damage: 'd8:5' });
    expect(table.figures.bob.wounds.torso).toEqual(lethal(3));
    expect(weaponOf(house, 'pistol')).toMatchObject({ name: 'Seburo', cost: 3 });
    expect(weaponIds(house)).toContain('house-rail');
    expect(weaponIds(house)).not.toContain('unarmed');
  });
});

describe('close combat', () => {
  it.each([
    ['bare hands', {}, 'D4-1'],
    ['EX-55 dusters', { weapons: ['knuckle-dusters'] }, 'D4'],
    [
      'EX-56 dusters and Martial Artist',
      { weapons: ['knuckle-dusters'], specialties: { 'martial-artist': 1 } },
      'D6',
    ],
    [
      'EX-57 both, on a life-like arm',
      {
        weapons: ['knuckle-dusters'],
        specialties: { 'martial-artist': 2 },
        cyber: { 'left-arm': 'life-like' },
      },
      'D8',
    ],
    ['an armored leg', { cyber: { 'left-leg': 'armored' } }, 'D6'],
    ['a life-like body', { cyber: { torso: 'life-like' } }, 'D6'],
    ['an armored body', { cyber: { torso: 'armored' } }, 'D8'],
  ])('[S-GEAR-4] [S-SKILL-7] [S-CYB-2] sets unarmed damage for %s', (_, ann, damage) => {
    expect(preview(brawl(ann), attackWith('unarmed', 'bob')).damage).toBe(damage);
  });

  it('[S-GEAR-4] Upgrades breaking in with a hammer, and hiding a knife', () => {
    const table = duel({ weapons: ['breaching-hammer', 'combat-knife'] });
    expect(dice(table, 'muscle')).toBe('D6');
    expect(dice(table, 'muscle', { ticked: ['breaching-hammer'] })).toBe('D8');
    expect(dice(table, 'presence', { ticked: ['combat-knife'] })).toBe('D8');
  });
});

describe('hands', () => {
  it('[S-GEAR-5] Downgrades the off hand, whichever that is', () => {
    const hurt = { weapons: ['combat-knife'], wounds: { 'right-arm': lethal(4) } };
    expect(preview(brawl(hurt), attackWith('combat-knife', 'bob')).dice).toBe('D4');
    expect(preview(brawl({ ...hurt, hand: 'left' }), attackWith('combat-knife', 'bob')).dice).toBe('D6');
  });

  it('[S-GEAR-5] lets only a full cyborg pair submachine guns', () => {
    const pair = {
      type: 'attack',
      weapon: 'submachine-gun',
      offHand: 'submachine-gun',
      targets: ['bob', 'bob'],
    };
    const weapons = ['submachine-gun', 'submachine-gun'];
    expect(preview(duel({ weapons }), pair)).toBe('Pairing takes two one-handed weapons');
    expect(preview(duel({ weapons, cyber: { torso: 'armored' } }), pair).dice).toBe('D4');
  });
});

describe('mounted weapons', () => {
  it('[S-GEAR-6] fires a heavy machine gun only once it is mounted, and then holds its gunner there', () => {
    const table = duel({ weapons: ['heavy-machine-gun'] });
    expect(table.whyNot(burst('heavy-machine-gun', 'bob'))).toBe('Mount the Heavy Machine Gun first');
    table.play(deed('mount:heavy-machine-gun'));
    expect(table.world.turns.ann.main).toBe(false);
    expect(table.whyNot({ type: 'move', zone: 'b' })).toBe('Take down the Heavy Machine Gun first');
    refresh(table).play(burst('heavy-machine-gun', 'bob'), {
      attack: [2, 2, 4],
      location: TORSO,
      damage: 'd10:3',
    });
    refresh(table).play(deed('mount:heavy-machine-gun')).play({ type: 'move', zone: 'b' });
    expect(table.figures.ann.zone).toBe('b');
  });

  it('[S-GEAR-6] mounts a rotary cannon only on an emplacement', () => {
    const zones = { a: { covers: [fence()] } };
    expect(duel({ weapons: ['rotary-cannon'] }, {}, zones).whyNot(deed('mount:rotary-cannon'))).toMatch(
      'emplacement',
    );
    const table = duel({ weapons: ['rotary-cannon'], cluster: 'fence' }, {}, zones).play(
      deed('mount:rotary-cannon'),
    );
    expect(preview(refresh(table), burst('rotary-cannon', 'bob'), 3)).toMatchObject({ damage: 'D12', ap: 3 });
  });
});

describe('special ammunition', () => {
  const vested = { worn: ['ballistic-vest'] };

  it('[S-GEAR-10] gives armor-piercing rounds AP 2', () => {
    const table = duel(fitted('rifle', 'armor-piercing'), vested);
    table.play(attackWith('rifle', 'bob'), { attack: 4, location: TORSO, damage: 3 });
    expect(table.figures.bob.wounds.torso).toEqual(lethal(3));
  });

  it('[S-GEAR-10] misses and jams on a 2 with them, even at Difficulty 2', () => {
    const table = duel(fitted('assault-rifle', 'armor-piercing'), { unaware: true });
    table.play(burst('assault-rifle', 'bob'), { attack: 2 });
    expect([table.figures.ann.jammedWeapons, table.figures.bob.wounds, table.lastRoll.verdict]).toEqual([
      ['assault-rifle'],
      {},
      'miss',
    ]);
  });

  it('[S-GEAR-10] Upgrades hollow-point damage, and doubles all Armor against it', () => {
    const table = duel(fitted('pistol', 'hollow-point'), { ...vested, specialties: { tough: 1 } });
    table.play(shoot('bob'), { attack: 4, location: TORSO, damage: 'd8:7' });
    expect(table.figures.bob.wounds.torso).toEqual(lethal(1));
  });

  it('[S-GEAR-10] makes darts non-lethal, and spreads them from a location with no unmarked dots', () => {
    const table = duel(fitted('pistol', 'tranquilizer-darts'));
    table.play(shoot('bob'), { attack: 4, location: TORSO, damage: 4 });
    refresh(table).play(shoot('bob'), { attack: 4, location: TORSO, damage: 3, spread: 'd5:5' });
    expect(table.figures.bob.wounds).toEqual({ torso: stun(4), head: stun(3) });
  });

  it('[S-GEAR-10] takes an action to go back to ordinary rounds', () => {
    const table = duel(fitted('pistol', 'hollow-point')).play(deed('ammunition:pistol'));
    expect(table.whyNot(shoot('bob'))).toBe('The action is spent');
    expect(preview(refresh(table), shoot('bob')).damage).toBe('D6');
  });
});

describe('attachments', () => {
  it.each([
    [[], 'e', 4],
    [[], 'f', 6],
    [['holographic-sight'], 'f', 4],
    [['telescopic-sight'], 'g', 4],
    [['telescopic-sight'], 'h', 6],
    [['silencer'], 'e', 6],
    [['silencer'], 'h', 'Out of range at 7 zones'],
  ])('[S-GEAR-11] change a rifle’s Range: %s to zone %s', (attachments, zone, expected) => {
    const shown = preview(duel(fitted('rifle', ...attachments), { zone }), attackWith('rifle', 'bob'));
    expect(shown.difficulty ?? shown).toBe(expected);
  });

  it('[S-GEAR-11] ease a Called Shot by scope from 3 zones, and by laser at the cost of surprise', () => {
    const called = (sight, bob) =>
      preview(duel(fitted('rifle', sight), bob), attackWith('rifle', 'bob', { called: 'head' })).difficulty;
    expect([called('telescopic-sight', { zone: 'c' }), called('telescopic-sight', { zone: 'd' })]).toEqual([
      8, 6,
    ]);
    expect([called('laser-sight', {}), called('laser-sight', { unaware: true })]).toEqual([6, 6]);
  });

  it('[S-GEAR-11] aim with the move from a bipod, until its owner moves', () => {
    const table = refresh(duel(fitted('rifle', 'bipod')).play(deed('mount:rifle')));
    table.play({ type: 'aim', target: 'bob' });
    expect(preview(table, attackWith('rifle', 'bob')).difficulty).toBe(2);
    refresh(table).play({ type: 'move', zone: 'b' });
    expect(table.whyNot({ type: 'aim', target: 'bob' })).toBe('Needs the whole turn');
  });

  it.each([
    ['rifle', [], [false, false, false]],
    ['rifle', ['silencer'], [false, true, true]],
    ['anti-materiel-rifle', ['silencer'], [false, false, true]],
  ])('[S-GEAR-11] decide who hears a %s with %s', (weapon, attachments, stillUnaware) => {
    const guard = (zone) => npc({ zone, unaware: true });
    const table = scene({
      ann: agent(fitted(weapon, ...attachments)),
      bob: dummy(),
      x: guard('a'),
      y: guard('c'),
      z: guard('d'),
    });
    table.play(attackWith(weapon, 'bob'), { attack: 2 });
    expect(['x', 'y', 'z'].map((id) => table.figures[id].unaware)).toEqual(stillUnaware);
  });

  it('[S-GEAR-11] keep a silenced sniper hidden', () => {
    const table = scene({
      bob: npc({ ...fitted('rifle', 'silencer'), hidden: true, zone: 'c' }),
      ann: agent(),
    });
    table.play(attackWith('rifle', 'ann'), { attack: 3, location: LEG, damage: 1 });
    expect(Object.keys(table.view('ann').world.figures)).toEqual(['ann']);
    expect(table.told('ann')).toMatch('Someone attacks ann');
  });

  it('[S-GEAR-11] hide a gun in a disguised casing, which still fires', () => {
    const seen = (bob) => scene({ bob: npc(bob), ann: agent() }).view('ann');
    expect(seen(fitted('pistol', 'disguised-casing'))).toEqual(seen({ weapons: [] }));
    const table = duel(fitted('pistol', 'disguised-casing'));
    expect([
      preview(table, shoot('bob')).damage,
      dice(table, 'presence', { ticked: ['disguised-casing'] }),
    ]).toEqual(['D6', 'D8']);
  });

  it('[S-GEAR-11] add a D4 bayonet', () => {
    expect(preview(brawl(fitted('rifle', 'knife-bayonet')), attackWith('knife-bayonet', 'bob')).damage).toBe(
      'D4',
    );
    expect(preview(brawl(fitted('rifle')), attackWith('knife-bayonet', 'bob'))).toMatch(
      'has no Knife Bayonet',
    );
  });

  it('[S-GEAR-11] add a shotgun that takes an action to reload', () => {
    const table = duel(fitted('rifle', 'under-barrel-shotgun'));
    const blast = attackWith('under-barrel-shotgun', 'bob');
    table.play(blast, { attack: 4, location: LEG, damage: 'd10:1' });
    expect(refresh(table).whyNot(blast)).toBe('Reload the Under-barrel Shotgun first');
    expect(armamentLines(table.world, table.figures.ann)).toEqual([
      'Rifle (Under-barrel Shotgun; needs reloading)',
    ]);
    expect(table.plan(attackWith('rifle', 'bob')).ok).toBe(true);
    expect(refresh(table.play(deed('reload:rifle'))).plan(blast).ok).toBe(true);
  });

  it('[S-GEAR-11] fit only what the book lists, one to a slot', () => {
    const problem = (host, already, id) => fitProblem(PLAIN_HOUSE, host, already, id)?.reason;
    expect(Object.values(ATTACHMENTS).map(({ fits }) => fits.length)).toEqual([
      7, 5, 2, 5, 5, 7, 8, 6, 8, 6, 2, 3, 2,
    ]);
    expect(attachmentsFor(PLAIN_HOUSE, 'combat-helmet')).toEqual(['mounted-flashlight']);
    expect(problem('pistol', [], 'telescopic-sight')).toMatch('does not fit');
    expect(problem('rifle', ['laser-sight'], 'telescopic-sight')).toBe('A weapon takes one sight');
    expect(problem('rifle', ['laser-sight', 'hollow-point'], 'silencer')).toBeUndefined();
  });
});

describe('worn armor', () => {
  const armor = ({ world, figures: { ann } }, blow = {}) =>
    ['head', 'torso', 'left-arm', 'left-leg'].map((part) =>
      armorAt(world, ann, part, { throughCover: false, ...blow }).reduce((total, { by }) => total + by, 0),
    );

  it.each([
    [{ worn: ['smart-weave', 'ballistic-vest'] }, [0, 2, 1, 1]],
    [{ worn: ['armored-suit', 'combat-helmet'] }, [2, 2, 2, 2]],
    [{ worn: ['riot-helmet', 'stealth-suit', 'diving-suit'] }, [2, 1, 0, 0]],
    [{ worn: ['ballistic-shield', 'ballistic-vest'] }, [4, 4, 4, 0]],
    [{ worn: ['ballistic-vest'], organs: 2 }, [0, 4, 0, 0]],
    [{ worn: ['ballistic-vest'], organs: 3 }, [0, 3, 0, 0]],
    [{ worn: ['armored-suit'], cyber: { 'left-arm': 'armored', head: 'life-like' } }, [4, 2, 4, 2]],
    [{ specialties: { tough: 1 }, worn: ['heavy-jacket'] }, [0, 2, 0, 0]],
    [{ specialties: { tough: 2 } }, [0, 1, 1, 1]],
    [{ specialties: { tough: 3 } }, [1, 1, 1, 1]],
  ])('[S-GEAR-16] [S-CYB-4] [S-SKILL-12] adds up for %j', (ann, expected) => {
    expect(armor(duel(ann))).toEqual(expected);
  });

  it('[S-GEAR-16] counts as 4 against explosions for the armored suit and the blast helmet', () => {
    expect(armor(duel({ worn: ['blast-helmet'] }), { explosive: true })).toEqual([4, 0, 0, 0]);
    const table = duel({ weapons: ['frag-grenade'] }, { zone: 'b', worn: ['armored-suit'] });
    table.play(attackWith('frag-grenade', 'bob'), { attack: 4, location: TORSO, damage: 5 });
    expect(table.figures.bob.wounds.torso).toEqual(lethal(2));
  });

  it.each([
    ['armored-suit', 'reflexes', {}, 'D4'],
    ['blast-helmet', 'awareness', { on: ['spotting'] }, 'D4'],
    ['riot-helmet', 'awareness', { on: ['spotting'] }, 'D4'],
    ['riot-helmet', 'awareness', {}, 'D6'],
    ['stealth-suit', 'reflexes', { on: ['hiding'] }, 'D8'],
    ['diving-suit', 'muscle', { ticked: ['diving-suit'] }, 'D8'],
  ])('[S-GEAR-16] gives the %s its effect on %s %j', (id, trait, options, expected) => {
    const table = duel({ worn: [id] });
    expect([dice(table, trait, options), edgesOf(table.world, table.figures.ann).length]).toEqual([
      expected,
      1,
    ]);
  });

  it('[S-GEAR-16] [S-GEAR-7] spares a riot helmet from a flash-bang, and a diver from lack of air', () => {
    const table = duel(
      { weapons: ['flash-bang'] },
      { zone: 'b', worn: ['riot-helmet', 'diving-suit'] },
      { b: { hazard: 'airless' } },
    );
    table
      .play({ type: 'attack', weapon: 'flash-bang', targets: [], zone: 'b' }, { attack: 4, duration: 3 })
      .endTurn();
    expect(table.figures.bob).toMatchObject({ dazedRounds: 0, losesTurn: null, wounds: {} });
  });

  it('[S-GEAR-16] gives the shield one hand, and the legs too while crouched', () => {
    const table = duel({ worn: ['ballistic-shield'], weapons: ['rifle', 'submachine-gun'] });
    expect(preview(table, attackWith('rifle', 'bob'))).toMatch('sling the shield');
    expect(preview(table, attackWith('submachine-gun', 'bob')).dice).toBe('D4');
    expect(armor(table.play(deed('shield:crouched')))).toEqual([4, 4, 4, 4]);
    expect(armor(table.play({ type: 'move', zone: 'b' }))).toEqual([4, 4, 4, 0]);
    expect(armor(refresh(table).play(deed('shield:slung')))).toEqual([0, 0, 0, 0]);
    refresh(table).play(attackWith('rifle', 'bob'), { attack: 'd6:4', location: HEAD, damage: 1 });
  });
});
