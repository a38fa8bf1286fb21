import { must, type Addressed } from '@stakeout/rules/core';
import {
  figureOf,
  isConscious,
  isDead,
  nextToAct,
  people,
  perceives,
  type Figure,
  type PromptBody,
  type Section9Event,
  type World,
} from '@stakeout/rules/section9';
import type { EventFromLogic } from 'xstate';
import {
  amend,
  detach,
  resumeProcedure,
  runProcedure,
  send,
  type GameContext,
  type Run,
} from '../table/index.ts';
import { perform, type Call } from './calls.ts';
import { sceneMachine } from './scene-machine.ts';
import type { Job, Section9State } from './state.ts';

export interface Progress {
  readonly state: Section9State;
  readonly events: readonly Addressed<Section9Event>[];
}

type Ran = Run<World, Section9Event, Call, PromptBody>;
type Answer = { readonly key: string; readonly option: string };

export function toMachine(state: Section9State, event: EventFromLogic<typeof sceneMachine>): Section9State {
  return { ...state, flow: send(sceneMachine, state.flow, event) };
}

export function then(first: Progress, next: (state: Section9State) => Progress): Progress {
  const { state, events } = next(first.state);
  return { state, events: [...first.events, ...events] };
}

/** Runs a procedure that the whole scene waits on. */
export function run(state: Section9State, call: Call, context: GameContext): Progress {
  return record(state, call, runProcedure(perform, must(state.world), call, context));
}

export function resume(state: Section9State, answer: Answer, context: GameContext): Progress {
  const paused = must(state.paused);
  return record(state, paused.call, resumeProcedure(perform, must(state.world), paused, answer, context));
}

function record(before: Section9State, call: Call, { world, events, paused }: Ran): Progress {
  const state = dropLapsedJobs({ ...before, world, paused });
  return { state: paused ? state : reportDone(state, call), events };
}

/** Abandons the paused action where it stands. */
export function cancelPaused(state: Section9State): Section9State {
  return state.paused ? reportDone({ ...state, paused: null }, state.paused.call) : state;
}

/** Runs a procedure beside the scene. */
export function runAside(
  state: Section9State,
  call: Call,
  context: GameContext,
  { involves = [], holdsUp = null }: Partial<Pick<Job, 'involves' | 'holdsUp'>> = {},
): Progress {
  const world = must(state.world);
  return recordAside(
    state,
    { involves, holdsUp },
    detach(runProcedure(perform, world, call, context), world),
  );
}

export function resumeAside(state: Section9State, job: Job, answer: Answer, context: GameContext): Progress {
  const world = must(state.world);
  const others = { ...state, jobs: state.jobs.filter((other) => other !== job) };
  return recordAside(others, job, detach(resumeProcedure(perform, world, job, answer, context), world));
}

/** A change made during a paused action joins its tape, unless it takes away something that the action may rest on. */
function recordAside(
  before: Section9State,
  { involves, holdsUp }: Pick<Job, 'involves' | 'holdsUp'>,
  { world, events, paused: job }: Ran,
): Progress {
  const was = must(before.world);
  const state = dropLapsedJobs({
    ...before,
    world,
    jobs: job ? [...before.jobs, { ...job, involves, holdsUp }] : before.jobs,
  });
  if (!state.paused || world === was) return { state, events };
  const gone = [
    ...Object.keys(was.figures).filter((id) => !world.figures[id]),
    ...Object.keys(was.zones).filter((id) => !world.zones[id]),
  ];
  const { call, tape, prompts } = state.paused;
  const mentions = JSON.stringify([call, tape, prompts]);
  const isUndermined = gone.some((id) => mentions.includes(id));
  return {
    state: isUndermined ? cancelPaused(state) : { ...state, paused: amend(state.paused, was, world) },
    events,
  };
}

function dropLapsedJobs(state: Section9State): Section9State {
  const jobs = state.jobs.filter(({ involves }) => involves.every((id) => state.world?.figures[id]));
  return jobs.length < state.jobs.length ? { ...state, jobs } : state;
}

function isOnShow(world: World, figure: Figure): boolean {
  return perceives(world, undefined, figure);
}

/** Tells the machine that the procedure it was waiting on has finished. */
function reportDone(state: Section9State, call: Call): Section9State {
  const world = must(state.world);
  if (call.name === 'initiative') return toMachine(state, { type: 'initiative-rolled' });
  if (call.name === 'begin-round') return toMachine(state, { type: 'round-begun' });
  if (call.name === 'end-round') return toMachine(state, { type: 'round-over' });
  if (call.name !== 'begin-turn') return state;
  const figure = world.figures[call.figure];
  return toMachine(state, {
    type: figure && !isOnShow(world, figure) ? 'turn-opened-unseen' : 'turn-begun',
    figure: call.figure,
  });
}

export function sceneStep({ flow: { value } }: Section9State): string | undefined {
  return typeof value === 'object' ? value.scene : undefined;
}

/** The procedure or event that the machine's state stands for, if the table is not waiting on a person. */
function due(state: Section9State): Call | 'turn-ended' | 'next-round' | undefined {
  const [world, step, { round, acted, active }] = [must(state.world), sceneStep(state), state.flow.context];
  if (step === 'initiative') return { name: 'initiative' };
  const latecomer = people(world).find(
    (person) => !isDead(person) && !world.initiative.some(({ figure }) => figure === person.id),
  );
  if (latecomer) return { name: 'join-initiative', figure: latecomer.id };
  const finished = Object.entries(world.turns).find(([id, { over, interrupting, main }]) => {
    const isHeldUp = state.jobs.some(({ holdsUp }) => holdsUp === id);
    return over || !isConscious(figureOf(world, id)) || (interrupting && !main && !isHeldUp);
  });
  if (finished) return { name: 'end-turn', figure: finished[0] };
  if (step === 'roundStart') return { name: 'begin-round', round };
  if (step === 'turn') return world.turns[must(active)] ? undefined : 'turn-ended';
  if (step === 'roundEnd')
    return people(world).some((person) => isConscious(person) && isOnShow(world, person))
      ? 'next-round'
      : undefined;
  const next = nextToAct(world, acted);
  return next ? { name: 'begin-turn', figure: next } : { name: 'end-round' };
}

/** Plays on until the table has to wait for a person. */
export function advance(from: Progress, context: GameContext): Progress {
  let progress = from;
  while (sceneStep(progress.state) && !progress.state.paused) {
    const next = due(progress.state);
    if (!next) break;
    progress = then(progress, (state) =>
      typeof next === 'string'
        ? { state: toMachine(state, { type: next }), events: [] }
        : run(state, next, context),
    );
  }
  return progress;
}
