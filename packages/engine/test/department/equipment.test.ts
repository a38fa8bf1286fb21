import { STAT_BLOCKS } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { cm, deed, farPartner, gunman, hostile, officer, pool, skirmish, suspect } from './skirmish.ts';

const on = (type) => ({ type, target: 'sam' });
const shoot = on('shoot');
const armed = (weapon, range, sam = {}, cast = {}, options = {}) =>
  skirmish(
    {
      ann: officer({ at: cm(10), weapon }),
      sam: gunman({ at: cm(12 + range), vitality: 9, ...sam }),
      ...cast,
    },
    options,
  );

describe('weapons', () => {
  it.each([
    ['fists', 2, 0, 2],
    ['knife', 3, 0, 2],
    ['slug-pistol', 4, 15, 2],
    ['shotgun', 4, 15, 2],
    ['assault-rifle', 6, 15, 3],
    ['sniper-rifle', 6, 15, 2],
  ])('[D-COMBAT-2] EX-DN-2 %s: DN%i', (weapon, damageNumber, range, dice) => {
    const table = armed(weapon, range).play(on(range ? 'shoot' : 'strike'), {
      attack: pool(dice, 1),
      defense: pool(2),
      resist: pool(5),
    });
    expect(table.lastEvent('damage').damageNumber).toBe(damageNumber);
  });

  it.each([
    ['[D-GEAR-12] an assault rifle adds nothing at Short range', 'assault-rifle', 10, 3, 2],
    ['[D-GEAR-12] an assault rifle adds 1D beyond Short range', 'assault-rifle', 25, 3, 3],
    ['[D-GEAR-8] a sniper rifle adds nothing at Long range', 'sniper-rifle', 30, 2, 3],
    ['[D-GEAR-8] a sniper rifle adds 1D beyond Long range', 'sniper-rifle', 35, 3, 4],
    ['[D-GEAR-13] a sub machine gun keeps Point Blank', 'sub-machine-gun', 5, 4, 2],
    ['[D-GEAR-13] a sub machine gun counts Short as Medium', 'sub-machine-gun', 8, 2, 2],
    ['[D-GEAR-13] EX-RANGE-3 a sub machine gun counts Long as Extreme', 'sub-machine-gun', 23, 2, 4],
  ])('%s', (_, weapon, range, attack, defense) => {
    const table = armed(weapon, range).play(shoot, { attack: pool(attack), defense: pool(defense) });
    expect(table.events('roll').map(({ faces }) => faces.length)).toEqual([attack, defense]);
  });

  it('[D-GEAR-8] a sniper rifle takes 2 re-rolls from armor', () => {
    const table = armed('sniper-rifle', 15, { gear: ['heavy-armor'] }).play(shoot, {
      attack: pool(2, 1),
      defense: pool(2),
      resist: pool(5),
      reroll: 6,
    });
    expect(table.models.sam.vitality).toBe(5);
  });

  it.each([
    [3, false],
    [4, true],
  ])('[D-GEAR-8] with Prowess %i, firing it after 3 cm is allowed: %s', (prowess, ok) => {
    const table = skirmish({
      ann: officer({ prowess, weapon: 'sniper-rifle' }),
      sam: gunman({ at: cm(40) }),
    });
    expect(table.play({ type: 'move', to: cm(23) }).plan(shoot).ok).toBe(ok);
  });

  it.each([
    ['human', 3, 5],
    ['fabricant', 6, 6],
  ])('[D-GEAR-3] an EMP hit shows a %s, at DN%i', (humanity, damageNumber, dice) => {
    const table = armed('emp-blaster', 15, {}, {}, { fabricants: humanity === 'human' ? [] : ['sam'] });
    table.play(shoot, { attack: pool(2, 1), defense: pool(2), resist: pool(dice) });
    expect(table.models.sam).toMatchObject({ humanity, vitality: 9 - damageNumber });
  });

  it.each([
    [4, false],
    [5, true],
  ])('[D-GEAR-3] a %i after an EMP KO destroys the memory: %s', (memory, memoryWiped) => {
    const table = armed('emp-blaster', 15, { vitality: 0 }, {}, { fabricants: ['sam'] });
    table.play(shoot, { attack: pool(2, 1), defense: pool(2), resist: pool(6), memory });
    expect(table.models.sam).toMatchObject({ condition: 'knocked-out', memoryWiped });
  });
});

