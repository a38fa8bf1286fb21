import { range } from '@stakeout/rules/core';
import { backupProblem, billOf, itemProblem, signOut, STAT_BLOCKS } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { afterMission, deploymentOrderOf, outfittingOf } from '../../src/department/briefing.ts';
import { BriefingRoom } from './briefing-room.ts';

const buy = (item, officer = 'calloway') => ({ type: 'buy-item', officer, item });
const warrant = (id) => ({ type: 'buy-warrant', warrant: id });
const hire = (kind, officer = 'calloway') => ({ type: 'hire-backup', officer, kind });
const budget = (startingBudget) => ({ type: 'set-options', options: { startingBudget } });
const dealer = () => new BriefingRoom('bust-the-dealer');
const bill = (room) => billOf(outfittingOf(room.briefing, room.control));

function forbidding(room, ...banned) {
  const outfitting = outfittingOf(room.briefing, room.control);
  return { ...outfitting, mission: { ...outfitting.mission, forbids: (item) => banned.includes(item) } };
}

describe('the armory', () => {
  it('[D-MISSION-1] pays for the mission and the suggested kit out of 100 Budget', () => {
    const room = new BriefingRoom();
    expect(room.order).toMatchObject({ budget: 100 - 5 - 3, warrants: [], majorIs: null });
    expect(room.order.team).toMatchObject([
      { id: 'calloway', weapons: ['blaster-pistol', 'slug-pistol'], gear: ['light-armor'] },
    ]);
  });

  it('[D-GEAR-1] charges each purchase, and it lasts one mission', () => {
    const room = dealer().send(buy('sniper-rifle')).send(buy('med-kit')).send(hire('state-police'));
    room.send(warrant('humanity'), { face: 1 });
    expect(room.order.budget).toBe(92 - 4 - 2 - 1);
    room.briefing = afterMission(room.briefing);
    expect(room.order).toEqual(dealer().order);
  });

  it('puts the best gun in hand, never grenades or a knife', () => {
    const room = new BriefingRoom().send(buy('stun-grenades')).send(buy('knife')).send(buy('blaster-rifle'));
    expect(room.deployed('calloway').weapons[0]).toBe('blaster-rifle');
    for (const item of ['blaster-rifle', 'blaster-pistol']) room.send({ ...buy(item), type: 'return-item' });
    expect(room.deployed('calloway').weapons[0]).toBe('slug-pistol');
    expect(room.send(buy('emp-blaster')).deployed('calloway').weapons[0]).toBe('emp-blaster');
  });

  it('swaps one suit of armor for another, and charges once when two people buy the same thing', () => {
    const room = new BriefingRoom().send(buy('heavy-armor')).send(buy('heavy-armor'), { seat: 'guest' });
    expect(room.deployed('calloway').gear).toEqual(['heavy-armor']);
    expect(room.order.budget).toBe(91);
  });

  it('[D-MISSION-1] neither sells nor charges for what the mission forbids', () => {
    const outfitting = forbidding(new BriefingRoom().send(hire('state-police')), 'light-armor', 'backup');
    expect(signOut(outfitting).order).toMatchObject({ budget: 93, team: [{ gear: [] }] });
    expect(itemProblem(outfitting, outfitting.team[0], 'light-armor').reason).toMatch(/forbids/);
    expect(backupProblem(outfitting, 'state-police').reason).toMatch(/no backup/);
  });

  it('[D-CHAR-34] carries a Personal Sidearm free, or the issued pistol where it is forbidden', () => {
    const room = new BriefingRoom().recruit('officer-a', {
      traits: ['personal-sidearm'],
      sidearm: 'blaster-rifle',
    });
    room.send({ ...buy('blaster-pistol', 'officer-a'), type: 'return-item' });
    expect(room.deployed('officer-a').weapons).toEqual(['blaster-rifle']);
    expect(room.whyNot(buy('blaster-rifle', 'officer-a'))).toMatch(/already owns/);
    const banned = signOut(forbidding(room, 'blaster-rifle')).order;
    expect(banned.team[1].weapons).toEqual(['slug-pistol']);
    expect(banned.budget).toBe(room.order.budget);
  });
});

describe('the Budget', () => {
  it('[D-CHAR-29] rises by 10 for each Famous officer on the team, past 100', () => {
    const room = new BriefingRoom().recruit('officer-a', { traits: ['famous'] });
    room.recruit('officer-b', { name: 'Wu', traits: ['famous'] });
    expect(bill(room).starting).toBe(120);
    delete room.control['officer-b'];
    expect(bill(room.send(budget(120))).starting).toBe(130);
  });

  it('cannot be spent to 0, and a team that is over it can only put things back', () => {
    const room = new BriefingRoom().send(budget(10));
    expect(room.whyNot(buy('med-kit'))).toBe('That comes to 10 of 10 Budget, and at least 1 must be left.');
    expect(room.send(buy('knife')).order.budget).toBe(1);
    room.send(budget(7)).send({ ...buy('knife'), type: 'return-item' });
    expect(deploymentOrderOf(room.briefing, room.control).reason).toMatch(/8 of 7/);
  });
});

