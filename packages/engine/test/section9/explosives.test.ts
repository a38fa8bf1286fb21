import { handBack } from '@stakeout/rules/section9';
import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { attackWith, deed, deedIds, named, preview, refresh } from './arms.ts';
import { agent, dummy, fence, freePlay, LEG, lethal, npc, scene, shoot, TORSO } from './scene.ts';

const armed = (weapons, bob = {}, ann = {}) =>
  scene({ ann: agent({ weapons, ...ann }), bob: dummy({ zone: 'c', ...bob }) });
const atZone = (weapon, zone = 'd') => ({ type: 'attack', weapon, targets: [], zone });
const add = (model, zone, crew = 'hostile') => ({ type: 'add-machine', model, crew, zone, hidden: false });

describe('launchers', () => {
  it('[S-GEAR-8] fire a grenade with Reflexes at Range 3, for a Direct Hit', () => {
    const table = armed(['grenade-launcher'], { zone: 'd' }, { traits: { reflexes: 2 } });
    table.play(attackWith('grenade-launcher', 'bob'), { attack: 'd8:4', location: TORSO, damage: 'd12:3' });
    expect([table.difficulties('Grenade Launcher'), table.figures.bob.wounds.torso]).toEqual([
      [4],
      lethal(3),
    ]);
  });

  it('[S-GEAR-8] come with four rounds, and then fire the grenades that are carried', () => {
    const table = armed(['grenade-launcher', 'frag-grenade', 'smoke-grenade']);
    for (let shot = 0; shot < 4; shot += 1) refresh(table.play(atZone('grenade-launcher'), { attack: 4 }));
    expect(table.figures.ann.weapons).toContain('frag-grenade');
    refresh(table.play(atZone('grenade-launcher'), { attack: 4 }));
    expect(table.whyNot(atZone('grenade-launcher'))).toMatch('no shots left');
    table.play(atZone('smoke-launcher'), { attack: 4, duration: [2, 3] });
    expect([table.world.zones.d.smokeRounds, table.figures.ann.weapons]).toEqual([5, ['grenade-launcher']]);
  });

  it('[S-GEAR-8] take an action to reload a rocket, of which there are two and any extra', () => {
    const [table, rocket] = [
      armed(['rocket-propelled-grenade', 'rocket']),
      atZone('rocket-propelled-grenade'),
    ];
    for (let shot = 0; shot < 2; shot += 1) {
      expect(refresh(table.play(rocket, { attack: 4 })).whyNot(rocket)).toMatch('Reload');
      expect(table.play(deed('reload:rocket-propelled-grenade')).whyNot(rocket)).toBe('The action is spent');
      refresh(table);
    }
    expect(refresh(table.play(rocket, { attack: 4 })).whyNot(rocket)).toMatch('no shots left');
  });

  it('[S-GEAR-8] jam on a 1, and keep the round', () => {
    const table = armed(['rocket-propelled-grenade']).play(attackWith('rocket-propelled-grenade', 'bob'), {
      attack: 1,
    });
    expect(table.figures.ann).toMatchObject({
      jammedWeapons: ['rocket-propelled-grenade'],
      arms: { fired: [] },
    });
  });

  it('[S-GEAR-8] lock a missile on to a fast target: an Upgrade, and 4 more to dodge', () => {
    expect(armed(['missile-launcher']).whyNot(deed('lock-on', { target: 'bob' }))).toMatch('there is none');
    const table = armed(['missile-launcher'], { fast: true, dodged: false });
    refresh(table.play(deed('lock-on', { target: 'bob' })));
    table.play(attackWith('missile-launcher', 'bob'), {
      attack: 'd8:6',
      dodge: 2,
      location: LEG,
      damage: [1, 2, 'd20:3'],
    });
    expect([table.difficulties('Dodge'), table.figures.bob.wounds['left-leg']]).toEqual([[16], lethal(3)]);
  });

  it('[S-GEAR-11] under a barrel come empty, and reload after each grenade', () => {
    const fitted = { rifle: ['under-barrel-launcher'] };
    expect(preview(armed(['rifle'], {}, { fitted }), atZone('grenade-launcher'))).toMatch('has no');
    const table = armed(['rifle', 'frag-grenade', 'frag-grenade'], {}, { fitted });
    expect(
      refresh(table.play(atZone('grenade-launcher'), { attack: 4 })).whyNot(atZone('grenade-launcher')),
    ).toMatch('Reload');
    expect(table.figures.ann.weapons).toEqual(['rifle', 'frag-grenade']);
  });
});

