import { clearGadgets, gearLeft } from '@stakeout/rules/section9';
import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { deedIds, diceOf, kit, placed, poolOf, relink, say, seen, toHit, use } from './gadgets.ts';
import { agent, dummy, freePlay, npc, scene, shoot } from './scene.ts';

const goTo = (figure, zone) => ({ type: 'move', figure, zone });
const camouflaged = {
  worn: ['thermal-optical-camouflage'],
  ...kit({ camouflage: 'on', camouflageMinutes: 30 }),
};

describe('planted devices', () => {
  const planted = (item, values) =>
    freePlay({
      ann: agent({ gear: [item] }),
      bob: agent({ zone: 'j' }),
      foe: npc({ zone: 'b', unaware: true }),
    })
      .play(use('ann', item, values))
      .play(goTo('ann', 'f'));

  it('[S-GEAR-13] a bug relays speech to its owner alone, and not while they are closed', () => {
    const table = say(planted('covert-transmitter').play(goTo('foe', 'a')), 'foe', 'Pier nine');
    say(table.play({ type: 'set-mode', figure: 'ann', closed: true }), 'foe', 'At four');
    expect(table.told('ann')).toContain('Pier nine');
    expect(table.told('ann')).not.toMatch(/At four|comes into/);
    expect(table.told('bob')).not.toContain('Pier nine');
  });

  it('[S-GEAR-13] a video bug reports who comes in, and can show someone hidden', () => {
    const table = planted('video-transmitter').edit('foe', { hidden: true }).play(goTo('foe', 'a'));
    expect(table.told('ann')).toContain('Someone comes into a.');
    table.play(use('ann', 'watch-feed', { target: placed(table).id })).answer('all');
    expect(seen(table, 'ann')).toContain('foe');
  });

  it('[S-GEAR-13] a silent sensor tells its owner, even of someone passing through', () => {
    const table = freePlay({
      ann: agent({ zone: 'b', gear: ['proximity-sensor'] }),
      foe: npc({ unaware: true }),
    });
    table
      .play(use('ann', 'proximity-sensor', { alert: 'silent' }))
      .play(goTo('ann', 'j'))
      .play(goTo('ann', 'a'));
    expect(table.told('ann')).not.toContain('Movement');
    table.play(goTo('foe', 'c'));
    expect(table.told('ann')).toContain('Movement in b.');
    expect(table.figures.foe.unaware).toBe(true);
  });

  it('[S-GEAR-13] a loud sensor alerts everyone', () => {
    const table = planted('proximity-sensor', { alert: 'loud' }).play(goTo('foe', 'a'));
    expect(table.told('bob')).toContain('An alarm shrieks in a.');
    expect(table.figures.foe.unaware).toBe(false);
  });

  it('its owner can pick a device up again, and a foe can smash it', () => {
    const table = planted('covert-transmitter').play(goTo('ann', 'a'));
    table.play(use('ann', 'collect', { target: placed(table).id })).play(use('ann', 'covert-transmitter'));
    table.play(goTo('foe', 'a')).play(use('foe', 'smash', { target: placed(table).id }));
    expect([placed(table), gearLeft(table.figures.ann)]).toEqual([undefined, []]);
  });

  it('an NPC’s bug changes nothing that a player is sent', () => {
    const table = freePlay({ ann: agent(), foe: npc({ gear: ['covert-transmitter'] }) });
    const before = table.view('ann');
    expect(table.play(use('foe', 'covert-transmitter')).view('ann')).toEqual(before);
    expect(table.told('ann')).toBe('');
  });

  it('a new map hands devices back, and a mission’s end clears everything', () => {
    const moved = planted('covert-transmitter').gm({ type: 'load-map', map: 'pier-14' });
    expect(gearLeft(moved.figures.ann)).toEqual(['covert-transmitter']);

    const gear = ['covert-insectron', 'deployable-cover', 'diagnostic-nanites'];
    const table = gear.reduce(
      (each, item) => each.play(use('ann', item, { target: 'ann' })),
      freePlay({ ann: agent({ gear }) }),
    );
    const play = {
      world: table.world,
      emit() {},
      edit: (recipe) => void (play.world = produce(play.world, recipe)),
    };
    clearGadgets(play);
    expect(Object.keys(play.world.figures)).toEqual(['ann']);
    expect([gearLeft(play.world.figures.ann), play.world.zones.a.covers]).toEqual([gear, []]);
  });
});

