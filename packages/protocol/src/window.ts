import type { MapSchema, SchemaType } from '@colyseus/schema';
import { toJson } from './json.ts';
import type { SeenLine } from './messages.ts';
import { LineSchema } from './schema.ts';

type Entry = SchemaType<typeof LineSchema>;

/** A feed's newest lines. Each new one is written over the oldest, which costs far less than a new entry. */
export class Window {
  private readonly map: MapSchema<Entry>;
  private readonly size: number;
  /** A ring, whose keys in the map are their places in it. */
  private readonly entries: Entry[] = [];
  private oldest = 0;
  private linesAdded = 0;

  constructor(map: MapSchema<Entry>, size: number) {
    this.map = map;
    this.size = size;
  }

  /** One command's lines always arrive whole: those that do not fit stay beside the ring until the next. */
  append(lines: readonly SeenLine[]): void {
    const { map, size, entries } = this;
    for (let extra = map.size - 1; extra >= size; extra -= 1) map.delete(String(extra));
    lines.forEach(({ id, at, event }, index) => {
      const isExtra = index < lines.length - size;
      const reused = isExtra ? undefined : entries[this.oldest];
      const entry = reused ?? new LineSchema();
      entry.order = this.linesAdded += 1;
      entry.id = id;
      entry.at = at;
      entry.event = toJson(event);
      if (!reused) map.set(String(isExtra ? size + index : this.oldest), entry);
      if (isExtra) return;
      entries[this.oldest] = entry;
      this.oldest = (this.oldest + 1) % size;
    });
  }
}
