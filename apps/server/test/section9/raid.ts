import { Protocol } from '@colyseus/sdk';
import { expect } from 'vitest';
import { predictable } from '../support/chance.ts';
import { serve } from '../support/server.ts';
import { catchUp, createTable } from '../support/table.ts';

const USUAL_FACES = { 'initiative:imai': 11, 'initiative:duarte': 9, 'initiative:tekin': 7, initiative: 2 };

/** Loads dice by key, or by the key's first word. A face too high for its die explodes up to it. */
export function loadedDie(faces, key, sides) {
  const all = { ...USUAL_FACES, ...faces };
  const face = all[key] ?? all[key.split(':')[0]];
  return face && Math.min(face, sides);
}

/**
 * Pier 14, in free play. Ana runs Imai, Ben Duarte and Cy Tekin, who act in that order; Sam watches.
 * The agents are on the quay, in earshot of the bay and out of earshot of the floor.
 */
export async function startRaid(api, playersApi = api) {
  const table = await createTable(api, {
    game: 'section9',
    setup: { map: 'pier-14' },
    name: 'Gita',
    role: 'gm',
  });
  const gm = table.host;
  const ana = await table.join('Ana', 'player', playersApi);
  const ben = await table.join('Ben');
  const cy = await table.join('Cy');
  const sam = await table.join('Sam', 'spectator', playersApi);
  for (const [character, tab] of Object.entries({ imai: ana, duarte: ben, tekin: cy }))
    await tab.must({ type: 'assign', character, seat: tab.seat });
  await gm.must({ type: 'begin' });
  const tabs = { gm, ana, ben, cy, sam };
  const everyone = Object.values(tabs);
  await catchUp(...everyone);
  const figures = () => Object.values<any>(gm.scene.world.figures);
  const idOf = (name) => figures().find((figure) => figure.name === name).id;
  const [lookout, rifleman, enforcer, hacker, camera] = [
    'Lookout',
    'Rifleman',
    'Enforcer',
    'Hacker',
    'Camera',
  ].map(idOf);
  let sent = 0;
  return {
    ...tabs,
    everyone,
    join: table.join,
    lookout,
    rifleman,
    enforcer,
    hacker,
    camera,
    idOf,
    edit: (figure, changes) => gm.must({ type: 'edit-figure', figure, changes }),
    editZone: (zone, changes) => gm.must({ type: 'edit-zone', zone, changes }),
    place: (figure, zone, beside?) => gm.must({ type: 'place', figure, zone, ...(beside && { beside }) }),
    access: (figure, victim, tier = 'infiltration') => gm.must({ type: 'set-access', figure, victim, tier }),
    exploit: (figure, victim, exploit) => gm.must({ type: 'exploit', figure, victim, exploit }),
    add: async (template, zone, hidden = false) => {
      const before = new Set(figures().map(({ id }) => id));
      await gm.must({ type: 'add-figure', template, zone, hidden });
      return figures().find(({ id }) => !before.has(id)).id;
    },
    /** Ends the turn in progress, and others after it until this figure's comes. */
    passTo: async (figure) => {
      await gm.catchUp();
      do await gm.must({ type: 'end-turn', figure: gm.scene.active });
      while (gm.scene.active !== figure);
    },
    /** Gives a command some unique words, and names whose sockets carried them. The rest must get no patch at all. */
    whoGets: async (sender, command) => {
      const text = `words${(sent += 1)}.`;
      await catchUp(...everyone);
      const marks = everyone.map(({ frames }) => frames.length);
      await (typeof command === 'function' ? command(text) : sender.must({ ...command, text }));
      await catchUp(...everyone);
      const patched = Object.entries(tabs)
        .map(([who, { frames }], index) => ({ who, patches: frames.slice(marks[index]).filter(isPatch) }))
        .filter(({ patches }) => patches.length > 0);
      for (const { who, patches } of patched) expect(patches.join(''), who).toContain(text);
      return patched.map(({ who }) => who).join(' ');
    },
  };
}

function isPatch(frame) {
  return frame.codePointAt(0) === Protocol.ROOM_STATE_PATCH;
}

/** A server of its own, and a raid on it. `faces` may be changed in play. */
export async function raid(faces = {}) {
  const { api } = await serve(predictable((key, sides) => loadedDie(faces, key, sides)));
  return { ...(await startRaid(api)), api, faces };
}

/** Answers the one question that this person has. */
export async function answer(tab, option) {
  await tab.catchUp();
  expect(tab.scene.prompts).toHaveLength(1);
  await tab.must({ type: 'answer', ticket: tab.scene.prompts[0].ticket, option });
}

export async function refusal(tab, command) {
  const reply = await tab.client.send(command);
  expect(reply).toMatchObject({ ok: false });
  return reply.reason;
}

export function lastMessage(tab) {
  return tab.view.chat.at(-1).event;
}

export function logOf(tab) {
  return tab.view.log.map(({ event }) => event.text ?? `${event.label}: ${event.verdict}`).join('\n');
}
