import { describe, expect, test } from 'vitest';
import { HEIST, prep } from '../../../packages/engine/test/section9/prep.ts';
import { startRaid } from './section9/raid.ts';
import { picture, post } from './support/files.ts';
import { serve } from './support/server.ts';
import { accepted, catchUp, connect, createTable, startMission } from './support/table.ts';

async function seated(start: any = startRaid) {
  const { api } = await serve();
  const table = await start(api);
  const upload = async (tab = table.gm) =>
    accepted(await post(api, 'pictures', tab.pass, await picture(40, 30))).upload;
  const names = ['gm', 'ana', 'ben', 'sam'];
  return {
    ...table,
    api,
    upload,
    /** Who is served it over HTTP. */
    async served({ id }) {
      const replies = await Promise.all(names.map((name) => api.readPicture(table[name].pass, id)));
      return names.filter((_, index) => replies[index]!.ok);
    },
    /** Whose sockets carry anything at all because of a command. */
    async stirred(command, sender = table.gm) {
      await catchUp(...table.everyone);
      const patches = () =>
        names.map((name) => table[name].frames.filter((frame) => frame.charCodeAt(0) === 15).length);
      const before = patches();
      await sender.must(command);
      await catchUp(...table.everyone);
      return names.filter((_, index) => patches()[index] !== before[index]);
    },
  };
}

const prepare = (shown = null, text = 'MARKER-TEXT') => ({
  type: 'prepare-handout',
  title: 'MARKER-写真',
  text,
  picture: shown,
});
const refusal = async (tab, command) => (await tab.client.send(command)).reason;

describe.for([
  ['The Department', startMission],
  ['Section 9', startRaid],
])('in %s', ([, start]) => {
  test('an edit reaches those who hold the handout, as unread, and keeps its picture', async () => {
    const { gm, ana, upload, stirred } = await seated(start);
    const photo = await upload();
    await gm.must(prepare(photo));
    const [{ id }] = gm.view.handouts;
    await gm.must({ type: 'hand-out', id, seats: [ana.seat] });
    await ana.must({ type: 'open-handout', id });
    const edit = { type: 'edit-handout', id, title: 'Mended', text: '' };
    expect(await stirred(edit)).toEqual(['gm', 'ana']);
    expect(ana.view.handouts).toEqual([{ id, title: 'Mended', text: '', picture: photo, isUnread: true }]);
    expect(await refusal(gm, { ...edit, picture: null })).toBe('A handout needs some text or a picture.');
  });

  test('a handout reaches only those given it, and only while they hold it', async () => {
    const { api, gm, ana, ben, sam, upload, served, stirred } = await seated(start);
    const photo = await upload();
    expect(await stirred(prepare(photo))).toEqual(['gm']);
    expect(await served(photo)).toEqual(['gm']);
    const [{ id }] = gm.view.handouts;

    expect(await stirred({ type: 'hand-out', id, seats: [ana.seat] })).toEqual(['gm', 'ana']);
    expect(ana.view.handouts).toEqual([
      { id, title: 'MARKER-写真', text: 'MARKER-TEXT', picture: photo, isUnread: true },
    ]);
    expect(await served(photo)).toEqual(['gm', 'ana']);
    expect(await stirred({ type: 'open-handout', id }, ana)).toEqual(['gm', 'ana']);
    expect(gm.view.handouts[0].holders).toEqual([{ seat: ana.seat, isRead: true }]);
    expect(await refusal(ben, { type: 'open-handout', id })).toBe(
      await refusal(ben, { type: 'open-handout', id: 'x' }),
    );
    const late = await connect(api, ben.pass);
    for (const { frames } of [ben, sam, late])
      for (const secret of ['MARKER', photo.id, id]) expect(frames.join()).not.toContain(secret);
    expect(ana.frames.join()).toContain('MARKER');

    expect(await stirred({ type: 'take-back-handout', id, seats: [ana.seat] })).toEqual(['gm', 'ana']);
    expect((await connect(api, ana.pass)).frames.join()).not.toContain('MARKER');
    expect(await served(photo)).toEqual(['gm']);
    expect(await stirred({ type: 'discard-handout', id })).toEqual(['gm']);
    expect(gm.view.handouts).toEqual([]);
  });

  test('a player sets only their own portrait, from a picture of their own', async () => {
    const { gm, ana, ben, upload, served, stirred } = await seated(start);
    const of = Object.keys(ana.view.table.control).find((id) => ana.view.table.control[id] === ana.seat)!;
    const [own, bens, gms] = [await upload(ana), await upload(ben), await upload()];
    expect(await refusal(ben, { type: 'set-portrait', of, picture: bens })).toMatch(/Only its player/);
    expect(await refusal(ana, { type: 'set-portrait', of, picture: gms })).toMatch(/not a picture that you/);
    await stirred({ type: 'set-portrait', of, picture: own }, ana);
    expect(ben.view.table.portraits).toEqual({ [of]: own.id });
    expect(await served(own)).toEqual(['gm', 'ana', 'ben', 'sam']);
    await gm.must({ type: 'set-portrait', of, picture: null });
    expect(await served(own)).toEqual(['ana']);
  });
});

