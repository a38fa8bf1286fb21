import type { PICTURE_LIMITS } from './limits.ts';

/** A picture on the server. Whoever has its id in their view may fetch it. */
export interface Upload {
  readonly id: string;
  readonly width: number;
  readonly height: number;
}

export const UPLOAD_ID = /pic-[a-z0-9]{20}/;

export type PictureUse = keyof typeof PICTURE_LIMITS.sides;