describe('an Auto-Turret', () => {
  it('[S-GEAR-6] fires three D8 attacks at the nearest visible enemy, on each of its owner’s later turns', () => {
    const table = scene({
      ann: agent({ weapons: ['auto-turret'] }),
      far: dummy({ zone: 'c' }),
      near: dummy({ zone: 'b' }),
      unseen: dummy({ hidden: true }),
    });
    expect(table.whyNot(attackWith('auto-turret', 'near'))).toMatch('has no Auto-Turret');
    table.play(deed('place:auto-turret')).endTurn().endTurn();
    table.endTurn({ attack: ['d8:1', 'd8:3', 'd8:4'], dodge: 2, location: TORSO, damage: 'd6:2' });
    expect([table.active, table.figures.near.wounds.torso, table.figures.far.wounds]).toEqual([
      'ann',
      lethal(2),
      {},
    ]);
  });

  it('[S-GEAR-6] is destroyed by 6 damage', () => {
    const table = scene({ ann: agent({ zone: 'b' }) }).gm(add('auto-turret', 'a'));
    const { id } = named(table, 'Auto-Turret');
    refresh(table.play(shoot(id), { attack: 4, damage: 5 }));
    table
      .endTurn({ attack: [2, 2, 2] })
      .play(shoot(id), { attack: 4, damage: 1 })
      .endTurn();
    expect(table.told('ann')).toMatch('Auto-Turret is destroyed.');
  });

  it('[S-GEAR-6] changes sides for a hacker who gets past its Barrier of 6', () => {
    const table = scene({ ann: agent({ zone: 'c', traits: { hacking: 2 } }) }).gm(add('auto-turret', 'a'));
    const { id } = named(table, 'Auto-Turret');
    refresh(table.play({ type: 'hack', target: id }, { hack: 7 }))
      .play(deed(`seize:${id}`))
      .endTurn();
    expect(table.figures[id].arms).toMatchObject({ side: 'agents', placed: { by: 'ann' } });
  });
});

describe('a Remote Charge', () => {
  function planted(on = 'ground', cast = {}, zones = {}) {
    const table = scene(
      { ann: agent({ weapons: ['remote-charge'], ...cast.ann }), bob: dummy({ ...cast.bob }), ...cast.more },
      zones,
    );
    table.play(deed('place:remote-charge', { on }));
    const { id } = named(table, 'Remote Charge');
    return [table.gm({ type: 'place', figure: 'ann', zone: 'j' }), deed(`detonate:${id}`), id];
  }

  it('[S-GEAR-9] takes a second action to set off, and Direct Hits whoever it is on', () => {
    const close = { cluster: 'c' };
    const more = { cal: dummy(close), dee: dummy() };
    const [table, fire] = planted('bob', {
      ann: close,
      bob: { ...close, unaware: true, worn: ['armored-suit'] },
      more,
    });
    expect(table.whyNot(fire)).toBe('The action is spent');
    refresh(table).play(fire, {
      location: [TORSO, TORSO, TORSO],
      'damage:bob': [1, 'd20:3'],
      'damage:cal': 'd20:2',
      'damage:dee': 'd12:1',
    });
    expect(['bob', 'cal', 'dee'].map((id) => table.figures[id].wounds.torso)).toEqual([
      lethal(3),
      lethal(2),
      lethal(1),
    ]);
    expect(named(table, 'Remote Charge')).toBeUndefined();
  });

  it('[S-GEAR-9] does double damage to the cover that it is on', () => {
    const covers = (roll) => {
      const [table, fire] = planted(
        'fence',
        { ann: { cluster: 'fence' }, bob: { zone: 'c' } },
        { a: { covers: [fence({ armor: 8 })] } },
      );
      return refresh(table).play(fire, { structure: roll }).world.zones.a.covers.length;
    };
    expect([covers(11), covers(12)]).toEqual([1, 0]);
  });

  it('[S-GEAR-9] does not go off while it is jammed, or its owner is closed', () => {
    const [table, fire, id] = planted();
    refresh(table.edit('bob', { jamming: true })).play(fire);
    expect([table.told('ann').includes('gets no signal'), id in table.figures]).toEqual([true, true]);
    expect(refresh(table.edit('ann', { closed: true })).whyNot(fire)).toMatch('Closed Mode');
  });

  it('[S-GEAR-9] can be set off by a hacker who beats Barrier 13', () => {
    const [table, fire, id] = planted('ground', { bob: { zone: 'c', traits: { hacking: 5 } } });
    table.endTurn();
    expect(deedIds(table, 'bob')).not.toContain(fire.deed);
    refresh(table.play({ type: 'hack', target: id }, { hack: 14 })).play(fire);
    expect([table.difficulties('Hack'), id in table.figures]).toEqual([[13], false]);
  });
});

