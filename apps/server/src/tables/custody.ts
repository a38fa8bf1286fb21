import { findSeat, viewTable, type SeatId } from '@stakeout/engine/table';
import { PICTURE_LIMITS, type PictureUse, type Reply, type SeatPass, type Upload } from '@stakeout/protocol';
import { must, refuse, sum } from '@stakeout/rules/core';
import { reencode } from '../files/pictures.ts';
import { readTableFile } from '../files/table-file.ts';
import type { Services } from './services.ts';
import type { Admitted } from './tables.ts';
import { hashSecret, newInvite, newSecret, randomCode } from './tokens.ts';
import { exportTable, importPictures, rebuild } from './transfer.ts';

const HOST_ONLY = refuse('Only the host can do that.', 'not-allowed');
const NO_SUCH_PICTURE = refuse('There is no such picture.', 'not-allowed');

/** What is done with a table outside its game: its pictures, its file, its seats' links and its end. */
export class Custody {
  private readonly services: Services;

  constructor(services: Services) {
    this.services = services;
  }

  async addPicture(
    { table, seat, person }: Admitted,
    file: Uint8Array,
    use: PictureUse,
  ): Promise<Reply<{ upload: Upload }>> {
    if (person.role === 'spectator' && !person.isHost)
      return refuse('Only a player or the GM can upload a picture.', 'not-allowed');
    const picture = await reencode(file, PICTURE_LIMITS.sides[use]);
    if (!picture.ok) return picture;
    const uploads = this.services.store.uploadsOf(table.id);
    const held = await uploads.list();
    if (
      held.length >= PICTURE_LIMITS.perTable ||
      sum(held.map(({ size }) => size)) + picture.bytes.length > PICTURE_LIMITS.bytesPerTable
    )
      return refuse(
        `A table holds at most ${PICTURE_LIMITS.perTable} pictures, and ${PICTURE_LIMITS.bytesPerTable / 1e6} MB of them.`,
      );
    const id = `pic-${randomCode(20)}`;
    await uploads.add({ id, seat_id: seat, bytes: picture.bytes });
    return { ok: true, upload: { id, width: picture.width, height: picture.height } };
  }

  /** For whoever uploaded it, or has it in their view or in a replay. Anyone else is told what they would be of no picture. */
  async readPicture({ table, seat }: Admitted, id: string): Promise<Reply<{ bytes: Uint8Array }>> {
    const upload = await this.services.store.uploadsOf(table.id).find(id);
    const isShown = (): boolean =>
      table.archive.hasShown(seat, id) ||
      JSON.stringify(viewTable(table.game, table.state, seat, () => false)).includes(id);
    return upload && (upload.seat_id === seat || isShown())
      ? { ok: true, bytes: upload.bytes }
      : NO_SUCH_PICTURE;
  }

  async export({ table, person }: Admitted): Promise<Reply<{ bytes: Uint8Array }>> {
    if (!person.isHost && person.role !== 'gm')
      return refuse('Only the host or the GM can export the table.', 'not-allowed');
    const told = await table.announce(
      `${person.name} exported the table, with every secret and whisper in it.`,
      'export',
    );
    return told.ok ? { ok: true, bytes: await exportTable(this.services.store, table) } : told;
  }

  /** Whoever imports it sits in the host's seat. Nobody can reach it until it is whole. */
  async import(bytes: Uint8Array): Promise<Reply<SeatPass>> {
    const read = await readTableFile(bytes);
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

  /** The link would let the host read that seat's secrets, so everyone is told. */
  async reissue({ table, room, person }: Admitted, seat: SeatId): Promise<Reply<SeatPass>> {
    if (!person.isHost) return HOST_ONLY;
    const owner = findSeat(table.state, seat);
    if (!owner || owner.isHost) return refuse('Pick somebody else at the table.');
    const told = await table.announce(
      `${person.name} made a new link for ${owner.name}’s seat. The old one no longer works.`,
      'reissue',
    );
    if (!told.ok) return told;
    const token = newSecret();
    await this.services.store.setToken(table.id, seat, hashSecret(token));
    room.dismiss(seat);
    return { ok: true, tableId: table.id, token };
  }

  async delete({ table, room, person }: Admitted): Promise<Reply> {
    if (!person.isHost) return HOST_ONLY;
    await table.enqueue(() => this.services.store.deleteTable(table.id));
    room.close();
    return { ok: true };
  }
}
