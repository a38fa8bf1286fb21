import { centreOf, CM } from '@stakeout/rules/geometry';
import { deploymentProblem, missionOf, roomOf, suspects } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { cm, farPartner, officer, pool, suspect } from '../skirmish.ts';
import { calledOut, laidOut } from './call-out.ts';
import { deed, move, nextTurn, onScene, outcome, statuses } from './on-scene.ts';

const rect = (x, y, width, height) => ({ ...cm(x, y), width: width * CM, height: height * CM });
const HALL = rect(15, 25, 30, 20);
/** The offices are to the north, with their doorways at either end. The front is south and the back is east. */
const CLUB = {
  setting: 'club',
  buildings: [],
  rooms: [
    { id: 'hall', name: 'Hall', kind: 'hall', ...HALL },
    { id: 'office-1', name: 'West office', kind: 'office', ...rect(15, 15, 14.5, 9.5) },
    { id: 'office-2', name: 'East office', kind: 'office', ...rect(30, 15, 15, 9.5) },
  ],
  walls: [
    rect(14.5, 14.5, 31, 0.5),
    rect(14.5, 15, 0.5, 30),
    rect(29.5, 15, 0.5, 9.5),
    rect(18.5, 24.5, 23, 0.5),
    rect(45, 15, 0.5, 15),
    rect(45, 33.5, 0.5, 11.5),
    rect(14.5, 45, 5.5, 0.5),
    rect(23.5, 45, 22, 0.5),
  ],
  doors: [
    { id: 'front', name: 'Front door', state: 'guarded', a: cm(20, 45.25), b: cm(23.5, 45.25) },
    { id: 'back', name: 'Back door', state: 'guarded', a: cm(45.25, 30), b: cm(45.25, 33.5) },
  ],
};
const DANCERS = { id: 'dancers', ...centreOf(HALL), room: HALL, dispersesOn: 5 };
const guard = (changes = {}) => suspect({ role: 'guard', weapon: 'slug-pistol', facing: 90, ...changes });
const AT_THE_FRONT = cm(23, 47);

const club = (cast = {}, { crowds = [DANCERS], board = {} } = {}) =>
  onScene(
    'the-nightclub',
    {
      ann: officer({ at: AT_THE_FRONT }),
      bob: farPartner(),
      bouncer: guard({ role: 'bouncer', at: cm(25, 47) }),
      back: guard({ role: 'back-guard', at: cm(47, 35), facing: 0 }),
      gil: guard({ at: cm(30, 35) }),
      gus: guard({ at: cm(38, 40) }),
      ...cast,
    },
    { terrain: CLUB, crowds, board },
  );
const rolls = (table, purpose) => table.events('roll').filter((roll) => roll.purpose === purpose);

