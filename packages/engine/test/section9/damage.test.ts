import { D10, D4, D6, finalDice, isConscious, isDead } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, ARM, dummy, freePlay, HEAD, LEG, lethal, npc, scene, shoot, stun, TORSO } from './scene.ts';

const STRONG = { cluster: 'x', traits: { reflexes: D10, muscle: D10 } };
const attacked = (weapon, thug, script, order) =>
  scene({
    ann: agent({ ...STRONG, weapons: [weapon] }),
    thug: dummy({ cluster: 'x', weapons: [], ...thug }),
  }).play(shoot('thug', { weapon, ...order }), { attack: 4, location: TORSO, ...script });
const hit = (...args) => attacked(...args).figures.thug;
const hurt = (wounds, ann) => scene({ ann: agent({ wounds, ...ann }), thug: npc() });
const step = (zone) => ({ type: 'move', zone });

/** Both arms are Injured, so there is no parry either. */
const NO_GUARD = { wounds: { 'left-arm': lethal(4), 'right-arm': lethal(4) } };

describe('a hit', () => {
  it('[S-DMG-1] re-rolls a Destroyed location, but not an Injured one', () => {
    const wounds = { 'right-arm': lethal(6), 'left-leg': lethal(4) };
    expect(hit('pistol', { wounds }, { location: [ARM, 10, LEG], damage: 1 }).wounds).toEqual({
      ...wounds,
      'left-leg': lethal(5),
    });
  });

  it('[S-DMG-3] loses the Armor on its location, and never heals', () => {
    const vest = { worn: ['ballistic-vest'] };
    expect(hit('pistol', vest, { damage: 5 }).wounds).toEqual({ torso: lethal(3) });
    expect(hit('pistol', vest, { damage: 1 }).wounds).toEqual({});
    expect(hit('pistol', vest, { location: LEG, damage: 2 }).wounds).toEqual({ 'left-leg': lethal(2) });
  });

  it('[S-DMG-3] EX-58 lowers Armor by its AP, but not below 0', () => {
    expect(
      hit('anti-materiel-rifle', { cyber: { torso: 'armored' } }, { damage: 'd10:6' }).wounds.torso,
    ).toEqual(lethal(4));
    expect(hit('anti-materiel-rifle', { worn: ['heavy-jacket'] }, { damage: 3 }).wounds.torso).toEqual(
      lethal(3),
    );
  });

  it('[S-DMG-3] EX-60 meets only the best worn piece', () => {
    const worn = ['smart-weave', 'ballistic-vest'];
    const strokes = (location) =>
      Object.values(hit('pistol', { worn }, { location, damage: 3 }).wounds)[0].lethal;
    expect([HEAD, TORSO, ARM, LEG].map(strokes)).toEqual([3, 1, 2, 2]);
  });

  it('[S-DMG-4] RX-15 at double the Difficulty starts from the maximum, and explodes', () => {
    const vest = { worn: ['ballistic-vest'] };
    expect(hit('pistol', vest, { attack: 8, damage: 'd8:4' }).wounds.torso).toEqual(lethal(4));
    expect(hit('pistol', vest, { attack: 8, damage: ['d8:8', 'd10:9'] }).wounds.torso).toEqual(lethal(7));
    expect(hit('pistol', vest, { attack: 7, damage: 'd6:4' }).wounds.torso).toEqual(lethal(2));
  });

  it('[S-DMG-5] adds to earlier strokes, and Injures once a dot is crossed', () => {
    const table = attacked('pistol', { wounds: { torso: lethal(4) } }, { damage: 1 });
    expect(table.told('ann')).toContain('thug is hit in the torso: Injured.');
    expect(attacked('pistol', {}, { damage: 4 }).told('ann')).toContain('thug is hit in the torso.');
  });
});

describe('an Injured', () => {
  it('[S-DMG-6] head knocks out, and its turn is skipped', () => {
    const table = attacked('pistol', {}, { location: HEAD, damage: 3 });
    expect([isConscious(table.figures.thug), isDead(table.figures.thug), table.endTurn().active]).toEqual([
      false,
      false,
      'ann',
    ]);
  });

  it('[S-DMG-6] leg limps one zone, with no running', () => {
    const table = hurt({ 'left-leg': lethal(4) });
    expect(table.whyNot(step('c'))).toMatch(/Limping/);
    expect(table.play(step('b')).whyNot(step('c'))).toMatch(/no running/);
    expect(table.plan(shoot('thug')).ok).toBe(true);
  });

  it.each([
    ['torso', { torso: lethal(5) }],
    ['pair of legs', { 'left-leg': lethal(4), 'right-leg': lethal(4) }],
  ])('[S-DMG-6] %s crawls one zone a turn, and cannot dodge', (_, wounds) => {
    const table = hurt(wounds);
    expect([table.plan(step('b')).cost, table.whyNot(step('c'))]).toEqual([
      'turn',
      'Crawling: one zone at most',
    ]);
    expect(table.endTurn().play(shoot('ann'), { attack: 4, location: ARM, damage: 1 }).asked).toEqual([]);
  });

  it('[S-DMG-6] arm Downgrades a two-handed weapon, and two hold nothing', () => {
    const dice = (wounds) =>
      finalDice(hurt(wounds, { weapons: ['rifle'] }).plan(shoot('thug', { weapon: 'rifle' })).roll.pool);
    expect([dice({ 'left-arm': lethal(3) }), dice({ 'left-arm': lethal(4) })]).toEqual([[D6], [D4]]);
    expect(hurt(NO_GUARD.wounds).whyNot(shoot('thug'))).toMatch(/holds nothing/);
  });
});

