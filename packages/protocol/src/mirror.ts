import type { MapSchema } from '@colyseus/schema';
import type { Feed, TableView } from '@stakeout/engine/table';
import type { SeenLine } from './messages.ts';
import {
  LineSchema,
  SeatSchema,
  TableSchema,
  TokenSchema,
  TurnSlotSchema,
  type TableTree,
} from './schema.ts';

/** How many lines of each feed are synced. Older ones are paged on request. */
export const WINDOW: Readonly<Record<Feed, number>> = { log: 100, chat: 50 };

/** Several audiences mostly share one document, which is then written out once. */
const written = new WeakMap<object, string>();

function toJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const json = written.get(value) ?? JSON.stringify(value);
  written.set(value, json);
  return json;
}

/** Makes a map match a record, touching only the entries whose identity changed. */
function reconcile<Value, Entry>(
  map: MapSchema<Entry>,
  before: Readonly<Record<string, Value>> | undefined,
  after: Readonly<Record<string, Value>>,
  update: (entry: Entry | undefined, value: Value) => Entry,
): void {
  if (before === after) return;
  for (const key in before) if (!(key in after)) map.delete(key);
  for (const [key, value] of Object.entries(after)) {
    if (before && key in before && before[key] === value) continue;
    const entry = map.get(key);
    const updated = update(entry, value);
    if (updated !== entry) map.set(key, updated);
  }
}

/** One audience's schema tree, kept equal to its view. */
export class Mirror {
  readonly tree: TableTree = new TableSchema();
  private view: TableView | undefined;
  private linesAdded = 0;

  show(view: TableView): void {
    const { tree, view: before } = this;
    tree.table = toJson(view.table);
    tree.undo = toJson(view.undo);
    tree.handouts = toJson(view.handouts);
    reconcile(tree.seats, before?.seats, view.seats, (entry, seat) =>
      Object.assign(entry ?? new SeatSchema(), seat),
    );
    reconcile(tree.tokens, before?.tokens, view.tokens, (entry, token) =>
      Object.assign(entry ?? new TokenSchema(), token),
    );
    reconcile(tree.turnOrder, before?.turnOrder, view.turnOrder, (entry, slot) =>
      Object.assign(entry ?? new TurnSlotSchema(), slot),
    );
    reconcile(tree.docs, before?.docs, view.docs, (_entry, doc) => toJson(doc));
    this.view = view;
  }

  /** One command's lines always arrive whole, even when they overflow the window. */
  append(feed: Feed, lines: readonly SeenLine[]): void {
    if (lines.length === 0) return;
    const window = this.tree[feed];
    const surplus = Math.max(0, window.size + lines.length - WINDOW[feed]);
    for (const id of [...window.keys()].slice(0, surplus)) window.delete(id);
    for (const { id, at, event } of lines) {
      window.set(
        id,
        Object.assign(new LineSchema(), { order: (this.linesAdded += 1), at, event: toJson(event) }),
      );
    }
  }
}
