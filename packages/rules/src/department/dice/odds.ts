import { range, sum } from '../../core/index.ts';
import { judge, type Target, type Verdict } from './goals.ts';

export interface DiceCount {
  readonly dice: number;
  readonly rerolls: number;
}

/** The chance of each total, indexed by goals. */
type Distribution = readonly number[];

const FRESH_DIE = [1 / 2, 1 / 3, 1 / 6];
const SCORING_DIE = [0, 2 / 3, 1 / 3];

function add(a: Distribution, b: Distribution): Distribution {
  return range(0, a.length + b.length - 2).map((total) =>
    sum(b.map((chance, goals) => chance * (a[total - goals] ?? 0))),
  );
}

function repeat(die: Distribution, count: number, start: Distribution = [1]): Distribution {
  return range(1, count).reduce((total) => add(total, die), start);
}

/** There are few sizes of pool, and every preview asks about some. */
const distributions = new Map<string, Distribution>();

export function goalDistribution(count: DiceCount): Distribution {
  const key = `${count.dice}(${count.rerolls})`;
  const distribution = distributions.get(key) ?? workOut(count);
  distributions.set(key, distribution);
  return distribution;
}

/** Exact, not sampled. Re-rolls go to as many different missed dice as possible, once each. */
function workOut({ dice, rerolls }: DiceCount): Distribution {
  if (rerolls === 0) return repeat(FRESH_DIE, dice);
  const byMisses = repeat([1 / 2, 1 / 2], dice).map((chance, misses) =>
    repeat(FRESH_DIE, Math.min(misses, rerolls), repeat(SCORING_DIE, dice - misses, [chance])),
  );
  return range(0, dice * 2).map((goals) => sum(byMisses.map((distribution) => distribution[goals] ?? 0)));
}

export function targetOdds(count: DiceCount, target: Target): Record<Verdict, number> {
  const odds = { failed: 0, passed: 0, exceeded: 0 };
  for (const [goals, chance] of goalDistribution(count).entries()) odds[judge(goals, target)] += chance;
  return odds;
}

/** The chance that the attacker wins by at least `margin` goals; a tie is a margin of 0. */
export function marginOdds(attacker: DiceCount, defender: DiceCount, margin = 1): number {
  const attack = goalDistribution(attacker);
  return sum(goalDistribution(defender).map((chance, goals) => chance * sum(attack.slice(goals + margin))));
}
