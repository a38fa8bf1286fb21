import { deedsFor } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { diceOf, kit, relink, say, use, withHouse } from './gadgets.ts';
import { agent, device, freePlay, npc, scene } from './scene.ts';

describe('electronics', () => {
  it('[S-GEAR-14] R60 a Data Injector rolls the Trait alone with a cable’s bonuses, and stays in', () => {
    const ann = agent({ gear: ['data-injector'], skills: { 'tech-expert': 4 }, cluster: 'x' });
    const table = freePlay({ ann, pc: device({ cluster: 'x', closed: true }) });
    table
      .play(use('ann', 'data-injector', { target: 'pc' }), { hack: 'd8:3' })
      .answer('free-reroll', { hack: 'd8:6' });
    table.play({ type: 'move', figure: 'ann', zone: 'c' });
    expect(table.world.intrusions).toMatchObject([{ victim: 'pc', tier: 'read-only' }]);
    expect(table.edit('pc', { jamming: true }).world.intrusions).toEqual([]);
  });

  it('offers a Data Injector the other side first, and never assumes a teammate', () => {
    const team = { ann: agent({ gear: ['data-injector'], cluster: 'x' }), bo: agent({ cluster: 'x' }) };
    const field = ({ world, figures }) =>
      deedsFor(world, figures.ann).find(({ id }) => id === 'data-injector').fields[0];
    const atTerminal = field(freePlay({ ...team, pc: device() }));
    expect([atTerminal.options.map(([id]) => id), atTerminal.startsBlank]).toEqual([['pc', 'bo'], false]);
    expect(field(freePlay(team)).startsBlank).toBe(true);
  });

  it.each([
    ['Infiltration opens a locked door', 7, { sight: false }, true],
    ['read-only access opens nothing', 6, { sight: false }, false],
    ['a window is no door', 7, { sight: true }, false],
  ])('H12 with a hacked lock, %s', (_, face, link, opens) => {
    const table = freePlay({ ann: agent({ traits: { hacking: 2 } }), lock: device({ isLock: true }) });
    relink(table, { sound: true, ...link });
    table.play({ type: 'hack', figure: 'ann', target: 'lock' }, { hack: face });
    expect(table.world.links.ab).toMatchObject({ move: opens, ...link });
  });

  it('[S-GEAR-14] R57 the attack coupling adds an Upgrade over a cable only', () => {
    const table = freePlay({
      ann: agent({ gear: ['attack-coupling'], cluster: 'x' }),
      pc: device({ cluster: 'x' }),
      far: device({ zone: 'e' }),
    });
    table.play({ type: 'plug', figure: 'ann', target: 'pc', force: false });
    const dice = (target) => diceOf(table.plan({ type: 'hack', target }, 'ann').roll.pool);
    expect([dice('pc'), dice('far')]).toEqual(['D10', 'D6']);
  });

  it('[S-GEAR-14] the harpoon plugs in from 2 zones with a Called Shot, and pulls out beyond them', () => {
    const table = freePlay({
      ann: agent({ gear: ['harpoon-coupling'], traits: { reflexes: 4 } }),
      foe: npc({ zone: 'c' }),
    });
    const fire = use('ann', 'harpoon', { target: 'foe' });
    expect(table.play(fire, { plug: 7 }).world.cables).toEqual([]);
    expect(table.play(fire, { plug: 8, location: 14 }).world.cables).toEqual([['ann', 'foe']]);
    expect(table.play({ type: 'move', figure: 'foe', zone: 'd' }).world.cables).toEqual([]);
  });

  it('[S-GEAR-14] R58 a jammer reaches 6 zones, and military grade only once tuned against 6', () => {
    const table = freePlay({
      ann: agent({ gear: ['signal-jammer'], traits: { hacking: 2 } }),
      near: npc({ zone: 'g' }),
      far: npc({ zone: 'h' }),
      army: npc(kit({ militaryGrade: true })),
    }).play({ type: 'set-jammer', figure: 'ann', on: true });
    const jammed = () => Object.keys(table.figures).filter((id) => table.figures[id].jammed);
    table.play(use('ann', 'tune-jammer'), { tune: 5 });
    expect(jammed()).toEqual(['ann', 'near']);
    table.play(use('ann', 'tune-jammer'), { tune: 6 });
    expect(jammed()).toEqual(['ann', 'near', 'army']);
  });
});

describe('table options', () => {
  const closed = (options) =>
    withHouse(scene({ ann: agent({ closed: true }), foe: npc({ zone: 'c', barrier: 4 }) }), { options });

  it('[S-HACK-10] O6 lets someone closed hack wirelessly', () => {
    const hack = { type: 'hack', target: 'foe' };
    expect(closed({}).whyNot(hack)).toMatch(/Closed Mode/);
    expect(closed({ closedMayHack: true }).play(hack, { hack: 5 }).world.intrusions).toHaveLength(1);
  });

  it.each(['warn', 'off'])('[S-ACT-7] O7 set to %s lets a long speech through', (speechLimit) => {
    const text = 'One two three four five';
    expect(() => say(closed({}), 'ann', text)).toThrow(/4 words/);
    expect(say(say(closed({ speechLimit }), 'ann', 'Hey'), 'ann', text).told()).toContain(text);
  });
});