describe('radius attacks', () => {
  it('[D-COMBAT-8] [D-GEAR-10] EX-RADIUS-1 one shotgun roll meets the first two of a file, and not the third', () => {
    const table = armed(
      'shotgun',
      15,
      {},
      { tom: gunman({ at: cm(30), vitality: 9 }), uma: gunman({ at: cm(34) }) },
    );
    table.play(shoot, {
      attack: pool(2, 2),
      'defense:sam': pool(2, 2),
      'defense:tom': pool(2, 1),
      resist: pool(5),
    });
    expect(table.events('damage')).toMatchObject([{ who: { id: 'tom' }, damageNumber: 4 }]);
  });

  it('[D-COMBAT-8] [D-GEAR-13] a sub machine gun catches a friend within 3 cm at DN5, but never its firer', () => {
    const table = armed('sub-machine-gun', 1, {}, { bo: officer({ at: cm(17) }) });
    table.play(shoot, {
      attack: pool(4, 1),
      'defense:sam': pool(2, 1),
      'defense:bo': pool(2),
      resist: pool(5, 4),
    });
    expect(table.events('damage')).toMatchObject([{ who: { id: 'bo' }, damageNumber: 5 }]);
  });

  it('[D-COMBAT-8] flushes out a hidden suspect, whom the preview never names', () => {
    const table = armed('shotgun', 15, {}, { tom: suspect({ at: cm(30), hidden: true }) });
    expect(table.plan(shoot)).toMatchObject({ warnings: [], iap: [] });
    expect(table.play(shoot, { attack: pool(2), defense: [pool(2), pool(2)] }).models.tom.hidden).toBe(false);
  });

  it('[D-GEAR-5] a stun grenade is TN4 Resolve for all within 4 cm, and does no damage', () => {
    const table = armed(
      'stun-grenades',
      15,
      {},
      { tom: gunman({ at: cm(32) }), uma: gunman({ at: cm(27, 35.1) }) },
    );
    table.play(shoot, {
      attack: pool(2, 1),
      defense: [pool(2), pool(2)],
      'recover:sam': pool(4, 3),
      'recover:tom': pool(4, 4),
    });
    expect(['sam', 'tom', 'uma'].map((id) => table.models[id].stunned)).toEqual([true, false, false]);
    expect(table.events('damage')).toEqual([]);
  });

  it('[D-GEAR-5] a stun grenade goes 20 cm, and can stop its own thrower', () => {
    expect(armed('stun-grenades', 20.1).whyNot(shoot)).toMatch(/Out of range/);
    const table = armed('stun-grenades', 1).play(shoot, {
      attack: pool(4, 1),
      defense: [pool(2, 1), pool(2)],
      recover: pool(4),
    });
    expect([table.models.ann.stunned, table.board.turn.moveLeft]).toEqual([true, 0]);
  });
});

describe('items', () => {
  it('[D-ACT-6] EX-SWAP-1 changing weapons is a Free action', () => {
    const table = skirmish({ ann: officer({ weapons: ['slug-pistol', 'knife'] }) }).play(deed('draw:knife'));
    expect([table.models.ann.weapon, table.board.turn.freeActionsLeft]).toEqual(['knife', 1]);
    expect(table.play(deed('draw:slug-pistol')).whyNot(deed('draw:knife'))).toBe('No Free actions left');
  });

  it('[D-ACT-6] picking a weapon up is a Special action in contact', () => {
    const sites = [
      {
        id: 'gun',
        kind: 'weapon',
        name: 'Shotgun',
        weapon: 'shotgun',
        at: cm(23),
        radius: 25,
        state: 'fresh',
        triedBy: [],
      },
    ];
    const table = skirmish({ ann: officer() }, { board: { sites } });
    expect(table.whyNot(deed('pick-up:gun'))).toBe('No base contact');
    table.play({ ...deed('pick-up:gun'), from: cm(22) });
    expect([table.models.ann.weapon, table.board.turn.acted, table.board.sites]).toEqual([
      'shotgun',
      true,
      [],
    ]);
  });

  const medic = (changes = {}) => officer({ gear: ['med-kit'], ...changes });

  it.each([
    [3, 1],
    [4, 2],
  ])(
    '[D-GEAR-7] %i goals of Logic with a med kit leave %i Vitality, and one use of two',
    (goals, vitality) => {
      expect(
        skirmish({ ann: medic({ vitality: 1 }) }).play(deed('treat:ann'), { task: pool(2, goals) }).models
          .ann,
      ).toMatchObject({ vitality, medKitUses: 1 });
    },
  );

  it('[D-GEAR-7] a med kit revives a friend in contact, on the ground', () => {
    const table = skirmish({
      ann: medic(),
      bo: officer({ at: cm(22), vitality: 0, condition: 'knocked-out' }),
    });
    expect(table.play(deed('treat:bo'), { task: pool(2, 4) }).models.bo).toMatchObject({
      condition: 'standing',
      prone: true,
      vitality: 1,
    });
  });

  it('[D-GEAR-7] [D-CHAR-33] a med kit is no use when empty, or to a fabricant', () => {
    expect(skirmish({ ann: medic({ vitality: 1, medKitUses: 0 }) }).whyNot(deed('treat:ann'))).toMatch(
      /cannot be done/,
    );
    expect(
      skirmish({ ann: medic({ vitality: 1, traits: ['fabricant'] }) }).whyNot(deed('treat:ann')),
    ).toMatch(/no use/);
  });
});

