import { describe, expect, test } from 'vitest';
import { predictable } from './support/chance.ts';
import { serve } from './support/server.ts';
import { catchUp, createTable, startMission } from './support/table.ts';

const told = (lines) => lines.map(({ text }) => text);

describe.for([
  {
    game: 'department',
    setup: { mission: 'the-nightclub' },
    formula: '2D TN3',
    words: '2D TN3 for “the door”: 5 5. 2 goals: failure.',
  },
  {
    game: 'section9',
    setup: { map: 'pier-14' },
    formula: 'd8 d6 vs 4',
    words: 'the best of D8 D6 vs 4 for “the door”: 5 5. Result 5: success.',
  },
])('at a $game table', ({ game, setup, formula, words }) => {
  test('a roll for the GM reaches the two of them, and only they can find it', async () => {
    const { api } = await serve(predictable(() => 5));
    const { host: gm, join } = await createTable(api, { game, setup, role: 'gm' });
    const [ana, ben] = [await join('Ana'), await join('Ben')];
    await ben.catchUp();
    const seen = ben.frames.length;
    await ana.must({ type: 'roll-dice', formula: `${formula} # the door`, forGm: true });
    await catchUp(gm, ben);
    expect(ben.frames.slice(seen), 'nothing but the reply to catching up').toHaveLength(1);
    await ben.must({ type: 'roll-dice', formula: '2d6+3 # door' });
    const found = async (tab) =>
      told((await tab.client.enquire('search', { query: 'door' })).lines).toSorted();
    const open = 'Ben rolls 2d6 + 3 for “door”: 5 5. Total 13.';
    for (const tab of [gm, ana]) expect(await found(tab)).toEqual([`Ana, for the GM, rolls ${words}`, open]);
    expect(await found(ben)).toEqual([open]);
  });
});

test('a roll for the GM is refused where there is none', async () => {
  const { host } = await createTable((await serve()).api);
  expect(await host.client.send({ type: 'roll-dice', formula: 'd6', forGm: true })).toMatchObject({
    reason: 'This table has no GM. Roll in the open with /r.',
  });
});

test('the news is what a seat was sent since it last looked, and no more', async () => {
  let now = 1000;
  const { gm, ana, ben, playerOf } = await startMission(
    (await serve({ ...predictable(), now: () => now })).api,
  );
  await ana.say('old');
  now = 2000;
  await gm.say('a secret', ben.seat);
  await ben.say('new');
  for (let turns = 0; turns < 2; turns += 1) {
    await gm.catchUp();
    const { officer } = gm.scene.board.turn;
    await playerOf(officer).must({ type: 'end-turn', officer });
  }
  const [hers, his] = await Promise.all([ana, ben].map((tab) => tab.client.enquire('news', { since: 1000 })));
  expect(told(hers.chat)).toEqual(['Ben: new']);
  expect(told(his.chat)).toEqual(['Gita, to Ben: a secret', 'Ben: new']);
  expect(told(hers.log).join('\n')).toMatch(/Round 2/);
  const sent = new Map(ana.view.log.map((line) => [line.id, line]));
  for (const { id } of hers.log)
    expect(sent.get(id)).toMatchObject({ at: 2000, event: { type: expect.not.stringMatching(/^roll$/) } });
  expect(await ana.client.enquire('news', { since: 2000 })).toEqual({
    ok: true,
    log: [],
    chat: [],
    isCut: false,
  });
});
