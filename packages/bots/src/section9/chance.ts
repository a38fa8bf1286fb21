import type { Random } from '@stakeout/rules/core';

export function oneIn(random: Random, odds: number): boolean {
  return random(1, odds) === 1;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(0, left.length - 1), 1));
}
