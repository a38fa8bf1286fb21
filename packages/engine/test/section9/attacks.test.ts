import { D10, D4, D6, D8, finalDice, finalDifficulty } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, burst, dummy, fence, HEAD, lethal, npc, scene, shoot, TORSO } from './scene.ts';

const duel = (ann, thug, zones) => scene({ ann: agent(ann), thug: dummy(thug) }, zones);
const needs = (table, order = shoot('thug')) => finalDifficulty(table.plan(order).roll.difficulty);
const CLOSE = { cluster: 'x' };
const COVERED = { zone: 'b', cluster: 'fence', inCover: true };
const FENCED = { b: { covers: [fence()] } };
const aim = { type: 'aim', target: 'thug' };

describe('the roll to hit', () => {
  it('[S-COM-1] is Reflexes and the Skill against 4, then defense, location and damage', () => {
    const table = duel({ traits: { reflexes: D8 }, skills: { pistols: 1, rifles: 3 } }, { dodged: false });
    table.play(shoot('thug'), { attack: ['d8:4', 'd4:1'], dodge: 5, location: TORSO, damage: 'd6:3' });
    expect(table.rolls.map(({ label }) => label)).toEqual(['ann: Pistol', 'thug: Dodge', 'ann: damage']);
    expect(table.figures.thug.wounds).toEqual({ torso: lethal(3) });
    expect(duel().play(shoot('thug'), { attack: 3 }).lastRoll.verdict).toBe('miss');
  });

  it('[S-COM-1] uses Muscle in close quarters and for a throw', () => {
    const table = duel(
      { ...CLOSE, traits: { muscle: D10 }, weapons: ['sword', 'throwing-knives', 'pistol'] },
      CLOSE,
    );
    const dice = table.figures.ann.weapons.map((weapon) =>
      finalDice(table.plan(shoot('thug', { weapon })).roll.pool),
    );
    expect(dice).toEqual([[D10], [D10], [D6]]);
  });

  it('[S-ACT-9] adds 2 at long range, and is refused beyond it', () => {
    expect(['a', 'b', 'c'].map((zone) => needs(duel({}, { zone })))).toEqual([4, 4, 6]);
    expect(duel({}, { zone: 'd' }).whyNot(shoot('thug'))).toBe('Out of range at 3 zones');
  });

  it('[S-ACT-9] EX-19 EX-20 reaches further only at the GM’s own Difficulty', () => {
    const table = duel({ traits: { reflexes: D8 } }, { zone: 'e' });
    const shot = shoot('thug', { figure: 'ann', difficulty: 12 });
    expect(table.refusal('ann', shot)).toMatch(/Only the GM/);
    table.gm(shot, { attack: ['d8:8', 'd10:10', 'd12:12', 'd20:5'], location: TORSO, damage: 1 });
    expect(table.rolls[0]).toMatchObject({ result: 12, verdict: 'hit' });
  });

  it('[S-ACT-9] Downgrades a shotgun’s damage at one zone', () => {
    const [shot] = duel({ weapons: ['shotgun'] }, { zone: 'b' }).plan(
      shoot('thug', { weapon: 'shotgun' }),
    ).shots;
    expect([finalDifficulty(shot.difficulty), shot.blow.die]).toEqual([6, D8]);
  });

  it.each([
    ['an unaware target', {}, { unaware: true }, 2],
    ['an unconscious target', {}, { fate: 'unconscious' }, 2],
    ['a fast target', {}, { fast: true }, 6],
    ['a fast firer', { fast: true }, {}, 6],
    ['both fast', { fast: true }, { fast: true }, 6],
    ['a fast target at long range', {}, { fast: true, zone: 'c' }, 8],
  ])('[S-COM-2] is modified for %s', (_, ann, thug, difficulty) => {
    expect(needs(duel(ann, thug))).toBe(difficulty);
  });

  it('[S-COM-2] meets no defense from the unaware, whom even a miss alerts', () => {
    const sleeper = { unaware: true, dodged: false };
    const hit = duel({}, sleeper).play(shoot('thug'), { attack: 2, location: TORSO, damage: 1 });
    expect(hit.figures.thug).toMatchObject({ wounds: { torso: lethal(1) }, dodged: false });
    expect(duel({}, sleeper).play(shoot('thug'), { attack: 1 }).figures.thug.unaware).toBe(false);
  });

  it('[S-COM-2] [S-COM-7] surprises the target with only the first shot of a burst', () => {
    const table = duel({ weapons: ['assault-rifle'] }, { unaware: true, dodged: false });
    table.play(burst('assault-rifle', 'thug'), {
      attack: [2, 4],
      dodge: [6, 8, 1],
      location: TORSO,
      damage: 1,
    });
    expect([table.difficulties('Assault Rifle'), table.difficulties('Dodge')]).toEqual([[2, 4], [8]]);
    expect(table.figures.thug.wounds).toEqual({ torso: lethal(1) });
  });

  it('[S-COM-2] counts a runner as fast until their next turn', () => {
    const table = scene({ thug: npc({ zone: 'c' }), ann: agent() })
      .play({ type: 'move', zone: 'a' })
      .endTurn();
    expect([needs(table), needs(table.nextRound())]).toEqual([6, 4]);
  });
});

