import { keysOf, minBy, range, sortBy } from '@stakeout/rules/core';
import {
  careerOf,
  describeDice,
  describeEvidence,
  diceIn,
  EVIDENCE,
  finaleOf,
  oddsByDice,
  planStationAction,
  RECIPES,
  shortfall,
  SKILLS,
  type Casework,
  type StationAction,
  type StationPlan,
} from '@stakeout/rules/department';

type Variant = readonly [action: StationAction, name: string];

/** The ways of going about one action. */
export function variantsOf(work: Casework, officer: string, action: StationAction): Variant[] {
  const withDice = (variant: StationAction, skill: keyof typeof SKILLS): Variant => {
    const plan = planStationAction(work, officer, variant);
    return [
      variant,
      `${SKILLS[skill].name}${plan.ok && plan.roll ? ` ${describeDice(diceIn(plan.roll))}` : ''}`,
    ];
  };
  switch (action.type) {
    case 'interrogate':
      return work.file.aftermath.prisoners.some(({ id, isDataBank }) => id === action.prisoner && isDataBank)
        ? []
        : (['question', 'intimidate'] as const).map((skill) => withDice({ ...action, skill }, skill));
    case 'ask-for-budget':
      return (['negotiate', 'bureaucracy'] as const).map((skill) => withDice({ ...action, skill }, skill));
    case 'combine':
      return keysOf(RECIPES).map((recipe) => [
        { ...action, recipe },
        `${describeEvidence(RECIPES[recipe])} → ${EVIDENCE[recipe]}`,
      ]);
    case 'heal':
      return range(1, careerOf(work.file, officer).wounds)
        .toReversed()
        .map((points) => [{ ...action, points }, `${points} Vitality`]);
    case 'by-the-book':
      return sortBy(work.records, ({ id }) => -careerOf(work.file, id).iap)
        .filter(({ id }) => careerOf(work.file, id).iap > 0 && !careerOf(work.file, id).gone)
        .map(({ id, name }) => [{ ...action, colleague: id }, `${name}, ${careerOf(work.file, id).iap} IAP`]);
  }
}

/** The number of dice with the best chance of passing. */
export function bestOdds(plan: StationPlan): ReturnType<typeof oddsByDice>[number] | undefined {
  return minBy(oddsByDice(plan), ({ passed }) => -passed);
}

/** The way that is open and likeliest to work, with a recipe that the finale lacks ahead of any other. */
export function strongest(work: Casework, officer: string, action: StationAction): StationAction {
  const lacking = shortfall(work.file.evidence, finaleOf(work.file).cost);
  const best = minBy(variantsOf(work, officer, action), ([variant]) => {
    const plan = planStationAction(work, officer, variant);
    const isNeeded = variant.type === 'combine' && lacking[variant.recipe] > 0;
    return plan.ok ? -(bestOdds(plan)?.passed ?? 0) - (isNeeded ? 1 : 0) : 1;
  });
  return best?.[0] ?? action;
}
