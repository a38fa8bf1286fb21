// A table's state is immutable, and a command changes little of it. These let the work follow the change.

type Dictionary<Value> = Readonly<Record<string, Value>>;

/** How each copy made here differs from the one before, which it names by number so as not to keep it alive. */
const copies = new WeakMap<object, { id: number; of: number | undefined; keys: readonly string[] }>();
let copiesMade = 0;

/** The keys whose values differ, or nothing if the records do not have the same keys in the same order. */
export function changedKeys<Value>(
  before: Dictionary<Value>,
  after: Dictionary<Value>,
): readonly string[] | undefined {
  if (before === after) return [];
  const copy = copies.get(after);
  if (copy?.of !== undefined && copy.of === copies.get(before)?.id) return copy.keys;
  const keys = Object.keys(before);
  const others = Object.keys(after);
  if (keys.length !== others.length || keys.some((key, place) => key !== others[place])) return undefined;
  // Looking each key up would cost several times as much.
  const values = Object.values(before);
  const otherValues = Object.values(after);
  return keys.filter((_, place) => values[place] !== otherValues[place]);
}

/** V8 copies a large record in one step only if `fromEntries` laid it out and `assign` copies it. */
function withEntries<Value>(
  record: Dictionary<Value>,
  entries: readonly [string, Value][],
): Dictionary<Value> {
  const copy: Record<string, Value> = copies.has(record)
    ? Object.assign({}, record)
    : Object.fromEntries(Object.entries(record));
  for (const [key, value] of entries) copy[key] = value;
  copies.set(copy, { id: (copiesMade += 1), of: copies.get(record)?.id, keys: entries.map(([key]) => key) });
  return copy;
}

export function withEntry<Value>(record: Dictionary<Value>, key: string, value: Value): Dictionary<Value> {
  if (!Object.hasOwn(record, key)) return { ...record, [key]: value };
  return record[key] === value ? record : withEntries(record, [[key, value]]);
}

interface Projection<From, To> {
  /** Nothing leaves the entry out. */
  readonly value: (from: From) => To | undefined;
  readonly key?: (from: string) => string;
  /** Whether the last value will still do. */
  readonly isAlike?: (last: To, next: To) => boolean;
}

/**
 * Maps a record, redoing only the entries that differ from the last one with the same `lineage`, which is
 * any object that outlasts its versions. If no value differs, the result is the very one from last time.
 */
export function projection<From, To>({
  value,
  key: rename = (key) => key,
  isAlike = Object.is,
}: Projection<From, To>): (from: Dictionary<From>, lineage: object) => Dictionary<To> {
  const latest = new WeakMap<object, { from: Dictionary<From>; to: Dictionary<To> }>();

  function afresh(from: Dictionary<From>): Dictionary<To> {
    return Object.fromEntries(
      Object.entries(from).flatMap(([key, each]) => {
        const mapped = value(each);
        return mapped === undefined ? [] : [[rename(key), mapped]];
      }),
    );
  }

  function revised(before: Dictionary<From>, to: Dictionary<To>, from: Dictionary<From>): Dictionary<To> {
    const changed = changedKeys(before, from);
    if (!changed) return afresh(from);
    const entries: [string, To][] = [];
    for (const key of changed) {
      const [last, next] = [to[rename(key)], value(from[key] as From)];
      if (last === next) continue;
      if (last === undefined || next === undefined) return afresh(from);
      if (!isAlike(last, next)) entries.push([rename(key), next]);
    }
    return entries.length === 0 ? to : withEntries(to, entries);
  }

  return (from, lineage) => {
    const last = latest.get(lineage);
    const to = last ? revised(last.from, last.to, from) : afresh(from);
    if (last) Object.assign(last, { from, to });
    else latest.set(lineage, { from, to });
    return to;
  };
}

/** Whether two records hold the very same values. */
export function holdTheSame<Flat extends object>(a: Flat, b: Flat): boolean {
  return changedKeys(a as Dictionary<unknown>, b as Dictionary<unknown>)?.length === 0;
}
