import { clockAt } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { section9 } from '../../../src/section9/index.ts';
import { agent, freePlay, lethal, lobby, npc } from '../scene.ts';
import { briefed, give, idOf, investigating, seenBy, startScene, toPhase } from './mission.ts';

const improvise = { type: 'improvise-mission', title: 'Loose End', briefing: 'Go.' };
const reward = (changes = {}) => ({ type: 'reward-team', requisition: 2, advancing: ['imai'], ...changes });
const file = { type: 'file-mission', epilogue: 'It ended quietly.' };
const open = (scene) => ({ type: 'open-scene', scene: idOf(scene) });
const clockOf = (table) => table.view('imai').missions.clock;

describe('mission phases', () => {
  it('[S-RUN-4] goes from Instigation through the middle three in any order to the Denouement', () => {
    const table = briefed();
    expect(seenBy(table, 'imai')).toMatchObject({ phase: 'instigation', briefing: 'Find the crate.' });
    const order = [
      'action',
      'investigation',
      'downtime',
      'action',
      'downtime',
      'investigation',
      'denouement',
    ];
    for (const phase of order) expect(seenBy(table.gm(toPhase(phase)), 'imai').phase).toBe(phase);
    expect(table.refusal('gm', toPhase('instigation'))).toMatch(/one Instigation/);
    expect(table.refusal('gm', file)).toMatch(/reward/);
    table.gm(reward());
    expect(table.refusal('gm', toPhase('action'))).toMatch(/File the mission/);
    expect(table.refusal('gm', reward())).toMatch(/once/);
    expect(seenBy(table.gm(file), 'imai')).toBeNull();
    expect(seenBy(table.gm(improvise), 'imai')).toMatchObject({ title: 'Loose End', phase: 'instigation' });
  });

  it('[S-RUN-4] leaves the running to the GM, one mission at a time', () => {
    const table = briefed();
    const clock = { type: 'pass-time', minutes: 5 };
    for (const command of [improvise, toPhase('action'), open('raid'), give('stub'), reward(), file, clock])
      expect(table.refusal('imai', command)).toBe('Only the GM can do that.');
    expect(table.refusal('gm', improvise)).toMatch(/under way/);
    expect(table.refusal('gm', reward())).toMatch(/Denouement/);
    expect(lobby(['imai']).refusal('gm', improvise)).toMatch(/not begun/);
    const idle = freePlay({ imai: agent() });
    expect(idle.refusal('gm', toPhase('action'))).toBe('No mission is under way.');
    expect(idle.refusal('gm', { type: 'start-mission', plan: 'constructor' })).toMatch(/No such mission/);
  });

  it('[S-RUN-4] runs on a copy, which later edits to the plan do not reach', () => {
    const plan = 'mine-0001';
    const table = freePlay({ imai: agent() }).gm({ type: 'prep-copy', plan, from: 'starter' });
    const before = table.gm({ type: 'start-mission', plan }).view('gm').missions;
    table.gm({ type: 'prep-head', plan, changes: { briefing: 'Rewritten.' } });
    table.gm({ type: 'prep-bin', plan }).gm({ type: 'prep-erase', plan });
    expect(table.view('gm').missions).toEqual(before);
    const raid = before.plan.scenes.find(({ hasMap }) => hasMap);
    expect(table.gm({ type: 'open-scene', scene: raid.id }).world.title).toBe(raid.title);
  });

  it('[S-RUN-4] issues the plan’s gear, and locks refunds when the Instigation ends', () => {
    const table = briefed();
    expect(table.view('imai').agents).toMatchObject({ refundsOpen: true, issued: [{ item: 'pistol' }] });
    expect(table.gm(toPhase('investigation')).view('imai').agents.refundsOpen).toBe(false);
  });

  it('[S-RUN-1] opens a prepared scene with its phase, its words, its map and its NPCs', () => {
    const table = briefed().gm(open('raid'));
    expect(seenBy(table, 'imai')).toMatchObject({ phase: 'action', scene: { readAloud: 'A door.' } });
    expect(Object.values(table.figures).map(({ name, zone }) => `${name} ${zone}`)).toEqual([
      'imai yard',
      'duarte yard',
      'Guard yard',
    ]);
    expect(table.told('imai')).toContain('A door.');
    expect(seenBy(table.gm(open('walk')), 'imai').phase).toBe('investigation');
    expect(table.world.title).toBe('The raid');
    table.gm({ type: 'regroup' });
    expect(Object.values(table.figures).map(({ zone }) => zone)).toEqual(['briefing-room', 'briefing-room']);
  });

  it('[S-RUN-4] plays an action scene within the Action phase', () => {
    const table = startScene(investigating());
    expect(seenBy(table, 'imai').phase).toBe('action');
    for (const command of [toPhase('downtime'), open('raid'), { type: 'pass-time', minutes: 5 }])
      expect(table.refusal('gm', command)).toBe('End the action scene first.');
    expect(seenBy(table.gm({ type: 'end-scene' }), 'imai').phase).toBe('action');
  });

  it('keeps the map for an improvised mission, and needs no mission for a fight', () => {
    const table = startScene(freePlay({ imai: agent(), duarte: agent() }));
    expect([table.active, seenBy(table, 'imai')]).toEqual(['imai', null]);
    const mapped = freePlay({ imai: agent(), thug: npc() }).gm(improvise);
    expect([mapped.world.title, mapped.figures.thug.zone]).toEqual(['Test', 'a']);
  });

  it.each([
    [false, [1, 6]],
    [true, [4, 6]],
  ])(
    '[S-RUN-4] with option O3 %s, a mission begins with Ghost-Whispers %j (R11)',
    (topUpWhispers, expected) => {
      const table = freePlay({ imai: agent({ whispers: 1 }), duarte: agent({ whispers: 6 }) });
      table.gm({ type: 'set-options', options: { topUpWhispers } }).gm(improvise);
      expect([table.figures.imai.whispers, table.figures.duarte.whispers]).toEqual(expected);
    },
  );
});

