import type { MapSchema, SchemaType } from '@colyseus/schema';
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

type Dictionary<Value = unknown> = Readonly<Record<string, Value>>;

/** Several audiences mostly share one document or event, which is then written out once. */
const written = new WeakMap<object, string>();

function toJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  let json = written.get(value);
  if (json === undefined) written.set(value, (json = JSON.stringify(value)));
  return json;
}

/** A view builds many small parts afresh from the same values, and comparing them is quicker than writing them out. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, place) => isAlike(item, b[place]))
    );
  const keys = Object.keys(a);
  let place = 0;
  for (const key in b)
    if (key !== keys[place++] || !isAlike((a as Dictionary)[key], (b as Dictionary)[key])) return false;
  return place === keys.length;
}

interface Changes {
  readonly before: Dictionary;
  readonly after: Dictionary;
  readonly removed: readonly string[];
  readonly changed: readonly string[];
}

const NOTHING: Dictionary<never> = {};

function changesBetween(before: Dictionary, after: Dictionary): Changes {
  const [keys, values, nextValues] = [Object.keys(before), Object.values(before), Object.values(after)];
  let kept = 0;
  // Keys mostly keep their places, and then need no looking up.
  const changed = Object.keys(after).filter((key, place) => {
    const was = key === keys[kept] ? values[kept++] : before[key];
    return !isAlike(was, nextValues[place]);
  });
  return { before, after, changed, removed: keys.slice(kept).filter((key) => !Object.hasOwn(after, key)) };
}

/** Makes a function that keeps a map equal to a record, touching only the entries that changed. */
function reconciler<Value, Entry>(
  update: (entry: Entry | undefined, value: Value) => Entry,
): (map: MapSchema<Entry>, before: Dictionary<Value> | undefined, after: Dictionary<Value>) => void {
  // One audience after another mostly goes from the same record to the same next one.
  let last: Changes | undefined;
  return (map, before = NOTHING, after) => {
    if (before === after) return;
    if (last?.before !== before || last.after !== after) last = changesBetween(before, after);
    for (const key of last.removed) map.delete(key);
    for (const key of last.changed) {
      const entry = map.get(key);
      const updated = update(entry, after[key] as Value);
      if (updated !== entry) map.set(key, updated);
    }
  };
}

function assigned<Entry extends object>(
  Blank: new () => Entry,
): (entry: Entry | undefined, value: object) => Entry {
  return (entry, value) => Object.assign(entry ?? new Blank(), value);
}

const showSeats = reconciler(assigned(SeatSchema));
const showTokens = reconciler(assigned(TokenSchema));
const showTurnOrder = reconciler(assigned(TurnSlotSchema));
const showDocs = reconciler((_entry: string | undefined, doc: unknown) => toJson(doc));

interface Slot {
  readonly key: string;
  readonly entry: SchemaType<typeof LineSchema>;
}

/** One audience's schema tree, kept equal to its view. */
export class Mirror {
  readonly tree: TableTree = new TableSchema();
  private view: TableView | undefined;
  private linesAdded = 0;
  /** Each window's entries, oldest first. */
  private readonly slots: Record<Feed, Slot[]> = { log: [], chat: [] };

  show(view: TableView): void {
    const { tree, view: before } = this;
    if (!isAlike(before?.table, view.table)) tree.table = JSON.stringify(view.table);
    if (!isAlike(before?.undo, view.undo)) tree.undo = JSON.stringify(view.undo);
    if (!isAlike(before?.handouts, view.handouts)) tree.handouts = JSON.stringify(view.handouts);
    showSeats(tree.seats, before?.seats, view.seats);
    showTokens(tree.tokens, before?.tokens, view.tokens);
    showTurnOrder(tree.turnOrder, before?.turnOrder, view.turnOrder);
    showDocs(tree.docs, before?.docs, view.docs);
    this.view = view;
  }

  /**
   * One command's lines always arrive whole, even when they overflow the window. A new line is written over
   * the oldest, which costs far less than making and dropping an entry.
   */
  append(feed: Feed, lines: readonly SeenLine[]): void {
    if (lines.length === 0) return;
    const [window, slots] = [this.tree[feed], this.slots[feed]];
    let spare = Math.min(slots.length, slots.length + lines.length - WINDOW[feed]);
    for (const { id, at, event } of lines) {
      const order = (this.linesAdded += 1);
      const reused = spare-- > 0 ? slots.shift() : undefined;
      const slot = reused ?? { key: String(order), entry: new LineSchema() };
      const { key, entry } = slot;
      [entry.order, entry.id, entry.at, entry.event] = [order, id, at, toJson(event)];
      if (!reused) window.set(key, entry);
      slots.push(slot);
    }
    if (spare > 0) for (const { key } of slots.splice(0, spare)) window.delete(key);
  }
}
