import { atOnce, refuse, type Procedure } from '@stakeout/rules/core';
import type { World, WorldPlay } from '@stakeout/rules/section9';
import type { Viewer } from '../../table/index.ts';
import type { PrepView } from '../public/prep.ts';
import type { Request, Step } from '../request.ts';
import type { Section9State } from '../state.ts';
import type { PrepCommand } from './commands.ts';

export type PrepState = null;
export type PrepCall = { readonly name: 'prep' };

export function startPrep(): PrepState {
  return null;
}

export function applyPrep(_request: Request, _command: PrepCommand): Step {
  return refuse('That cannot be done.');
}

export function performPrep(_play: WorldPlay, _call: PrepCall): Procedure {
  return atOnce(() => undefined);
}

export function viewPrep(_state: Section9State, _viewer: Viewer, _known: World): PrepView {
  return null;
}
