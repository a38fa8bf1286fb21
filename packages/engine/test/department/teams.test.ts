import { must, range, seededRandom } from '@stakeout/rules/core';
import {
  CHARGE_ATTACKS,
  chanceOfPlan,
  deedsFor,
  knownBoard,
  MATCH_ID,
  planOrder,
  resultOf,
  standingsOf,
  TARGETED_ACTIONS,
} from '@stakeout/rules/department';
import { CM, gap, TOLERANCE } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import { department } from '../../src/department/index.ts';
import { applyCommand, sitDown, viewTable } from '../../src/table/index.ts';
import { build } from './briefing-room.ts';
import { briefing, cm, deed, dumpster, END_TURN, officer, patch, pool, skirmish } from './skirmish.ts';

const SEATS = { blue: 'host', red: 'guest', green: 'third' };
const blue = (changes) => officer({ team: 'blue', ...changes });
const red = (changes) => officer({ team: 'red', at: cm(35), facing: 180, ...changes });
const shoot = (target) => ({ type: 'shoot', target });

/** A match in the first officer's turn. The host plays Blue, and the guest Red. Everyone is worth 50 points. */
function match(cast, { round = 1, points = {}, ...options } = {}) {
  const all = Object.entries(cast);
  const teams = [...new Set(all.map(([, { team }]) => team))];
  const table = skirmish(cast, {
    ...options,
    mission: MATCH_ID,
    canEnd: true,
    control: Object.fromEntries(all.map(([id, { team }]) => [id, SEATS[team]])),
  });
  table.state = sitDown(table.state, 'third', { name: 'third', role: 'player' }, 0).state;
  return table.rig({
    board: {
      ...table.board,
      round,
      lastSeen: Object.fromEntries(Object.entries(table.models).filter(([, { hidden }]) => hidden)),
      match: {
        teams,
        roster: Object.fromEntries(all.map(([id, { team }]) => [id, { team, points: points[id] ?? 50 }])),
        sworn: Object.fromEntries(teams.map((team) => [SEATS[team], team])),
        hitBy: {},
        outOfTime: false,
      },
    },
    round: { ...table.state.world.round, context: { ...table.state.world.round.context, round } },
  });
}

function lobby(picks = { calloway: 'host', brandt: 'guest' }) {
  const table = briefing().send('host', { type: 'choose-mode', mode: 'competitive' });
  for (const [character, seat] of Object.entries(picks))
    table.send(seat, { type: 'assign', character, seat });
  return table;
}

const START = [{ type: 'start-mission' }, { 'deploy-edge': 1, city: 5 }];
const whyNoStart = (table) => table.refusal('host', START[0]).reason;
const buy = (id, item) => ({ type: 'buy-item', officer: id, item });

/** All that reaches a seat. */
function sentTo(table, seat) {
  return {
    scene: viewTable(department, table.state, seat, () => true),
    lines: table.lines.filter(({ stream }) => stream === 'everyone' || stream === seat),
  };
}

describe('before a match', () => {
  it('[D-TEAM-1] holds each team to 100 points, with gear at its Budget price', () => {
    const table = lobby({ calloway: 'host', brandt: 'guest', amadi: 'host' });
    expect(table.refusal('host', buy('amadi', 'blaster-rifle')).reason).toBe(
      'Blue comes to 103 points, and the agreed total is 100.',
    );
    table
      .send('guest', buy('brandt', 'blaster-rifle'))
      .send('host', { type: 'assign', character: 'sato', seat: 'host' });
    expect(whyNoStart(table)).toBe('Blue comes to 150 points, and the agreed total is 100.');
    table.send('host', { type: 'set-terms', points: 200 }).send('host', ...START);
    expect(table.board.match.roster).toMatchObject({
      sato: { team: 'blue', points: 50 },
      brandt: { team: 'red', points: 53 },
    });
    expect(table.models.brandt.weapon).toBe('blaster-rifle');
    expect(table.models.calloway.weapons).toEqual(['slug-pistol']);
  });

  it('[D-TEAM-1] keeps out an officer who costs more than the cap', () => {
    const table = lobby({ calloway: 'host' }).send('host', { type: 'set-terms', cap: 49 });
    table.send('guest', { type: 'save-officer', id: 'officer-jo', build: build() });
    table.send('guest', { type: 'assign', character: 'officer-jo', seat: 'guest' });
    expect(whyNoStart(table)).toBe('Calloway costs 50 points, and the cap is 49.');
    expect(table.refusal('guest', { type: 'set-terms', cap: 50 }).code).toBe('not-allowed');
    table.send('host', { type: 'set-terms', cap: 50 }).send('host', ...START);
    expect(table.board.match.roster['officer-jo'].points).toBeLessThan(49);
  });

  it('needs two teams, and lets each outfit only itself', () => {
    const table = lobby();
    expect(table.refusal('host', buy('brandt', 'knife')).reason).toBe('Only Red outfits its officers.');
    expect(table.refusal('host', { type: 'buy-warrant', warrant: 'arrest' }).reason).toMatch(/no warrants/);
    expect(
      table.refusal('host', { type: 'hire-backup', officer: 'calloway', kind: 'state-police' }).reason,
    ).toMatch(/no backup/);
    expect(table.refusal('guest', { type: 'join-team', seat: 'host', team: 'red' }).code).toBe('not-allowed');
    table.send('guest', { type: 'join-team', seat: 'guest', team: 'blue' });
    expect(whyNoStart(table)).toMatch(/two teams/);
  });

  it('[D-TEAM-2] deploys the teams on opposite edges, with nobody hidden', () => {
    const table = lobby().send('host', ...START);
    const { calloway, brandt } = table.models;
    expect(calloway.at.x).toBeLessThan(7.1 * CM);
    expect(brandt.at.x).toBeGreaterThan(52.9 * CM);
    expect([calloway.facing, brandt.facing, calloway.hidden, brandt.hidden]).toEqual([0, 180, false, false]);
    expect(table.refusal('guest', { type: 'deploy', officer: 'brandt', at: cm(2, 2) }).reason).toBe(
      'Deploy within 6 cm of the east edge.',
    );
  });
});

