import { expect, it } from 'vitest';
import { BLANK_AGENT, PLAIN_HOUSE, skillPoints } from '../../src/section9/index.ts';

it.each([
  ['EX-49', 'eyes', ['crude', 'huge'], 14],
  ['RX-46', null, ['crude', 'enemy'], 19],
])('[S-CHAR-3] %s the part %s and the Setbacks %j make %i points', (_, part, kinds, points) => {
  const setbacks = kinds.map((kind) => ({ kind, detail: '', isPrivate: false }));
  expect(skillPoints(PLAIN_HOUSE, { ...BLANK_AGENT, part, setbacks }).total).toBe(points);
});
