import type { Decoder, MapSchema, SchemaType } from '@colyseus/schema';
import type { Feed, TableView } from '@stakeout/engine/table';
import type { SeenLine } from '../messages.ts';
import type { LineSchema, TableTree } from '../schema.ts';

/** Each feed holds every line since this connection opened, and any that were paged in, oldest first. */
export interface Snapshot extends TableView, Readonly<Record<Feed, readonly SeenLine[]>> {}

type Dictionary<Value> = Readonly<Record<string, Value>>;

interface Entries<Entry> {
  entries: () => Iterable<[string, Entry]>;
}

/** The parts of the tree that patches have written to. */
type Touched = ReadonlySet<unknown>;

/** Follows one of the tree's maps as a record, reading only the entries that a patch wrote to. */
class MapReader<Entry, Value> {
  private readonly read: (entry: Entry) => Value;
  private entries = new Map<string, Entry>();
  private keys = new Map<unknown, string>();
  private record: Dictionary<Value> = {};

  constructor(read: (entry: Entry) => Value) {
    this.read = read;
  }

  follow(map: Entries<Entry>, touched: Touched): Dictionary<Value> {
    if (touched.has(map)) return this.readAll(map, touched);
    let copy: Record<string, Value> | undefined;
    for (const entry of touched) {
      const key = this.keys.get(entry);
      if (key !== undefined)
        (copy ??= Object.assign<Record<string, Value>, Dictionary<Value>>({}, this.record))[key] = this.read(
          entry as Entry,
        );
    }
    return (this.record = copy ?? this.record);
  }

  private readAll(map: Entries<Entry>, touched: Touched): Dictionary<Value> {
    const entries = [...map.entries()];
    const valueOf = (key: string, entry: Entry): Value =>
      this.entries.get(key) === entry && !touched.has(entry) ? (this.record[key] as Value) : this.read(entry);
    this.record = Object.fromEntries(entries.map(([key, entry]) => [key, valueOf(key, entry)]));
    this.entries = new Map(entries);
    this.keys = new Map(entries.map(([key, entry]) => [entry, key]));
    return this.record;
  }
}

type Line = SchemaType<typeof LineSchema>;

/** Keeps every line that has passed through a feed's window. */
class FeedReader {
  lines: readonly SeenLine[] = [];
  private entries = new Set<unknown>();

  follow(window: MapSchema<Line>, touched: Touched): readonly SeenLine[] {
    if (touched.has(window)) this.entries = new Set(window.values());
    const fresh: Line[] = [];
    for (const entry of touched) if (this.entries.has(entry)) fresh.push(entry as Line);
    if (fresh.length === 0) return this.lines;
    fresh.sort((a, b) => a.order - b.order);
    const read = ({ id, at, event }: Line): SeenLine => ({ id, at, event: JSON.parse(event) as unknown });
    return (this.lines = this.lines.concat(fresh.map(read)));
  }
}

/** The server wrote this JSON from the same types. */
function parser<Value>(): (json: string) => Value {
  let known: { json: string; value: Value } | undefined;
  return (json) => (known = known?.json === json ? known : { json, value: JSON.parse(json) as Value }).value;
}

function plainMap<Value>(): MapReader<{ toJSON: () => unknown }, Value> {
  return new MapReader((entry) => entry.toJSON() as Value);
}

/** Turns one connection's mutable tree into immutable snapshots in which unchanged parts keep their identity. */
export class Reader {
  private readonly tree: TableTree;
  private readonly touched = new Set<unknown>();
  private readonly table = parser<Snapshot['table']>();
  private readonly undo = parser<Snapshot['undo']>();
  private readonly handouts = parser<Snapshot['handouts']>();
  private readonly seats = plainMap<Snapshot['seats'][string]>();
  private readonly tokens = plainMap<Snapshot['tokens'][string]>();
  private readonly turnOrder = plainMap<Snapshot['turnOrder'][string]>();
  private readonly docs = new MapReader((json: string) => JSON.parse(json) as unknown);
  private readonly feeds = { log: new FeedReader(), chat: new FeedReader() };

  /** It must be given the decoder before any state has arrived. */
  constructor(decoder: Decoder<TableTree>) {
    this.tree = decoder.state;
    decoder.triggerChanges = (changes): void => {
      for (const { ref } of changes) this.touched.add(ref);
    };
  }

  read(): Snapshot {
    const { tree, touched } = this;
    const snapshot = {
      table: this.table(tree.table),
      undo: this.undo(tree.undo),
      handouts: this.handouts(tree.handouts),
      seats: this.seats.follow(tree.seats, touched),
      tokens: this.tokens.follow(tree.tokens, touched),
      turnOrder: this.turnOrder.follow(tree.turnOrder, touched),
      docs: this.docs.follow(tree.docs, touched),
      log: this.feeds.log.follow(tree.log, touched),
      chat: this.feeds.chat.follow(tree.chat, touched),
    };
    touched.clear();
    return snapshot;
  }

  prepend(feed: Feed, lines: readonly SeenLine[]): void {
    this.feeds[feed].lines = [...lines, ...this.feeds[feed].lines];
  }
}