it('gives each of four teams an edge', () => {
  const picks = { calloway: 'host', brandt: 'guest', sato: 'fan', reyes: 'ref' };
  const table = lobby({});
  for (const [index, [character, seat]] of Object.entries(picks).entries()) {
    if (index > 1) table.send(seat, { type: 'set-role', seat, role: 'player' });
    table.send(seat, { type: 'assign', character, seat });
    table.send(seat, { type: 'join-team', seat, team: ['blue', 'red', 'green', 'yellow'][index] });
  }
  table.send('host', ...START);
  expect(Object.values(picks).map((seat) => table.view(seat).board.deployEdge)).toEqual([
    'west',
    'east',
    'north',
    'south',
  ]);
  expect(Object.keys(picks).map((id) => table.models[id].facing)).toEqual([0, 180, 90, 270]);
});

describe('fighting a rival', () => {
  it('[D-TEAM-2] asks the defender about Fate, shows nobody else the question, and costs no IAP', () => {
    const table = match({ ann: blue(), bob: red({ fate: 2 }) }).play(shoot('bob'));
    expect(table.view('guest').prompts).toMatchObject([{ of: 'bob', options: ['0', '1', '2'] }]);
    for (const seat of ['host', 'fan'])
      expect(table.view(seat).prompts).toMatchObject([{ options: ['0'], body: { kind: 'choice' } }]);
    table.answer(2, { attack: pool(2, 3), defense: pool(4, 2), resist: pool(5, 2) });
    expect(table.models.bob).toMatchObject({ vitality: 1, fate: 0 });
    expect(table.models.ann.iap).toBe(0);
  });

  it.each([
    ['grapple', {}, { condition: 'restrained' }],
    ['trip', {}, { prone: true }],
    ['strike', { resist: pool(5, 1) }, { vitality: 2 }],
    [
      'disarm',
      { 'disarm:ann': pool(2, 1), 'disarm:bob': pool(2), direction: 1 },
      { weapon: 'fists', weapons: [] },
    ],
  ])('[D-TEAM-2] lands a %s', (type, dice, effect) => {
    const table = match({ ann: blue(), bob: red({ at: cm(22) }), cy: red() });
    table.play({ type, target: 'bob' }, { attack: pool(2, 1), defense: pool(2), ...dice });
    expect(table.models.bob).toMatchObject(effect);
  });

  it('[D-TEAM-2] charges at +2D, finishes off the fallen, and never turns on a friend', () => {
    const cast = {
      ann: blue(),
      al: blue({ at: cm(20, 10) }),
      bob: red({ at: cm(27) }),
      cy: red({ at: cm(18), condition: 'knocked-out' }),
    };
    const table = match(cast);
    expect(table.whyNot(shoot('al'))).toBe('No such rival is on the board');
    expect(table.whyNot({ type: 'question', target: 'bob' })).toBe('A rival can only be fought');
    table.play(
      { type: 'charge', target: 'bob', attack: 'trip' },
      { run: pool(2), attack: pool(4, 1), defense: pool(2) },
    );
    expect(table.models.bob.prone).toBe(true);
    expect(match(cast).play({ type: 'coup-de-grace', target: 'cy' }).models.cy.condition).toBe('dead');
  });

  it('offers the rival a free attack on whoever breaks away', () => {
    const table = match({ ann: blue(), bob: red({ at: cm(22) }) }).play({ type: 'move', to: cm(15) });
    expect(table.prompts).toMatchObject([{ of: 'bob', options: ['grapple', 'strike', 'let-go'] }]);
  });

  it('[D-TEAM-2] has the team that lost the initiative declare Fate first, and the other hear it', () => {
    const table = match({ ann: blue(), bob: red() });
    for (const seat of ['host', 'guest'])
      table.send(seat, { type: 'set-standing-answer', topic: 'fate-initiative', policy: 'ask' });
    table.play(END_TURN).play(END_TURN);
    expect(table.prompts.map(({ of }) => of)).toEqual(['bob']);
    table.answer(2);
    expect(table.view('host').prompts[0].body.detail).toContain('Red declares 2 Fate for bob.');
    table.answer(1, { 'initiative:ann': pool(5, 1), 'initiative:bob': pool(6, 2) });
    expect(table.board.turn).toMatchObject({ officer: 'bob', hasEdge: true });
  });
});

