import { minBy, must } from '@stakeout/rules/core';
import {
  finaleOf,
  lockOn,
  MISSIONS,
  type Briefing,
  type Case,
  type Evidence,
} from '@stakeout/rules/department';
import { worthOf } from './needs.ts';

interface Forecast {
  /** About what bots bring back, with what its prisoners tell. */
  readonly evidence: Partial<Evidence>;
  /** Budget on top of its cost: gear, hospital bills, and a price on the IAP. */
  readonly risk: number;
}

const FORECASTS: Readonly<Record<string, Forecast>> = {
  'grass-the-neighborhood': { evidence: { people: 1.4, place: 1.5 }, risk: 1 },
  'meet-the-snitch': { evidence: { financial: 0.7, people: 0.5, place: 0.5 }, risk: 2 },
  'the-murder-sweep': { evidence: { place: 1.7, people: 0.4, physical: 0.1 }, risk: 1 },
  'bust-the-dealer': { evidence: { people: 0.2, financial: 0.8 }, risk: 1 },
  'the-nightclub': { evidence: { electronic: 2, financial: 2.8 }, risk: 2 },
  'bust-the-lab': { evidence: { people: 1, place: 1, physical: 1 }, risk: 35 },
};

/** Without a price on time, the cheapest mission would always look the best. */
const TURN = 3;

/** The finale as soon as it can be bought, and until then the most progress for the Budget. */
export function nextMission(file: Case): Briefing {
  const finale = finaleOf(file);
  if (!lockOn(file, finale)) return finale;
  const open = MISSIONS.filter((mission) => !lockOn(file, mission));
  return must(
    minBy(open, ({ id, cost }) => {
      const { evidence, risk } = must(FORECASTS[id], `forecast for ${id}`);
      return -worthOf(file, evidence, cost) / (cost.budget + risk + TURN);
    }),
  );
}