describe('set-up', () => {
  it('[D-M5-1] has four guards in light armor, a queue, and a hall whose crowd goes on 5+', () => {
    const { board } = laidOut(calledOut('the-nightclub'), 1);
    expect(suspects(board)).toMatchObject(
      ['slug-pistol', 'sub-machine-gun', 'slug-pistol', 'slug-pistol'].map((weapon) => ({
        weapon,
        rank: 'minor',
        gear: ['light-armor'],
      })),
    );
    expect(board.crowds).toMatchObject([{ dispersesOn: 4 }, { dispersesOn: 5 }]);
    expect(roomOf(board.terrain, 'hall')).toMatchObject(board.crowds[1].room);
    const open = { ...board, terrain: { ...board.terrain, props: [] } };
    expect([cm(6, 6), cm(54, 54), cm(6.1, 6.1)].map((at) => !deploymentProblem(open, at))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('[D-M5-1] [D-MISSION-1] allows no backup, and no weapons but pistols and sub machine guns', () => {
    const table = calledOut('the-nightclub');
    const { forbids } = missionOf(table.state.world.briefing);
    expect(['slug-pistol', 'blaster-pistol', 'sub-machine-gun', 'light-armor'].filter(forbids)).toEqual([]);
    for (const item of ['knife', 'blaster-rifle', 'emp-blaster', 'stun-grenades'])
      table.refusal('host', { type: 'buy-item', officer: 'calloway', item });
    table.refusal('host', { type: 'hire-backup', officer: 'calloway', kind: 'state-police' });
  });
});

describe('getting in', () => {
  const INSIDE = move(cm(21.75, 43.5));

  it.each(['negotiate', 'intimidate'])(
    '[D-M5-2] takes TN3 %s on a door guard, and admits everyone',
    (skill) => {
      const table = club();
      expect(table.whyNot(INSIDE)).toBe('There is no way to stand there');
      table.play(deed(`${skill}:bouncer`), { [skill]: pool(2, 3) }).play(INSIDE);
      expect(table.models.ann.at).toEqual(INSIDE.to);
      expect(table.board.doors).toEqual({ front: 'shut', back: 'shut' });
    },
  );

  it('[D-M5-2] the team has two tries, and on the second failure the guard grapples and radios in', () => {
    const table = club({ bob: officer({ at: cm(49, 35) }), cat: farPartner() });
    table.play(deed('negotiate:bouncer'), { negotiate: pool(2, 2) });
    expect([table.board.doors, rolls(table, 'attack')]).toEqual([{}, []]);
    nextTurn(table, 'bob').play(deed('intimidate:back'), { intimidate: pool(2, 2), attack: 6 });
    expect(table.models).toMatchObject({
      bob: { condition: 'restrained' },
      back: { subroutine: 'hostile' },
      gil: { subroutine: 'hostile', quarry: 'bob' },
      gus: { subroutine: 'hostile', quarry: 'bob' },
    });
    expect(nextTurn(table).whyNot(deed('negotiate:bouncer'))).toBe('That cannot be done here');
  });

  it.each([
    ['back', { back: 'shut' }, cm(49, 35)],
    ['bouncer', {}, AT_THE_FRONT],
  ])('[D-M5-2] apprehending %s opens %o, in silence, for 2 IAP', (target, doors, at) => {
    const table = club({ ann: officer({ at }) }).play({ type: 'grapple', target }, { attack: 6 });
    expect([table.board.doors, table.models.ann.iap, table.models.gil.subroutine]).toEqual([
      doors,
      2,
      'normal',
    ]);
  });

  it('[D-M5-2] attacking a guard who attacked first is free', () => {
    const table = club({ bouncer: guard({ role: 'bouncer', at: cm(25, 47), hasAttacked: true }) });
    expect(table.play({ type: 'strike', target: 'bouncer' }).models.ann.iap).toBe(0);
  });

  it('[D-M5-2] a guard who is radioed heads for the culprit, rolling on no table', () => {
    const table = club().play({ type: 'strike', target: 'bouncer' }).activate('gil');
    expect(table.models.gil.at.x).toBeLessThan(cm(29).x);
    expect(table.models.gil.at.y).toBeGreaterThan(cm(0, 36).y);
  });

  it('[D-M5-2] and turns round to one who is at his back', () => {
    const gil = guard({ at: cm(30, 35), subroutine: 'hostile', quarry: 'ann' });
    expect(club({ ann: officer({ at: cm(30, 32.5) }), gil }).activate('gil').models.gil.facing).toBe(270);
  });

  it.each([3, 6])('[D-M5-2] a Normal guard holds his post on a %i', (face) => {
    const { models } = club({ ann: officer({ at: cm(25, 55) }) }).activate('bouncer', { table: face });
    expect(models.bouncer).toMatchObject({ at: cm(25, 47), subroutine: 'normal', hidden: false });
  });
});

describe('in the hall', () => {
  const angry = { subroutine: 'hostile', hasAttacked: true };
  const standOff = (options, role = 'guard') =>
    club(
      { ann: officer({ at: cm(17, 35) }), gil: guard({ at: cm(40, 35), facing: 180, role, ...angry }) },
      options,
    );
  const shots = (table) =>
    rolls(table.activate('gil', { table: 2 }), 'attack').filter(({ who }) => who.id === 'gil');

  it.each(['guard', 'bouncer'])('[D-M5-2] a %s holds fire while the crowd is there', (role) => {
    expect(shots(standOff({}, role))).toEqual([]);
  });

  it('[D-M5-2] and fires once it has gone, or an officer has fired', () => {
    expect(shots(standOff({ crowds: [] }))).toHaveLength(1);
    expect(shots(standOff().play({ type: 'shoot', target: 'gil' }))).toHaveLength(1);
  });

  it('[D-M5-1] a shot costs 1 IAP while the crowd is there, besides the usual 1 for firing near one', () => {
    expect(standOff().play({ type: 'shoot', target: 'gil' }).models.ann.iap).toBe(2);
    expect(standOff({ crowds: [] }).play({ type: 'shoot', target: 'gil' }).models.ann.iap).toBe(0);
  });

  it.each([
    [4, 1],
    [5, 0],
  ])('[D-M5-1] a brawl and a %i leave %i crowds', (disperse, left) => {
    const table = club({ ann: officer({ at: cm(28, 35) }) }).play(
      { type: 'strike', target: 'gil' },
      { disperse, footing: 6 },
    );
    expect(table.board.crowds).toHaveLength(left);
  });

  it('[D-M5-2] a guard notices nobody behind him until the crowd has gone', () => {
    const behind = { ann: officer({ at: cm(30, 31), hidden: true }) };
    expect(rolls(club(behind).activate('gil', { table: 1 }), 'notice')).toEqual([]);
    const quiet = club(behind, { crowds: [] }).activate('gil', { table: 1, notice: pool(3) });
    expect(rolls(quiet, 'notice')).toHaveLength(1);
  });
});

describe('bugs', () => {
  const [NOOK, OUT, BUG] = [cm(21, 23), cm(16.75, 26), deed('bug:office-1')];
  const WATCHING = { gil: guard({ at: cm(16.75, 35), facing: 270 }) };
  const inOffice = (cast = {}) => club({ ann: officer({ at: NOOK, hidden: true }), ...cast });
  const bug = ({ board }) => board.sites[0].state;
  const slipOut = (table) => nextTurn(nextTurn(table).play(move(cm(17, 23)))).play(move(OUT));
  const leave = (table, script = {}) => {
    nextTurn(table, 'bob').play(deed('leave'));
    expect(outcome(table)).toBe('playing');
    nextTurn(table.send('ref', { type: 'gm-move', model: 'ann', to: cm(1) }));
    return table
      .rig({ round: { ...table.state.world.round, context: { round: 1, queue: ['ann'] } } })
      .play(deed('leave'), script);
  };

  it('[D-M5-2] planting takes a whole turn, inside the office', () => {
    expect(club().whyNot(BUG)).toBe('Get into the office first');
    expect(
      inOffice()
        .play(move(cm(22, 23)))
        .whyNot(BUG),
    ).toBe('It takes a whole turn');
    expect(inOffice().play(BUG).board.turn.officer).toBe('bob');
  });

  it('[D-M5-2] it goes live when the planter is out unseen, and an office takes only one', () => {
    const table = inOffice().play(BUG);
    expect([bug(table), nextTurn(table).whyNot(BUG)]).toEqual(['fresh', 'That cannot be done here']);
    expect([bug(slipOut(table)), statuses(table)[0]]).toEqual(['done', 'met']);
  });

  it('[D-M5-2] being seen on the way out spoils it, hidden or not, and the card warns of that', () => {
    const table = nextTurn(inOffice(WATCHING).play(BUG));
    expect(table.plan(move(cm(17, 23))).move.warnings).toEqual([expect.stringContaining('would see')]);
    expect(bug(slipOut(table))).toBe('ruined');
  });

  it('[D-M5-2] being seen on the way in rules out that visit, but not the next', () => {
    const table = club({ ann: officer({ at: OUT, hidden: true }), ...WATCHING }).play(move(cm(17, 23)));
    nextTurn(table).play(move(NOOK));
    expect(nextTurn(table).whyNot(BUG)).toContain('has seen this visit');
    slipOut(table).send('ref', { type: 'gm-move', model: 'gil', to: cm(40, 35) });
    nextTurn(table.send('ref', { type: 'gm-move', model: 'ann', to: NOOK })).play(BUG);
  });

  it('[D-M5-1] [D-M5-2] when all have left, it gives D6 as the player likes, and 2 Electronic if no guard was Hostile', () => {
    const table = leave(slipOut(inOffice().play(BUG)), { bug: 5 });
    table.answer('take financial:4 electronic:1');
    expect(table.board.evidence).toMatchObject({ electronic: 3, financial: 4 });
    expect([outcome(table), statuses(table)]).toEqual(['won', ['met', 'met', 'met']]);
  });

  it('[D-M5-2] a Hostile guard costs that bonus', () => {
    const gus = guard({ at: cm(38, 40), subroutine: 'hostile', wanted: true });
    const table = leave(slipOut(inOffice({ gus }).play(BUG)), { bug: 2 }).answer('even');
    expect(table.board.evidence).toMatchObject({ electronic: 1, financial: 1 });
    expect(statuses(table)).toEqual(['met', 'missed', 'met']);
  });

  it('[D-M5-1] leaving takes an edge, and with no live bug it is a loss', () => {
    expect(club().whyNot(deed('leave'))).toBe('No base contact');
    expect(outcome(leave(slipOut(inOffice(WATCHING).play(BUG))))).toBe('lost');
  });
});
