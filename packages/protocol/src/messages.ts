import type { Role } from '@stakeout/engine/table';

export interface Failure {
  readonly ok: false;
  readonly code: string;
  readonly reason: string;
}

export type Reply<Value = object> = ({ readonly ok: true } & Value) | Failure;

export interface SeenLine<Event = unknown> {
  readonly id: string;
  readonly at: number;
  readonly event: Event;
}

export interface NewTable {
  readonly game: string;
  readonly setup: unknown;
  readonly name: string;
  readonly role: Role;
  readonly gmSeatOpen?: boolean;
  /** Needed on a server that others can reach, unless its operator opened it. */
  readonly key?: string;
}

/** All that a browser needs to sit in one seat. */
export interface SeatPass {
  readonly tableId: string;
  readonly token: string;
  /** For the GM: watch the table exactly as this seat is sent it. Such a connection takes no commands. */
  readonly viewAs?: string;
}

export interface Invitation {
  readonly tableId: string;
  readonly game: string;
  readonly gmSeatOpen: boolean;
  readonly people: readonly { readonly name: string; readonly role: Role; readonly isHost: boolean }[];
}

export interface Links {
  /** Where others reach this server, or null if it answers only on this machine. */
  readonly publicUrl: string | null;
  /** Only the host is told. */
  readonly invite: string | null;
}

export interface Admission extends Links {
  readonly reservation: {
    readonly name: string;
    readonly sessionId: string;
    readonly roomId: string;
    readonly processId?: string;
  };
}

/** Room for a mission file. The socket closes on a message much larger than this. */
export const LARGEST_MESSAGE_BYTES = 512 * 1024;
