import { findFigure, type Figure, type FigureId } from '@stakeout/rules/section9';
import type { GameContext } from '../../table/index.ts';
import { runAside, type Progress } from '../flow.ts';
import type { Section9State } from '../state.ts';
import { dossierOf, withDossier } from './state.ts';
import type { News, Doing } from './procedures.ts';

export function doing(
  state: Section9State,
  context: GameContext,
  what: Doing,
  involves: readonly FigureId[] = [],
): Progress {
  return runAside(state, { name: 'agent', ...what }, context, { involves });
}

export function quietly(state: Section9State): Progress {
  return { state, events: [] };
}

/** Changes an agent wherever they are. */
export function changeAgent(
  state: Section9State,
  context: GameContext,
  agent: FigureId,
  changes: Partial<Figure>,
  news: readonly News[] = [],
): Progress {
  if (findFigure(state.world, agent)) return doing(state, context, { does: 'change', agent, changes, news });
  const { figure } = dossierOf(state, agent);
  return quietly(withDossier(state, agent, { figure: figure && { ...figure, ...changes } }));
}
