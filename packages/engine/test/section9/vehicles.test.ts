import { barrierOf, CHASSIS, D10, D12, D8, lamenessOf, nameOf, speedOf } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { attackWith, deed, deedIds, named, preview, refresh } from './arms.ts';
import { agent, dummy, freePlay, LEG, lethal, scene, shoot, TORSO } from './scene.ts';

const HULL = 15;
const add = (model, crew, zone = 'b') => ({ type: 'add-machine', model, crew, zone, hidden: false });

/** It is ann's turn, and the vehicle's is next. */
function against(model, { crew = 'hostile', ann = {}, zone = 'b', changes = {} } = {}) {
  const table = scene({ ann: agent({ weapons: ['anti-tank-rifle'], dodged: true, ...ann }) });
  table.gm(add(model, crew, zone), crew === 'empty' ? {} : { initiative: 2 });
  const { id } = named(table, CHASSIS[model].name);
  return [table.edit(id, { dodged: true, ...changes }), id];
}

const hit = (table, id, location, damage, more = {}) =>
  refresh(table.play(attackWith('anti-tank-rifle', id), { attack: 4, location, damage, ...more }));

describe('the profiles', () => {
  it.each([
    ['S-VEH-3', 'battle-suit', 'D10 D4 D12 D10 D6', 1, '1-3:7 4-6:7 7-8:6 9-10:6 11-18:8 19-20:5'],
    [
      'S-VEH-4',
      'fuchikoma',
      'D10 D4 D12 D10 D6',
      2,
      '1-2:7 3-4:7 5-6:7 7-8:7 9-10:6 11-12:6 13-18:8 19-20:5',
    ],
    [
      'S-VEH-5',
      'spider-tank',
      'D10 D4 D20 D6 D6',
      1,
      '1-2:9 3-4:9 5-6:9 7-8:9 9-10:8 11-12:8 13-18:10 19-20:7',
    ],
  ])('[S-VEH-1] [%s] give the %s its printed numbers', (_, model, traits, speed, chart) => {
    const [table, id] = against(model);
    const vehicle = table.figures[id];
    expect([
      Object.values(vehicle.sheet.traits).map(nameOf).join(' '),
      barrierOf(vehicle),
      speedOf(vehicle),
    ]).toEqual([traits, 11, speed]);
    expect(
      Object.values(CHASSIS[model].body)
        .map(({ from, to, dots }) => `${from}-${to}:${dots}`)
        .join(' '),
    ).toBe(chart);
  });

  it('[S-VEH-5] fire mounted weapons with no setting up, one to an action', () => {
    const [table] = against('spider-tank');
    table.endTurn();
    expect(preview(table, attackWith('rotary-cannon', 'ann'))).toMatchObject({
      dice: 'D6',
      damage: 'D12',
      ap: 3,
    });
    expect(preview(table, attackWith('missile-launcher', 'ann')).damage).toBe('D20+1');
    expect(preview(table, attackWith('rotary-cannon', 'ann', { offHand: 'rotary-cannon' }))).toMatch(
      'one weapon',
    );
  });

  it('[S-VEH-4] go three times as fast on wheels, and switch on camouflage', () => {
    const [table, id] = against('fuchikoma');
    table.endTurn().play(deed('wheels')).play({ type: 'move', zone: 'h' }).play(deed('camouflage'));
    expect([table.figures[id].zone, id in table.view('ann').world.figures]).toEqual(['h', false]);
  });

  it('[S-VEH-3] land on jump jets unharmed', () => {
    const [table, id] = against('battle-suit');
    table.endTurn().play(deed('refit', { mind: 'foes', jets: 'yes', systems: 'kept' }));
    expect(table.gm({ type: 'fall', figure: id, zones: 9 }).figures[id].wounds).toEqual({});
  });
});

