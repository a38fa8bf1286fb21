/** For look-ups that only a bug could make fail. */
export function must<T>(value: T | undefined | null, what = 'value'): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

/** Safe for a key that a client sent, such as `constructor`. */
export function lookUpOwn<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** For a constant table, whose keys are exactly those of its type. */
export function keysOf<Key extends string>(record: Readonly<Partial<Record<Key, unknown>>>): Key[] {
  return Object.keys(record) as Key[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function range(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let number = from; number <= to; number += 1) numbers.push(number);
  return numbers;
}

/** Lowest score first; equal scores keep their order. */
export function sortBy<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .toSorted((a, b) => (a.score === b.score ? 0 : a.score - b.score))
    .map(({ item }) => item);
}

export function minBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let least: { item: T; score: number } | undefined;
  for (const item of items) {
    const own = score(item);
    if (!least || own < least.score) least = { item, score: own };
  }
  return least?.item;
}

/** Remembers one result per immutable argument, for as long as that argument lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, { value: Value }>();
  return (key) => {
    let known = results.get(key);
    if (!known) results.set(key, (known = { value: compute(key) }));
    return known.value;
  };
}

export function byId<Item extends { id: string }>(items: readonly Item[]): Record<string, Item> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}

const RECENT = 4;

/** As `memoize`, for arguments that every command makes anew. A weak map would carry their results into the old heap. */
export function memoizeRecent<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const keys: Key[] = [];
  const values: Value[] = [];
  let next = 0;
  return (key) => {
    const place = keys.indexOf(key);
    if (place >= 0) return values[place] as Value;
    const value = compute(key);
    keys[next] = key;
    values[next] = value;
    next = (next + 1) % RECENT;
    return value;
  };
}
