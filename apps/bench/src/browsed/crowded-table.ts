import { readScene } from '@stakeout/engine/department';
import type { SeatPass, Upload } from '@stakeout/protocol';
import type { Api, TableClient } from '@stakeout/protocol/client';
import { must, seededRandom } from '@stakeout/rules/core';
import { READY_MADE_OFFICERS, type Blueprint, type Board } from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import sharp from 'sharp';
import { accepted, connect, postFile, THUG } from '../served/our-table.ts';

const PICTURE_SIDE = 4096;
/** A smaller board is stretched to this, to make room for the tokens. */
const LEAST_SIDE = 100 * CM;

async function uploadPicture(api: Api, { tableId, token }: SeatPass): Promise<string> {
  const noise = { type: 'gaussian', mean: 110, sigma: 50 } as const;
  const grain = sharp({ create: { width: 512, height: 512, channels: 3, background: 'black', noise } });
  const body = await sharp(await grain.png().toBuffer())
    .resize(PICTURE_SIDE)
    .jpeg()
    .toBuffer();
  const [file, bearer] = [new Blob([new Uint8Array(body)]), `${tableId}.${token}`];
  return (await postFile<{ upload: Upload }>(api, 'pictures?use=picture', file, bearer)).upload.id;
}

export function boardOf(client: TableClient): Board {
  return must(readScene(must(client.getState().snapshot)).board);
}

/** A player who runs every officer, on a drawn board with the largest picture that a table keeps. */
export async function openCrowdedTable(
  api: Api,
  seed: number,
  tokens: number,
  { name, width, height, pieces }: Blueprint,
): Promise<{ pass: SeatPass; player: TableClient }> {
  const setup = { mode: 'rpg' };
  const pass = accepted(await api.createTable({ game: 'department', setup, name: 'GM', role: 'gm' }));
  const gm = await connect(api, pass);
  const send = async (command: object): Promise<unknown> => accepted(await gm.send(command));
  const view = (): NonNullable<ReturnType<TableClient['getState']>['snapshot']> =>
    must(gm.getState().snapshot);
  const invite = must(accepted(await api.reserveSeat(pass)).invite);
  const playerPass = accepted(await api.acceptInvite(invite, 'Player', 'player'));
  const player = await connect(api, playerPass);
  const seat = must(player.getState().snapshot).table.me;
  const officers = READY_MADE_OFFICERS.slice(0, 5).map(({ id }) => id);
  for (const character of officers) await send({ type: 'assign', character, seat });
  const side = Math.max(width, LEAST_SIDE);
  const map = { name, width, height, pieces, picture: await uploadPicture(api, pass) };
  await send({ type: 'add-map', id: 'map-streets', map });
  await send({ type: 'scale-map', id: 'map-streets', width: side });
  await send({ type: 'open-story' });
  await send({ type: 'lay-board', map: 'map-streets' });
  await send({ type: 'ready', officers });
  await send({ type: 'end-npc-phase', round: readScene(view()).round });

  const random = seededRandom(seed);
  for (let count = Object.keys(view().tokens).length; count < tokens; count += 1) {
    await send({ type: 'add-npc', npc: { ...THUG, name: `Thug ${count}` } });
    const { id } = must((view().docs.cast as { id: string }[]).at(-1));
    for (let tries = 1; ; tries += 1) {
      const at = { x: random(0, side), y: random(0, side) };
      const reply = await gm.send({ type: 'bring-on', id, at });
      if (reply.ok || tries === 100) {
        accepted(reply);
        break;
      }
    }
  }
  gm.close();
  return { pass: playerPass, player };
}