describe('damage to a vehicle', () => {
  it('[S-VEH-2] RX-48 counts its number as both Armor and dots, and rolls Internal Damage once the torso is Damaged', () => {
    const [table, id] = against('fuchikoma');
    hit(table, id, HULL, ['d12:12', 'd20:13'], { internal: 2 });
    expect(table.figures[id].wounds.torso).toEqual(lethal(9));
    expect(table.told()).toMatch(/hull \(Armor 8 plating, AP 4\): Damaged\.\nInternal Damage 2: no major/);
    hit(table, id, HULL, 4);
    hit(table, id, HULL, 11);
    expect(table.told('ann')).toMatch('Fuchikoma is destroyed.');
  });

  it('[S-VEH-1] is never non-lethal, and never bleeds', () => {
    const [table, id] = against('battle-suit', {
      ann: { fitted: { rifle: ['tranquilizer-darts'] }, weapons: ['rifle'] },
      changes: { wounds: { 'left-arm': lethal(12) } },
    });
    table.play(attackWith('rifle', id), { attack: 4, location: 20, damage: 7 }).endTurn().endTurn();
    expect(table.figures[id].wounds).toEqual({ 'left-arm': lethal(12) });
  });

  const opened = (internal, options = {}, more = {}) => {
    const [table, id] = against('fuchikoma', { changes: { wounds: { torso: lethal(8) } }, ...options });
    return [hit(table, id, HULL, 5, { internal, ...more }), id];
  };

  it('[S-VEH-2] 4-6 burns for 1 each round until a Muscle Test of 10 is passed', () => {
    const [table, id] = opened(4);
    table.endTurn({ fire: 'd12:9' });
    expect([table.figures[id].wounds.torso, table.difficulties('On fire')]).toEqual([lethal(10), [10]]);
    table.endTurn({ fire: 10 }).endTurn().endTurn();
    expect(table.figures[id].wounds.torso).toEqual(lethal(10));
  });

  it('[S-VEH-2] 7-9 disables the torso’s weapon, and 10-13 the engine, and 19-20 rolls twice more above 3', () => {
    const [table] = opened([19, 3, 7, 13]);
    table.endTurn();
    expect(table.whyNot(attackWith('grenade-launcher', 'ann'))).toMatch('out of action');
    expect(table.whyNot({ type: 'move', zone: 'c' })).toBe('Fuchikoma is immobilized');
    expect(table.plan(attackWith('heavy-machine-gun', 'ann')).ok).toBe(true);
  });

  it('[S-VEH-2] EX-62 an 11 does nothing to a vehicle that is immobilized already', () => {
    const [table, id] = opened(11);
    const { arms } = table.figures[id];
    hit(table, id, HULL, 5, { internal: 11 });
    expect(table.told().match(/Internal Damage 11: .*/gu)).toEqual([
      expect.stringMatching('immobilized'),
      expect.stringMatching('no major system is hit'),
    ]);
    expect(table.figures[id].arms).toEqual(arms);
  });

  it('[S-VEH-2] 14-18 does D6 to the pilot, on their own chart and Armor', () => {
    const [table] = opened(14, { crew: 'piloted' }, { location: [HULL, 19], damage: [5, 'd6:3'] });
    expect(named(table, 'Pilot').wounds.head).toEqual(lethal(2));
  });

  const [DAMAGED, GONE] = [lethal(10), lethal(18)];
  const RIGHT = (strokes) => ({ 'right-leg': strokes, 'rear-right-leg': strokes });
  const ALL = (strokes) => ({ ...RIGHT(strokes), 'left-leg': strokes, 'rear-left-leg': strokes });
  it.each([
    ['battle-suit', { 'left-leg': lethal(8) }, 1],
    ['battle-suit', { 'left-leg': lethal(8), 'right-leg': lethal(8) }, 2],
    ['battle-suit', { 'left-leg': lethal(14) }, 2],
    ['battle-suit', { 'left-leg': lethal(14), 'right-leg': lethal(14) }, 3],
    ['spider-tank', { 'left-leg': DAMAGED, 'right-leg': DAMAGED }, 0],
    ['spider-tank', RIGHT(DAMAGED), 1],
    ['spider-tank', ALL(DAMAGED), 2],
    ['spider-tank', { 'rear-left-leg': GONE }, 1],
    ['spider-tank', RIGHT(GONE), 2],
    ['spider-tank', ALL(GONE), 3],
  ])('[S-VEH-3] [S-VEH-5] slows a %s with %j', (model, wounds, lameness) => {
    const [table, id] = against(model, { changes: { wounds } });
    const step = table.endTurn().plan({ type: 'move', zone: 'c' });
    expect([lamenessOf(table.figures[id]), step.cost]).toEqual([
      lameness,
      ['move', 'turn', 'turn', undefined][lameness],
    ]);
  });

  it('[S-VEH-4] halves a Fuchikoma’s 2 zones to 1 a move', () => {
    const [table] = against('fuchikoma', { changes: { wounds: { 'rear-left-leg': lethal(14) } } });
    table.endTurn();
    expect(['c', 'd', 'e'].map((zone) => table.plan({ type: 'move', zone }).cost)).toEqual([
      'move',
      'turn',
      undefined,
    ]);
  });

  it.each([
    [{ 'right-arm': lethal(7) }, { dice: 'D8', difficulty: 4 }],
    [{ head: lethal(6) }, { dice: 'D8', difficulty: 4 }],
    [{ head: lethal(10) }, { dice: 'D8', difficulty: 8 }],
    [{ 'left-arm': lethal(12) }, { dice: 'D10', difficulty: 4 }],
    [{ 'right-arm': lethal(12) }, 'The Light Machine Gun is out of action'],
  ])('[S-VEH-3] spoils its shooting with %j', (wounds, expected) => {
    const [table] = against('battle-suit', { changes: { wounds } });
    const shown = preview(table.endTurn(), attackWith('light-machine-gun', 'ann'));
    expect(shown).toEqual(shown.dice ? expect.objectContaining(expected) : expected);
  });
});

