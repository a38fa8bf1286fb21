import { suspects } from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { cm, farPartner, officer, pool } from '../skirmish.ts';
import { deed, move, nextTurn, onScene, outcome, statuses } from './on-scene.ts';

const PROCESS = deed('process:murder-scene');
const FAR_CROWD = cm(50, 50);
const sweep = (at, crowds, cast = {}) => {
  const scene = { id: 'murder-scene', kind: 'murder-scene', name: 'the scene', at, radius: 1.5 * CM };
  return onScene(
    'the-murder-sweep',
    { ann: officer(), bob: farPartner(), ...cast },
    { crowds, board: { sites: [{ ...scene, state: 'fresh', triedBy: [] }] } },
  );
};
const murderer = ({ board }) => suspects(board, 'murderer')[0];

describe('the crowd table', () => {
  const canvass = (script, cast = {}) =>
    sweep(cm(22, 42), [cm(29), cm(22, 20)], cast).play(move(cm(25)), script);

  it.each([3, 4, 5])('[D-M3-2] [D-MISSION-2] is rolled once, at 3 cm, and %i is nothing', (crowd) => {
    const table = canvass({ crowd });
    expect(table.models.ann.at.x).toBeCloseTo(cm(22).x, -1);
    expect(table.play(move(cm(24))).board.crowds.map(({ investigated }) => investigated)).toEqual([
      true,
      false,
    ]);
    expect(suspects(table.board)).toEqual([]);
  });

  it('[D-M3-2] on 1 a major suspect with a knife attacks whoever found them, in the NPC phase', () => {
    const table = canvass({ crowd: 1 });
    expect(murderer(table)).toMatchObject({ rank: 'major', weapon: 'knife', subroutine: 'hostile' });
    expect(table.events('roll')).toEqual([]);
    table.activate(murderer(table).id);
    expect(table.events('roll').find(({ purpose }) => purpose === 'defense').who.id).toBe('ann');
  });

  it('[D-M3-2] having put that officer down, the murderer flees as on a 6', () => {
    const table = canvass({ crowd: 1 }, { ann: officer({ vitality: 1 }) });
    table.activate(murderer(table).id, { attack: 6, disperse: 1, gang: 4, gunmen: 2 });
    expect([table.models.ann.condition, murderer(table).subroutine]).toEqual(['knocked-out', 'fleeing']);
    expect(suspects(table.board, 'gunman')).toHaveLength(2);
  });

  it('[D-M3-2] 2 takes one die, however often it is rolled, from those within 12 cm of the scene', () => {
    const table = canvass({ crowd: 2 }).play(move(cm(22, 26.5)), { crowd: 2 });
    const distraction = (y) =>
      nextTurn(table.send('ref', { type: 'gm-move', model: 'ann', to: cm(22, y) }))
        .plan({ type: 'run', to: cm(15, y) })
        .move.running.roll.parts.filter(({ dice }) => dice < 0);
    expect(distraction(27.5)).toMatchObject([{ dice: -1 }]);
    expect(distraction(27.3)).toEqual([]);
  });

  it.each([
    [{ gang: 3 }, 0],
    [{ gang: 4, gunmen: 5 }, 5],
  ])('[D-M3-2] on 6 the murderer flees, and %o brings %i with slug pistols', (script, count) => {
    const table = canvass({ crowd: 6, ...script });
    expect(murderer(table)).toMatchObject({ rank: 'major', subroutine: 'fleeing' });
    expect(suspects(table.board, 'gunman').map(({ weapon, subroutine }) => [weapon, subroutine])).toEqual(
      Array.from({ length: count }, () => ['slug-pistol', 'hostile']),
    );
  });

  it.each([1, 6])('[D-M3-2] there is one murderer, so a later %i is nothing', (crowd) => {
    const table = canvass({ crowd: 6, gang: 1 }).play(move(cm(22, 26.5)), { crowd });
    expect(suspects(table.board)).toHaveLength(1);
  });
});

