import { keysOf } from '@stakeout/rules/core';
import { LINES, MAP_LIMITS, PROP_SIZES, PROPS, type Piece } from '@stakeout/rules/department';
import { z } from 'zod';
import { oneLine } from '../../table/files/index.ts';
import { typeGuard } from '../../table/index.ts';

const length = z.int().min(0).max(100_000);
const point = z.strictObject({ x: length, y: length });
const rect = point.extend({ width: length, height: length });
const name = oneLine('A name', MAP_LIMITS.nameLength);
const title = name.min(1, 'Type a name');

const piece: z.ZodType<Piece> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('line'), kind: z.enum(keysOf(LINES)), a: point, b: point }),
  z.strictObject({
    type: z.literal('building'),
    name,
    parts: z.array(rect).min(1).max(2),
    roof: z.strictObject({ heightCm: z.literal([3, 6]), ladder: point.exactOptional() }).exactOptional(),
  }),
  z.strictObject({
    type: z.literal('cover'),
    kind: z.enum(keysOf(PROPS)),
    at: point,
    turn: z.int().min(0).max(359),
    size: z.int().min(PROP_SIZES.min).max(PROP_SIZES.max).exactOptional(),
  }),
  z.strictObject({
    type: z.literal('patch'),
    kind: z.enum(['rubble', 'water', 'fire']),
    at: point,
    radius: z.int().min(50).max(1000),
  }),
  z.strictObject({ type: z.literal('crowd'), at: point }),
]);

// The prefixes keep these ids apart from anything that an object inherits.
const id = z.string().regex(/^map-[a-z0-9-]{1,40}$/, 'That is not the id of a board');
const pieceId = z.string().regex(/^p(\d|iece-)[a-z0-9-]{0,40}$/, 'That is not the id of a piece');

const blueprint = z.strictObject({
  name: title,
  width: length,
  height: length,
  picture: z
    .string()
    .regex(/^pic-[a-z0-9]{20}$/, 'That is not the id of a picture')
    .exactOptional(),
  crossing: rect.exactOptional(),
  pieces: z.record(pieceId, piece),
});

export const mapCommands = [
  z.strictObject({ type: z.literal('add-map'), id, map: blueprint }),
  /** A null deletes that piece. Two people who edit different pieces at once lose nothing. */
  z.strictObject({ type: z.literal('edit-map'), id, pieces: z.record(pieceId, piece.nullable()) }),
  z.strictObject({ type: z.literal('rename-map'), id, name: title }),
  z.strictObject({ type: z.literal('scale-map'), id, width: length }),
  z.strictObject({ type: z.enum(['bin-map', 'restore-map', 'destroy-map']), id }),
  z.strictObject({ type: z.literal('choose-map'), id: id.nullable() }),
] as const;

export type MapCommand = z.infer<(typeof mapCommands)[number]>;
export const isMapCommand = typeGuard<MapCommand>(mapCommands);