describe('aiming', () => {
  it('[S-COM-3] takes the whole turn, and gives −2 in the next round only', () => {
    expect(duel().play({ type: 'move', zone: 'b' }).whyNot(aim)).toMatch(/whole turn/);
    const table = duel().play(aim);
    expect(table.whyNot({ type: 'move', zone: 'b' })).toMatch(/No movement/);
    expect([needs(table.nextRound()), needs(table.nextRound())]).toEqual([2, 4]);
  });

  it('[S-COM-3] RX-10 halves concealment', () => {
    expect(
      needs(
        duel({}, {}, { a: { concealment: 4 } })
          .play(aim)
          .nextRound(),
      ),
    ).toBe(4);
  });

  it('[S-COM-3] RX-09 never takes the Difficulty below 2', () => {
    expect(needs(duel({}, { unaware: true }).play(aim).nextRound())).toBe(2);
  });

  it('[S-COM-3] is spoiled by damage, by a defense or by moving', () => {
    const shotAt = () => duel().play(aim).endTurn().play(shoot('ann'), { attack: 4 });
    expect(needs(shotAt().answer('take-hit', { location: TORSO, damage: 1 }).endTurn())).toBe(4);
    expect(
      needs(
        shotAt()
          .answer('dodge', { dodge: [6, 8, 1] })
          .endTurn(),
      ),
    ).toBe(4);
    expect(needs(duel().play(aim).nextRound().play({ type: 'move', zone: 'b' }))).toBe(4);
  });
});

describe('a Called Shot', () => {
  const called = (part, script) =>
    duel({ traits: { reflexes: D10 } }).play(shoot('thug', { called: part }), { attack: 8, ...script });

  it('[S-COM-4] adds 4, and shifts the location by up to 5', () => {
    const table = called('head', { location: 14, damage: 1 });
    expect([table.difficulties('Pistol'), table.figures.thug.wounds]).toEqual([[8], { head: lethal(1) }]);
    expect(called('head', { location: 13 }).prompt.options).toEqual(['left-arm', 'right-arm', 'torso']);
  });

  it('[S-COM-4] RX-29 offers the parts within reach', () => {
    const table = called('left-leg', { location: 14 });
    expect(table.prompt.options).toEqual(['right-arm', 'torso', 'head']);
    expect(table.answer('head', { damage: 1 }).figures.thug.wounds).toEqual({ head: lethal(1) });
  });

  it('[S-COM-4] [S-COM-5] is refused against full concealment', () => {
    expect(duel({}, {}, { a: { concealment: 4 } }).whyNot(shoot('thug', { called: 'head' }))).toMatch(
      /full concealment/,
    );
  });
});

describe('concealment and cover', () => {
  it('[S-COM-5] EX-40 adds 2 if partial and 4 if full, and only the highest counts', () => {
    expect(needs(duel({}, COVERED, FENCED))).toBe(6);
    expect(needs(duel({}, COVERED, { b: { covers: [fence({ full: true })] } }))).toBe(8);
    expect(needs(duel({}, COVERED, { b: { covers: [fence()], concealment: 4 } }))).toBe(8);
    expect(needs(duel({}, { ...COVERED, inCover: false }, FENCED))).toBe(4);
  });

  it('[S-COM-5] hinders shots through smoke, but no close-quarters attack', () => {
    expect(
      needs(
        duel({ weapons: ['rifle'] }, { zone: 'c' }, { b: { smokeRounds: 2 } }),
        shoot('thug', { weapon: 'rifle' }),
      ),
    ).toBe(8);
    expect(needs(duel(CLOSE, CLOSE, { a: { concealment: 4 } }), shoot('thug', { weapon: 'unarmed' }))).toBe(
      4,
    );
  });

  it.each([
    ['EX-41 shields the torso', 12, [], { torso: lethal(3) }],
    ['adds to worn Armor', 12, ['ballistic-vest'], { torso: lethal(1) }],
    ['EX-42 leaves the head out', 19, [], { head: lethal(4) }],
  ])('[S-COM-6] %s', (_, location, worn, wounds) => {
    const table = duel({}, { ...COVERED, worn }, FENCED).play(shoot('thug'), {
      attack: [6, 1],
      location,
      damage: 5,
    });
    expect(table.figures.thug.wounds).toEqual(wounds);
  });

  it('[S-COM-6] does nothing against someone on the same side of it', () => {
    const table = duel({ zone: 'b', cluster: 'fence' }, COVERED, FENCED);
    expect(table.play(shoot('thug'), { attack: 4, location: TORSO, damage: 2 }).figures.thug.wounds).toEqual({
      torso: lethal(2),
    });
  });
});

