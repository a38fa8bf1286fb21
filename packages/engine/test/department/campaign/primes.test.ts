import { chanceOf, spawn } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { runProcedure } from '../../../src/table/index.ts';
import { cm, farPartner, gunman, officer, pool, skirmish, suspect } from '../skirmish.ts';
import { openCase } from './case-room.ts';

const under = (prime, cast, options = {}) =>
  skirmish(cast, { ...options, board: { prime, ...options.board } });
const TEST = { type: 'verbal-test', target: 'sam' };
const SHOOT = { type: 'shoot', target: 'sam' };

function spawned(prime, casting) {
  const { world } = runProcedure(
    (play) => spawn(play, { name: 'Sam', at: cm(40), facing: 0, ...casting }),
    under(prime, { ann: officer() }).board,
    null,
    { dice: () => 1, newId: () => 'sam' },
  );
  return { ...world.models.sam, truth: world.secrets.humanity.sam };
}

describe('harder tests', () => {
  it.each([
    ['[D-PRIME-1]', 'nick', 2, 'unknown'],
    ['[D-PRIME-1]', 'nick', 3, 'human'],
    ['[D-PRIME-7]', 'christian', 2, 'unknown'],
    ['[D-PRIME-7]', 'christian', 3, 'human'],
    ['[D-PRIME-9]', 'john', 2, 'human'],
  ])('%s under %s, %i goals on the verbal test leave a suspect %s', (_, prime, goals, humanity) => {
    const table = under(prime, { ann: officer(), sam: suspect() }).play(TEST, { humanity: pool(2, goals) });
    expect(table.models.sam.humanity).toBe(humanity);
  });

  it.each([
    ['[D-PRIME-1]', 'nick', 5],
    ['[D-PRIME-5]', 'rmb-0', 3],
  ])('%s under %s, the scanner is TN%i', (_, prime, tn) => {
    const table = under(prime, { ann: officer({ gear: ['fabricant-scanner'] }), sam: suspect() });
    expect(
      table.play({ type: 'scan', target: 'sam' }, { humanity: pool(2) }).lastEvent('roll').target,
    ).toEqual({ tn });
  });

  it('[D-PRIME-11] under Tom, an opposed Question loses a goal, and the odds say so', () => {
    const table = under('tom-droga', {
      ann: officer({ logic: 1 }),
      sam: suspect({ profile: { intuition: 1 } }),
    });
    const question = { type: 'question', target: 'sam' };
    expect(chanceOf(table.plan(question).check)).toBeCloseTo(1 / 12);
    table.play(question, { question: pool(1, 1), 'hold-out': pool(1) });
    expect(table.board.evidence).toMatchObject({ people: 0, place: 0 });
  });
});

describe('better henchmen', () => {
  it.each([
    ['[D-PRIME-3]', 'steve', { 'melee-attack': 3, 'ranged-attack': 2 }, ['light-armor']],
    ['[D-PRIME-5]', 'rmb-0', { 'melee-attack': 3, 'ranged-attack': 2 }, []],
    ['[D-PRIME-9]', 'john', { 'melee-attack': 2, 'ranged-attack': 2 }, []],
  ])('%s %s gives a fabricant %j and %j, once it is known', (_, prime, skills, gear) => {
    expect(spawned(prime, {})).toMatchObject({
      truth: 'fabricant',
      gear: [],
      profile: { skills: { 'ranged-attack': 1 } },
    });
    const table = under(prime, { ann: officer(), sam: suspect() }, { fabricants: ['sam'] });
    expect(table.play(TEST, { humanity: pool(2, 2) }).models.sam).toMatchObject({
      gear,
      profile: { prowess: 3, skills },
    });
  });

  it.each([
    ['[D-PRIME-3]', 'steve', ['blaster-pistol', 'blaster-rifle', 'blaster-rifle', 'knife']],
    ['[D-PRIME-9]', 'john', ['sub-machine-gun', 'assault-rifle', 'assault-rifle', 'knife']],
  ])('%s %s turns a pistol, a sub machine gun, a rifle and a knife into %j', (_, prime, weapons) => {
    expect(
      ['slug-pistol', 'sub-machine-gun', 'assault-rifle', 'knife'].map(
        (weapon) => spawned(prime, { weapon }).weapon,
      ),
    ).toEqual(weapons);
  });

  it('[D-PRIME-11] Tom’s suspects are openly human, and there is no Shoot on Sight', () => {
    expect(spawned('tom-droga', { rank: 'major' })).toMatchObject({ humanity: 'human', truth: 'human' });
    const table = openCase({ prime: 'tom-droga', file: { evidence: { people: 5, place: 5 } } });
    table.send('host', { type: 'take-mission', mission: 'bust-the-dealer' });
    expect(table.refusal('host', { type: 'buy-warrant', warrant: 'shoot-on-sight' }).reason).toMatch(
      /is human/,
    );
  });
});

