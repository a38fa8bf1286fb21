import { gapBetween } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import {
  block,
  cm,
  deed,
  dumpster,
  END_TURN,
  farPartner,
  gunman,
  hostile,
  lowBuilding,
  officer,
  patch,
  pool,
  skirmish,
  suspect,
} from './skirmish.ts';

const to = (type, x, y = 30) => ({ type, to: cm(x, y) });
const shop = (heightCm, ladder) => ({ buildings: [lowBuilding(22, 25, 10, 10, { heightCm, ladder })] });
const overlap = ({ at: a }, { at: b }) => Math.hypot(a.x - b.x, a.y - b.y) < 197;

describe('going prone', () => {
  it('[D-MOVE-6] dropping is a Free action, and a crawl covers half the Move', () => {
    const table = skirmish({ ann: officer() }).play(deed('drop'));
    expect(table.board.turn).toMatchObject({ freeActionsLeft: 1, moveLeft: 600 });
    expect(table.play(to('move', 40)).models.ann.at).toEqual(cm(23));
    expect(table.whyNot(deed('stand'))).toMatch(/takes 2 cm/);
  });

  it('[D-MOVE-6] EX-CRAWL-1 crawling 1 cm and getting up leaves 2 cm, and no run', () => {
    const table = skirmish({ ann: officer({ prone: true }) })
      .play(to('move', 21))
      .play(deed('stand'));
    expect(table.board.turn.moveLeft).toBe(200);
    expect(table.whyNot(to('run', 40))).toMatch(/getting up/);
  });

  it.each([
    ['is struck at +1D', 'strike', 22, { attack: pool(3), defense: pool(2) }],
    ['dodges shots at +1D', 'shoot', 37, { attack: pool(2), defense: pool(3) }],
  ])('[D-MOVE-6] someone who is down %s', (_, type, x, script) => {
    const table = skirmish({ ann: officer(), sam: gunman({ at: cm(x), prone: true }) }).play(
      { type, target: 'sam' },
      script,
    );
    expect(table.lastEvent('roll').result).toBe('miss');
  });

  it('[D-MOVE-6] a suspect spends 2 cm to get up, and cannot charge', () => {
    const table = skirmish({ ann: officer(), sam: hostile({ at: cm(40), prone: true }) }).activate('sam', {
      table: 1,
    });
    expect(table.models.sam).toMatchObject({ prone: false, at: cm(36) });
  });
});

describe('difficult ground', () => {
  it.each([
    ['[D-MOVE-5] rubble halves movement', 'rubble', [], 23],
    ['[D-CHAR-21] Born on the Streets ignores rubble', 'rubble', ['born-on-the-streets'], 26],
    ['[D-CHAR-21] Born on the Streets is no help in water', 'water', ['born-on-the-streets'], 23],
  ])('%s', (_, kind, traits, x) => {
    const table = skirmish({ ann: officer({ traits }) }, { terrain: { patches: [patch(kind, 22, 12)] } });
    expect(table.play(to('move', 27)).models.ann.at).toEqual(cm(x));
  });
});

describe('charging', () => {
  it('[D-MOVE-4] into an Investigation action is at −2D', () => {
    const table = skirmish({ ann: officer({ skills: { question: 3 } }), sam: suspect({ at: cm(26) }) });
    table.play(
      { type: 'charge', target: 'sam', attack: 'question' },
      { run: pool(2), question: pool(3, 1), 'hold-out': pool(2), 'evidence-type': 1 },
    );
    expect(table.board.evidence.people).toBe(1);
  });

  it('[D-MOVE-4] someone out of sight takes a Free TN2 Notice roll first', () => {
    const table = skirmish(
      { ann: officer(), sam: hostile({ at: cm(25) }) },
      { buildings: [block(22, 28, 0.5, 4)] },
    );
    const charge = { type: 'charge', target: 'sam', attack: 'grapple' };
    expect(table.play(charge, { notice: pool(2, 1) }).board.turn).toMatchObject({
      freeActionsLeft: 1,
      acted: false,
      moved: 0,
    });
    const dice = table.plan(charge).check.roll.parts.reduce((total, part) => total + part.dice, 0);
    table.play(charge, { notice: pool(2, 2), run: pool(2, 4), attack: pool(dice, 1), defense: pool(2) });
    expect(table.models.sam.condition).toBe('restrained');
  });
});

