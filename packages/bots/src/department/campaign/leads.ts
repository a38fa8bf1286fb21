import { minBy, must } from '@stakeout/rules/core';
import {
  finaleOf,
  lockOn,
  MISSIONS,
  type Briefing,
  type Case,
  type Evidence,
} from '@stakeout/rules/department';
import { reserveFor } from '../shopping.ts';
import { mostWanted, plus, worthOf } from './needs.ts';

interface Forecast {
  /** About what bots bring back, with what its prisoners tell. */
  readonly evidence: Partial<Evidence>;
  /** And this many points of whichever of its kinds they ask for. */
  readonly chosen?: number;
  /** Budget on top of its cost: gear, hospital bills, and a price on the IAP. */
  readonly risk: number;
}

const FORECASTS: Readonly<Record<string, Forecast>> = {
  'grass-the-neighborhood': { evidence: { people: 1.4, place: 1.5 }, risk: 1 },
  'meet-the-snitch': { evidence: { financial: 0.7, people: 0.5, place: 0.5 }, risk: 2 },
  'the-murder-sweep': { evidence: { place: 1.7, people: 0.4, physical: 0.1 }, risk: 1 },
  'bust-the-dealer': { evidence: { people: 0.2 }, chosen: 1, risk: 4 },
  'the-nightclub': { evidence: { electronic: 1.5 }, chosen: 3, risk: 2 },
  'bust-the-lab': { evidence: { people: 1, place: 1 }, chosen: 5, risk: 35 },
};

/** Without a price on time, the cheapest mission would always look the best. */
const TURN = 3;
const SAFE_RISK = 10;

/** The finale as soon as it can be bought, and until then the most progress for the Budget. */
export function nextMission(file: Case): Briefing {
  const finale = finaleOf(file);
  if (!lockOn(file, finale)) return finale;
  const open = MISSIONS.filter((mission) => !lockOn(file, mission));
  return must(minBy(open, (mission) => -promiseOf(file, mission)));
}

function promiseOf(file: Case, { id, cost, yields }: Briefing): number {
  const forecast = FORECASTS[id];
  if (!forecast) return -Infinity;
  const { evidence, chosen = 0, risk } = forecast;
  // The gear for a dangerous mission is not bought from the reserve, and they will not go without it.
  if (risk > SAFE_RISK && file.budget - cost.budget - risk < reserveFor(file)) return -Infinity;
  const held = plus(plus(file.evidence, evidence), cost, -1);
  const after = mostWanted({ ...file, evidence: held }, chosen, yields).reduce(
    (before, kind) => plus(before, { [kind]: 1 }),
    held,
  );
  return worthOf(file, after, file.evidence) / (cost.budget + risk + TURN);
}