describe('a Destroyed', () => {
  it('[S-DMG-7] head kills', () => {
    expect(isDead(hit('pistol', {}, { location: HEAD, damage: 4 }))).toBe(true);
  });

  it('[S-DMG-7] head waits for the GM before it kills an agent', () => {
    const shot = () =>
      hurt({}, { dodged: true }).endTurn().play(shoot('ann'), { attack: 4, location: HEAD, damage: 5 });
    expect(shot().prompt).toMatchObject({ of: 'gm', fallback: 'no' });
    expect(['yes', 'no'].map((option) => shot().answer(option).figures.ann.wounds.head)).toEqual([
      lethal(4),
      lethal(3),
    ]);
  });

  it.each([
    ['torso', 8, 6],
    ['left-arm', 6, 4],
    ['right-leg', 6, 5],
  ])('[S-DMG-7] %s crawls and bleeds', (part, strokes, difficulty) => {
    const table = hurt({ [part]: lethal(strokes) });
    expect(table.whyNot(step('c'))).toMatch(/Crawling/);
    expect(table.endTurn({ bleed: [6, 1] }).difficulties('Bleeding')).toEqual([difficulty]);
  });
});

describe('Bleeding / Shock', () => {
  const BLEEDING = { wounds: { 'left-leg': lethal(6), 'left-arm': lethal(6) } };
  const aid = { type: 'first-aid', target: 'ann' };
  const ward = (doc) =>
    scene({ doc: agent({ cluster: 'x', ...doc }), ann: agent({ cluster: 'x', ...BLEEDING }) });

  it('[S-DMG-8] knocks out, stops the heart and Downgrades, then kills', () => {
    const table = ward().endTurn().endTurn({ bleed: 'd6:4' });
    expect(table.figures.ann.fate).toBe('unconscious');
    table.endTurn({ bleed: 'd6:5' }).endTurn({ bleed: 'd6:2' }).endTurn({ bleed: 'd4:3' }).answer('yes');
    expect([table.figures.ann.fate, table.difficulties('Bleeding')]).toEqual(['dead', [5, 5, 5, 5]]);
  });

  it('[S-DMG-8] keeps the scene going until first aid, which wakes nobody', () => {
    const table = ward({ skills: { medic: 3 } })
      .endTurn()
      .endTurn({ bleed: 2 });
    expect(table.refusal('gm', { type: 'end-scene' })).toMatch(/bleeding/);
    table.play(aid, { 'first-aid': [1, 4] }).endTurn({ bleed: 5 });
    table
      .play(aid, { 'first-aid': [1, 'd8:5'] })
      .endTurn()
      .gm({ type: 'end-scene' });
    expect([table.difficulties('First aid'), table.figures.ann.fate]).toEqual([[5, 5], 'unconscious']);
  });

  it('[S-DMG-8] is treated only from close range, with the Skill or a kit', () => {
    const gear = ['first-aid-kit'];
    expect(ward().whyNot(aid)).toMatch(/Medic Skill or a First Aid Kit/);
    expect(ward({ gear, cluster: null }).whyNot(aid)).toMatch(/Get close/);
    expect(ward({ gear }).plan(aid).cost).toBe('main');
  });
});

describe('non-lethal damage', () => {
  it('[S-DMG-9] RX-28 knocks out but does not kill, even when critical', () => {
    const thug = hit('stun-gun', {}, { attack: 8, location: HEAD, damage: [6, 2] });
    expect([thug.wounds, isConscious(thug), isDead(thug)]).toEqual([{ head: stun(4) }, false, false]);
  });

  it('[S-DMG-9] has a Destroyed part’s penalties, but does not bleed', () => {
    const table = hurt({ torso: stun(8) });
    expect(table.whyNot(step('c'))).toMatch(/Crawling/);
    expect(table.endTurn().rolls).toEqual([]);
  });

  it('[S-DMG-9] gets one Muscle Test a point every ten minutes, head first', () => {
    const table = freePlay({ ann: agent({ wounds: { head: stun(3), torso: { lethal: 2, nonLethal: 1 } } }) });
    table.gm({ type: 'rest' }, { recover: [3, 4, 2, 5] });
    expect(table.figures.ann.wounds).toEqual({ head: stun(1), torso: { lethal: 2, nonLethal: 1 } });
    expect(table.told()).toContain('ann comes to.');
  });
});

describe('a pulled blow', () => {
  it.each([
    ['is non-lethal, even if its damage explodes', { damage: ['d4:4', 'd6:6', 2] }, stun(6)],
    ['RX-17 stays so when critical', { attack: 8, damage: 'd6:5' }, stun(5)],
    [
      'RX-16 turns real when critical and the next die explodes',
      { attack: 8, damage: ['d6:6', 2] },
      lethal(6),
    ],
  ])('[S-DMG-10] %s', (_, script, strokes) => {
    expect(hit('combat-knife', NO_GUARD, script, { pulled: true }).wounds.torso).toEqual(strokes);
  });

  it('[S-DMG-10] is for close combat only', () => {
    expect(hurt({}).whyNot(shoot('thug', { pulled: true }))).toMatch(/close combat/);
  });
});