describe('warrants', () => {
  const warranted = (warrants, cast) => skirmish({ ann: officer(), ...cast }, { board: { warrants } });

  it('[D-WARRANT-2] Arrest takes in one Normal suspect without IAP', () => {
    expect(warranted([], { sam: suspect() }).whyNot(on('arrest'))).toMatch(/No grounds/);
    const { board, models } = warranted(['arrest'], { sam: suspect() }).play(on('arrest'));
    expect([models.sam.condition, models.ann.iap, board.warrants]).toEqual(['surrendered', 0, []]);
  });

  it.each([
    [['arrest'], 'grapple', 0],
    [[], 'grapple', 1],
    [['arrest'], 'strike', 1],
  ])('[D-WARRANT-2] with %j, a %s on a Normal suspect costs %i IAP', (warrants, type, iap) => {
    expect(
      warranted(warrants, { sam: suspect() }).play(on(type), { attack: pool(2), defense: pool(2) }).models.ann
        .iap,
    ).toBe(iap);
  });

  it.each([
    ['shoot-on-sight', 0],
    [null, 1],
  ])('[D-WARRANT-3] with warrant %s, firing first on a fabricant costs %i IAP', (warrant, iap) => {
    const table = warranted([], { sam: suspect({ at: cm(37), humanity: 'fabricant', warrant }) });
    expect(table.play(shoot, { attack: pool(2), defense: pool(2) }).models.ann.iap).toBe(iap);
  });
});

describe('backup', () => {
  const hired = (kind, changes = {}) => officer({ profile: STAT_BLOCKS[kind], ...changes });
  const withBackup = (backup, sam, options = {}) =>
    skirmish({ 'ann+1': backup, ann: farPartner(), sam }, options);

  it('[D-BACKUP-1] a KO costs its officer 1 IAP', () => {
    const table = withBackup(hired('state-police', { vitality: 0 }), hostile());
    table.activate('sam', { table: 1, attack: pool(3, 1), defense: pool(2), resist: pool(5) });
    expect([table.models['ann+1'].condition, table.models.ann.iap]).toEqual(['knocked-out', 1]);
  });

  it('[D-BACKUP-1] rolls no initiative, and moves straight after its officer', () => {
    const table = withBackup(hired('state-police'), suspect({ condition: 'dead' })).activate('sam');
    expect(table.board.initiative.map((entry) => entry.officer)).toEqual(['ann', 'ann+1']);
    expect(table.events('roll')).toHaveLength(1);
  });

  it('[D-BACKUP-2] EX-BACKUP-1 a technician can process evidence and defend, but not attack', () => {
    const technician = hired('lab-technician', { weapon: 'fists', gear: ['fabricant-scanner'] });
    const table = withBackup(technician, hostile());
    expect(table.whyNot(on('strike'))).toMatch(/no Melee Attack/);
    expect(table.play(on('scan'), { humanity: pool(6, 4) }).models.sam.humanity).toBe('human');
    expect(
      table.activate('sam', { table: 1, attack: pool(3, 1), defense: pool(2, 1) }).events('damage'),
    ).toEqual([]);
  });

  it('[D-BACKUP-3] a trooper shoots but cannot question, and their IAP goes to their officer', () => {
    const table = withBackup(hired('state-police'), suspect({ at: cm(37) }));
    expect(table.whyNot(on('question'))).toMatch(/no Question/);
    expect(table.play(shoot, { attack: pool(3), defense: pool(2) }).models.ann.iap).toBe(1);
  });

  it('[D-BACKUP-4] a riot officer disperses crowds on 5D, and cannot set the blaster to kill', () => {
    const table = withBackup(
      hired('riot-officer', { weapon: 'blaster-pistol', lockedToStun: true }),
      suspect({ at: cm(5) }),
      { crowds: [cm(28)] },
    );
    expect(table.whyNot({ type: 'set-stun', stun: false })).toMatch(/locked/);
    expect(
      table.play(deed('disperse:crowd-1'), { 'disperse:ann+1': pool(5, 3), 'disperse:crowd-1': 4 }).board
        .crowds,
    ).toEqual([]);
  });
});
