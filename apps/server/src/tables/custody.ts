import type { SeatId } from '@stakeout/engine/table';
import { PICTURE_LIMITS, type PictureUse, type Reply, type SeatPass, type Upload } from '@stakeout/protocol';
import { must, refuse, sum } from '@stakeout/rules/core';
import { reencode } from '../files/pictures.ts';
import { readTableFile } from '../files/table-file.ts';
import { NO_SUCH_PICTURE } from './desk.ts';
import type { Rooms } from './rooms.ts';
import type { Services } from './services.ts';
import type { Admitted } from './tables.ts';
import { hashSecret, newInvite, newSecret, randomCode } from './tokens.ts';
import { exportTable, importPictures, rebuild } from './transfer.ts';

/** What is done with a table outside its game: its pictures, its file, its seats' links and its end. */
export class Custody {
  private readonly services: Services;
  private readonly rooms: Rooms;

  constructor(services: Services, rooms: Rooms) {
    this.services = services;
    this.rooms = rooms;
  }

  async addPicture(
    { tableId, seat, person }: Admitted,
    file: Uint8Array,
    use: PictureUse,
  ): Promise<Reply<{ upload: Upload }>> {
    if (person.role === 'spectator' && !person.isHost)
      return refuse('Only a player or the GM can upload a picture.', 'not-allowed');
    const picture = await reencode(file, PICTURE_LIMITS.sides[use]);
    if (!picture.ok) return picture;
    const uploads = this.services.store.uploadsOf(tableId);
    const held = await uploads.list();
    if (
      held.length >= PICTURE_LIMITS.perTable ||
      sum(held.map(({ size }) => size)) + picture.bytes.length > PICTURE_LIMITS.bytesPerTable
    )
      return refuse(
        `A table holds at most ${PICTURE_LIMITS.perTable} pictures, and ${PICTURE_LIMITS.bytesPerTable / 1e6} MB of them.`,
      );
    const noRoom = await this.services.store.quotaProblem({ tables: 0, bytes: picture.bytes.length });
    if (noRoom) return noRoom;
    const id = `pic-${randomCode(20)}`;
    await uploads.add({ id, seat_id: seat, bytes: picture.bytes });
    return { ok: true, upload: { id, width: picture.width, height: picture.height } };
  }

  /** For whoever uploaded it, or has it in their view or in a replay. Anyone else is told what they would be of no picture. */
  async readPicture({ tableId, seat }: Admitted, id: string): Promise<Reply<{ bytes: Uint8Array }>> {
    const upload = await this.services.store.uploadsOf(tableId).find(id);
    if (!upload) return NO_SUCH_PICTURE;
    const allowed: Reply =
      upload.seat_id === seat ? { ok: true } : await this.rooms.ask(tableId, 'maySee', seat, id);
    return allowed.ok ? { ok: true, bytes: upload.bytes } : allowed;
  }

  async export({ tableId, seat }: Admitted): Promise<Reply<{ bytes: Uint8Array }>> {
    const told = await this.rooms.ask(tableId, 'announceExport', seat);
    if (!told.ok) return told;
    const { store, findGame } = this.services;
    return {
      ok: true,
      bytes: await exportTable(store, { id: tableId, game: must(findGame(told.game)), seq: told.seq }),
    };
  }

  /** Whoever imports it sits in the host's seat. Nobody can reach it until it is whole. */
  async import(bytes: Uint8Array): Promise<Reply<SeatPass>> {
    const noRoom = await this.services.store.quotaProblem({ tables: 1, bytes: bytes.length });
    const read = noRoom ?? (await readTableFile(bytes));
    if (!read.ok) return read;
    const { file } = read;
    const { store, findGame, now } = this.services;
    const [tableId, token] = [randomCode(12), newSecret()];
    let isWhole = false;
    try {
      await store.createTable(tableId, newInvite(), { ...file.start, game: file.game }, now());
      const rebuilt = await rebuild(file, findGame(file.game), (entries) =>
        store.appendAll(tableId, entries),
      );
      if (!rebuilt.ok) return rebuilt;
      const pictures = await importPictures(store, tableId, file);
      if (!pictures.ok) return pictures;
      const { seats } = rebuilt.state;
      await store.setToken(
        tableId,
        must(Object.keys(seats).find((seat) => seats[seat]?.isHost)),
        hashSecret(token),
      );
      isWhole = true;
      return { ok: true, tableId, token };
    } finally {
      if (!isWhole) await store.deleteTable(tableId);
    }
  }

  async reissue({ tableId, seat: by }: Admitted, seat: SeatId): Promise<Reply<SeatPass>> {
    const token = newSecret();
    const reply = await this.rooms.ask(tableId, 'reissue', by, seat, hashSecret(token));
    return reply.ok ? { ok: true, tableId, token } : reply;
  }

  replaceInvite({ tableId, seat }: Admitted): Promise<Reply> {
    return this.rooms.ask(tableId, 'replaceInvite', seat, newInvite());
  }

  delete({ tableId, seat }: Admitted): Promise<Reply> {
    return this.rooms.ask(tableId, 'delete', seat);
  }
}
