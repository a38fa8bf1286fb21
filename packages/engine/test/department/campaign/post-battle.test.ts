import { fullFate } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { farPartner, gunman, hostile, cm, officer, pool, skirmish, suspect } from '../skirmish.ts';
import { ANN, BO, DOWN, openCase } from './case-room.ts';

function injured({ goals = 0, face, burn = 0, ann = DOWN }) {
  const table = openCase().comeBack({ ann }, { recover: pool(4, goals) });
  return table.send('host', { type: 'roll-injury', officer: ANN, burn }, { injury: face });
}
const resultOf = (table) => table.file.aftermath.casualties[0].outcome.text.split(':')[0];

describe('the post-battle table', () => {
  it.each([
    ['EX-INJURY-1', { goals: 3, face: 4 }, 'Minor Scrapes'],
    ['EX-INJURY-2', { goals: 1, face: 2, ann: { condition: 'dead' } }, 'Dead'],
    ['a KO', { face: 1 }, 'Dead'],
    ['a KO', { face: 2 }, 'Laid Up'],
    ['a KO', { face: 3 }, 'Serious Injuries'],
    ['a KO', { face: 4 }, 'Light Injuries'],
    ['a KO', { face: 6 }, 'Minor Scrapes'],
    ['4 goals', { goals: 4, face: 5 }, 'Inspired Recovery'],
    ['burned Fate', { face: 1, burn: 2 }, 'Serious Injuries'],
    ['[D-GEAR-2] a stun', { face: 1, ann: { ...DOWN, fellToStun: true } }, 'Laid Up'],
  ])('[D-CAMP-5] %s, %j, is %s', (_, given, result) => {
    expect(resultOf(injured(given))).toBe(result);
  });

  it('[D-CAMP-5] burned Fate is gone for good, and only what is there can be burned', () => {
    const table = openCase().comeBack({ ann: DOWN }, { recover: pool(4) });
    expect(table.refusal('host', { type: 'roll-injury', officer: ANN, burn: 3 }).reason).toBe(
      'Ann has 2 Fate to burn.',
    );
    expect(table.refusal('guest', { type: 'roll-injury', officer: ANN, burn: 0 }).code).toBe('not-allowed');
    table.send('host', { type: 'roll-injury', officer: ANN, burn: 1 }, { injury: 5 });
    expect(table.nextTurn().comeBack().nextTurn().setOut().models[ANN].fate).toBe(1);
  });

  it.each([
    [3, 4, ['serious-injuries']],
    [4, 5, ['light-injuries']],
  ])('[D-CAMP-5] a %i leaves %i cm of Move, for one mission', (face, moveCm, marks) => {
    const table = injured({ face }).nextTurn().setOut();
    expect(table.models[ANN]).toMatchObject({
      vitality: 3,
      profile: { moveCm, traits: ['enforcement', ...marks] },
    });
    expect(table.comeBack().record().profile).toMatchObject({ moveCm: 6, traits: ['enforcement'] });
  });

  it('[D-CAMP-5] Serious Injuries take a die off an attack', () => {
    const table = skirmish({ ann: officer({ prowess: 3, traits: ['serious-injuries'] }), sam: hostile() });
    expect(table.plan({ type: 'strike', target: 'sam' }).check.roll.parts).toContainEqual({
      label: 'Serious Injuries',
      dice: -1,
    });
  });

  it('[D-CHAR-17] Violent Crimes rolls one more die of Resolve', () => {
    const table = openCase({ ann: { division: 'violent-crimes' } }).comeBack(
      { ann: DOWN },
      { recover: pool(5, 5) },
    );
    expect(table.file.aftermath.casualties[0].goals).toBe(5);
  });

  it('[D-CAMP-12] the knocked out are healed for 3 Budget and take no station action, and the dead cost nothing', () => {
    const table = injured({ face: 5 });
    expect([table.file.budget, table.career().wounds, table.view('host').working]).toEqual([95, 0, [BO]]);
    expect(injured({ face: 1 }).file.budget).toBe(98);
  });
});

