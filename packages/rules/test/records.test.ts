import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedKeys, holdTheSame, projection, withEntry } from '../src/core/index.ts';

const keys = fc.constantFrom<string>('a', 'b', 'c', 'd');
const edits = fc.array(fc.record({ from: fc.nat(), key: keys, value: fc.option(fc.nat(5)) }), {
  maxLength: 30,
});

test('a projection equals a plain map, in whatever order versions are edited and read', async () => {
  await fc.assert(
    fc.property(edits, (steps) => {
      const value = (n) => (n % 3 === 0 ? undefined : n % 2);
      const [project, lineage] = [projection({ value, key: (key) => `:${key}` }), {}];
      const versions: Record<string, number>[] = [{ a: 1, b: 2 }];
      for (const step of steps) {
        const before = versions[step.from % versions.length]!;
        const { [step.key]: _gone, ...rest } = before;
        const after = step.value === null ? rest : withEntry(before, step.key, step.value);
        versions.push(after);
        const plain = Object.entries(after).map(([key, n]) => [`:${key}`, value(n)]);
        expect(Object.entries(project(after, lineage))).toEqual(plain.filter(([, n]) => n !== undefined));
        for (const other of versions) {
          const isAligned = String(Object.keys(other)) === String(Object.keys(after));
          const differing = Object.keys(after).filter((key) => other[key] !== after[key]);
          expect(changedKeys(other, after)).toEqual(isAligned ? differing : undefined);
        }
      }
    }),
    { seed: 9, numRuns: 200 },
  );
});

test('a projection that nothing shows in keeps its identity', () => {
  const [project, lineage] = [projection({ value: ({ x }: any) => ({ x }), isAlike: holdTheSame }), {}];
  const models = { a: { x: 1, hidden: 1 }, b: { x: 2, hidden: 2 } };
  const first = project(models, lineage);
  expect(project(withEntry(models, 'a', { x: 1, hidden: 7 }), lineage)).toBe(first);
  const moved = project(withEntry(models, 'a', { x: 5, hidden: 7 }), lineage);
  expect([moved, first]).toEqual([
    { a: { x: 5 }, b: { x: 2 } },
    { a: { x: 1 }, b: { x: 2 } },
  ]);
  expect(moved.b).toBe(first.b);
});
