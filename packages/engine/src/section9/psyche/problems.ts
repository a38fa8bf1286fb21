import { refuse, type Refusal } from '@stakeout/rules/core';
import {
  conflictOf,
  deciderFor,
  findFigure,
  GM,
  invokeToggle,
  isConscious,
  mayStayInFlux,
  newForm,
  SIDES,
  type Figure,
} from '@stakeout/rules/section9';
import { GM_ONLY, type Request } from '../request.ts';
import type { PsycheCommand } from './commands.ts';

type CommandOf<Type> = Extract<PsycheCommand, { type: Type }>;

const MOST_OWN_TESTS = 3;

function openItems({ state }: Request, { type, figure }: PsycheCommand): number {
  return state.jobs.filter(
    ({ call }) => call.name === 'psyche' && call.command.type === type && call.command.figure === figure,
  ).length;
}

function testProblem(request: Request, figure: Figure, command: CommandOf<'roll-test'>): Refusal | undefined {
  const { actor, known } = request;
  const { trait, ticked, difficulty } = command;
  if (figure.kind === 'device' || !isConscious(figure)) return refuse(`${figure.name} cannot take a Test.`);
  if (difficulty === undefined && deciderFor(known, figure) === GM) return refuse('Set a Difficulty.');
  if (difficulty !== undefined && actor.role !== 'gm' && known.house.options.difficulties === 'hidden')
    return refuse('Difficulties are hidden at this table, so ask the GM for one.', 'not-allowed');
  const { boxes } = newForm(known, figure, trait);
  if (new Set(ticked).size < ticked.length || ticked.some((box) => !boxes.includes(box)))
    return refuse(`That is not on ${figure.name}’s sheet.`);
  if (SIDES.every((side) => ticked.includes(invokeToggle(side))))
    return refuse('One Aspect is Invoked at a time.');
  return openItems(request, command) >= MOST_OWN_TESTS
    ? refuse('Finish the Tests that are open first.', 'not-now')
    : undefined;
}

function setbackProblem(
  { kind, name, sheet: { setbacks } }: Figure,
  command: CommandOf<'set-setback' | 'reward-setback'>,
): Refusal | undefined {
  const isSet = command.type === 'set-setback' && command.setback !== null;
  if (command.index >= setbacks.length + Number(isSet)) return refuse(`${name} has no such Setback.`);
  return command.type === 'set-setback' && !isSet && kind === 'agent' && setbacks.length === 1
    ? refuse('An agent always has a Setback. Change this one, or add another first.')
    : undefined;
}

function conflictProblem(request: Request, figure: Figure, command: PsycheCommand): Refusal | undefined {
  if (!request.known.house.options.synthesis)
    return refuse('This table plays without the Synthesis Conflict.');
  if (command.type === 'set-gauge') return undefined;
  const synthesis = conflictOf(request.known, figure);
  if (!synthesis) return refuse(`${figure.name} has no Synthesis Conflict in play.`);
  if (command.type === 'compel' && openItems(request, command) > 0)
    return refuse(`${figure.name} has not answered the last Compel.`, 'not-now');
  if (command.type === 'end-crisis' && !synthesis.crisis)
    return refuse(`${figure.name} is not in Crisis.`, 'not-now');
  if (command.type !== 'resolve-conflict') return undefined;
  if (!synthesis.isResolving) return refuse('It is not time for a Resolution.', 'not-now');
  return command.resolution.choice === 'flux' && !mayStayInFlux(synthesis)
    ? refuse('Both Aspects are wholly permanent, so the conflict must be fully resolved.')
    : undefined;
}

export function psycheProblem(request: Request, command: PsycheCommand): Refusal | undefined {
  const { actor, known } = request;
  const isGm = actor.role === 'gm';
  if (!isGm && command.type !== 'roll-test' && command.type !== 'resolve-conflict') return GM_ONLY;
  const figure = findFigure(known, command.figure);
  if (!figure) return refuse('No such figure is in view.');
  const decider = command.type === 'roll-test' ? deciderFor(known, figure) : figure.id;
  if (
    !isGm &&
    (!actor.characters.includes(decider) || (command.type === 'roll-test' && figure.puppetOf === 'unknown'))
  )
    return refuse(`${figure.name} is not yours to play.`, 'not-allowed');
  if (command.type === 'roll-test') return testProblem(request, figure, command);
  if (figure.kind !== 'agent' && command.type !== 'set-setback')
    return refuse(`${figure.name} is not an agent.`);
  if (command.type === 'set-setback' || command.type === 'reward-setback')
    return setbackProblem(figure, command);
  return command.type === 'restore-assets' ? undefined : conflictProblem(request, figure, command);
}