describe('a pilot', () => {
  const ace = { skills: { 'machine-guns': 3 }, traits: { hacking: D12 }, barrier: 12 };
  function aboard(model = 'fuchikoma') {
    const table = scene({ ann: agent(ace), bob: dummy({ zone: 'c' }) }).gm(add(model, 'empty', 'a'));
    const { id } = named(table, CHASSIS[model].name);
    return [table.play(deed(`board:${id}`)), id];
  }
  const drive = (table, id, order, dice) => table.send('ann', { ...order, figure: id }, dice);

  it('[S-VEH-1] shares one turn with the vehicle, and fights with its Traits and their Skills', () => {
    const [table, id] = aboard();
    expect([table.active, table.world.initiative.map(({ figure }) => figure)]).toEqual(['bob', [id, 'bob']]);
    expect(table.whyNot(shoot('ann'))).toBe('ann is inside a vehicle');
    drive(table.endTurn(), id, { type: 'move', zone: 'b' });
    drive(table, id, attackWith('heavy-machine-gun', 'bob'), { attack: ['d10:2', 'd8:3'] });
    expect([table.figures.ann.zone, table.view('ann').world.figures[id].veiled]).toEqual(['b', false]);
  });

  it('[S-VEH-1] lends it their better Hacking, Barrier and Presence until they get out', () => {
    const [table, id] = aboard();
    const mind = () => [
      table.figures[id].sheet.barrier,
      nameOf(table.figures[id].sheet.traits.hacking),
      nameOf(table.figures[id].sheet.traits.presence),
    ];
    expect(mind()).toEqual([12, 'D12', 'D6']);
    drive(table.endTurn(), id, { type: 'hack', target: 'bob' }, { hack: 'd12:6' });
    expect(table.view('ann').world.intrusions).toMatchObject([{ hacker: 'ann', victim: 'bob' }]);
    drive(refresh(table), id, deed('get-out'));
    expect([mind(), table.active]).toEqual([[11, 'D6', 'D4'], 'bob']);
    expect(table.endTurn().active).toBe('ann');
  });

  it('is shown that the vehicle is busy while its hack waits for an answer', () => {
    const [table, id] = aboard();
    drive(table.edit('ann', { whispers: 1 }).endTurn(), id, { type: 'hack', target: 'bob' }, { hack: 3 });
    expect(table.refusal('ann', { type: 'end-turn', figure: id })).toMatch('waiting for an answer');
    expect(table.view('ann').busy).toEqual([id]);
  });

  it('[S-VEH-1] is sheltered from a blast, and climbs out of a wreck', () => {
    const [table, id] = aboard();
    table.edit('bob', { weapons: ['rocket-propelled-grenade'] }).edit(id, { dodged: true });
    table.play(attackWith('rocket-propelled-grenade', id), { attack: 4, location: HULL, damage: [20, 1] });
    expect(table.figures.ann).toMatchObject({ wounds: {}, arms: { piloting: null } });
    expect(table.endTurn().active).toBe('ann');
  });

  it('[S-VEH-3] may run a Battle Suit from afar, until the link is jammed', () => {
    const table = freePlay({ ann: agent(), bob: dummy({ zone: 'j' }) }).gm(
      add('battle-suit', 'friendly', 'e'),
    );
    const { id } = named(table, 'Battle Suit');
    drive(table.play({ ...deed(`remote:${id}`), figure: 'ann' }), id, { type: 'move', zone: 'f' });
    expect([table.figures.ann.zone, table.whyNot({ type: 'move', zone: 'b', figure: 'ann' })]).toEqual([
      'a',
      'ann is at the controls of Battle Suit',
    ]);
    expect(
      table.edit('bob', { jamming: true }).refusal('ann', { type: 'move', zone: 'e', figure: id }),
    ).toMatch('not yours');
  });

  it('[S-VEH-1] cannot board a hostile vehicle until a hacker has shut it down', () => {
    const [table, id] = against('battle-suit', { zone: 'a', ann: { traits: { hacking: D12 } } });
    expect(deedIds(table, 'ann')).toEqual([`hatch:${id}`]);
    table.play({ type: 'hack', target: id }, { hack: 'd20:15' });
    table
      .send('ann', { type: 'exploit', figure: 'ann', victim: id, exploit: { power: 'control' } })
      .endTurn();
    table.play(deed('shut-down'));
    expect([table.active, deedIds(table, 'ann')]).toEqual(['ann', [`board:${id}`]]);
  });

  it('[S-VEH-1] has the only port, in the cockpit', () => {
    const [table, id] = against('battle-suit', { zone: 'a', ann: { traits: { muscle: D10 } } });
    const plug = { type: 'plug', target: id, force: true };
    expect(table.play({ type: 'move', zone: 'a', beside: id }).whyNot(plug)).toMatch('force the hatch');
    refresh(table.play(deed(`hatch:${id}`), { hatch: 8 })).play(plug);
    expect(table.world.cables).toEqual([['ann', id]]);
  });
});

