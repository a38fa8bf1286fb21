import { Decoder, Encoder } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { Reader } from '../src/client/reader.ts';
import { Mirror, TableSchema, WINDOW } from '../src/index.ts';

const VIEW = {
  table: { game: 'any', me: 'ana', gmSeatOpen: false, control: {}, standing: {} },
  undo: { step: null, motion: null },
  handouts: [],
  seats: { ana: { name: 'Ana', role: 'player', isHost: true, order: 0, online: true } },
  tokens: { a: { x: 0, y: -5, facing: 359 }, b: { x: 100_000, y: 2, facing: 0 } },
  turnOrder: { a: { order: 0, score: -1 } },
  docs: { terrain: { walls: 'x'.repeat(1000) }, turn: null },
} as const;

/** A mirror and a reader, with the real encoding between them. */
function wire() {
  const [mirror, tree] = [new Mirror(), new TableSchema()];
  const [encoder, decoder] = [new Encoder(mirror.tree), new Decoder(tree)];
  const reader = new Reader(decoder);
  const show = (view) => {
    mirror.show(view);
    const patch = encoder.encode();
    decoder.decode(patch);
    encoder.discardChanges();
    return { snapshot: reader.read(), bytes: patch.length };
  };
  return { mirror, tree, show };
}

test('entries that come, change, go and come back all arrive', () => {
  const { show } = wire();
  const other = { ...VIEW, tokens: { b: VIEW.tokens.a }, turnOrder: {}, docs: { turn: { officer: 'b' } } };
  for (const view of [VIEW, other, VIEW]) expect(show(view).snapshot).toEqual({ ...view, log: [], chat: [] });
});

test('a move costs a few bytes, an equal view none, and the rest keeps its identity', () => {
  const { show } = wire();
  const before = show(VIEW).snapshot;
  expect(show(structuredClone(VIEW)).bytes).toBe(0);
  const { snapshot, bytes } = show({ ...VIEW, tokens: { ...VIEW.tokens, a: { ...VIEW.tokens.a, x: 9 } } });
  expect(snapshot.tokens.a?.x).toBe(9);
  expect(bytes).toBeLessThan(16);
  for (const part of ['table', 'seats', 'turnOrder', 'docs', 'log'])
    expect(snapshot[part]).toBe(before[part]);
});

test('a command’s lines arrive whole even when they overflow the window, which then shrinks back', () => {
  const { mirror, tree, show } = wire();
  const lines = Array.from({ length: 2 * WINDOW.log + 30 }, (_, n) => ({
    id: `line.${n}`,
    at: n,
    event: { n },
  }));
  for (const [from, to] of [
    [0, 5],
    [5, WINDOW.log + 20],
    [WINDOW.log + 20, lines.length - 1],
    [lines.length - 1, lines.length],
  ]) {
    mirror.append('log', lines.slice(from, to));
    expect(show(VIEW).snapshot.log).toEqual(lines.slice(0, to));
  }
  expect(tree.log.size).toBe(WINDOW.log);
});