describe('a hidden rival', () => {
  it('[D-TEAM-2] leaves a marker for rivals and spectators, and stays in view of the team and the GM', () => {
    const table = match({ bob: red(), ann: blue() }, { props: [dumpster(32.5)] }).play({ type: 'hide' });
    for (const seat of ['host', 'fan']) {
      expect(Object.keys(table.view(seat).board.models)).toEqual(['ann']);
      expect(table.view(seat).board.lastSeen.bob.at).toEqual(cm(35));
    }
    for (const seat of ['guest', 'ref']) expect(table.view(seat).board.models.bob.hidden).toBe(true);
    expect(table.whyNot(shoot('bob'))).toBe('bob is hidden');
  });

  it('[D-TEAM-2] sends the others the same whatever they do, and wherever they go', () => {
    const cast = {
      bob: red({ hidden: true, fate: 2, skills: { running: 1 } }),
      cy: red({ at: cm(35, 40), traits: ['buddy-cop'], partner: 'bob' }),
      ann: blue({ at: cm(20, 40), hidden: false }),
    };
    const [still, busy] = [0, 1].map(() => match(cast, { terrain: { patches: [patch('water', 42)] } }));
    for (const table of [still, busy])
      table.send('guest', { type: 'set-standing-answer', topic: 'fate-hiding', policy: 'ask' });
    const expectSame = () => {
      for (const seat of ['host', 'fan']) {
        expect(sentTo(busy, seat)).toEqual(sentTo(still, seat));
        for (const command of [
          { ...END_TURN, officer: 'ann' },
          { ...shoot('bob'), officer: 'ann' },
        ])
          if (busy.board.turn.officer !== 'ann')
            expect(busy.refusal(seat, command)).toEqual(still.refusal(seat, command));
      }
    };
    const both = (act) => {
      for (const table of [still, busy]) act(table);
      expectSame();
    };

    busy.play({ type: 'face', facing: 90 });
    expectSame();
    busy.play({ type: 'run', to: cm(35, 37), runDice: 2 }, { run: pool(5, 2) });
    still.play(END_TURN);
    expectSame();
    expect(busy.models.bob).toMatchObject({ at: cm(35, 37), fate: 0, hidden: true });
    expect(busy.events('moved', 'guest')).toEqual(busy.events('moved', 'gm'));
    expect(busy.events('moved', 'guest')).toHaveLength(1);

    // The partner's bonus, a path bent round bob, or a question that bob cannot afford would each tell.
    both((table) => table.play(shoot('ann'), { attack: pool(2), defense: pool(2) }));
    both((table) => table.play({ type: 'move', to: cm(35, 34) }).play(END_TURN));
    both((table) => table.play({ type: 'notice', target: 'bob' }));
    both((table) => table.answer(0, { notice: pool(2), 'stay-hidden': pool(4) }));
  });

  it('[D-TEAM-2] shows the others nothing of a turn as it is spent', () => {
    const table = match({ bob: red({ hidden: true }), ann: blue() });
    const before = ['host', 'fan'].map((seat) => sentTo(table, seat));
    table.play({ type: 'move', to: cm(38) }).play(deed('drop'));
    expect(['host', 'fan'].map((seat) => sentTo(table, seat))).toEqual(before);
    expect(table.view('guest').board.turn).toMatchObject({ moved: 3 * CM, freeActionsLeft: 1 });
  });

  it('holds nobody up with a question that only they should know of', () => {
    const table = match(
      { bob: red({ hidden: true, fate: 2 }), ann: blue() },
      { terrain: { patches: [patch('water', 35)] } },
    );
    table.play(END_TURN, { footing: pool(2, 1) });
    expect(table.board.turn.officer).toBe('ann');
    expect(table.events('roll')).toEqual([]);
    expect(table.events('roll', 'guest')).toHaveLength(1);
  });

  it('[D-TEAM-2] interrupts a move, and never refuses it', () => {
    const table = match({ ann: blue(), bob: red({ hidden: true }) });
    table.rig({
      board: { ...table.board, models: { ...table.models, bob: { ...table.models.bob, at: cm(25) } } },
    });
    expect(table.plan({ type: 'move', to: cm(25) })).toMatchObject({ ok: true, arrives: true });
    table.play({ type: 'move', to: cm(25) });
    expect(table.models.ann.at.x / CM).toBeCloseTo(23, 1);
    expect(table.view('host').board.models.bob).toMatchObject({ at: cm(25), hidden: false });
  });

  it('[D-TEAM-2] is found by Notice, unless Fate keeps them hidden', () => {
    const search = (fate, reply) =>
      match({ ann: blue(), bob: red({ hidden: true, fate: 1 }) })
        .send('guest', { type: 'set-standing-answer', topic: 'fate-hiding', policy: 'ask' })
        .play({ type: 'notice', target: 'bob' })
        .answer(fate, { notice: pool(2, 2), 'stay-hidden': reply }).models.bob;
    expect(search(0, pool(4, 1))).toMatchObject({ hidden: false, fate: 1 });
    expect(search(1, pool(5, 2))).toMatchObject({ hidden: true, fate: 0 });
  });

  it('breaks cover to shoot, or to treat a friend in the open', () => {
    const cast = {
      bob: red({ hidden: true, gear: ['med-kit'] }),
      cy: red({ at: cm(35, 32), vitality: 1 }),
      ann: blue(),
    };
    const fired = match(cast).play(shoot('ann'), { attack: pool(2), defense: pool(2) });
    expect(fired.lastEvent('action').text).toBe('shoots at ann.');
    expect(match(cast).play(deed('treat:cy'), { task: pool(2) }).models.bob.hidden).toBe(false);
  });
});

