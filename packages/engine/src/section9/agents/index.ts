import { atOnce, refuse, type Procedure } from '@stakeout/rules/core';
import type { World, WorldPlay } from '@stakeout/rules/section9';
import type { Viewer } from '../../table/index.ts';
import type { AgentView } from '../public/agents.ts';
import type { Request, Step } from '../request.ts';
import type { Section9State } from '../state.ts';
import type { AgentCommand } from './commands.ts';

export type AgentState = null;
export type AgentCall = { readonly name: 'agent' };

export function startAgent(): AgentState {
  return null;
}

export function applyAgent(_request: Request, _command: AgentCommand): Step {
  return refuse('That cannot be done.');
}

export function performAgent(_play: WorldPlay, _call: AgentCall): Procedure {
  return atOnce(() => undefined);
}

export function viewAgent(_state: Section9State, _viewer: Viewer, _known: World): AgentView {
  return null;
}
