import { misfitOf } from '@stakeout/engine/department/maps';
import { missionOf, type Blueprint, type DeploymentOrder, type HouseRules } from '@stakeout/rules/department';

export interface Rehearsal {
  readonly key: string;
  readonly map: Blueprint;
  readonly mission: string;
  readonly rules: HouseRules;
  readonly order: DeploymentOrder | undefined;
}

export interface Rehearsed {
  readonly key: string;
  readonly misfit: string | undefined;
}

// Setting a mission out runs its effects, which the page's build leaves out, and takes long on a large board.
addEventListener('message', ({ data: { key, map, mission, rules, order } }: MessageEvent<Rehearsal>) => {
  const misfit = misfitOf(map, missionOf({ mission }), rules, order)?.reason;
  postMessage({ key, misfit } satisfies Rehearsed);
});