describe('experience', () => {
  it.each([
    [[], 1],
    [['knockout'], 2],
    [['knockout', 'evidence'], 3],
  ])('[D-CAMP-6] surviving with %j earns %i', (feats, experience) => {
    expect(openCase().comeBack({ ann: { feats } }).career().experience).toBe(experience);
  });

  it.each([
    ['at once', {}, 0],
    ['after a colleague found evidence', { bo: { feats: ['evidence'] } }, 1],
    ['after being attacked', { cast: { gunman: gunman({ hasAttacked: true }) } }, 1],
    ['after hearing a lead', { cast: { lead: gunman({ lead: 'followed' }) } }, 1],
    ['with a prisoner', { cast: { sam: gunman({ condition: 'restrained' }) } }, 1],
  ])('[D-CAMP-6] what withdrawing %s earns', (_, story, experience) => {
    const table = openCase().comeBack({ ...story, board: { ending: 'withdrew' } });
    expect(table.career().experience).toBe(experience);
  });

  it('[D-CAMP-6] walking straight off the board earns nothing either', () => {
    const gone = { condition: 'escaped' };
    expect(openCase().comeBack({ ann: gone, bo: gone }).career().experience).toBe(0);
  });

  it('[D-CAMP-6] an Inspired Recovery earns 1 more, and the dead earn nothing', () => {
    expect(injured({ goals: 2, face: 6 }).career().experience).toBe(2);
    expect(injured({ face: 1 }).career().experience).toBe(0);
  });

  it('[D-CAMP-6] EX-XP-1: a KO counts once however many there are, and a grapple not at all', () => {
    const weak = (x) => gunman({ at: cm(x), vitality: 0 });
    const shot = skirmish({
      ann: officer({ feats: ['knockout'] }),
      bo: officer({ at: cm(20, 33) }),
      cy: farPartner(),
      sam: weak(24),
      tom: weak(27),
    });
    const kill = { attack: pool(4, 1), defense: pool(2), resist: pool(5) };
    shot.play({ type: 'shoot', target: 'sam' }, kill).play({ type: 'end-turn' });
    shot.play({ type: 'shoot', target: 'tom' }, { ...kill, attack: pool(3, 1) });
    expect([shot.models.ann.feats, shot.models.bo.feats]).toEqual([['knockout'], ['knockout']]);
    const held = skirmish({ ann: officer(), sam: hostile() }).play(
      { type: 'grapple', target: 'sam' },
      { attack: pool(2, 1), defense: pool(2) },
    );
    expect([held.models.sam.condition, held.models.ann.feats]).toEqual(['restrained', []]);
  });

  it('[D-CAMP-6] evidence is credited to whoever got it', () => {
    const table = skirmish({ ann: officer(), bo: farPartner(), sam: suspect() });
    table.play(
      { type: 'question', target: 'sam' },
      { question: pool(2, 1), 'hold-out': pool(2), 'evidence-type': 1 },
    );
    expect([table.models.ann.feats, table.models.bo.feats]).toEqual([['evidence'], []]);
  });
});

describe('bumps', () => {
  const due = (career = {}, setup = {}) =>
    openCase(setup)
      .rigCareer(ANN, { experience: 4, ...career })
      .comeBack();
  const bump = (table, extra = {}) => ({ type: 'take-bump', officer: ANN, table, ...extra });

  it.each([
    ['fighter', 1, { skills: { 'melee-attack': 1 } }],
    ['fighter', 2, { skills: { 'ranged-attack': 2 } }],
    ['fighter', 3, { skills: { 'melee-dodge': 1 } }],
    ['fighter', 4, { skills: { 'ranged-dodge': 2 } }],
    ['fighter', 5, { traits: ['enforcement', 'hardened'] }],
    ['fighter', 6, { traits: ['enforcement', 'stubborn'] }],
    ['general', 1, { vitality: 4 }],
    ['general', 2, { skills: { negotiate: 1 } }],
    ['general', 3, { skills: { question: 1 } }],
    ['general', 4, { skills: { 'process-evidence': 1 } }],
    ['general', 5, { extraFate: 1 }],
    ['general', 6, { moveCm: 7 }],
  ])('[D-CAMP-7] the fifth point and a %s %i give %j', (name, face, profile) => {
    const table = due();
    expect(table.step).toBe('postBattle');
    table.send('host', bump(name), { bump: face });
    expect(table.nextTurn().setOut().models[ANN].profile).toMatchObject(profile);
  });

  it('[D-CAMP-7] the Fate, DR and KO bumps each add a die', () => {
    const table = due().send('host', bump('general'), { bump: 5 });
    expect(fullFate(table.view('host').briefing.rules, table.record())).toBe(3);
    const hit = skirmish({ ann: officer({ traits: ['hardened', 'stubborn'], vitality: 1 }), sam: hostile() });
    hit.activate('sam', {
      table: 2,
      attack: pool(3, 1),
      defense: pool(2),
      resist: pool(6),
      knockout: pool(5, 4),
    });
    expect(hit.models.ann).toMatchObject({ vitality: 0, condition: 'standing' });
  });

  it('[D-CAMP-7] a 3 is Question or Intimidate, and a spent result is rolled again', () => {
    const table = due({ experience: 9 }).send('host', bump('general', { bump: 'intimidate' }), { bump: 3 });
    table.send('host', bump('general'), { bump: 3, 'bump-again': 3 });
    expect([table.career().bumps, table.step]).toEqual([['intimidate', 'process-evidence'], 'station']);
  });

  it('[D-CAMP-7] a table may choose its bumps, each once, and no skill passes 5D', () => {
    const table = due(
      { experience: 9, bumps: ['move'] },
      { options: { bumps: 'chosen' }, ann: { skills: { negotiate: 5 } } },
    );
    for (const spent of ['move', 'negotiate', 'ko-checks'])
      expect(table.refusal('host', bump('general', { bump: spent })).reason).toMatch(/Choose one of/);
    expect(table.send('host', bump('general', { bump: 'fate' })).career().bumps).toEqual(['move', 'fate']);
  });

  it('[D-CAMP-7] nothing is due at 4 points, or after twelve bumps', () => {
    const all =
      'melee-attack ranged-attack melee-dodge ranged-dodge resistance ko-checks vitality negotiate question process-evidence fate move';
    expect(due({ experience: 3 }).step).toBe('station');
    expect(due({ experience: 99, bumps: all.split(' ') }).step).toBe('station');
  });
});