describe('seats', () => {
  const assign = (character, seat) => ({ type: 'assign', character, seat });

  it('never lets one change teams during a match, even with the host’s help', () => {
    const table = lobby()
      .send('host', ...START)
      .send('host', assign('calloway', null));
    expect(table.refusal('host', assign('brandt', 'host')).reason).toMatch(/has played for Blue/);
    table.send('fan', { type: 'set-role', seat: 'fan', role: 'player' });
    table.send('fan', assign('calloway', 'fan')).send('fan', assign('calloway', null));
    expect(table.refusal('host', assign('brandt', 'fan')).reason).toMatch(/has played for Blue/);
  });

  it('lets the host only pass for an absent rival, and the GM play', () => {
    const table = match({ bob: red({ hidden: true, fate: 2 }), ann: blue() });
    table.offline = ['guest'];
    const move = { type: 'move', officer: 'bob', to: cm(38) };
    for (const command of [move, { type: 'withdraw', officer: 'bob' }])
      expect(table.refusal('host', command).reason).toMatch(/You can pass for it/);
    table.send('ref', move).send('host', { ...END_TURN, officer: 'bob' });
    table.send('ref', { type: 'gm-hide', model: 'bob', hidden: false }).play(shoot('bob'));
    const answer = (option) => ({ type: 'answer', ticket: table.prompts[0].ticket, option });
    expect(table.refusal('host', answer('1'))).toEqual(table.refusal('host', answer('3')));
    table.send('host', answer('0'), { attack: pool(2), defense: pool(2) });
    expect(table.models.bob.fate).toBe(2);
  });
});

