// A table's state is immutable, and a command changes little of it. These let the work follow the change.

type Dictionary<Value> = Readonly<Record<string, Value>>;

/** The keys whose values differ, or nothing if the records do not have the same keys in the same order. */
export function changedKeys<Value>(
  before: Dictionary<Value>,
  after: Dictionary<Value>,
): string[] | undefined {
  if (before === after) return [];
  const [keys, otherKeys] = [Object.keys(before), Object.keys(after)];
  if (keys.length !== otherKeys.length) return undefined;
  // Looking each key up would cost several times as much.
  const [values, otherValues] = [Object.values(before), Object.values(after)];
  const changed: string[] = [];
  for (let place = 0; place < keys.length; place += 1) {
    const key = keys[place] as string;
    if (key !== otherKeys[place]) return undefined;
    if (!Object.is(values[place], otherValues[place])) changed.push(key);
  }
  return changed;
}

const quickToCopy = new WeakSet<object>();

/** V8 copies a large record in one step only if `fromEntries` laid it out and `assign` copies it. */
function copyOf<Value>(record: Dictionary<Value>): Record<string, Value> {
  const copy = quickToCopy.has(record)
    ? Object.assign({}, record)
    : Object.fromEntries(Object.entries(record));
  quickToCopy.add(copy);
  return copy;
}

export function withEntry<Value>(record: Dictionary<Value>, key: string, value: Value): Dictionary<Value> {
  if (!Object.hasOwn(record, key)) return { ...record, [key]: value };
  const copy = copyOf(record);
  copy[key] = value;
  return copy;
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
    let copy: Record<string, To> | undefined;
    for (const key of changed) {
      const [last, next] = [to[rename(key)], value(from[key] as From)];
      if (last === next) continue;
      if (last === undefined || next === undefined) return afresh(from);
      if (!isAlike(last, next)) (copy ??= copyOf(to))[rename(key)] = next;
    }
    return copy ?? to;
  }

  return (from, lineage) => {
    const last = latest.get(lineage);
    const to = last ? revised(last.from, last.to, from) : afresh(from);
    if (last) Object.assign(last, { from, to });
    else latest.set(lineage, { from, to });
    return to;
  };
}

/** Whether two values hold the very same parts, looking `depth` levels into them. */
export function holdTheSame(a: unknown, b: unknown, depth = 1): boolean {
  if (a === b) return true;
  if (depth === 0 || !isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  return changedKeys(a, b)?.every((key) => holdTheSame(a[key], b[key], depth - 1)) ?? false;
}

function isObject(value: unknown): value is Dictionary<unknown> {
  return typeof value === 'object' && value !== null;
}