const tries = (goals) => ({ 'process-evidence': pool(2, goals) });
const arrive = (script, crowds = [FAR_CROWD], cast = {}) =>
  sweep(cm(27), crowds, cast)
    .play(move(cm(23.5)), script)
    .play(move(cm(23.5)));

describe('the scene table', () => {
  it.each([
    [2, 4],
    [3, 3],
    [4, 3],
    [5, 2],
  ])('[D-M3-2] after a %i the scene is TN%i', (scene, tn) => {
    expect(arrive({ scene }).play(PROCESS, tries(tn - 1)).board.evidence.place).toBe(0);
    expect(arrive({ scene }).play(PROCESS, tries(tn)).board.evidence.place).toBe(1);
  });

  it.each([
    [1, 0],
    [2, 1],
  ])('[D-M3-2] on 1, %i goals against Resolve TN2 leave %i of one find', (goals, place) => {
    expect(arrive({ scene: 1, nerve: pool(4, goals) }).play(PROCESS, tries(3)).board.evidence.place).toBe(
      place,
    );
  });

  it.each([
    [2, 0],
    [3, 1],
  ])('[D-M3-2] on 6, %i goals against Notice TN3 find %i Physical', (goals, physical) => {
    expect(arrive({ scene: 6, notice: pool(2, goals) }).board.evidence.physical).toBe(physical);
  });
});

describe('collection and the ending', () => {
  it('[D-M3-1] each officer has one try, from within 1 cm', () => {
    const table = sweep(cm(27), [FAR_CROWD]).play(move(cm(23.5)), { scene: 3 });
    expect(table.whyNot(PROCESS)).toContain('needs 1 cm');
    table.play(move(cm(23.5))).play(PROCESS, tries(0));
    expect(nextTurn(table).whyNot(PROCESS)).toBe('That cannot be done here');
  });

  it.each([
    [{ scene: 3 }, 3],
    [{ scene: 1, nerve: pool(4) }, 2],
  ])('[D-M3-1] after %o four officers can take only %i', (script, place) => {
    const table = arrive(script, [FAR_CROWD], {
      cat: farPartner({ at: cm(6, 2) }),
      dan: farPartner({ at: cm(9, 2) }),
    });
    table.play(PROCESS, tries(3));
    for (const [id, to] of Object.entries({ bob: cm(27, 33), cat: cm(27, 27) }))
      nextTurn(table.send('ref', { type: 'gm-move', model: id, to }), id).play(PROCESS, tries(3));
    nextTurn(table.send('ref', { type: 'gm-move', model: 'dan', to: cm(30) }), 'dan');
    expect([table.board.evidence.place, table.whyNot(PROCESS)]).toEqual([place, 'That cannot be done here']);
  });

  const lastCrowd = (script) => {
    const cast = {
      ann: officer({ weapon: 'blaster-pistol' }),
      bob: farPartner({ condition: 'knocked-out' }),
    };
    const table = arrive({ scene: 3 }, [cm(23.5, 39)], cast);
    table.play(PROCESS, tries(0));
    expect([outcome(table), statuses(table)]).toEqual(['playing', ['met', 'open']]);
    return nextTurn(table).play(move(cm(23.5, 33)), script);
  };

  it('[D-M3-1] it ends once the scene and every crowd are done', () => {
    expect(outcome(lastCrowd({ crowd: 3 }))).toBe('won');
  });

  it('[D-M3-1] but not while the murderer is at large', () => {
    const table = lastCrowd({ crowd: 6, gang: 1 });
    const { id } = murderer(table);
    expect(outcome(table)).toBe('playing');
    table.send('ref', { type: 'gm-move', model: id, to: cm(58) }).activate(id, { table: 1 });
    expect([outcome(table), statuses(table)]).toEqual(['won', ['met', 'met', 'missed']]);
  });
});
