import { isAnswer, must, refuse, type Refusal, type Result } from '@stakeout/rules/core';
import {
  agents,
  bleedingDifficulty,
  deciderFor,
  exploitProblem,
  findFigure,
  knownWorld,
  planOrder,
  utteranceProblem,
  type FigureId,
  type Section9Event,
} from '@stakeout/rules/section9';
import { revive, type Actor, type GameContext, type Outcome } from '../table/index.ts';
import { giveAnswer } from './answers.ts';
import {
  isGmEdit,
  isAgentCommand,
  isMissionCommand,
  isPrepCommand,
  isPsycheCommand,
  type CommandOf,
  type GmEdit,
  type OrderCommand,
  type Section9Command,
} from './commands.ts';
import { advance, andThen, cancelPaused, run, runAside, toMachine, type Progress } from './flow.ts';
import { editProblem } from './gm-edits.ts';
import { applyAgent, pickedAgents } from './agents/index.ts';
import { applyMission, beginGame, countRounds, enter, later } from './missions/index.ts';
import { addFigure, applyPrep } from './prep/index.ts';
import { applyPsyche } from './psyche/index.ts';
import { GM_ONLY, type Request, type Step } from './request.ts';
import { sceneMachine } from './scene-machine.ts';
import type { Section9State } from './state.ts';

const MOST_JOBS = 40;

export function apply(
  state: Section9State,
  actor: Actor,
  command: Section9Command,
  context: GameContext,
): Result<Outcome<Section9State, Section9Event>> {
  const { world } = state;
  const known =
    actor.role === 'gm'
      ? world
      : knownWorld(
          world,
          actor.characters.filter((id) => id in world.figures),
        );
  const step = dispatch({ state, actor, context, known }, command);
  if ('ok' in step) return step;
  const { state: next, events } = advance(step, context);
  return {
    ok: true,
    state: countRounds(state, next),
    events: events.filter(({ event }) => event.type !== 'message'),
    chat: events.filter(({ event }) => event.type === 'message'),
  };
}

function dispatch(request: Request, command: Section9Command): Step {
  if (isAgentCommand(command)) return applyAgent(request, command);
  if (isMissionCommand(command)) return applyMission(request, command);
  if (isPrepCommand(command)) return applyPrep(request, command);
  if (isPsycheCommand(command)) return applyPsyche(request, command);
  if (request.state.flow.value === 'lobby' && command.type !== 'begin')
    return refuse('The GM has not begun the game.', 'not-now');
  const gmOnly = request.actor.role === 'gm' ? undefined : GM_ONLY;
  if (command.type === 'add-figure') return gmOnly ?? addFigure(request, command);
  if (isGmEdit(command)) return gmOnly ?? gmEdit(request, command);
  switch (command.type) {
    case 'begin':
    case 'start-scene':
    case 'end-scene':
    case 'next-round':
      return gmOnly ?? direct(request, command.type);
    case 'call-test':
      return gmOnly ?? callTest(request, command);
    case 'cancel':
      return gmOnly ?? cancel(request, command);
    case 'answer':
      return answer(request, command);
    case 'say':
      return (command.as === undefined ? gmOnly : notTheirs(request, command.as)) ?? say(request, command);
    case 'set-notes':
      return (
        ownsSheet(request, command.figure) ??
        runAside(
          request.state,
          { name: 'set-notes', figure: command.figure, notes: command.notes },
          request.context,
        )
      );
    case 'exploit':
      return notTheirs(request, command.figure) ?? exploit(request, command);
    case 'end-turn':
      return notTheirs(request, command.figure) ?? endTurn(request, command);
    default:
      return notTheirs(request, command.figure) ?? order(request, command);
  }
}

/** Only the GM stands in here: a host who did would be shown another player's secrets. */
function notTheirs({ actor, known }: Request, id: FigureId): Refusal | undefined {
  const figure = findFigure(known, id);
  if (!figure) return refuse('No such figure is in view.');
  if (actor.role === 'gm') return undefined;
  if (figure.puppetOf === 'unknown') return refuse(`Someone else has ${figure.name}’s body.`, 'not-allowed');
  return actor.characters.includes(deciderFor(known, figure))
    ? undefined
    : refuse(`${figure.name} is not yours to play.`, 'not-allowed');
}

function ownsSheet({ actor, known }: Request, id: FigureId): Refusal | undefined {
  return findFigure(known, id) && (actor.role === 'gm' || actor.characters.includes(id))
    ? undefined
    : refuse('That is not your sheet.', 'not-allowed');
}

function heldUp({ state }: Request, id: FigureId, needsTable: boolean): Refusal | undefined {
  if (state.jobs.some(({ holdsUp }) => holdsUp === id))
    return refuse('Their last action is waiting for an answer.', 'not-now');
  return needsTable && state.paused ? refuse('The table is waiting for an answer.', 'not-now') : undefined;
}

function direct(
  { state, context, known }: Request,
  type: 'begin' | 'start-scene' | 'end-scene' | 'next-round',
): Step {
  const reasons = {
    begin: 'The game has begun.',
    'start-scene': 'An action scene is under way.',
    'end-scene': 'No action scene is under way.',
    'next-round': 'The round is not over.',
  };
  if (!revive(sceneMachine, state.flow).can({ type })) return refuse(reasons[type], 'not-now');
  if (type === 'begin') {
    return pickedAgents(state, context).length === 0
      ? refuse('Somebody has to pick an agent first.')
      : beginGame(toMachine(state, { type }), context);
  }
  if (type === 'start-scene') return enter(toMachine(state, { type }), context, 'action');
  if (type === 'next-round') return { state: toMachine(state, { type }), events: [] };
  const bleeding = agents(known).find((agent) => bleedingDifficulty(agent) > 0);
  if (bleeding)
    return refuse(
      `${bleeding.name} is bleeding, so the rounds go on. Give first aid, or stop it on their sheet.`,
      'not-now',
    );
  return run(toMachine(cancelPaused(state), { type }), { name: 'end-scene' }, context);
}

