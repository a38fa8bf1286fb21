/** A picture on the server. Whoever has its id in their view may fetch it. */
export interface Upload {
  readonly id: string;
  readonly width: number;
  readonly height: number;
}

export const UPLOAD_ID = /pic-[a-z0-9]{20}/;

export const PICTURE_LIMITS = {
  bytes: 50e6,
  pixels: 150e6,
  /** The longest side that is kept. A phone can draw 4,096. */
  sides: { picture: 4096, portrait: 384 },
  perTable: 1000,
  bytesPerTable: 150e6,
} as const;
export type PictureUse = keyof typeof PICTURE_LIMITS.sides;

export const TABLE_FILE_LIMITS = { bytes: 250e6, unpackedBytes: 500e6, entries: 1100 } as const;