describe('Nick’s bombs', () => {
  const KILL = { attack: pool(4, 1), defense: pool(2), 'resist:sam': pool(5) };
  const scene = (sam = {}, { fabricants = [], ann = {}, others = {} } = {}) =>
    under(
      'nick',
      { ann: officer(ann), bo: farPartner(), sam: gunman({ at: cm(27), vitality: 0, ...sam }), ...others },
      { fabricants },
    );

  it('[D-PRIME-1] a 5 blows up an untested suspect: DN5 within 6 cm, no dodge, and no data bank', () => {
    const table = scene().play(SHOOT, { ...KILL, bomb: 5, 'resist:ann': pool(5, 3) });
    expect(table.models.ann.vitality).toBe(1);
    expect(table.models.sam).toMatchObject({ humanity: 'fabricant', memoryWiped: true });
  });

  it('[D-PRIME-1] a 4 does not, and says nothing of what they are', () => {
    const [human, fabricant] = [[], ['sam']].map((fabricants) =>
      scene({}, { fabricants }).play(SHOOT, { ...KILL, bomb: 4 }),
    );
    expect(human.models.ann.vitality).toBe(3);
    expect([human.view('host'), human.lines]).toEqual([fabricant.view('host'), fabricant.lines]);
  });

  it('[D-PRIME-1] a known human never rolls, and nor does anyone stunned', () => {
    expect(scene({ humanity: 'human' }).play(SHOOT, KILL).models.sam.condition).toBe('dead');
    expect(scene({}, { ann: { weapon: 'blaster-pistol' } }).play(SHOOT, KILL).models.sam.condition).toBe(
      'knocked-out',
    );
  });

  it('[D-PRIME-1] one bomb can set off another', () => {
    const table = scene({}, { others: { tom: gunman({ at: cm(33), vitality: 0 }) } });
    table.play(SHOOT, { ...KILL, bomb: [6, 6], 'resist:ann': pool(5, 5), 'resist:tom': pool(5) });
    expect(table.models.tom).toMatchObject({ condition: 'dead', memoryWiped: true });
  });
});

describe('the end of a mission', () => {
  const withdraw = { type: 'withdraw' };

  it.each([
    [
      { inadmissible: 1, 'inadmissible-point': 3 },
      { people: 2, physical: 0 },
    ],
    [{ inadmissible: 2 }, { people: 2, physical: 1 }],
  ])('[D-PRIME-7] under Christian, %j leaves %j', (script, evidence) => {
    const board = { evidence: { people: 2, place: 0, electronic: 0, financial: 0, physical: 1 } };
    expect(
      under('christian', { ann: officer() }, { board }).play(withdraw, script).board.evidence,
    ).toMatchObject(evidence);
  });

  const heldBack = (fabricants) => {
    const cast = {
      ann: officer(),
      sam: suspect({ at: cm(40) }),
      tom: suspect({ at: cm(45), condition: 'restrained' }),
    };
    return skirmish(cast, { fabricants }).send('ref', { type: 'hold-secrets', hold: true }).play(withdraw);
  };

  it('[D-NPC-4] booking tells what a prisoner is, while the GM holds the rest back', () => {
    const [one, other] = [heldBack(['tom']), heldBack(['tom', 'sam'])];
    expect(one.view('host').board.models).toMatchObject({
      tom: { humanity: 'fabricant' },
      sam: { humanity: 'unknown' },
    });
    expect([one.view('host'), one.lines]).toEqual([other.view('host'), other.lines]);
  });

  it('only the GM holds secrets back, or lets them out', () => {
    const table = heldBack(['sam']);
    for (const command of [{ type: 'declassify' }, { type: 'hold-secrets', hold: false }])
      expect(table.refusal('host', command).code).toBe('not-allowed');
    expect(table.send('ref', { type: 'declassify' }).view('fan').board.models.sam.humanity).toBe('fabricant');
  });
});