describe('climbing', () => {
  it.each([
    ['a bare wall costs twice its height', undefined, 0],
    ['a ladder costs its height', cm(22), 300],
  ])('[D-MOVE-7] %s', (_, ladder, moveLeft) => {
    const table = skirmish({ ann: officer({ at: cm(20.5) }) }, shop(3, ladder)).play(to('climb', 25));
    expect(table.models.ann.at.x).toBeGreaterThan(2300);
    expect(table.board.turn.moveLeft).toBe(moveLeft);
  });

  it('[D-MOVE-7] a climb that does not fit in the turn stops at its foot', () => {
    const table = skirmish({ ann: officer({ at: cm(18) }) }, shop(3)).play(to('climb', 25));
    expect(table.models.ann.at.x).toBeLessThan(2200);
    expect(table.whyNot(to('climb', 25))).toMatch(/takes 6 cm/);
  });

  it('[D-COMBAT-7] a roof has its parapet as hard cover, and a suspect with no gun stays below', () => {
    const cast = (sam) => skirmish({ ann: officer({ at: cm(30) }), sam }, shop(3));
    const shot = cast(gunman({ at: cm(52) })).activate('sam', {
      table: 1,
      attack: pool(3),
      defense: pool(4),
    });
    expect(shot.events('roll')[1].parts).toContainEqual({ label: 'Hard cover, parapet', dice: 2 });
    expect(cast(hostile({ at: cm(36) })).activate('sam', { table: 1 }).models.sam.at).toEqual(cm(36));
  });

  it('climbing down onto a hidden suspect finds them, with no bases overlapping', () => {
    const table = skirmish(
      { ann: officer({ at: cm(23.5) }), sam: suspect({ at: cm(20.8), hidden: true }) },
      shop(3),
    );
    table.play(to('climb', 20));
    expect(overlap(table.models.ann, table.models.sam)).toBe(false);
    expect(table.models.sam.hidden).toBe(gapBetween(table.models.ann, table.models.sam) > 5);
  });
});

describe('jumping', () => {
  const ditch = (ann = officer()) =>
    skirmish({ ann, bo: farPartner() }, { terrain: { patches: [patch('water', 22, 0.9)] } });

  it('[D-MOVE-7] EX-JUMP-1 one goal clears 2 cm', () => {
    expect(ditch(officer({ prowess: 3 })).play(to('jump', 24), { jump: [1, 2, 5] }).models.ann.at).toEqual(
      cm(24),
    );
  });

  it('[D-MOVE-7] EX-JUMP-2 a 3 cm jump leaves 2 cm of a 5 cm Move', () => {
    const ann = officer();
    const table = ditch({ ...ann, profile: { ...ann.profile, moveCm: 5 } }).play(to('jump', 25), {
      jump: pool(2, 2),
    });
    expect(table.board.turn.moveLeft).toBe(200);
  });

  it('[D-MOVE-7] too few goals land in the gap and end the move', () => {
    const table = ditch().play(to('jump', 25), { jump: pool(2, 1) });
    expect([table.models.ann.at, table.board.turn.moveLeft]).toEqual([cm(22.5), 0]);
  });

  it('[D-MOVE-7] a jump longer than the Move needs a run', () => {
    expect(ditch().play(to('jump', 30), { run: pool(2, 2), jump: pool(2, 4) }).models.ann.at).toEqual(cm(30));
    expect(ditch().play(to('jump', 30), { run: pool(2, 1) }).models.ann.at).toEqual(cm(20));
  });

  it('[D-MOVE-7] a vault that fails goes nowhere, and nothing over 2 cm can be vaulted', () => {
    const table = skirmish({ ann: officer() }, { props: [dumpster(22)] }).play(to('jump', 24), {
      jump: pool(2),
    });
    expect([table.models.ann.at, table.board.turn.moveLeft]).toEqual([cm(20), 0]);
    expect(skirmish({ ann: officer() }, shop(3)).whyNot(to('jump', 24))).toMatch(/too high/);
  });
});

