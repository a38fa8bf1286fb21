import { D10, D12, D8 } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, burst, fence, HEAD, LEG, lethal, npc, scene, shoot, TORSO } from './scene.ts';

const HIT = { location: TORSO, damage: 3 };
const gunfight = (ann, thug, zones) => scene({ thug: npc(thug), pal: npc(thug), ann: agent(ann) }, zones);
const brawl = (weapon, weapons) =>
  gunfight({ cluster: 'x', weapons }, { cluster: 'x', weapons: [weapon] }).play(shoot('ann', { weapon }), {
    attack: 4,
  });

describe('a dodge', () => {
  it('[S-COM-8] must meet a close-quarters roll', () => {
    expect(brawl('sword', []).answer('dodge', { dodge: 4 }).figures.ann.wounds).toEqual({});
    expect(brawl('sword', []).answer('dodge', { dodge: 3, ...HIT }).figures.ann.wounds).toEqual({
      torso: lethal(3),
    });
  });

  it('[S-COM-8] must meet double a ranged roll, once a round', () => {
    const table = gunfight({ traits: { reflexes: D12 } })
      .play(shoot('ann'), { attack: 5 })
      .answer('dodge', { dodge: 10 });
    expect([table.difficulties('Dodge'), table.figures.ann.wounds]).toEqual([[10], {}]);
    expect(table.endTurn().play(shoot('ann'), { attack: 4, ...HIT }).prompts).toEqual([]);
    expect(table.nextRound().play(shoot('ann'), { attack: 4 }).prompt.options).toContain('dodge');
  });

  it('[S-COM-8] avoids only one hit of a burst, the easiest', () => {
    const table = gunfight({ traits: { reflexes: D10 } }, { weapons: ['assault-rifle'] });
    table.play(burst('assault-rifle', 'ann'), { attack: [5, 4] }).answer('dodge', { dodge: 8, ...HIT });
    expect([table.difficulties('Dodge'), table.figures.ann.wounds]).toEqual([[8], { torso: lethal(3) }]);
  });

  it('takes Nimble off after doubling, and a bought Upgrade', () => {
    const table = gunfight({ specialties: { nimble: 2 }, whispers: 1 }).play(shoot('ann'), { attack: 4 });
    table.answer('dodge upgrade-1', { dodge: 'd8:6' });
    expect([table.difficulties('Dodge'), table.figures.ann.whispers]).toEqual([[6], 0]);
  });
});

describe('a parry', () => {
  it.each([
    ['an equal weapon', 'sword', 'sword', 'd6:4'],
    ['a better weapon, Upgraded', 'combat-knife', 'sword', 'd8:4'],
    ['a weapon one step worse, Downgraded', 'sword', 'combat-knife', ['d4:4', 1]],
  ])('[S-COM-9] stops the blow with %s', (_, theirs, mine, parry) => {
    const table = brawl(theirs, [mine]).answer('parry', { parry });
    expect([table.difficulties('Parry'), table.figures.ann.wounds, table.figures.ann.weapons]).toEqual([
      [4],
      {},
      [mine],
    ]);
  });

  it('[S-COM-9] is impossible against a weapon two steps better, or a shot', () => {
    expect(brawl('sword', []).prompt.options).toEqual(['dodge', 'take-hit']);
    expect(brawl('pistol', ['sword']).prompt.options).toEqual(['dodge', 'take-hit']);
  });

  it('[S-COM-9] may be made any number of times a round', () => {
    const table = brawl('sword', ['sword']).answer('parry', { parry: 5 }).endTurn();
    expect(table.play(shoot('ann', { weapon: 'sword' }), { attack: 4 }).prompt.options).toEqual([
      'dodge',
      'parry',
      'take-hit',
    ]);
  });

  it('[S-COM-9] breaks the weapon on any 1, even when it succeeds', () => {
    const table = gunfight(
      { cluster: 'x', weapons: ['sword'], skills: { 'melee-expert': 1 } },
      { cluster: 'x' },
    );
    table.play(shoot('ann', { weapon: 'unarmed' }), { attack: 4 }).answer('parry', { parry: [5, 1] });
    expect([table.figures.ann.weapons, table.figures.ann.wounds]).toEqual([[], {}]);
  });

  it('[S-COM-9] takes the hit on the arm on a bare-handed 1', () => {
    const table = brawl('combat-knife', []).answer('parry', { parry: 1, damage: 2 });
    expect(table.figures.ann.wounds).toEqual({ 'right-arm': lethal(2) });
  });
});

describe('a dive for cover', () => {
  const NEAR_FENCE = { zone: 'b', cluster: 'fence', traits: { reflexes: D10 } };
  const shotAt = (attack, ann) =>
    gunfight({ ...NEAR_FENCE, ...ann }, { traits: { reflexes: D10 } }, { b: { covers: [fence()] } }).play(
      shoot('ann'),
      { attack },
    );

  it('[S-COM-10] meets the roll, and turns a narrow hit into a miss', () => {
    const table = shotAt(5).answer('dive', { dive: 5 });
    expect([table.difficulties('Dive'), table.figures.ann.inCover, table.figures.ann.wounds]).toEqual([
      [5],
      true,
      {},
    ]);
  });

  it('[S-COM-10] RX-30 turns a critical into a plain hit, through the cover’s Armor', () => {
    const { ann } = shotAt(8).answer('dive', { dive: 8, location: TORSO, damage: 'd6:3' }).figures;
    expect(ann).toMatchObject({ wounds: { torso: lethal(1) }, losesTurn: 'dive' });
  });

  it('[S-COM-10] costs the next turn even when it fails, and is made once a round', () => {
    const table = shotAt(5)
      .answer('dive', { dive: 4, ...HIT })
      .endTurn();
    expect(table.play(shoot('ann'), { attack: 4 }).prompt.options).toEqual(['dodge', 'take-hit']);
    table.answer('take-hit', { location: LEG, damage: 1 }).endTurn();
    expect(table.world.turns.ann).toMatchObject({ move: false, main: false });
    expect(table.nextRound().world.turns.ann).toMatchObject({ move: true, main: true });
  });

  it('[S-COM-10] needs cover in close range', () => {
    expect(shotAt(5, { cluster: null }).prompt.options).toEqual(['dodge', 'take-hit']);
  });
});

describe('with default standing answers', () => {
  const team = (thug) => scene({ thug: npc(thug), ann: agent({ whispers: 4 }), bo: agent({ whispers: 4 }) });
  const asked = (table) => table.asked.map(({ of }) => of);

  it('an attack asks its target one question', () => {
    const table = team()
      .play(shoot('ann'), { attack: 4 })
      .answer('dodge', { dodge: 2, location: HEAD, damage: 3 });
    expect([asked(table), table.prompts, table.figures.ann.whispers]).toEqual([['ann'], [], 4]);
  });

  it('a burst is one card', () => {
    const table = team({ weapons: ['light-machine-gun'], traits: { reflexes: D8 } });
    table.play(burst('light-machine-gun', 'ann'), { attack: [4, 7, 2, 5] });
    table.answer('dodge', { dodge: 2, location: [TORSO, LEG, TORSO], damage: [1, 2, 3] });
    expect([asked(table), table.prompts]).toEqual([['ann'], []]);
  });

  it('a hit on an NPC asks nobody', () => {
    expect(
      asked(
        team()
          .endTurn()
          .play(shoot('thug'), { attack: 4, dodge: 2, ...HIT }),
      ),
    ).toEqual([]);
  });
});
