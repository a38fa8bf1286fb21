import { ClientState, Protocol, type Client, type Serializer } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import type { SeatId } from '@stakeout/engine/table';
import { Mirror, TableSchema, type TableTree } from '@stakeout/protocol';

/**
 * Every encoder writes here, since one that outgrows its own buffer prints a warning and starts again.
 * It holds a GM's view of a full library of missions, and only the part that is written takes memory.
 */
const scratch = new Uint8Array(64 * 2 ** 20);

/** From a blank tree, so that it says nothing about any table. */
const HANDSHAKE = Buffer.from(Reflection.encode(new Encoder(new TableSchema())));

// Nothing else is written to an encoder's own buffer.
Encoder.BUFFER_SIZE = 256;

/** The buffer is reused, and a slow socket would otherwise send whatever is written there next. */
function copyAs(code: number, encoded: Uint8Array): Buffer {
  const frame = Buffer.from(encoded);
  frame[0] = code;
  return frame;
}

/** One seat's tree and encoder, shared by all of its tabs. */
export class Audience {
  readonly mirror = new Mirror();
  readonly clients = new Set<Client>();
  private readonly encoder = new Encoder(this.mirror.tree);

  fullState(): Buffer {
    return copyAs(Protocol.ROOM_STATE, this.encoder.encodeAll({ offset: 1 }, scratch));
  }

  /** A client that has not finished joining is skipped: it is about to get the full state. */
  flush(): void {
    if (!this.encoder.hasChanges) return;
    let frame: Buffer | undefined;
    for (const client of this.clients) {
      if (client.state !== ClientState.JOINED) continue;
      frame ??= copyAs(Protocol.ROOM_STATE_PATCH, this.encoder.encode({ offset: 1 }, undefined, scratch));
      client.raw(frame);
    }
    this.encoder.discardChanges();
  }
}

/** One shared encoder, even with a StateView, leaks how many hidden things exist and when they change. */
export class AudienceSerializer implements Serializer<TableTree> {
  readonly id = 'schema';
  readonly audiences = new Map<SeatId, Audience>();

  reset(): void {}

  handshake(): Uint8Array {
    return HANDSHAKE;
  }

  getFullState(client?: Client): Uint8Array {
    const audience = [...this.audiences.values()].find(({ clients }) => client && clients.has(client));
    return audience?.fullState() ?? Uint8Array.of(Protocol.ROOM_STATE);
  }

  applyPatches(): boolean {
    for (const audience of this.audiences.values()) audience.flush();
    return true;
  }
}
