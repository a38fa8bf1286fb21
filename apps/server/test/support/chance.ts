import { hash } from 'node:crypto';

/** Dice and ids that depend only on their purpose, so that an extra secret roll shifts no other. */
function keyedChance(loaded: (key: string, sides: number) => number | undefined = () => undefined) {
  const uses = new Map();
  const digest = (key) => {
    uses.set(key, (uses.get(key) ?? 0) + 1);
    return hash('sha256', `${key}#${uses.get(key)}`, 'buffer');
  };
  return {
    dice: (key, sides) => loaded(key, sides) ?? (digest(`die:${key}`).readUInt32BE() % sides) + 1,
    newId: (key) => `i${digest(`id:${key}`).toString('hex', 0, 4)}`,
  };
}

/** Overrides for one table: a stopped clock, and keyed dice that carry on when the table is reloaded. */
export function predictable(loaded?) {
  const chance = keyedChance(loaded);
  return { now: () => 1_700_000_000_000, chanceFor: () => chance };
}