describe('the Insectron', () => {
  function launched(foe, zones, start = freePlay) {
    const table = start({ ann: agent({ gear: ['covert-insectron'] }), foe: npc(foe) }, zones);
    return [table.play(use('ann', 'covert-insectron')), placed(table).id];
  }

  it('[S-GEAR-13] it has the book’s Traits, flies, shows what the GM allows and relays speech', () => {
    const [table, id] = launched({ zone: 'd', hidden: true }, { e: { hidden: true } });
    expect(table.figures[id].sheet).toMatchObject({
      barrier: 6,
      traits: { awareness: 3, muscle: 0, reflexes: 5 },
    });
    table.play(use('ann', `fly-${id}`, { zone: 'd' })).answer('only-foe');
    expect(seen(table, 'ann')).toContain('foe');
    expect(table.view('ann').world.zones.e).toBeUndefined();
    table.play(use('ann', `fly-${id}`, { zone: 'c' })).answer('nothing');
    table.play(use('ann', `fly-${id}`, { zone: 'd' })).answer('all');
    expect(table.view('ann').world.zones.e).toBeDefined();
    expect(say(table, 'foe', 'All quiet').told('ann')).toContain('All quiet');
  });

  it('[S-GEAR-13] it has one dart', () => {
    const [table, id] = launched({});
    table.play(use('ann', `dart-${id}`, { target: 'foe' }), { resist: 2, inject: 'd4:3', sleep: 2 });
    expect(table.figures.foe).toMatchObject({ fate: 'unconscious', kit: { sleepMinutes: 120 } });
    expect(deedIds(table, 'ann')).not.toContain(`dart-${id}`);
  });

  it('[S-GEAR-13] it reaches a port with its D20, and hacks with its pilot’s die', () => {
    const [table, id] = launched({});
    table.play(use('ann', `inject-${id}`, { target: 'foe' }), { plug: 'd20:8', location: 19, hack: 'd8:7' });
    expect(table.answer('keep').world.intrusions).toMatchObject([{ victim: 'foe', tier: 'infiltration' }]);
  });

  it('[S-GEAR-13] R58 R60 jamming grounds it, and any damage destroys it', () => {
    const [table, id] = launched({ gear: ['signal-jammer'] }, {}, scene);
    table.edit('foe', { jamming: true });
    expect(table.whyNot(use('ann', `fly-${id}`, { zone: 'b' }))).toMatch(/jammed/);
    table.endTurn().edit(id, { dodged: true }).play(shoot(id), { attack: 5, damage: 1 });
    expect(table.figures[id]).toBeUndefined();
  });
});