test('only the GM gives handouts, or the host without one, who does not inherit the GM’s', async () => {
  const { api } = await serve();
  const { host, join } = await createTable(api);
  const ben = await join('Ben');
  const { seat } = ben;
  expect(await refusal(ben, prepare())).toMatch(/Only the GM/);
  expect(await refusal(host, prepare(null, ' '))).toMatch(/needs some text or a picture/);
  await host.must({ type: 'set-role', seat, role: 'gm' });
  expect(await refusal(host, prepare())).toMatch(/Only the GM/);
  await (await connect(api, ben.pass)).must(prepare());
  await host.must({ type: 'set-role', seat, role: 'player' });
  expect(host.frames.join()).not.toContain('MARKER');
  await host.must(prepare());
  expect(host.view.handouts).toHaveLength(1);
});

test('an undo leaves handouts alone, and they travel with an exported table', async () => {
  const { api, gm, upload, editZone } = await seated();
  await editZone(Object.keys(gm.scene.world.zones)[0], { name: 'Elsewhere' });
  const photo = await upload();
  await gm.must(prepare(photo));
  await gm.must({ type: 'call-bot', character: 'imai' });
  await gm.must({ type: 'undo' });
  const { file } = accepted(await api.exportTable(gm.pass));
  const copy = await connect(api, accepted(await post(api, 'tables/import', '', file)));
  expect(copy.view.handouts).toMatchObject([{ picture: photo }]);
  expect(Object.values(copy.view.table.bots)).toEqual(['stand-in']);
  accepted(await api.readPicture(copy.pass, photo.id));
});

test('an NPC’s portrait reaches only those who can see that NPC', async () => {
  const { gm, ana, add, edit, upload, served, stirred } = await seated();
  const of = await add(gm.scene.templates[0].id, gm.scene.world.figures.imai.zone, true);
  const [face, own] = [await upload(), await upload(ana)];
  expect(await stirred({ type: 'set-portrait', of, picture: face })).toEqual(['gm']);
  expect(await served(face)).toEqual(['gm']);
  expect(await refusal(ana, { type: 'set-portrait', of, picture: own })).toBe(
    await refusal(ana, { type: 'set-portrait', of: 'nobody', picture: own }),
  );
  await edit(of, { hidden: false });
  expect(await served(face)).toContain('ana');
});

test('a map’s picture is the GM’s to set, and is shown only with that map', async () => {
  const { gm, ana, upload, served, stirred } = await seated();
  const [plan, map] = [await upload(), gm.scene.world.title];
  const set = { type: 'set-backdrop', map, picture: plan, width: 800 };
  expect(await refusal(ana, { type: 'clear-backdrop', map })).toMatch(/Only the GM/);
  await stirred(set);
  await stirred({ type: 'size-backdrop', map, width: 900 });
  expect(ana.view.table.backdrop).toEqual({ map, picture: plan, width: 900 });

  await stirred({ type: 'load-map', map: 'data-vault' });
  expect([ana.view.table.backdrop, await served(plan)]).toEqual([null, ['gm']]);
  expect(await refusal(gm, set)).toMatch(/not on the table/);
  await stirred({ type: 'load-map', map: 'pier-14' });
  expect(await served(plan)).toContain('ana');
  await stirred({ type: 'clear-backdrop', map });
  expect(await served(plan)).toEqual(['gm']);
});

test('a scene keeps its picture under a new title, and does not lend it to a namesake', async () => {
  const { gm, ana, upload, stirred } = await seated();
  const plan = await upload();
  const run = async (id) => {
    await stirred({ type: 'start-mission', plan: id });
    await stirred({ type: 'open-scene', scene: gm.scene.missions.plan.scenes[0].id });
  };
  for (const command of HEIST) await gm.must(command);
  await gm.must(prep('copy', { plan: 'other', from: 'heist' }));
  await run('heist');
  await stirred({ type: 'set-backdrop', map: 'The raid', picture: plan, width: 800 });
  await stirred({ type: 'abandon-mission' });
  await run('other');
  expect([ana.scene.world.title, ana.view.table.backdrop]).toEqual(['The raid', null]);

  await stirred({ type: 'abandon-mission' });
  await gm.must(prep('scene', { part: 'raid', changes: { title: 'The break-in' } }));
  await run('heist');
  expect(ana.view.table.backdrop).toEqual({ map: 'The break-in', picture: plan, width: 800 });
});
