import { keysOf, minBy, must, range, sum } from '@stakeout/rules/core';
import {
  finaleOf,
  mapEvidence,
  RECIPES,
  shortfall,
  type Case,
  type Evidence,
  type EvidenceType,
} from '@stakeout/rules/department';

/** Roughly the Budget that it takes to come by a point. */
const PRICES: Evidence = { people: 4, place: 4, financial: 9, physical: 14, electronic: 16 };

export function plus(held: Evidence, more: Partial<Evidence>, sign: 1 | -1 = 1): Evidence {
  return mapEvidence((kind) => held[kind] + sign * (more[kind] ?? 0));
}

/** What the finale still lacks, in Budget. A spare point counts where it could be combined into something lacking. */
function stillToFind(file: Case, held: Evidence): number {
  const { cost } = finaleOf(file);
  const lacking = shortfall(held, cost);
  const ingredients = (kind: EvidenceType): number =>
    sum(keysOf(RECIPES).map((made) => lacking[made] * ((RECIPES[made] as Partial<Evidence>)[kind] ?? 0)));
  return sum(
    keysOf(PRICES).map((kind) => {
      const spare = Math.max(0, held[kind] - (cost[kind] ?? 0));
      return PRICES[kind] * (lacking[kind] - 0.75 * Math.min(spare, ingredients(kind)));
    }),
  );
}

/** What a change to the evidence is worth to the case, in Budget. Its points may be averages. */
export function worthOf(file: Case, gained: Partial<Evidence>, spent: Partial<Evidence> = {}): number {
  return stillToFind(file, file.evidence) - stillToFind(file, plus(plus(file.evidence, gained), spent, -1));
}

/** Point by point, the kinds that do the case most good. */
export function mostWanted(file: Case, points: number, kinds: readonly EvidenceType[]): EvidenceType[] {
  let { evidence } = file;
  return range(1, points).map(() => {
    const best = must(minBy(kinds, (kind) => stillToFind(file, plus(evidence, { [kind]: 1 }))));
    evidence = plus(evidence, { [best]: 1 });
    return best;
  });
}
