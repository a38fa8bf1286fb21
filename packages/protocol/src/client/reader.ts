import type { MapSchema, SchemaType } from '@colyseus/schema';
import type { Feed, TableView, Token } from '@stakeout/engine/table';
import type { SeenLine } from '../messages.ts';
import type { LineSchema, TableTree, TokenSchema } from '../schema.ts';

/** Each feed holds every line since this connection opened, and any that were paged in, oldest first. */
export interface Snapshot extends TableView, Readonly<Record<Feed, readonly SeenLine[]>> {}

type Dictionary<Value> = Readonly<Record<string, Value>>;

/** The map as a record. `read` returns what it had before for an entry that is unchanged, and so does this. */
function readMap<Entry, Value>(
  map: MapSchema<Entry>,
  before: Dictionary<Value>,
  read: (entry: Entry, known: Value | undefined, key: string) => Value,
): Dictionary<Value> {
  const after: Record<string, Value> = {};
  let isSame = map.size === Object.keys(before).length;
  map.forEach((entry, key) => {
    const known = before[key];
    const value = read(entry, known, key);
    after[key] = value;
    isSame &&= value === known;
  });
  return isSame ? before : after;
}

function readToken(entry: SchemaType<typeof TokenSchema>, known: Token | undefined): Token {
  const { x, y, facing, zone, cluster } = entry;
  const isSame =
    known &&
    x === known.x &&
    y === known.y &&
    facing === known.facing &&
    zone === known.zone &&
    cluster === known.cluster;
  return isSame ? known : entry.toJSON();
}

/** Turns one connection's mutable tree into immutable snapshots in which unchanged parts keep their identity. */
export class Reader {
  private readonly parsed = new Map<string, { json: string; value: unknown }>();
  private readonly docTexts = new Map<string, string>();
  private docs: Snapshot['docs'] = {};
  private tokens: Snapshot['tokens'] = {};
  private readonly feeds: Record<Feed, { lines: readonly SeenLine[]; lastOrder: number }> = {
    log: { lines: [], lastOrder: 0 },
    chat: { lines: [], lastOrder: 0 },
  };

  read(tree: TableTree): Snapshot {
    this.tokens = readMap(tree.tokens, this.tokens, readToken);
    this.docs = readMap(tree.docs, this.docs, (json, known, key) => {
      if (known !== undefined && this.docTexts.get(key) === json) return known;
      this.docTexts.set(key, json);
      return JSON.parse(json) as unknown;
    });
    return {
      table: this.parse('table', tree.table),
      undo: this.parse('undo', tree.undo),
      handouts: this.parse('handouts', tree.handouts),
      seats: this.parse('seats', JSON.stringify(tree.seats)),
      tokens: this.tokens,
      turnOrder: this.parse('turnOrder', JSON.stringify(tree.turnOrder)),
      docs: this.docs,
      log: this.readFeed(tree, 'log'),
      chat: this.readFeed(tree, 'chat'),
    };
  }

  prepend(feed: Feed, lines: readonly SeenLine[]): void {
    this.feeds[feed].lines = [...lines, ...this.feeds[feed].lines];
  }

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the server wrote this JSON from the same types
  private parse<Value>(key: string, json: string): Value {
    const known = this.parsed.get(key);
    const entry = known?.json === json ? known : { json, value: JSON.parse(json) as unknown };
    this.parsed.set(key, entry);
    return entry.value as Value;
  }

  private readFeed(tree: TableTree, name: Feed): readonly SeenLine[] {
    const feed = this.feeds[name];
    const fresh: [id: string, line: SchemaType<typeof LineSchema>][] = [];
    tree[name].forEach((line, id) => void (line.order > feed.lastOrder && fresh.push([id, line])));
    fresh.sort(([, a], [, b]) => a.order - b.order);
    const newest = fresh.at(-1);
    if (newest) {
      feed.lastOrder = newest[1].order;
      feed.lines = [
        ...feed.lines,
        ...fresh.map(([id, { at, event }]) => ({ id, at, event: JSON.parse(event) as unknown })),
      ];
    }
    return feed.lines;
  }
}
