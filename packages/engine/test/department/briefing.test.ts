import { range } from '@stakeout/rules/core';
import { BY_THE_BOOK, READY_MADE_BUILDS, STAT_BLOCKS } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { deploymentOrderOf, recordsOf } from '../../src/department/briefing.ts';
import { BriefingRoom, build } from './briefing-room.ts';

const save = (id, changes) => ({ type: 'save-officer', id, build: build(changes) });
const fleet = (changes = {}, id = 'house-fleet') => ({
  type: 'save-trait',
  id,
  trait: {
    name: 'Fleet',
    points: 1,
    moveCm: 1,
    vitality: 0,
    bonuses: [{ on: 'running', dice: 1, rerolls: 0 }],
    ...changes,
  },
});
const sweep = { name: 'Sweep', attack: 'blow', dice: -1, damageNumber: 0, effect: 'knock-down' };
const stat = (name, value) => ({ type: 'set-stat', block: 'state-police', stat: name, value });

describe('who may do what', () => {
  it.each([
    { type: 'choose-mission', mission: 'grass-the-neighborhood' },
    { type: 'set-options', options: { knockback: true } },
    stat('prowess', 3),
    fleet(),
  ])('keeps $type for the host and the GM', (command) => {
    const allowed = ['host', 'ref', 'guest', 'fan'].map(
      (seat) => new BriefingRoom().attempt(command, { seat }).ok,
    );
    expect(allowed).toEqual([true, true, false, false]);
  });

  it.each([save('officer-a'), { type: 'buy-item', officer: 'calloway', item: 'knife' }])(
    'opens $type to all but spectators',
    (command) => {
      const allowed = ['guest', 'ref', 'fan'].map((seat) => new BriefingRoom().attempt(command, { seat }).ok);
      expect(allowed).toEqual([true, true, false]);
    },
  );

  it.each(['constructor', '__proto__', 'toString'])('refuses the id %s', (id) => {
    const commands = [
      save(id),
      fleet({}, id),
      save('officer-a', { traits: [id] }),
      { type: 'buy-item', officer: id, item: 'knife' },
      { type: 'buy-item', officer: 'calloway', item: id },
      { type: 'hire-backup', officer: id, kind: 'state-police' },
      { type: 'choose-partner', officer: 'calloway', partner: id },
      stat(id, 1),
    ];
    expect(commands.filter((command) => new BriefingRoom().attempt(command).ok)).toEqual([]);
  });
});

describe('the roster', () => {
  it('takes only legal officers with names of their own, up to twelve', () => {
    const room = new BriefingRoom();
    expect(room.attempt(save('officer-a', { attributes: { prowess: 4, intuition: 4, logic: 4 } })).ok).toBe(
      false,
    );
    expect(room.whyNot(save('officer-a', { name: 'SATO' }))).toMatch(/already an officer/);
    expect(room.attempt(save('calloway')).code).toBe('malformed');
    for (const n of range(1, 12)) room.send(save(`officer-${n}`, { name: `Vance ${n}` }));
    expect(room.whyNot(save('officer-13'))).toMatch(/holds 12/);
    room.send(save('officer-1', { name: 'Vance 1', firstName: 'Al' }));
    expect(recordsOf(room.briefing)[6]).toMatchObject({ id: 'officer-1', firstName: 'Al' });
  });

  it('lets nobody overwrite or remove an officer that another player runs', () => {
    const room = new BriefingRoom().recruit('officer-a', {}, 'guest');
    const remove = { type: 'remove-officer', id: 'officer-a' };
    for (const seat of ['host', 'ref'])
      for (const command of [save('officer-a'), remove])
        expect(room.whyNot(command, { seat })).toMatch(/Another player/);
    room.send({ type: 'hire-backup', officer: 'officer-a', kind: 'state-police' });
    delete room.control['officer-a'];
    expect(room.send(remove).briefing).toEqual(new BriefingRoom().briefing);
  });

  it('sends out one to eight officers', () => {
    const room = new BriefingRoom();
    for (const n of range(1, 8)) room.recruit(`officer-${n}`, { name: `Vance ${n}` });
    expect(deploymentOrderOf(room.briefing, room.control).reason).toMatch(/at most 8/);
    expect(deploymentOrderOf(room.briefing, {}).reason).toMatch(/pick an officer/);
  });
});

describe('house rules', () => {
  it('changes only the options that are named', () => {
    const room = new BriefingRoom().send({
      type: 'set-options',
      options: { scale: '28mm', bumps: undefined },
    });
    expect(room.briefing.rules.options).toEqual({ ...BY_THE_BOOK.options, scale: '28mm' });
  });

  it('fields backup with an edited stat block, until it is reset', () => {
    const room = new BriefingRoom().send({ type: 'hire-backup', officer: 'calloway', kind: 'state-police' });
    const { profile } = room.send(stat('prowess', 4)).send(stat('grapple', 0)).deployed('calloway+1');
    expect(profile.prowess).toBe(4);
    expect(profile.skills).not.toHaveProperty('grapple');
    expect(room.whyNot(stat('vitality', 0))).toMatch(/from 1 to 8/);
    room.send({ type: 'reset-stat-block', block: 'state-police' });
    expect(room.deployed('calloway+1').profile).toEqual(STAT_BLOCKS['state-police']);
  });

  it('[D-CHAR-35] gives an officer the table’s own trait, and follows its edits', () => {
    const room = new BriefingRoom().send(fleet()).recruit('officer-a', { traits: ['house-fleet'] });
    expect(room.briefing.rules.traits['house-fleet'].summary).toBe('Running: +1D. +1 cm Move.');
    expect(room.deployed('officer-a').profile.moveCm).toBe(7);
    expect(room.send(fleet({ vitality: 1 })).deployed('officer-a').profile.vitality).toBe(4);
  });

  it('[D-CHAR-35] refuses to remove a trait in use, or to price it out of an officer’s reach', () => {
    const room = new BriefingRoom().send(fleet({ points: 0 }));
    room.recruit('officer-a', { ...READY_MADE_BUILDS.reyes, name: 'Vance', traits: ['house-fleet'] });
    expect(room.whyNot({ type: 'remove-trait', id: 'house-fleet' })).toMatch(/^Vance has that trait/);
    expect(room.whyNot(fleet({ points: 1 }))).toMatch(/^Vance has that trait/);
    expect(room.whyNot(fleet({ name: 'Tough' }, 'house-b'))).toMatch(/taken/);
  });

  it('[D-CHAR-35] keeps up to six maneuvers', () => {
    const room = new BriefingRoom();
    const add = (n) => ({
      type: 'save-maneuver',
      id: `house-${n}`,
      maneuver: { ...sweep, name: `Sweep ${n}` },
    });
    range(1, 6).forEach((n) => room.send(add(n)));
    expect(room.whyNot(add(7))).toMatch(/at most 6/);
    room.send({ type: 'remove-maneuver', id: 'house-1' }).send(add(7));
    expect(room.briefing.rules.maneuvers['house-7']).toEqual(add(7).maneuver);
  });
});
