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

type Dictionary<Value = unknown> = Readonly<Record<string, Value>>;

interface Changes {
  /** Weak, or each view would keep all the earlier ones alive. */
  readonly since: WeakSet<Dictionary>;
  readonly removed: readonly string[];
  readonly changed: readonly string[];
}

/** A view builds many small parts afresh from the same values, and comparing them is quicker than writing them out. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b))
    return false;
  const [keys, others, values, otherValues] = [
    Object.keys(a),
    Object.keys(b),
    Object.values(a),
    Object.values(b),
  ];
  return (
    keys.length === others.length &&
    keys.every((key, index) => key === others[index] && values[index] === otherValues[index])
  );
}

const NOTHING: Dictionary<never> = {};
/** Several audiences mostly go from one record to the same next one, which is then compared once. */
const compared = new WeakMap<Dictionary, Changes>();

function changesBetween(before: Dictionary, after: Dictionary): Changes {
  const known = compared.get(after);
  if (known?.since.has(before)) return known;
  const changes = {
    since: new WeakSet([before]),
    removed: Object.keys(before).filter((key) => !(key in after)),
    changed: Object.keys(after).filter((key) => !isAlike(before[key], after[key])),
  };
  compared.set(after, changes);
  return changes;
}

/** Makes a map match a record, touching only the entries that changed. */
function reconcile<Value, Entry>(
  map: MapSchema<Entry>,
  before: Dictionary<Value> = NOTHING,
  after: Dictionary<Value>,
  update: (entry: Entry | undefined, value: Value) => Entry,
): void {
  if (before === after) return;
  const { removed, changed } = changesBetween(before, after);
  for (const key of removed) map.delete(key);
  for (const key of changed) {
    const entry = map.get(key);
    const updated = update(entry, after[key] as Value);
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
    for (const part of ['table', 'undo', 'handouts'] as const)
      if (!isAlike(before?.[part], view[part])) tree[part] = JSON.stringify(view[part]);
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
    for (const oldest of window.keys()) {
      if (window.size + lines.length <= WINDOW[feed]) break;
      window.delete(oldest);
    }
    for (const { id, at, event } of lines) {
      window.set(
        id,
        Object.assign(new LineSchema(), { order: (this.linesAdded += 1), at, event: toJson(event) }),
      );
    }
  }
}
