import { refuse, sum, type Refusal, type Result } from '../../core/index.ts';
import { ITEMS } from '../cast/armory.ts';
import type { Evidence } from '../board.ts';
import {
  describeEvidence,
  finaleOf,
  mapEvidence,
  shortfall,
  startingBudgetOf,
  totalOf,
} from '../campaign/case.ts';
import type { DeploymentOrder } from '../staging/deployment-order.ts';
import { BACKUP, deployedBackup, deployedStandIn, hiresOf } from './backup.ts';
import { primeIn, type Outfitting } from './basket.ts';
import { deployedOfficer, purchasesOf } from './kits.ts';
import { findingOf, WARRANTS, warrantsOf, type Price } from './warrants.ts';

/** A one-off mission has no case behind it, so it is granted its own evidence cost, and this for warrants. */
const WARRANT_EVIDENCE: Partial<Evidence> = { people: 2, place: 2 };
export const LARGEST_TEAM = 8;

/** In Budget, but for the last two. */
export interface Bill {
  readonly starting: number;
  readonly mission: number;
  readonly armory: number;
  readonly warrants: number;
  readonly backup: number;
  readonly left: number;
  /** For the mission and its warrants. */
  readonly evidence: Evidence;
  readonly evidenceLeft: Evidence;
}

function evidenceHeld({ file, mission }: Outfitting): Evidence {
  return file?.evidence ?? mapEvidence((kind) => (mission.cost[kind] ?? 0) + (WARRANT_EVIDENCE[kind] ?? 0));
}

export function billOf(outfitting: Outfitting): Bill {
  const { rules, team, mission, file } = outfitting;
  const onWarrants = (currency: keyof Price): number =>
    sum(warrantsOf(outfitting).map((id) => WARRANTS[id].cost[currency] ?? 0));
  const starting = file?.budget ?? startingBudgetOf(rules, team);
  const spent = {
    mission: mission.cost.budget,
    armory: sum(
      team.flatMap((officer) => purchasesOf(outfitting, officer)).map((id) => ITEMS[id].budget ?? 0),
    ),
    warrants: onWarrants('budget'),
    backup: sum(hiresOf(outfitting).map(({ kind }) => BACKUP[kind].budget)),
  };
  const [held, evidence] = [
    evidenceHeld(outfitting),
    mapEvidence((kind) => (mission.cost[kind] ?? 0) + onWarrants(kind)),
  ];
  return {
    starting,
    ...spent,
    left: starting - sum(Object.values(spent)),
    evidence,
    evidenceLeft: mapEvidence((kind) => held[kind] - evidence[kind]),
  };
}

/** At 0 Budget the case is lost, so nobody may spend down to it, except on a finale and nothing else. */
export function budgetProblem(outfitting: Outfitting): Refusal | undefined {
  const { starting, mission, left, evidence } = billOf(outfitting);
  const lacking = shortfall(evidenceHeld(outfitting), evidence);
  if (totalOf(lacking) > 0)
    return refuse(`That takes ${describeEvidence(lacking)} more than the case holds.`);
  const isLastChance =
    outfitting.file && finaleOf(outfitting.file).id === outfitting.mission.id && left === starting - mission;
  return left > 0 || isLastChance
    ? undefined
    : refuse(`That comes to ${starting - left} of ${starting} Budget, and at least 1 must be left.`);
}

export function signOut(outfitting: Outfitting): Result<{ order: DeploymentOrder }> {
  const { team, absent } = outfitting;
  if (team.length === 0)
    return refuse(
      absent.length > 0 ? 'Nobody on the team is fit for duty.' : 'Somebody has to pick an officer first.',
    );
  if (team.length + absent.length > LARGEST_TEAM)
    return refuse(`A mission takes at most ${LARGEST_TEAM} officers.`);
  return (
    budgetProblem(outfitting) ?? {
      ok: true,
      order: {
        team: [
          ...team.flatMap((officer) => [
            deployedOfficer(outfitting, officer),
            ...hiresOf(outfitting)
              .filter((hire) => hire.officer === officer.id)
              .map((hire) => deployedBackup(outfitting, hire)),
          ]),
          ...absent.map((officer) => deployedStandIn(outfitting, officer)),
        ],
        prime: primeIn(outfitting),
        warrants: warrantsOf(outfitting),
        majorIs: findingOf(outfitting)?.humanity ?? null,
        budget: billOf(outfitting).left,
      },
    }
  );
}
