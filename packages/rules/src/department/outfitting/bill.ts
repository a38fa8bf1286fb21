import { refuse, sum, type Refusal, type Result } from '../../core/index.ts';
import { ITEMS } from '../armory.ts';
import type { DeploymentOrder } from '../deployment-order.ts';
import { primeBehind } from '../primes/dossiers.ts';
import { hasTrait } from '../traits.ts';
import { BACKUP, deployedBackup, hiresOf } from './backup.ts';
import type { Outfitting } from './basket.ts';
import { deployedOfficer, purchasesOf } from './kits.ts';
import { findingOf, WARRANTS, warrantsOf, type Price } from './warrants.ts';

/** A one-off mission has no case behind it, so it is granted its own evidence cost, and this for warrants. */
export const WARRANT_EVIDENCE = { people: 2, place: 2 } as const;
export const LARGEST_TEAM = 8;
const FAME_BUDGET = 10;

/** In Budget, but for the last two. */
export interface Bill {
  readonly starting: number;
  readonly mission: number;
  readonly armory: number;
  readonly warrants: number;
  readonly backup: number;
  readonly left: number;
  readonly peopleLeft: number;
  readonly placeLeft: number;
}

export function billOf(outfitting: Outfitting): Bill {
  const { rules, team, mission } = outfitting;
  const onWarrants = (currency: keyof Price): number =>
    sum(warrantsOf(outfitting).map((id) => WARRANTS[id].cost[currency] ?? 0));
  // The cap rises with the starting figure, so Famous is never clipped.
  const starting =
    rules.options.startingBudget + FAME_BUDGET * team.filter((officer) => hasTrait(officer, 'famous')).length;
  const spent = {
    mission: mission.cost.budget,
    armory: sum(
      team.flatMap((officer) => purchasesOf(outfitting, officer)).map((id) => ITEMS[id].budget ?? 0),
    ),
    warrants: onWarrants('budget'),
    backup: sum(hiresOf(outfitting).map(({ kind }) => BACKUP[kind].budget)),
  };
  return {
    starting,
    ...spent,
    left: starting - sum(Object.values(spent)),
    peopleLeft: WARRANT_EVIDENCE.people - onWarrants('people'),
    placeLeft: WARRANT_EVIDENCE.place - onWarrants('place'),
  };
}

/** At 0 Budget the case is lost, so nobody may spend down to it. */
export function budgetProblem(outfitting: Outfitting): Refusal | undefined {
  const { starting, left } = billOf(outfitting);
  return left > 0
    ? undefined
    : refuse(`That comes to ${starting - left} of ${starting} Budget, and at least 1 must be left.`);
}

export function signOut(outfitting: Outfitting): Result<{ order: DeploymentOrder }> {
  const { team } = outfitting;
  if (team.length === 0) return refuse('Somebody has to pick an officer first.');
  if (team.length > LARGEST_TEAM) return refuse(`A mission takes at most ${LARGEST_TEAM} officers.`);
  return (
    budgetProblem(outfitting) ?? {
      ok: true,
      order: {
        team: team.flatMap((officer) => [
          deployedOfficer(outfitting, officer),
          ...hiresOf(outfitting)
            .filter((hire) => hire.officer === officer.id)
            .map((hire) => deployedBackup(outfitting, hire)),
        ]),
        prime: primeBehind(outfitting.mission.id),
        warrants: warrantsOf(outfitting),
        majorIs: findingOf(outfitting)?.humanity ?? null,
        budget: billOf(outfitting).left,
      },
    }
  );
}