describe('a Trip Mine', () => {
  const laid = () =>
    scene({
      bob: npc({ zone: 'b', weapons: ['trip-mine'], skills: { 'demolitions-expert': 3 } }),
      ann: agent(),
    })
      .play(deed('place:trip-mine'), { 'lay-mine': [2, 'd8:5'] })
      .play({ type: 'move', zone: 'c' })
      .endTurn();

  it('[S-GEAR-9] is a secret from the agents', () => {
    const without = scene({ bob: npc({ zone: 'b', weapons: [] }), ann: agent() })
      .play({ type: 'move', zone: 'c' })
      .endTurn();
    expect([laid().view('ann'), laid().told('ann')]).toEqual([without.view('ann'), without.told('ann')]);
  });

  it('[S-GEAR-9] Direct Hits an enemy who fails to match the roll that hid it', () => {
    const table = laid().play(
      { type: 'move', zone: 'b' },
      { 'spot-mine': 4, location: LEG, damage: 'd20:2' },
    );
    expect([table.figures.ann.wounds['left-leg'], named(table, 'Trip Mine')]).toEqual([lethal(2), undefined]);
  });

  it('[S-GEAR-9] is stepped round once spotted, and can be defused', () => {
    const table = laid().play({ type: 'move', zone: 'b' }, { 'spot-mine': 5 });
    const { id } = named(table, 'Trip Mine');
    refresh(table).play({ type: 'move', zone: 'a' }).play({ type: 'move', zone: 'b' });
    expect(table.view('ann').world.figures[id].arms.placed.concealment).toBe(0);
    refresh(table).play(deed(`defuse:${id}`), { defuse: 5 });
    expect([id in table.figures, table.figures.ann.wounds]).toEqual([false, {}]);
  });

  it('[S-GEAR-9] laid by an agent spares the team, and catches an NPC', () => {
    const table = freePlay({ ann: agent({ weapons: ['trip-mine'] }), bob: npc({ zone: 'b' }) });
    table.play({ ...deed('place:trip-mine'), figure: 'ann' }, { 'lay-mine': 4 });
    for (const zone of ['b', 'a', 'c']) table.play({ type: 'move', figure: 'ann', zone });
    table.play({ type: 'move', figure: 'bob', zone: 'a' }, { 'spot-mine': 3, location: LEG, damage: 3 });
    expect(table.figures.bob.wounds['left-leg']).toEqual(lethal(3));
  });
});

it('[S-GEAR-1] hands back whatever was thrown, fired or placed', () => {
  const weapons = ['auto-turret', 'frag-grenade', 'rocket-propelled-grenade'];
  const table = armed(weapons).play(deed('place:auto-turret'));
  refresh(table).play(atZone('frag-grenade', 'b'), { attack: 4 });
  refresh(table).play(atZone('rocket-propelled-grenade'), { attack: 4 });
  const play = {
    world: table.world,
    emit() {},
    edit: (recipe) => void (play.world = produce(play.world, recipe)),
  };
  handBack(play, 'ann');
  expect(Object.keys(play.world.figures)).toEqual(['ann', 'bob']);
  expect(play.world.figures.ann.weapons.toSorted()).toEqual(weapons);
  expect(play.world.figures.ann.arms).toMatchObject({ fired: [], unloaded: [] });
});