describe('multiple attacks', () => {
  const smg = (...targets) => ({ type: 'attack', weapon: 'submachine-gun', targets });
  const gang = (ann) =>
    scene({
      ann: agent({ weapons: ['submachine-gun'], ...ann }),
      thug: dummy(CLOSE),
      pal: dummy(CLOSE),
      loner: dummy(),
    });

  it('[S-COM-7] split up to the rate of fire among targets close together, each rolled separately', () => {
    expect(gang().whyNot(smg('thug', 'thug', 'thug', 'thug'))).toMatch(/at most 3/);
    expect(gang().whyNot(smg('thug', 'loner'))).toMatch(/close range of each other/);
    const { figures } = gang().play(smg('thug', 'thug', 'pal'), {
      attack: [4, 2, 5],
      location: [TORSO, HEAD],
      damage: [3, 1],
    });
    expect([figures.thug.wounds, figures.pal.wounds]).toEqual([{ torso: lethal(3) }, { head: lethal(1) }]);
  });

  it('[S-COM-7] can be neither called nor aimed', () => {
    expect(gang().whyNot({ ...smg('thug', 'thug'), called: 'head' })).toMatch(/one attack/);
    const table = gang().play(aim).nextRound();
    expect([needs(table, smg('thug')), needs(table, smg('thug', 'thug'))]).toEqual([2, 4]);
  });

  it('[S-COM-7] may pair one-handed weapons, at their penalties', () => {
    const table = duel({ traits: { reflexes: D8 }, weapons: ['pistol', 'pistol', 'rifle'] });
    const pair = { type: 'attack', weapon: 'pistol', offHand: 'pistol', targets: ['thug', 'thug'] };
    expect(table.plan(pair).shots.map(({ pool }) => finalDice(pool))).toEqual([[D6], [D4]]);
    expect(table.whyNot({ ...pair, offHand: 'rifle' })).toMatch(/one-handed/);
  });

  it('[S-COM-12] jam on a Critical Failure, which ends the burst and takes an action to clear', () => {
    const table = gang()
      .play(smg('thug', 'thug', 'thug'), { attack: [2, 1] })
      .nextRound();
    expect(table.whyNot(smg('thug'))).toMatch(/jammed/);
    expect(table.play({ type: 'clear-jam', weapon: 'submachine-gun' }).whyNot(smg('thug'))).toMatch(/spent/);
    expect(table.nextRound().plan(smg('thug')).ok).toBe(true);
  });

  it('[S-COM-12] offer Ghost-Whispers on a jam that would end the burst with no hit', () => {
    const table = gang({ whispers: 1 }).play(smg('thug', 'thug', 'thug'), { attack: 1 });
    expect(table.answer('reroll', { attack: [2, 3, 3] }).figures.ann.jammedWeapons).toEqual([]);
  });

  it('[S-COM-12] never jam a thrown weapon', () => {
    const table = duel({ weapons: ['throwing-knives'] }).play(shoot('thug', { weapon: 'throwing-knives' }), {
      attack: 1,
    });
    expect(table.figures.ann.jammedWeapons).toEqual([]);
  });
});

describe('a helpless target', () => {
  const knife = shoot('thug', { weapon: 'combat-knife' });
  const KNIFER = { ...CLOSE, weapons: ['combat-knife', 'pistol'] };

  it('[S-COM-11] takes a critical hit with no roll, where the attacker likes, past all but cybernetic Armor', () => {
    const bound = {
      ...CLOSE,
      helpless: true,
      dodged: false,
      worn: ['ballistic-vest'],
      cyber: { torso: 'life-like' },
    };
    const table = duel(KNIFER, bound).play(knife);
    expect(table.prompt.options).toHaveLength(6);
    expect(table.answer('torso', { damage: 'd6:5' }).figures.thug.wounds).toEqual({ torso: lethal(3) });
  });

  it('[S-COM-11] must be in close range, and if merely unaware needs an Assassin', () => {
    const isHelpless = (ann, thug, order) => duel(ann, thug).plan(order).shots[0].helpless;
    const unaware = { ...CLOSE, unaware: true };
    expect(isHelpless(KNIFER, { fate: 'unconscious' }, shoot('thug'))).toBe(false);
    expect(isHelpless(KNIFER, { ...CLOSE, fate: 'unconscious' }, shoot('thug'))).toBe(true);
    expect(isHelpless(KNIFER, unaware, knife)).toBe(false);
    expect(isHelpless({ ...KNIFER, specialties: { assassin: 1 } }, unaware, knife)).toBe(true);
  });
});
