import { Protocol, Room } from '@colyseus/sdk';
import { departmentBot } from '@stakeout/bots';
import { readScene as readDepartment } from '@stakeout/engine/department';
import { readScene as readSection9 } from '@stakeout/engine/section9/public';
import { TableClient } from '@stakeout/protocol/client';
import { expect, onTestFinished } from 'vitest';

export const MISSION = { game: 'department', setup: { mission: 'grass-the-neighborhood' } };

const framesBySession = new Map();
// oxlint-disable-next-line typescript/unbound-method -- called below with its own `this`
const receive = Room.prototype['onMessageCallback'];
Room.prototype['onMessageCallback'] = function (this: Room, event) {
  const frame = Buffer.from(event.data);
  // The handshake holds a random token, and pongs come by the clock.
  if (frame[0] !== Protocol.JOIN_ROOM && frame[0] !== Protocol.PING)
    framesBySession.get(this.sessionId)?.push(frame.toString('latin1'));
  receive.call(this, event);
};

export function accepted(reply) {
  expect(reply).toMatchObject({ ok: true });
  return reply;
}

/** One browser tab: a real client, and the raw frames that its socket has received. */
export function openTab(api, pass) {
  const frames: string[] = [];
  const tapped = Object.create(api);
  tapped.reserveSeat = async () => {
    const admission = await api.reserveSeat(pass);
    if (admission.ok) framesBySession.set(admission.reservation.sessionId, frames);
    return admission;
  };
  const client = new TableClient(tapped, pass);
  onTestFinished(() => client.close());
  return {
    client,
    pass,
    frames,
    get view(): any {
      return client.getState().snapshot;
    },
    get scene(): any {
      return (this.view.table.game === 'section9' ? readSection9 : readDepartment)(this.view);
    },
    get seat() {
      return this.view.table.me;
    },
    get messages() {
      return this.view.chat.map(({ event }) => event.text);
    },
    async must(command, id?) {
      accepted(await client.send(command, id));
    },
    say(text, whisperTo?) {
      return this.must({ type: 'chat', text, ...(whisperTo && { whisperTo }) });
    },
    /** A refusal waits in the table's queue and follows every earlier frame, so it is a barrier. */
    async catchUp() {
      await client.send({ type: 'no-such-command' });
    },
    async loadEverything(feed) {
      while ((await client.loadEarlier(feed)) > 0);
      return this.view[feed];
    },
    /** Sends what the client itself never would. */
    request(type, payload) {
      return client['connection']!.room.request(type, payload);
    },
  };
}

export async function connect(api, pass) {
  const tab = openTab(api, pass);
  const state = await tab.client.until(({ status }) => status === 'online' || status === 'closed');
  expect(state).toMatchObject({ status: 'online' });
  return tab;
}

export function catchUp(...tabs) {
  return Promise.all(tabs.map((tab) => tab.catchUp()));
}

export async function createTable(api, options = {}) {
  const pass = accepted(await api.createTable({ ...MISSION, name: 'Hana', role: 'player', ...options }));
  const host = await connect(api, pass);
  const invite = host.client.getState().links!.invite;
  const admit = async (name, role = 'player') => accepted(await api.acceptInvite(invite, name, role));
  const join = async (name, role = 'player', through = api) => connect(through, await admit(name, role));
  return { host, invite, admit, join, tableId: pass.tableId };
}

/** A hosting GM, two players and a spectator, with the first officer's turn about to be played. */
export async function startMission(api, options = {}, playersApi = api) {
  const table = await createTable(api, { name: 'Gita', role: 'gm', ...options });
  const gm = table.host;
  const ana = await table.join('Ana', 'player', playersApi);
  const ben = await table.join('Ben');
  const sam = await table.join('Sam', 'spectator', playersApi);
  await ana.must({ type: 'assign', character: 'calloway', seat: ana.seat });
  await ben.must({ type: 'assign', character: 'amadi', seat: ben.seat });
  await gm.must({ type: 'start-mission' });
  await gm.must({ type: 'ready', officers: ['calloway', 'amadi'] });
  const everyone = [gm, ana, ben, sam];
  await catchUp(...everyone);
  const playerOf = (officer) => (officer === 'calloway' ? ana : ben);
  return { ...table, gm, ana, ben, sam, everyone, playerOf };
}

/** Whoever the table is waiting on, and what the bot would have them do. */
export function nextMove(tabs) {
  return tabs.map((tab) => ({ tab, command: departmentBot.decide(tab.view) })).find(({ command }) => command);
}
