/** Everything that a server limits, as docs/hosting/limits.md states it. What a game holds is limited by that game. */

export const SOCKET_LIMITS = {
  /** Room for a mission file. The socket closes on a message of twice this. */
  messageBytes: 512 * 1024,
  /** Of any kind, on one socket. Somebody who waits for each reply never comes near it. */
  messagesPerSecond: 5000,
  /** One seat's requests that have no reply yet. */
  waiting: 300,
  waitingBytes: 4 * 2 ** 20,
  /** What a client may leave unread before it is dropped, to rejoin with a fresh view. */
  unreadBytes: 32 * 2 ** 20,
  perSeat: 20,
} as const;

/** How many lists and objects a message or an imported table may have inside one another. */
export const DEEPEST_NESTING = 64;

export const PICTURE_LIMITS = {
  bytes: 50e6,
  pixels: 150e6,
  /** The longest side that is kept. A phone can draw 4,096. */
  sides: { picture: 4096, portrait: 384 },
  perTable: 1000,
  bytesPerTable: 150e6,
} as const;

export const TABLE_FILE_LIMITS = { bytes: 250e6, unpackedBytes: 500e6, entries: 1100 } as const;

export const HTTP_LIMITS = {
  jsonBytes: 16 * 1024,
  /** All the uploads that one process is receiving or working on. */
  arrivingBytes: 300e6,
  exportsAtOnce: 2,
} as const;

/** With no accounts, everyone who may create tables on a server counts as one creator. */
export const STORAGE_LIMITS = { tables: 5000, bytes: 20e9, historyBytesPerTable: 1e9 } as const;
