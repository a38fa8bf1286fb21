import type { MapSchema } from '@colyseus/schema';
import type { Feed, TableView } from '@stakeout/engine/table';
import type { SeenLine } from '../messages.ts';
import type { TableTree } from '../schema.ts';

/** Each feed holds every line since this connection opened, and any that were paged in, oldest first. */
export interface Snapshot extends TableView, Readonly<Record<Feed, readonly SeenLine[]>> {}

/** Turns one connection's mutable tree into immutable snapshots in which unchanged parts keep their identity. */
export class Reader {
  private readonly parsed = new Map<string, { json: string; value: unknown }>();
  private docs: Snapshot['docs'] = {};
  private readonly feeds: Record<Feed, { lines: readonly SeenLine[]; lastOrder: number }> = {
    log: { lines: [], lastOrder: 0 },
    chat: { lines: [], lastOrder: 0 },
  };

  read(tree: TableTree): Snapshot {
    return {
      table: this.parse('table', tree.table),
      undo: this.parse('undo', tree.undo),
      handouts: this.parse('handouts', tree.handouts),
      seats: this.parse('seats', JSON.stringify(tree.seats)),
      tokens: this.parse('tokens', JSON.stringify(tree.tokens)),
      turnOrder: this.parse('turnOrder', JSON.stringify(tree.turnOrder)),
      docs: this.readDocs(tree.docs),
      log: this.readFeed(tree, 'log'),
      chat: this.readFeed(tree, 'chat'),
    };
  }

  prepend(feed: Feed, lines: readonly SeenLine[]): void {
    this.feeds[feed].lines = [...lines, ...this.feeds[feed].lines];
  }

  private readDocs(map: MapSchema<string>): Snapshot['docs'] {
    const entries = [...map.entries()].map(([key, json]) => [key, this.parse(`docs.${key}`, json)] as const);
    const same =
      entries.length === Object.keys(this.docs).length &&
      entries.every(([key, doc]) => this.docs[key] === doc);
    if (!same) this.docs = Object.fromEntries(entries);
    return this.docs;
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
    const fresh = [...tree[name].entries()]
      .filter(([, { order }]) => order > feed.lastOrder)
      .toSorted(([, a], [, b]) => a.order - b.order);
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
