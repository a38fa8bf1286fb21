import { atOnce, refuse, type Procedure } from '@stakeout/rules/core';
import type { World, WorldPlay } from '@stakeout/rules/section9';
import type { Viewer } from '../../table/index.ts';
import type { MissionView } from '../public/missions.ts';
import type { Request, Step } from '../request.ts';
import type { Section9State } from '../state.ts';
import type { MissionCommand } from './commands.ts';

export type MissionState = null;
export type MissionCall = { readonly name: 'mission' };

export function startMission(): MissionState {
  return null;
}

export function applyMission(_request: Request, _command: MissionCommand): Step {
  return refuse('That cannot be done.');
}

export function performMission(_play: WorldPlay, _call: MissionCall): Procedure {
  return atOnce(() => undefined);
}

export function viewMission(_state: Section9State, _viewer: Viewer, _known: World): MissionView {
  return null;
}
