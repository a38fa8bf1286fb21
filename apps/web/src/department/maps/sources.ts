import { mapSizeProblem, readMapFile, type MapFile } from '@stakeout/engine/department/maps';
import type { Reply, SeatPass, Upload } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import { MAP_LIMITS } from '@stakeout/rules/department';
import { uploadPicture } from '../../shell/pictures/pictures.ts';

/** What a new board is made from, before it has a size. With neither a file nor a picture, it is blank. */
export interface Source {
  readonly name: string;
  readonly file?: MapFile;
  readonly picture?: Upload;
}

type Made = Promise<Reply<{ source: Source }>>;

function nameOf({ name }: File): string {
  const stem = name
    .replace(/\.[^.]*$/, '')
    .normalize()
    .slice(0, MAP_LIMITS.nameLength);
  return stem.replaceAll(/[\p{Cc}\p{Cs}\s_]+/gu, ' ').trim() || 'Board';
}

export async function fromPicture(pass: SeatPass, file: File, onProgress: (share: number) => void): Made {
  const sent = await uploadPicture(pass, file, 'picture', onProgress);
  return sent.ok ? { ok: true, source: { name: nameOf(file), picture: sent.upload } } : sent;
}

function decoded(base64: string): Blob | undefined {
  try {
    const text = atob(base64);
    return new Blob([new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))]);
  } catch {
    return undefined;
  }
}

export async function fromMapFile(pass: SeatPass, file: File, onProgress: (share: number) => void): Made {
  const read =
    mapSizeProblem(file.size) ??
    (await file.text().then(readMapFile, () => refuse('This file could not be read.')));
  if (!read.ok) return read;
  const source = { name: nameOf(file), file: read.file };
  if (read.file.image === undefined) return { ok: true, source };
  const image = decoded(read.file.image);
  if (!image) return refuse('The picture in this map is damaged.');
  const sent = await uploadPicture(pass, image, 'picture', onProgress);
  return sent.ok ? { ok: true, source: { ...source, picture: sent.upload } } : sent;
}
