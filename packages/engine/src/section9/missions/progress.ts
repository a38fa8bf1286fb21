import { clockAt } from '@stakeout/rules/section9';
import { begin, type Saved } from '../../table/index.ts';
import type { FiledMission, Holding, OpenRecord, RunningPlan } from '../public/missions.ts';
import type { Layout } from '../staging.ts';
import { missionMachine } from './machine.ts';

export interface Mission extends OpenRecord {
  /** A copy under fresh ids, with whatever the GM has since made up. */
  readonly plan: RunningPlan;
  /** By scene. */
  readonly layouts: Readonly<Record<string, Layout>>;
  readonly began: number;
  readonly scene: string | null;
  readonly opened: readonly string[];
  /** Leads and holdings are kept in the order they came, since the plan's order would hint at what is missing. */
  readonly revealed: readonly string[];
  readonly visited: readonly string[];
  readonly holdings: readonly Holding[];
}

export interface MissionState {
  readonly flow: Saved<typeof missionMachine>;
  readonly clock: number;
  readonly current: Mission | null;
  readonly past: readonly FiledMission[];
}

export function startMission(): MissionState {
  const clock = clockAt({ day: 1, hour: 9, minute: 0 });
  return { flow: begin(missionMachine), clock, current: null, past: [] };
}