describe('warrants', () => {
  it.each([
    [3, 'fabricant'],
    [4, 'human'],
  ])('[D-WARRANT-1] Humanity costs 1 Place, and an open %i finds a %s', (face, majorIs) => {
    const room = dealer().send(warrant('humanity'), { face });
    expect(room.order).toMatchObject({ warrants: ['humanity'], majorIs, budget: 92 });
    expect(bill(room)).toMatchObject({ evidenceLeft: { people: 2, place: 1 } });
    expect(room.events).toMatchObject([{ audience: 'everyone', event: { type: 'table-roll', face } }]);
  });

  it('[D-WARRANT-1] Humanity cannot be returned or rolled again, even by way of another mission', () => {
    const room = dealer().send(warrant('humanity'), { face: 6 });
    expect(room.whyNot({ type: 'return-warrant', warrant: 'humanity' })).toMatch(/cannot be taken back/);
    room.send({ type: 'choose-mission', mission: 'grass-the-neighborhood' });
    expect(room.order.majorIs).toBeNull();
    expect(room.whyNot(warrant('humanity'))).toMatch(/no major suspect/);
    room.send({ type: 'choose-mission', mission: 'bust-the-dealer' });
    expect(room.whyNot(warrant('humanity'))).toMatch(/already/);
    expect(room.order.majorIs).toBe('human');
  });

  it('[D-WARRANT-1] allows two a mission, and rolls nothing for a third', () => {
    const room = dealer().send(warrant('arrest')).send(warrant('enhanced-surveillance'));
    expect(room.whyNot(warrant('humanity'))).toBe('A mission allows two warrants.');
  });

  it('[D-WARRANT-2] Arrest costs 1 People', () => {
    const room = new BriefingRoom().send(warrant('arrest'));
    expect(room.order.warrants).toEqual(['arrest']);
    expect(bill(room)).toMatchObject({ evidenceLeft: { people: 1, place: 2 }, left: 92 });
  });

  it('[D-WARRANT-3] Shoot on Sight costs 1 People and 1 Place, and needs a known fabricant', () => {
    expect(dealer().whyNot(warrant('shoot-on-sight'))).toMatch(/must first show/);
    expect(dealer().send(warrant('humanity'), { face: 4 }).whyNot(warrant('shoot-on-sight'))).toMatch(
      /is human/,
    );
    const room = dealer().send(warrant('humanity'), { face: 2 }).send(warrant('shoot-on-sight'));
    expect(bill(room)).toMatchObject({ evidenceLeft: { people: 1, place: 0 } });
    room.send({ type: 'choose-mission', mission: 'grass-the-neighborhood' });
    expect(room.order.warrants).toEqual([]);
  });

  it('[D-WARRANT-4] Enhanced Surveillance costs 2 Budget, and can be returned', () => {
    const room = new BriefingRoom().send(warrant('enhanced-surveillance'));
    expect(room.order).toMatchObject({ warrants: ['enhanced-surveillance'], budget: 90 });
    expect(room.send({ type: 'return-warrant', warrant: 'enhanced-surveillance' }).order.budget).toBe(92);
  });
});

describe('backup', () => {
  it.each([
    ['D-BACKUP-2', 'lab-technician', 2, { weapons: [], gear: [] }],
    ['D-BACKUP-3', 'state-police', 1, { weapons: ['slug-pistol'], gear: [] }],
    [
      'D-BACKUP-4',
      'riot-officer',
      3,
      { weapons: ['blaster-pistol', 'stun-grenades'], gear: ['heavy-armor'], lockedToStun: true },
    ],
  ])('[%s] %s costs %i Budget', (_rule, kind, cost, issue) => {
    const room = new BriefingRoom().send(hire(kind));
    expect(room.order.budget).toBe(92 - cost);
    expect(room.deployed('calloway+1')).toMatchObject({ ...issue, profile: STAT_BLOCKS[kind] });
  });

  it('[D-BACKUP-1] follows its officer, keeps its own gear, and leaves the team with them', () => {
    const room = new BriefingRoom();
    room.control.brandt = 'guest';
    room.send(hire('state-police', 'brandt')).send(hire('lab-technician'));
    expect(room.order.team.map(({ id }) => id)).toEqual(['calloway', 'calloway+2', 'brandt', 'brandt+1']);
    expect(room.whyNot(buy('shotgun', 'brandt+1'))).toMatch(/not on the team/);
    delete room.control.brandt;
    expect(room.order).toMatchObject({ budget: 90, team: [{ id: 'calloway' }, { id: 'calloway+2' }] });
  });

  it('stops at eight, each with a name of their own', () => {
    const room = new BriefingRoom().recruit('officer-a', { name: 'Trooper Dunn' });
    range(1, 8).forEach(() => room.send(hire('state-police')));
    expect(room.whyNot(hire('state-police'))).toMatch(/at most 8/);
    room.send({ type: 'dismiss-backup', slot: 3 }).send(hire('state-police'));
    expect(new Set(room.order.team.map(({ name }) => name)).size).toBe(10);
  });
});

describe('choices that have defaults', () => {
  it('[D-CHAR-9] a Veteran names a skill with at least 1 die, by default the weakest', () => {
    const room = new BriefingRoom().recruit('officer-a', {
      background: 'veteran',
      skills: { 'ranged-attack': 1 },
    });
    const choose = (skill) => ({ type: 'choose-veteran-skill', officer: 'officer-a', skill });
    expect(room.deployed('officer-a').veteranSkill).toBe('intimidate');
    expect(room.whyNot(choose('running'))).toMatch(/not a Veteran with a die/);
    expect(room.send(choose('notice')).deployed('officer-a').veteranSkill).toBe('notice');
    expect(room.deployed('calloway')).not.toHaveProperty('veteranSkill');
  });

  it('[D-CHAR-24] a Buddy Cop’s partner is another officer on the team', () => {
    const room = new BriefingRoom().recruit('officer-a', { traits: ['buddy-cop'] });
    const choose = (partner) => ({ type: 'choose-partner', officer: 'officer-a', partner });
    room.control.sato = 'guest';
    expect(room.deployed('officer-a').partner).toBe('calloway');
    expect(room.whyNot(choose('officer-a'))).toMatch(/another officer/);
    expect(room.send(choose('sato')).deployed('officer-a').partner).toBe('sato');
    delete room.control.sato;
    expect(room.deployed('officer-a').partner).toBe('calloway');
  });
});