describe('an enemy vehicle’s secrets', () => {
  it('[S-VEH-1] leave a player the same view whatever its Traits, scratches and crew', () => {
    const seen = (crew, changes = {}) => {
      const [table, id] = against('spider-tank', { crew });
      const { sheet } = table.figures[id];
      table.edit(id, { ...changes, sheet: { ...sheet, ...changes.sheet } });
      hit(table, id, LEG, 6);
      return [table.view('ann'), table.told('ann')];
    };
    const traits = { awareness: D8, presence: D8, muscle: D8, reflexes: D8, hacking: D8 };
    expect(seen('piloted', { sheet: { traits, barrier: 15 }, wounds: { torso: lethal(10) } })).toEqual(
      seen('hostile'),
    );
    expect(seen('hostile', { wounds: { torso: lethal(11) } })).toEqual(
      seen('hostile', { wounds: { torso: lethal(19) } }),
    );
  });

  it('[S-VEH-1] show its Damaged parts', () => {
    const [table, id] = against('battle-suit');
    hit(table, id, TORSO, [12, 15], { internal: 1 });
    expect(table.told('ann')).toMatch('Battle Suit is hit in the torso: Damaged.');
    expect(table.view('ann').world.figures[id].wounds).toEqual({ torso: lethal(9) });
  });
});
