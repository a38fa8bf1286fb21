import { atOnce, refuse, type Procedure } from '@stakeout/rules/core';
import type { World, WorldPlay } from '@stakeout/rules/section9';
import type { Viewer } from '../../table/index.ts';
import type { PsycheView } from '../public/psyche.ts';
import type { Request, Step } from '../request.ts';
import type { Section9State } from '../state.ts';
import type { PsycheCommand } from './commands.ts';

export type PsycheState = null;
export type PsycheCall = { readonly name: 'psyche' };

export function startPsyche(): PsycheState {
  return null;
}

export function applyPsyche(_request: Request, _command: PsycheCommand): Step {
  return refuse('That cannot be done.');
}

export function performPsyche(_play: WorldPlay, _call: PsycheCall): Procedure {
  return atOnce(() => undefined);
}

export function viewPsyche(_state: Section9State, _viewer: Viewer, _known: World): PsycheView {
  return null;
}
