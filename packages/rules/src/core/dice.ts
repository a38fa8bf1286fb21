import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { must } from './lists.ts';

/** Rolls one die. The key names its purpose, so tests can script it and a restarted action can reuse it. */
export type Dice = (key: string, sides: number) => number;

/** Draws a whole number from `min` to `max` inclusive. */
export type Random = (min: number, max: number) => number;

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (min, max) => uniformInt(generator, min, max);
}

export function seededDice(seed: number): Dice {
  const random = seededRandom(seed);
  return (_key, sides) => random(1, sides);
}

export function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return must(items[random(0, items.length - 1)]);
}
