import { expect, it } from 'vitest';
import { countWords, EMPTY_WORLD, newFigure, utteranceProblem } from '../../src/section9/index.ts';

const closed = {
  ...EMPTY_WORLD,
  round: 1,
  figures: { ann: newFigure({ id: 'ann', kind: 'agent', name: 'Ann', zone: 'a', closed: true }) },
  turns: { ann: { move: true, main: true, spoke: false } },
};

it.each([
  ['RX-42', 'Two on the stairs', 4, true],
  ['RX-43', 'two-on-the-back-stairs', 5, false],
  ['RX-44', '階段に二人いる', 3, true],
  ['RX-45', '階段に二人いるから早く逃げて', 5, false],
])('[S-ACT-7] %s “%s” is %i words, and may be said in Closed Mode: %s', (_, text, words, isAllowed) => {
  const problem = utteranceProblem(closed, { as: 'ann', channel: 'speech', text });
  expect([countWords(text), problem?.reason]).toEqual([
    words,
    isAllowed ? undefined : expect.stringMatching(/4 words/),
  ]);
});
