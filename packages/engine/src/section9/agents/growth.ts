import { must, refuse } from '@stakeout/rules/core';
import {
  advanced,
  findFigure,
  implantProblem,
  PARTS,
  type Advancement,
  type Figure,
  type FigureId,
} from '@stakeout/rules/section9';
import type { Request, Step } from '../request.ts';
import type { Section9State } from '../state.ts';
import { changeAgent, doing, quietly } from './calls.ts';
import type { News } from './procedures.ts';
import type { Asked } from './commands.ts';
import { canServe } from './roster.ts';
import { dossierOf, dossiersIn, withDossier } from './state.ts';

export function stillToAdvance(state: Section9State): FigureId[] {
  return dossiersIn(state)
    .filter(
      (dossier) => dossier.standing === 'serving' && dossier.advancements > 0 && canServe(state, dossier),
    )
    .map(({ id }) => id);
}

export function advance(
  { state, actor, context }: Request,
  { id, name, sheet }: Figure,
  advancement: Advancement,
): Step {
  const { advancements } = dossierOf(state, id);
  if (advancements < 1) return refuse(`${name} has no advancement to take.`);
  if (state.world.round > 0) return refuse('Training waits until the action scene is over.', 'not-now');
  const result = advanced(state.world.house, sheet, advancement);
  if (!result.ok) return result;
  if (advancement.ease && actor.role !== 'gm')
    return quietly(withDossier(state, id, { proposal: advancement }));
  const listed = (isPrivate: boolean): string =>
    result.gains
      .filter((gain) => gain.isPrivate === isPrivate)
      .map(({ text }) => text)
      .join(', ');
  const news: News[] = [
    { text: `advances${listed(false) && `: ${listed(false)}`}.` },
    ...(listed(true) ? [{ text: `also gains, in private: ${listed(true)}.`, isPrivate: true }] : []),
  ];
  const taken = withDossier(state, id, { advancements: advancements - 1, proposal: null });
  return changeAgent(taken, context, id, { sheet: result.sheet }, news);
}

export function ruleOnAdvancement(request: Request, body: Figure, allowed: boolean): Step {
  const { state, context } = request;
  const { proposal } = dossierOf(state, body.id);
  if (!proposal) return refuse(`${body.name} is not waiting for your say.`, 'not-now');
  if (allowed) return advance(request, body, proposal);
  const text = 'keeps that Setback for now, says the GM, and may choose again.';
  return changeAgent(withDossier(state, body.id, { proposal: null }), context, body.id, {}, [
    { text, isPrivate: true },
  ]);
}

export function operate(
  { state, actor, context, known }: Request,
  { agent, part, difficulty }: Asked<'implant'>,
): Step {
  if (difficulty !== undefined && actor.role !== 'gm')
    return refuse('Only the GM sets a Difficulty.', 'not-allowed');
  const patient = findFigure(known, agent);
  if (!patient) return refuse('They have to be with the team for that.', 'not-now');
  if (state.jobs.some(({ call }) => call.name === 'agent' && call.does === 'implant' && call.agent === agent))
    return refuse(`${patient.name}’s last operation is not settled yet.`, 'not-now');
  return (
    implantProblem(known, patient, must(PARTS.find(({ id }) => id === part))) ??
    doing(state, context, { does: 'implant', agent, part, difficulty: difficulty ?? null }, [agent])
  );
}