describe('falling', () => {
  it.each([
    ['EX-FALL-1 8 cm', 8, 5],
    ['3 cm', 3, 2],
  ])(
    '[D-HAZ-3] %s is a hit of 1 plus 1 for each full 2 cm, and knocks down until the next turn',
    (_, heightCm, damageNumber) => {
      const table = skirmish({ ann: officer({ at: cm(23.5) }) }, shop(heightCm));
      table.play(to('jump', 20), { jump: pool(2, 1), resist: pool(5, damageNumber - 1) });
      expect(table.lastEvent('damage')).toMatchObject({ damageNumber, vitalityLost: 1 });
      expect(table.models.ann).toMatchObject({ at: cm(20), prone: true });
      expect(table.whyNot(deed('stand'))).toMatch(/takes 2 cm/);
    },
  );

  it('[D-HAZ-3] 1 cm is ignored', () => {
    expect(
      skirmish({ ann: officer({ at: cm(23.5) }) }, shop(1)).play(to('jump', 20), { jump: pool(2, 1) }).models
        .ann.prone,
    ).toBe(false);
  });

  it('onto a hidden suspect overlaps no base, even while the Fate prompt is open', () => {
    const table = skirmish(
      { ann: officer({ at: cm(23.5), fate: 1 }), sam: suspect({ at: cm(20), hidden: true }) },
      shop(3),
    );
    table.play(to('jump', 20), { jump: pool(2, 1) });
    expect(table.prompts).toHaveLength(1);
    expect(overlap(table.models.ann, table.models.sam)).toBe(false);
    expect(table.view('host').board.models).not.toHaveProperty('sam');
  });
});

describe('doors', () => {
  const corridor = (door, cast = {}) =>
    skirmish(
      { ann: officer({ prowess: 4 }), ...cast },
      {
        buildings: [block(21.75, 0, 0.5, 28.4), block(21.75, 31.6, 0.5, 28.4)],
        terrain: { doors: [{ id: 'gate', name: 'Gate', a: cm(22, 28.4), b: cm(22, 31.6), ...door }] },
      },
    );

  it.each([
    [1, undefined],
    [2, 'open'],
    [3, 'open'],
    [4, 'shattered'],
  ])('[D-ACT-5] %i goals of Prowess against a TN2 lock leave it %s', (goals, state) => {
    const table = corridor({ state: 'locked' });
    expect(table.whyNot(to('move', 25))).toMatch(/no way/);
    table.play(deed('force:gate'), { task: pool(4, goals) });
    expect([table.board.doors.gate, table.board.turn.acted, table.plan(to('move', 25)).ok]).toEqual([
      state,
      true,
      goals > 1,
    ]);
  });

  it.each([
    [2, undefined],
    [3, 'open'],
  ])('[D-ACT-5] %i goals of Deduction leave an electronic lock %s', (goals, state) => {
    expect(
      corridor({ state: 'locked', electronic: true }).play(deed('unlock:gate'), { task: pool(4, goals) })
        .board.doors.gate,
    ).toBe(state);
  });

  it('[D-ACT-5] barring takes being within 1 cm, and stops movement and fire', () => {
    const door = { state: 'open', canBar: true };
    expect(corridor(door).play(to('move', 19)).whyNot(deed('bar:gate'))).toMatch(/needs 1 cm/);
    expect(corridor({ state: 'open' }).whyNot(deed('bar:gate'))).toMatch(/cannot be done/);
    const table = corridor(door, { sam: gunman({ at: cm(30) }) }).play(deed('bar:gate'));
    expect(table.whyNot(to('move', 25))).toMatch(/no way/);
    expect(table.activate('sam', { table: 1 }).lastEvent('activation').situation).toBe('all-hidden');
  });

  it('barring a door moves a hidden suspect out of the doorway', () => {
    const table = corridor({ state: 'open', canBar: true }, { sam: suspect({ at: cm(22.6), hidden: true }) });
    expect(table.play(deed('bar:gate')).models.sam.at.x).toBeGreaterThan(2330);
  });
});

