import { diceIn } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { cm, gunman, hostile, officer, pool, runner, skirmish, suspect } from './skirmish.ts';

const fabricant = { humanity: 'fabricant' };

/** The IAP that one attack earns. It misses, unless it is to put the suspect down. */
function iapFor(force, sam, { downs = false, crowds = [] } = {}) {
  const isShot = force === 'lethal' || force === 'stun';
  const ann = officer({ weapon: 'blaster-pistol', setToStun: force === 'stun' });
  const table = skirmish({ ann, sam: { ...sam, at: cm(isShot ? 35 : 22) } }, { crowds });
  const order = { type: isShot ? 'shoot' : force, target: 'sam' };
  const { check } = table.plan(order);
  table.play(order, {
    attack: pool(diceIn(check.roll).dice, downs ? 1 : 0),
    defense: pool(diceIn(check.against).dice),
    ...(downs && { resist: pool(5), knockout: pool(4) }),
  });
  return table.models.ann.iap;
}

describe('IAP for force', () => {
  it.each([
    ['lethal', 'a Normal suspect', 1, suspect()],
    ['stun', 'a Normal suspect', 1, suspect()],
    ['grapple', 'a Normal suspect', 1, suspect()],
    ['lethal', 'a Hostile suspect who has not attacked', 1, hostile()],
    ['strike', 'a Hostile suspect who has not attacked', 1, hostile()],
    ['lethal', 'a suspect who has attacked', 0, gunman()],
    ['stun', 'a Hostile suspect', 0, hostile()],
    ['grapple', 'a Fleeing suspect', 0, runner()],
    ['lethal', 'a Fleeing suspect', 1, runner()],
    ['stun', 'a Normal fabricant', 0, suspect(fabricant)],
    ['lethal', 'a Normal fabricant', 1, suspect(fabricant)],
    ['lethal', 'a Fleeing fabricant', 0, runner(fabricant)],
  ])('[D-NPC-2] [D-CAMP-3] %s force on %s earns %i', (force, _, iap, sam) => {
    expect(iapFor(force, sam)).toBe(iap);
  });

  it.each([
    ['lethal', 'a Fleeing human', 2, runner()],
    ['lethal', 'a Fleeing human who had attacked', 1, runner({ hasAttacked: true })],
    ['lethal', 'a Fleeing fabricant', 0, runner(fabricant)],
    ['stun', 'a Fleeing human', 0, runner()],
  ])('[D-CAMP-3] a %s KO of %s earns %i', (force, _, iap, sam) => {
    expect(iapFor(force, sam, { downs: true })).toBe(iap);
  });

  it.each([
    [2, 1],
    [2.1, 0],
  ])('[D-CAMP-3] firing on a suspect %f cm from a crowd earns %i', (gap, iap) => {
    expect(iapFor('stun', gunman(), { crowds: [cm(39 + gap)] })).toBe(iap);
  });

  it('[D-CAMP-3] a Grapple beside a crowd earns nothing', () => {
    expect(iapFor('grapple', gunman(), { crowds: [cm(27)] })).toBe(0);
  });

  it('[D-NPC-2] an untested fabricant has a human’s rights, and the card warns of both points', () => {
    const table = skirmish({ ann: officer(), sam: runner({ at: cm(35) }) }, { fabricants: ['sam'] });
    const shoot = { type: 'shoot', target: 'sam' };
    expect(table.plan(shoot).iap).toMatchObject([
      { points: 1, when: 'always' },
      { points: 1, when: 'on-kill' },
    ]);
    table.play(shoot, { attack: pool(2, 1), defense: pool(2), resist: pool(5), knockout: pool(4) });
    expect(table.models.ann.iap).toBe(2);
  });
});
