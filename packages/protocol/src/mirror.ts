import type { MapSchema, SchemaType } from '@colyseus/schema';
import type { Feed, TableView, Token } from '@stakeout/engine/table';
import { toJson } from './json.ts';
import type { SeenLine } from './messages.ts';
import { SeatSchema, TableSchema, TokenSchema, TurnSlotSchema, type TableTree } from './schema.ts';
import { Window } from './window.ts';

/** How many lines of each feed are synced. Older ones are paged on request. */
export const WINDOW: Readonly<Record<Feed, number>> = { log: 50, chat: 50 };

type Dictionary<Value = unknown> = Readonly<Record<string, Value>>;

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
  const others = Object.keys(b);
  return (
    keys.length === others.length &&
    keys.every(
      (key, place) => key === others[place] && isAlike((a as Dictionary)[key], (b as Dictionary)[key]),
    )
  );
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
const showTokens = reconciler((known: SchemaType<typeof TokenSchema> | undefined, token: Token) => {
  const entry = known ?? new TokenSchema();
  const fields: { -readonly [Field in keyof Token]: Token[Field] } = entry;
  ({ x: fields.x, y: fields.y, facing: fields.facing, zone: fields.zone, cluster: fields.cluster } = token);
  return entry;
});
const showTurnOrder = reconciler(assigned(TurnSlotSchema));
const showDocs = reconciler((_entry: string | undefined, doc: unknown) => toJson(doc));

/** One audience's schema tree, kept equal to its view. */
export class Mirror {
  readonly tree: TableTree = new TableSchema();
  private view: TableView | undefined;
  private readonly windows = {
    log: new Window(this.tree.log, WINDOW.log),
    chat: new Window(this.tree.chat, WINDOW.chat),
  };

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

  append(feed: Feed, lines: readonly SeenLine[]): void {
    if (lines.length > 0) this.windows[feed].append(lines);
  }
}