describe('a new table', () => {
  const begun = (setup) => lobby(['imai']).rig(section9.start(setup)).gm({ type: 'begin' });

  it('[S-RUN-4] opens on the starter mission’s first scene, at headquarters, or on a bare map', () => {
    const starter = begun({ mission: 'starter' });
    expect(seenBy(starter, 'imai')).toMatchObject({ title: 'The Night Shift', phase: 'instigation' });
    expect(starter.told('imai')).toContain(seenBy(starter, 'imai').scene.readAloud);
    for (const [setup, zone] of [
      [{}, 'briefing-room'],
      [{ map: 'pier-14' }, 'quay'],
    ])
      expect([begun(setup).figures.imai.zone, seenBy(begun(setup), 'imai')]).toEqual([zone, null]);
    expect(section9.setups.safeParse({ map: 'pier-14', mission: 'starter' }).success).toBe(false);
  });

  it('moves the clock on to a scene’s time of day once, and not for a team that runs late', () => {
    const table = begun({ mission: 'starter' });
    const titled = (title) => table.game.missions.current.plan.scenes.find((scene) => scene.title === title);
    const timeAfter = (title) => clockOf(table.gm({ type: 'open-scene', scene: titled(title).id }));
    expect(clockOf(table)).toBe(clockAt({ day: 1, hour: 9, minute: 0 }));
    expect(timeAfter('Halcyon at the gate')).toBe(clockAt({ day: 2, hour: 1, minute: 50 }));
    table.gm({ type: 'pass-time', minutes: 60 });
    expect(timeAfter('High water')).toBe(clockAt({ day: 2, hour: 2, minute: 50 }));
    table.gm({ type: 'pass-time', minutes: 300 });
    expect(timeAfter('Halcyon at the gate')).toBe(clockAt({ day: 2, hour: 7, minute: 50 }));
  });
});