describe('the end of a match', () => {
  const KNOCKOUT = { attack: pool(2, 1), defense: pool(2), resist: pool(5), knockout: pool(4) };

  it('[D-TEAM-2] goes to the last team standing', () => {
    const table = match({ ann: blue(), bob: red() }).play(shoot('bob'), KNOCKOUT);
    expect(table.view('fan').stage).toBe('debrief');
    expect(resultOf(table.board)).toMatchObject({
      winner: 'blue',
      reason: 'Blue is the last team standing.',
    });
  });

  it.each([
    [{ al: 40, cy: 53 }, 'blue'],
    [{ al: 53, cy: 40 }, 'red'],
    [{}, undefined],
  ])('[D-TEAM-2] goes to the most points knocked out after 8 rounds: %o', (points, winner) => {
    const down = { condition: 'knocked-out' };
    const cast = {
      ann: blue(),
      bob: red({ hidden: true }),
      al: blue({ at: cm(5), ...down }),
      cy: red({ at: cm(50), ...down }),
    };
    const table = match(cast, { round: 7, points });
    table.ignoresInitiative = true;
    table.play(END_TURN).play(END_TURN).play(END_TURN);
    expect(table.view('fan')).toMatchObject({ stage: 'playing', round: 8 });
    table.play(END_TURN);
    expect(table.view('fan').stage).toBe('debrief');
    expect(resultOf(table.view('fan').board).winner).toBe(winner);
  });

  it('scores for the last hit among three teams, and goes on when one concedes', () => {
    const table = match({
      ann: blue(),
      gil: officer({ team: 'green', at: cm(5, 5) }),
      bob: red({ at: cm(50, 5) }),
      cy: red(),
    });
    table.play(shoot('cy'), KNOCKOUT).play(END_TURN).play({ type: 'withdraw' });
    expect(standingsOf(table.board).map(({ standing, score }) => [standing, score])).toEqual([
      [1, 50],
      [0, 0],
      [1, 0],
    ]);
    expect(table.board.turn.officer).toBe('bob');
  });
});

describe('random orders', () => {
  function randomOrder(board, random) {
    const pick = (items) => items[random(0, items.length - 1)];
    const active = board.models[board.turn.officer];
    const target = pick(Object.keys(board.match.roster));
    const near = pick([active, ...Object.values(board.models)]).at;
    const to = { x: Math.max(0, near.x + random(-500, 500)), y: Math.max(0, near.y + random(-500, 500)) };
    return pick([
      { type: pick(['move', 'run', 'run', 'climb', 'jump', 'travel']), to },
      { type: pick(TARGETED_ACTIONS), target },
      { type: pick(['shoot', 'notice']), target, extraDice: random(0, 1) },
      { type: 'charge', target, attack: pick(CHARGE_ATTACKS) },
      { type: 'hide' },
      deed(pick(deedsFor(board, active)).id),
      END_TURN,
    ]);
  }

  it.each(range(1, 4))('[D-TEAM-2] play match %i to its end, with no throw, overlap or leak', (seed) => {
    const random = seededRandom(seed);
    const table = lobby({ calloway: 'host', brandt: 'guest', amadi: 'host', sato: 'guest' });
    table.send('host', { type: 'set-terms', points: 110 }).send('host', buy('amadi', 'shotgun'));
    table.send('guest', buy('sato', 'stun-grenades')).send('guest', buy('brandt', 'med-kit'));
    let ids = 0;
    const chance = {
      dice: (_, sides) => random(1, sides),
      newId: () => `id-${(ids += 1)}`,
      now: 0,
      isOnline: () => true,
    };
    const send = (seat, command) => {
      const applied = applyCommand(department, table.state, seat, command, chance);
      if (applied.ok) table.state = applied.state;
      return applied;
    };
    send('host', START[0]);
    send('ref', { type: 'ready', officers: Object.keys(table.models) });
    let hiddenSteps = 0;
    for (let step = 0; step < 2000 && !table.board.ending; step += 1) {
      const [prompt] = table.prompts;
      const id = prompt?.of ?? table.board.turn.officer;
      const seat = table.state.control[id];
      if (prompt)
        send(seat, {
          type: 'answer',
          ticket: prompt.ticket,
          option: prompt.options[random(0, prompt.options.length - 1)],
        });
      else if (step % 25 === 0) send('ref', { type: 'gm-hide', model: id, hidden: true });
      else {
        const order = randomOrder(knownBoard(table.board), random);
        const preview = order === END_TURN ? undefined : planOrder(table.view(seat).board, order);
        const judged = preview && planOrder(table.board, order);
        expect(preview?.ok ? chanceOfPlan(preview) : preview).toEqual(
          judged?.ok ? chanceOfPlan(judged) : judged,
        );
        send(seat, { ...order, officer: id });
      }
      const models = Object.values(table.models);
      for (const model of models) {
        expect(models.filter((other) => other !== model && gap(model, other) < -TOLERANCE)).toEqual([]);
        if (!model.hidden) continue;
        hiddenSteps += 1;
        for (const other of ['fan', model.team === 'blue' ? 'guest' : 'host'])
          expect(table.view(other).board.models).not.toHaveProperty(model.id);
      }
    }
    expect(must(table.board.ending)).toMatch(/completed|all-down/);
    expect(hiddenSteps).toBeGreaterThan(0);
  });
});
