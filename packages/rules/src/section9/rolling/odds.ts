import { copiesOf, D4, nextUp, sidesOf, type Die } from './dice.ts';

function firstFaceAtLeast(die: Die, face: number): number {
  const one = Math.min(1, Math.max(0, (sidesOf(die) - face + 1) / sidesOf(die)));
  return die < D4 ? one ** copiesOf(die) : 1 - (1 - one) ** copiesOf(die);
}

/** Exact, explosions included. `maximized` is a die set to its highest face. */
export function dieAtLeast(die: Die, value: number, maximized = false): number {
  if (value <= sidesOf(die)) return maximized ? 1 : firstFaceAtLeast(die, value);
  const next = nextUp(die);
  return next === undefined ? 0 : dieAtLeast(die, sidesOf(die), maximized) * dieAtLeast(next, value);
}

export function poolAtLeast(dice: readonly Die[], value: number): number {
  return 1 - dice.reduce((allBelow, die) => allBelow * (1 - dieAtLeast(die, value)), 1);
}

/** A 1 always fails and a 20 always succeeds. */
export function chanceOfSuccess(dice: readonly Die[], difficulty: number): number {
  return poolAtLeast(dice, Math.min(20, Math.max(2, difficulty)));
}

export function testOdds(
  dice: readonly Die[],
  difficulty: number,
): Record<'success' | 'criticalSuccess' | 'criticalFailure', number> {
  return {
    success: chanceOfSuccess(dice, difficulty),
    criticalSuccess: poolAtLeast(dice, 2 * difficulty),
    criticalFailure: 1 - poolAtLeast(dice, 2),
  };
}