describe('the Denouement', () => {
  it('[S-RUN-7] raises Requisition, grants advancement, takes gear back and heals all but what is Destroyed', () => {
    const table = briefed().gm(open('raid'));
    table.edit('imai', { wounds: { torso: lethal(5), 'left-arm': lethal(6) }, whispers: 7 });
    const before = table.game.agents.requisition;
    table.gm(toPhase('denouement')).gm(reward());
    const { agents, world } = table.view('imai');
    expect(agents.requisition).toBe(before + 2);
    expect(agents.roster.filter(({ advancements }) => advancements > 0).map(({ id }) => id)).toEqual([
      'imai',
    ]);
    expect(world.figures.imai).toMatchObject({ weapons: [], whispers: 7 });
    expect(world.figures.imai.wounds).toEqual({ 'left-arm': lethal(6) });
    expect(Object.keys(world.figures).toSorted()).toEqual(['duarte', 'imai']);
  });

  it('[S-RUN-7] files the mission with only what the whole team knew', () => {
    const table = investigating().gm(give('stub')).gm(give('print', 'imai'));
    table.gm({ type: 'pass-time', minutes: 90 }).gm(toPhase('denouement'));
    expect(table.refusal('gm', reward({ advancing: ['nobody'] }))).toMatch(/No such agent/);
    table.gm(reward({ requisition: 1 })).gm(file);
    expect(table.view('duarte').missions.past).toEqual([
      {
        title: 'Cold Cargo',
        began: clockAt({ day: 1, hour: 9, minute: 0 }),
        ended: clockAt({ day: 1, hour: 10, minute: 30 }),
        team: ['imai', 'duarte'],
        requisition: 1,
        epilogue: 'It ended quietly.',
        clues: [
          { title: 'Memo', text: 'Be discreet.' },
          { title: 'Stub', text: 'What Stub says' },
        ],
      },
    ]);
  });
});

it('[S-GEAR-6] a turret that was set down comes along to the next map', () => {
  const table = briefed(undefined, { imai: agent({ weapons: ['auto-turret'] }), duarte: agent() });
  table.send('imai', { type: 'deed', figure: 'imai', deed: 'place:auto-turret', values: {} });
  const held = () => table.figures.imai.weapons.includes('auto-turret');
  expect(held()).toBe(false);
  table.gm({ type: 'open-scene', scene: idOf('raid') });
  expect([held(), table.figures.imai.arms.used]).toEqual([true, []]);
});

describe('abandoning a mission', () => {
  const abandon = { type: 'abandon-mission' };

  it('takes back its gear and its map, and leaves no reward or record', () => {
    const table = briefed().send('imai', { type: 'take-issued', agent: 'imai', item: 'pistol' });
    expect(table.refusal('imai', abandon)).toMatch(/GM/);
    table.gm({ type: 'open-scene', scene: idOf('raid') }).gm(abandon);
    const { missions, agents, world } = table.game;
    expect([missions.current, missions.past, world.title]).toEqual([null, [], 'Headquarters']);
    expect(agents).toMatchObject({ requisition: 12, issued: [], refundsOpen: true });
    expect(agents.roster.imai).toMatchObject({ missions: 0, advancements: 0 });
    expect(world.figures.imai.weapons).toEqual([]);
    table.gm({ type: 'improvise-mission', title: 'Again', briefing: '' });
    expect(table.view('imai').missions.current.title).toBe('Again');
  });

  it('is refused in an action scene, and after the reward', () => {
    expect(startScene(briefed()).refusal('gm', abandon)).toBe('End the action scene first.');
    const table = briefed()
      .gm(toPhase('denouement'))
      .gm({ type: 'reward-team', requisition: 2, advancing: [] });
    expect(table.refusal('gm', abandon)).toMatch(/had its reward/);
  });
});

describe('the game clock', () => {
  it('is set and advanced by the GM, past midnight too', () => {
    const table = briefed().gm({ type: 'set-clock', day: 3, hour: 23, minute: 30 });
    expect(clockOf(table)).toBe(2 * 86_400 + 23.5 * 3600);
    table.gm({ type: 'pass-time', minutes: 35 });
    expect(table.told('imai')).toContain('Day 4, 00:05');
  });

  it('counts three seconds for a round, and ten minutes for a breather', () => {
    const table = briefed();
    const start = clockOf(table);
    startScene(table).nextRound().gm({ type: 'end-scene' });
    expect(clockOf(table) - start).toBe(6);
    expect(clockOf(table.gm({ type: 'rest' })) - start).toBe(606);
  });

  it('wakes the sedated as time passes', () => {
    const kit = { ...freePlay({ imai: agent() }).figures.imai.kit, sleepMinutes: 30 };
    const table = freePlay({ imai: agent({ fate: 'unconscious', kit }) });
    expect(table.gm({ type: 'pass-time', minutes: 29 }).figures.imai.fate).toBe('unconscious');
    expect(table.gm({ type: 'pass-time', minutes: 1 }).figures.imai.fate).toBe('up');
  });
});
