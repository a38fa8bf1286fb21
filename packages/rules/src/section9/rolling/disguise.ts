import { copiesOf, finalDice, nextUp, sidesOf, type Die, type Pool, type RolledDie } from './dice.ts';

/** The faces by which a die comes to be worth `value`, through explosions if it is too small. */
function chainTo(die: Die, value: number, filler: number): number[] {
  const [sides, next] = [sidesOf(die), nextUp(die)];
  if (value < sides || next === undefined) return [value];
  return [sides, ...(value === sides ? [1 + (filler % sides)] : chainTo(next, value, filler))];
}

/**
 * A puppet rolls its hacker's Skills, which would give away both them and the hack. Those who are not in on it
 * get the true result on the body's own dice (H11). `salt` must be no secret, since the other faces show it.
 */
export function disguised(
  { ownDice, ...pool }: Pool,
  result: number,
  salt: number,
): { pool: Pool; dice: RolledDie[] } {
  const own = { ...pool, dice: ownDice ?? pool.dice };
  const sizes = finalDice(own);
  const kept = sizes.indexOf(Math.max(...sizes));
  const dice = sizes.map((die, index): RolledDie => {
    const filler = 7 * salt + 5 * index + 3 * result;
    const value = index === kept ? result : 1 + (filler % Math.min(result, sidesOf(die) - 1));
    const [face = value, ...explosions] = chainTo(die, value, filler);
    return { die, faces: Array.from({ length: copiesOf(die) }, () => face), explosions, value };
  });
  return { pool: own, dice };
}
