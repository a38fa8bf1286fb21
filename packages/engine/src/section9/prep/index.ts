import { atOnce, refuse, type Procedure } from '@stakeout/rules/core';
import type { WorldPlay } from '@stakeout/rules/section9';
import type { Request, Step } from '../request.ts';

import type { PrepCommand } from './commands.ts';

export { findPlan, findTemplate, layoutOf } from './plans.ts';
export { startPrep, type PrepState } from './state.ts';
export { templatesOf, viewPrep } from './view.ts';
export type PrepCall = { readonly name: 'prep' };

export function applyPrep(_request: Request, _command: PrepCommand): Step {
  return refuse('That cannot be done.');
}

export function performPrep(_play: WorldPlay, _call: PrepCall): Procedure {
  return atOnce(() => undefined);
}
