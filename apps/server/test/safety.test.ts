import { describe, expect, test } from 'vitest';
import { predictable } from './support/chance.ts';
import { openFile, serve } from './support/server.ts';
import { catchUp, createTable, startMission } from './support/table.ts';

const UNSIGNED = [
  { type: 'add-boundary', kind: 'veil', text: 'torture' },
  { type: 'add-boundary', kind: 'line', text: 'harm to children' },
  { type: 'set-pause', paused: true },
  { type: 'set-pause', paused: false },
];

describe.for([
  { game: 'department', setup: { mission: 'the-nightclub' } },
  { game: 'section9', setup: { map: 'pier-14' } },
])('at a $game table', (options) => {
  async function sentBy(author) {
    const { api, data, stop } = await serve(predictable());
    const { host: gm, join } = await createTable(api, { ...options, role: 'gm' });
    const people = { ana: await join('Ana'), sam: await join('Sam', 'spectator') };
    await gm.catchUp();
    const seen = gm.frames.length;
    for (const command of UNSIGNED) await people[author].must(command);
    await gm.catchUp();
    const frames = gm.frames.slice(seen);
    await stop();
    const rows = openFile(data).prepare(
      'select seat_id, command_id, command, events, patch from journal order by seq',
    );
    return {
      safety: gm.view.table.safety,
      frames,
      rows: rows.all().slice(-UNSIGNED.length),
    };
  }

  test('[S-RUN-2] neither the GM nor the database can tell who sent a Line, a Veil or a pause', async () => {
    const [one, other] = [await sentBy('ana'), await sentBy('sam')];
    expect(one.safety.boundaries).toEqual([
      { kind: 'line', text: 'harm to children' },
      { kind: 'veil', text: 'torture' },
    ]);
    expect(one).toEqual(other);
  });
});

test('[S-RUN-2] a pause stops the game for everyone, and leaves the chat open', async () => {
  const { gm, ana, sam, playerOf, everyone } = await startMission((await serve()).api);
  const { officer } = gm.scene.board.turn;
  const endTurn = () => playerOf(officer).client.send({ type: 'end-turn', officer });
  await sam.must({ type: 'set-pause', paused: true });
  expect(await endTurn()).toMatchObject({ reason: 'The game is paused.' });
  await ana.say('Take your time');
  await catchUp(...everyone);
  expect(gm.messages.slice(-2)).toEqual(['Somebody paused the game.', 'Take your time']);
  await ana.must({ type: 'set-pause', paused: false });
  expect(await endTurn()).toEqual({ ok: true });
});

test('[S-RUN-2] only a leader takes a Line off the list, and everyone is told', async () => {
  const { host, join } = await createTable((await serve()).api);
  const ben = await join('Ben');
  const line = { kind: 'line', text: 'spiders' };
  await ben.must({ type: 'add-boundary', ...line });
  expect(await ben.client.send({ type: 'remove-boundary', ...line })).toMatchObject({ code: 'not-allowed' });
  await host.must({ type: 'remove-boundary', ...line });
  await ben.catchUp();
  expect([ben.view.table.safety.boundaries, ben.messages.at(-1)]).toEqual([
    [],
    'Hana took a Line off the list: spiders',
  ]);
});
