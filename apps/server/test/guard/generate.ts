/** Seeded values that follow a zod schema, so that a command gets past its parser and reaches its rule. */

export function pick(random, values) {
  return values[random(0, values.length - 1)];
}

/** The schema of each type of command in some discriminated unions. */
export function byType(...unions): Map<string, any> {
  return new Map(
    unions
      .flatMap(({ options }) => options)
      .flatMap((option) =>
        (option.shape.type.options ?? [option.shape.type.value]).map((type) => [type, option]),
      ),
  );
}

/** Every short string in a value, keys included, filed under the key that holds it. */
export function wordsIn(value, under = '', found = new Map<string, Set<string>>()) {
  const file = (word) => found.set(under, (found.get(under) ?? new Set<string>()).add(word));
  if (typeof value === 'string' && value.length < 40) file(value);
  else if (Array.isArray(value)) for (const each of value) wordsIn(each, under, found);
  else if (typeof value === 'object' && value !== null)
    for (const [key, each] of Object.entries(value)) {
      file(key);
      wordsIn(each, key, found);
    }
  return found;
}

/** The ids that people make up have a prefix. */
const OWN_IDS = ['officer-a', 'house-a', 'map-a', 'own-a', 'agent-abcdefgh', 'p1', 'a'];

/** `hint` may give the value of a field, by its name. `word` gives any other string. */
export function generate(schema, source, field = '') {
  const { random, hint, word } = source;
  const hinted = hint(field);
  if (hinted !== undefined && schema.safeParse(hinted).success) return hinted;
  const { def } = schema;
  const inner = (of, name = field) => generate(of, source, name);
  switch (def.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries<any>(def.shape)
          .map(([key, of]) => [key, inner(of, key)])
          .filter(([, value]) => value !== undefined),
      );
    case 'array': {
      const least = def.checks?.map(({ _zod }) => _zod.def.minimum ?? _zod.def.length).find(Boolean) ?? 0;
      return Array.from({ length: least + random(0, 1) }, () => inner(def.element));
    }
    case 'record':
      return random(0, 1) ? {} : { [inner(def.keyType)]: inner(def.valueType) };
    case 'tuple':
      return def.items.map((item) => inner(item));
    case 'union':
      return inner(pick(random, def.options));
    case 'optional':
    case 'default':
      return random(0, 2) ? undefined : inner(def.innerType);
    case 'nullable':
      return random(0, 2) ? inner(def.innerType) : null;
    case 'readonly':
    case 'nonoptional':
      return inner(def.innerType);
    case 'pipe':
      return inner(def.in);
    case 'lazy':
      return inner(def.getter());
    case 'literal':
      return pick(random, def.values);
    case 'enum':
      return pick(random, schema.options);
    case 'boolean':
      return random(0, 1) === 1;
    case 'null':
      return null;
    case 'number': {
      const [least, most] = [Math.max(schema.minValue, -1e6), Math.min(schema.maxValue, 1e6)];
      const within = (span) =>
        random(
          Math.ceil(Math.max(least, Math.min(0, most))),
          Math.floor(Math.min(most, Math.max(0, least) + span)),
        );
      return pick(random, [least, most, within(3), within(3), within(9000), within(9000)]);
    }
    case 'template_literal':
      return def.parts.map((part) => (typeof part === 'object' ? inner(part) : part)).join('');
    default:
      return [word(field), ...OWN_IDS].find((each) => schema.safeParse(each).success) ?? '';
  }
}

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  1e308,
  2 ** 31,
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '\u0000',
  '\ud800',
  '<img src=x>',
  'x'.repeat(5000),
  [],
  [null],
  {},
  { type: 'constructor' },
];

/** A copy with one part removed, repeated, swapped for another part or made odd. */
export function damage(value, random) {
  const root = { value: structuredClone(value) };
  const places: [any, string][] = [];
  const visit = (holder) => {
    for (const key of Object.keys(holder)) {
      places.push([holder, key]);
      if (typeof holder[key] === 'object' && holder[key] !== null) visit(holder[key]);
    }
  };
  visit(root);
  const [[holder, key], [donor, part]] = [pick(random, places), pick(random, places)];
  const how = random(0, 5);
  if (how === 0 && holder !== root) Reflect.deleteProperty(holder, key);
  else if (how === 1) holder[key] = structuredClone(donor[part]);
  else if (how === 2 && Array.isArray(holder)) holder.push(structuredClone(holder[key]));
  else if (how === 2 && holder !== root)
    Object.defineProperty(holder, pick(random, ['__proto__', 'constructor']), {
      value: holder[key],
      enumerable: true,
    });
  else holder[key] = structuredClone(pick(random, ODD_VALUES));
  return root.value;
}

/** A copy that is cut short, or has a few bytes changed or missing. */
export function damageBytes(bytes, random): Buffer {
  const [copy, at] = [Buffer.from(bytes), random(0, bytes.length - 1)];
  const how = random(0, 2);
  if (how === 0) return copy.subarray(0, at);
  if (how === 1) return Buffer.concat([copy.subarray(0, at), copy.subarray(at + random(1, 40))]);
  return copy.fill(random(0, 255), at, Math.min(copy.length, at + random(1, 4)));
}