describe('sensors', () => {
  const sweep = (item, cast) => freePlay({ ann: agent({ gear: [item] }), ...cast }).play(use('ann', item));
  const lurker = (zone, changes) => npc({ zone, hidden: true, ...changes });

  it('[S-GEAR-13] the Motion Tracker reaches 2 zones, and through camouflage', () => {
    const table = sweep('motion-tracker', { near: lurker('c', camouflaged), far: lurker('d') });
    expect(seen(table.answer(table.prompt.fallback), 'ann')).toEqual(['ann', 'near']);
  });

  it('[S-GEAR-13] [S-GEAR-17] the Thermal Imager reaches 5 zones, but not through camouflage', () => {
    const table = sweep('thermal-imager', {
      near: lurker('f'),
      far: lurker('g'),
      suit: lurker('b', camouflaged),
    });
    expect(seen(table.answer(table.prompt.fallback), 'ann')).toEqual(['ann', 'near']);
  });

  it('a sweep looks the same to the player whether or not anyone is there', () => {
    const [full, empty] = [{ foe: lurker('b') }, {}].map((cast) => sweep('motion-tracker', cast));
    expect(full.view('ann')).toEqual(empty.view('ann'));
    expect(full.answer('nothing').told('ann')).toBe(empty.answer('nothing').told('ann'));
  });

  it('[S-GEAR-13] the Laser Microphone hears through a wall, until its user leaves', () => {
    const table = relink(freePlay({ ann: agent({ zone: 'b', gear: ['laser-microphone'] }), foe: npc() }), {});
    say(table, 'foe', 'Too soon').play(use('ann', 'laser-microphone', { zone: 'a' }));
    say(say(table, 'foe', 'The code').play(goTo('ann', 'c')), 'foe', 'Too late');
    expect(table.told('ann')).toContain('The code');
    expect(table.told('ann')).not.toContain('Too');
  });
});

describe('darkness', () => {
  const inTheDark = (gear, zone) =>
    scene(
      { ann: agent({ gear, weapons: ['anti-materiel-rifle'] }), foe: dummy({ zone }) },
      { [zone]: { dark: true } },
    );
  const shot = (table) => toHit(table.plan(shoot('foe', { weapon: 'anti-materiel-rifle' })));

  it.each([
    ['gas-mask', 'b', 8],
    ['night-vision-goggles', 'e', 4],
    ['night-vision-goggles', 'f', 8],
    ['thermal-imager', 'f', 4],
    ['thermal-imager', 'g', 8],
  ])('[S-GEAR-13] with a %s, a shot into dark zone %s needs %i', (item, zone, difficulty) => {
    expect(shot(inTheDark([item], zone))).toBe(difficulty);
  });

  it.each([
    ['b', 4],
    ['c', 8],
  ])('[S-GEAR-13] by flashlight, a shot into dark zone %s needs %i', (zone, difficulty) => {
    expect(shot(inTheDark(['handheld-flashlight'], zone).play(use('ann', 'flashlight')))).toBe(difficulty);
  });
});

describe('Interceptor Nanomachines', () => {
  const inject = (figure, target) => use(figure, 'interceptor-nanomachines', { target, manner: 'force' });
  const carrier = { gear: ['interceptor-nanomachines'], cluster: 'x' };

  it('[S-GEAR-13] they relay what the host hears and sees, and can scramble it', () => {
    const cast = {
      ann: agent(carrier),
      foe: npc({ cluster: 'x', unaware: true }),
      boss: npc({ zone: 'h', hidden: true }),
    };
    const table = freePlay(cast).play(inject('ann', 'foe')).play(goTo('foe', 'h'));
    expect(gearLeft(table.figures.ann)).toEqual([]);
    expect(say(table, 'boss', 'Were you followed').told('ann')).toContain('Were you followed');
    expect(seen(table.play(use('ann', 'look-foe')).answer('all'), 'ann')).toContain('boss');
    expect(diceOf(poolOf(table.play(use('ann', 'scramble-foe')), 'foe', 'awareness'))).toBe('D4');
  });

  it('an agent who is tapped unawares is sent nothing, until nanites find it', () => {
    const table = freePlay({
      ann: agent({ cluster: 'x', unaware: true, gear: ['diagnostic-nanites'] }),
      foe: npc(carrier),
    });
    const before = table.view('ann');
    expect(table.play(inject('foe', 'ann')).view('ann')).toEqual(before);
    expect(table.told('ann')).toBe('');
    expect(table.play(use('ann', 'diagnostic-nanites', { target: 'ann' })).told('ann')).toContain(
      'foreign nanomachines',
    );
  });
});
