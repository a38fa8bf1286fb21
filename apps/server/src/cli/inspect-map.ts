import { extname } from 'node:path';
import { findGame } from '@stakeout/engine';
import { MAP_FILE, mapSizeProblem, readMapFile, wallLengthOf } from '@stakeout/engine/department/maps';
import { PICTURE_LIMITS, TABLE_FILE_LIMITS } from '@stakeout/protocol';
import { refuse, type Refusal, type Result } from '@stakeout/rules/core';
import { isZip, readTableFile } from '../files/table-file.ts';
import { reencode } from '../files/pictures.ts';
import { rebuild } from '../tables/transfer.ts';

type Inspection = Result<{ json: object; line: string }>;

/** These hold pictures, and so are far larger than any other file. It is undefined for any other. */
export async function inspectMapOrTable(path: string, bytes: Buffer): Promise<Inspection | undefined> {
  if (isZip(bytes)) return inspectTable(bytes);
  const isMap =
    MAP_FILE.extensions.some((extension) => extension === extname(path).toLowerCase()) ||
    (bytes.includes('"resolution"') && bytes.includes('"map_size"'));
  return isMap ? inspectMap(bytes) : undefined;
}

async function inspectMap(bytes: Buffer): Promise<Inspection> {
  const read = mapSizeProblem(bytes.length) ?? readMapFile(new TextDecoder().decode(bytes));
  if (!read.ok) return read;
  const { widthCells, heightCells, walls, portals, image } = read.file;
  const picture = image === undefined ? undefined : await pictureProblem(Buffer.from(image, 'base64'));
  if (picture) return picture;
  const [wallLengthCells, doors] = [Number(wallLengthOf(read.file).toFixed(2)), portals.length];
  const hasPicture = image !== undefined;
  return {
    ok: true,
    json: {
      kind: 'map',
      widthCells,
      heightCells,
      wallLengthCells,
      doors,
      wallSegments: walls.length,
      hasPicture,
    },
    line: `A map of ${widthCells} × ${heightCells} cells, with ${hasPicture ? 'a' : 'no'} picture. Wall length: ${wallLengthCells} cells. Doors: ${doors}.`,
  };
}

async function pictureProblem(bytes: Uint8Array): Promise<Refusal | undefined> {
  const picture = await reencode(bytes, PICTURE_LIMITS.sides.portrait);
  return picture.ok ? undefined : picture;
}

async function inspectTable(bytes: Buffer): Promise<Inspection> {
  if (bytes.length > TABLE_FILE_LIMITS.bytes)
    return refuse(`This file is too large: a table has at most ${TABLE_FILE_LIMITS.bytes / 1e6} MB.`);
  const read = await readTableFile(bytes);
  if (!read.ok) return read;
  const { game, journal, pictures } = read.file;
  const rebuilt = await rebuild(read.file, findGame(game));
  if (!rebuilt.ok) return rebuilt;
  for (const picture of pictures.values()) {
    const problem = await pictureProblem(picture);
    if (problem) return problem;
  }
  const seats = Object.keys(rebuilt.state.seats).length;
  return {
    ok: true,
    json: { kind: 'table', game, seats, commands: journal.length, pictures: pictures.size },
    line: `An exported table of ${game}. Seats: ${seats}. Commands: ${journal.length}. Pictures: ${pictures.size}.`,
  };
}