function order(request: Request, { figure, ...given }: OrderCommand): Step {
  const { state, actor, context, known } = request;
  if ('difficulty' in given && given.difficulty !== undefined && actor.role !== 'gm')
    return refuse('Only the GM sets a Difficulty.', 'not-allowed');
  const plan = planOrder(known, figure, given);
  if (!plan.ok) return plan;
  const takesTime = known.round > 0 && plan.cost !== 'free' && figure in known.turns;
  const problem = heldUp(request, figure, takesTime);
  if (problem) return problem;
  const knownTo = actor.role === 'gm' ? null : actor.characters.filter((id) => id in known.figures);
  const call = { name: 'order', figure, order: given, knownTo } as const;
  if (takesTime && !plan.detached) return run(state, { ...call, cost: plan.cost }, context);
  const involves = 'target' in given ? [figure, given.target] : [figure];
  return andThen(runAside(state, { name: 'spend', figure, cost: plan.cost }, context), (paid) =>
    runAside(paid, { ...call, cost: 'free' }, context, { involves, holdsUp: figure }),
  );
}

function endTurn(request: Request, { figure }: CommandOf<'end-turn'>): Step {
  if (!request.known.turns[figure]) return refuse('It is not their turn.', 'not-now');
  return heldUp(request, figure, true) ?? run(request.state, { name: 'end-turn', figure }, request.context);
}

function exploit(request: Request, { figure, victim, exploit: use }: CommandOf<'exploit'>): Step {
  const { state, actor, context, known } = request;
  const waits = ['freeze', 'control', 'burn'].includes(use.power);
  const problem =
    exploitProblem(known, must(known.figures[figure]), victim, use) ??
    (waits ? heldUp(request, figure, false) : undefined);
  if (problem) return problem;
  if (state.jobs.filter(({ call }) => call.name === 'exploit' && call.figure === figure).length >= 5)
    return refuse('Five of your requests are already waiting for the GM.', 'not-now');
  return runAside(
    state,
    { name: 'exploit', figure, victim, exploit: use, vetted: actor.role === 'gm' },
    context,
    { involves: [figure, victim], holdsUp: waits ? figure : null },
  );
}

function say({ state, context, known }: Request, { type: _type, ...utterance }: CommandOf<'say'>): Step {
  return utteranceProblem(known, utterance) ?? runAside(state, { name: 'say', utterance }, context);
}

function gmEdit({ state, context, known }: Request, edit: GmEdit): Step {
  const involves = 'figure' in edit ? [edit.figure] : edit.type === 'rest' ? Object.keys(known.figures) : [];
  const timed = edit.type === 'rest' ? later(state, 10 * 60) : state;
  return editProblem(known, edit) ?? runAside(timed, { name: 'gm-edit', edit }, context, { involves });
}

function callTest(
  { state, context, known }: Request,
  { type: _type, method, ...test }: CommandOf<'call-test'>,
): Step {
  if (new Set(test.by).size < test.by.length || test.by.some((id) => !findFigure(known, id)))
    return refuse('Pick each roller once, from those on the map.');
  if (method === 'challenge' && test.by.length !== 2) return refuse('A Challenge has two sides.');
  if (state.jobs.length >= MOST_JOBS)
    return refuse(`${MOST_JOBS} questions are already open. Answer or cancel some first.`, 'not-now');
  const teams = method === 'each' ? test.by.map((id) => [id]) : [test.by];
  return teams.reduce<Progress>(
    (progress, by) =>
      andThen(progress, (next) =>
        runAside(
          next,
          { name: 'called-test', test: { ...test, by, method: method === 'each' ? 'best' : method } },
          context,
          { involves: by },
        ),
      ),
    { state, events: [] },
  );
}

const NOT_OPEN = refuse('That question is no longer open.', 'not-now');

function answer({ state, actor, context }: Request, { ticket, option }: CommandOf<'answer'>): Step {
  const holder = [...state.jobs, state.paused].find((open) =>
    open?.prompts.some((prompt) => prompt.ticket === ticket),
  );
  const prompt = holder?.prompts.find((open) => open.ticket === ticket);
  // Someone else's question is refused as if it did not exist.
  if (!prompt || (actor.role !== 'gm' && !actor.characters.includes(prompt.of))) return NOT_OPEN;
  if (!isAnswer(prompt, option)) return refuse('That is not one of the answers.');
  return giveAnswer(state, prompt, option, context);
}

function cancel({ state }: Request, { ticket }: CommandOf<'cancel'>): Step {
  const asks = (open: Section9State['paused']): boolean =>
    open?.prompts.some((prompt) => prompt.ticket === ticket) ?? false;
  if (asks(state.paused)) return { state: cancelPaused(state), events: [] };
  return state.jobs.some(asks)
    ? { state: { ...state, jobs: state.jobs.filter((job) => !asks(job)) }, events: [] }
    : NOT_OPEN;
}
