import { schema, t, type SchemaType } from '@colyseus/schema';

export const SeatSchema = schema(
  { name: t.string(), role: t.string(), isHost: t.boolean(), order: t.uint32(), online: t.boolean() },
  'Seat',
);
export const TokenSchema = schema(
  { x: t.int32(), y: t.int32(), facing: t.uint16(), zone: t.string(), cluster: t.string() },
  'Token',
);
export const TurnSlotSchema = schema({ order: t.uint8(), score: t.int16() }, 'TurnSlot');
export const LineSchema = schema(
  { order: t.uint32(), id: t.string(), at: t.float64(), event: t.string() },
  'Line',
);

/** One audience's whole tree. `table`, `undo`, `handouts`, each of the `docs` and each line's `event` are JSON. */
export const TableSchema = schema(
  {
    table: t.string(),
    undo: t.string(),
    handouts: t.string(),
    seats: t.map(SeatSchema),
    tokens: t.map(TokenSchema),
    turnOrder: t.map(TurnSlotSchema),
    docs: t.map('string'),
    log: t.map(LineSchema),
    chat: t.map(LineSchema),
  },
  'Table',
);

export type TableTree = SchemaType<typeof TableSchema>;