describe('fire', () => {
  const fire = { terrain: { patches: [patch('fire', 24)] } };

  it.each([
    [2, true],
    [3, false],
  ])('[D-HAZ-1] touching it with %i goals of Reaction leaves burning %s', (goals, burning) => {
    expect(
      skirmish({ ann: officer() }, fire).play(to('move', 24), { footing: pool(4, goals) }).models.ann.burning,
    ).toBe(burning);
  });

  it('[D-HAZ-1] burns at DN3 as the turn begins, and a Special action clear of the fire ends it', () => {
    const table = skirmish({ bo: farPartner(), ann: officer({ at: cm(23), burning: true }) }, fire);
    expect(table.play(END_TURN, { resist: pool(5, 2) }).lastEvent('damage')).toMatchObject({
      damageNumber: 3,
      vitality: 2,
    });
    expect(table.whyNot(deed('put-out'))).toMatch(/clear of the fire/);
    table.play(to('move', 19)).play(deed('put-out'));
    expect([table.models.ann.burning, table.board.turn.acted]).toEqual([false, true]);
  });

  it('[D-HAZ-1] a burning suspect steps clear and beats out the flames', () => {
    const table = skirmish(
      { ann: officer({ at: cm(5) }), sam: suspect({ at: cm(24), burning: true }) },
      fire,
    );
    expect(table.activate('sam', { resist: pool(5, 3) }).models.sam.burning).toBe(false);
  });

  it('says nothing of someone who has left the board alight', () => {
    const table = skirmish({
      ann: officer(),
      sam: suspect({ condition: 'escaped', burning: true }),
    }).activate('sam');
    expect(table.events('action').map(({ text }) => text)).not.toContain('is burning.');
  });
});

describe('deep water', () => {
  const wading = () =>
    skirmish(
      { ann: officer({ gear: ['heavy-armor'] }), bo: farPartner() },
      { terrain: { patches: [patch('water', 20)] } },
    );

  it('[D-HAZ-2] a failed Prowess check is a DN4 hit, with no re-rolls for armor', () => {
    expect(wading().play(END_TURN, { footing: pool(2), resist: pool(5, 2) }).models.ann.vitality).toBe(1);
    expect(wading().play(END_TURN, { footing: pool(2, 1) }).models.ann.vitality).toBe(3);
  });
});

describe('being stunned', () => {
  const dazed = (goals) =>
    skirmish({ bo: farPartner(), ann: officer({ stunned: true }), sam: gunman({ at: cm(37) }) }).play(
      END_TURN,
      { recover: pool(4, goals) },
    );
  const shoot = { type: 'shoot', target: 'sam' };

  it('[D-HAZ-4] EX-STUN-1 2 goals spend a Free action and leave a move or an action, not both', () => {
    const table = dazed(2);
    expect([table.models.ann.stunned, table.board.turn.freeActionsLeft]).toEqual([true, 1]);
    expect(table.whyNot(to('run', 30))).toMatch(/stunned/);
    expect(table.play(to('move', 21)).whyNot(shoot)).toMatch(/Stunned/);
  });

  it('[D-HAZ-4] gives the target +1D', () => {
    expect(
      dazed(2)
        .play(shoot, { attack: pool(2), defense: pool(3) })
        .whyNot(to('move', 21)),
    ).toBe('No movement left');
  });

  it('[D-HAZ-4] 3 goals of Resolve end it', () => {
    expect(dazed(3).models.ann.stunned).toBe(false);
  });

  it('[D-HAZ-4] a stunned suspect walks up without attacking', () => {
    const table = skirmish({ ann: officer(), sam: hostile({ at: cm(26), stunned: true }) }).activate('sam', {
      recover: pool(4),
      table: 1,
    });
    expect(gapBetween(table.models.ann, table.models.sam)).toBeLessThan(5);
    expect(table.models.sam.hasAttacked).toBe(false);
  });
});
