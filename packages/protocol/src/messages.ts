import type { Feed, Gesture, Patch, Role, SeatId, TableFacts, TableView } from '@stakeout/engine/table';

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

export interface SeenGesture {
  readonly from: SeatId;
  readonly gesture: Gesture;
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

export interface Chapter {
  readonly label: string;
  readonly at: number;
  /** By the GM. The rules may have declassified it too. */
  readonly isReleased: boolean;
  /** Play has gone back to before its start. */
  readonly isUndone: boolean;
}

export interface TimelineMark {
  readonly depth: number;
  readonly label: string;
  readonly at: number;
}

/** With its event in plain words. */
export interface ToldLine extends SeenLine {
  readonly text: string;
}

/** One change that the viewer could see. Its patch is against the scene before it, and the first against nothing. */
export interface Frame extends Readonly<Record<Feed, readonly ToldLine[]>> {
  readonly at: number;
  readonly patch: readonly Patch[];
  /** Who sat where and ran whom, in the first frame and whenever it changes. */
  readonly people?: Pick<TableView, 'seats'> & Pick<TableFacts, 'control' | 'bots'>;
}

export interface Replay {
  readonly title: string;
  /** Through whose eyes it is seen. */
  readonly role: Role;
  readonly frames: readonly Frame[];
}

/** The newest lines of each feed since some time, oldest first. */
export interface News extends Readonly<Record<Feed, readonly Omit<ToldLine, 'event'>[]>> {
  /** There were more, further back. */
  readonly isCut: boolean;
}

/** What a seat can ask about the past, and the answer to each. */
export interface Enquiries {
  readonly chapters: [object, { chapters: Chapter[] }];
  readonly marks: [{ chapter: number }, { marks: TimelineMark[]; isDeclassified: boolean }];
  readonly replay: [{ chapter: number; declassified: boolean }, Replay];
  readonly news: [{ since: number }, News];
  readonly search: [{ query: string }, { lines: ToldLine[] }];
}

export type Enquire = <Type extends keyof Enquiries>(
  type: Type,
  details: Enquiries[Type][0],
) => Promise<Reply<Enquiries[Type][1]>>;
