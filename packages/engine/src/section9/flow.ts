import { must, type Addressed } from '@stakeout/rules/core';
import {
  agents,
  figureOf,
  isConscious,
  isDead,
  nextToAct,
  people,
  perceives,
  takesTurns,
  type Figure,
  type PromptBody,
  type Section9Event,
  type World,
} from '@stakeout/rules/section9';
import { produce } from 'immer';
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
import type { Job, Payment, Section9State } from './state.ts';

export interface Progress {
  readonly state: Section9State;
  readonly events: readonly Addressed<Section9Event>[];
}

type Ran = Run<World, Section9Event, Call, PromptBody>;
type Answer = { readonly key: string; readonly option: string };

export function toMachine(state: Section9State, event: EventFromLogic<typeof sceneMachine>): Section9State {
  return { ...state, flow: send(sceneMachine, state.flow, event) };
}

export function andThen(first: Progress, next: (state: Section9State) => Progress): Progress {
  const { state, events } = next(first.state);
  return { state, events: [...first.events, ...events] };
}

/** Runs a procedure that the whole scene waits on. */
export function run(state: Section9State, call: Call, context: GameContext): Progress {
  return record(state, call, runProcedure(perform, state.world, call, context));
}

export function resume(state: Section9State, answer: Answer, context: GameContext): Progress {
  const paused = must(state.paused);
  return record(state, paused.call, resumeProcedure(perform, state.world, paused, answer, context));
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
  const world = state.world;
  return recordAside(state, { involves, holdsUp }, world, runProcedure(perform, world, call, context));
}

export function resumeAside(state: Section9State, job: Job, answer: Answer, context: GameContext): Progress {
  const world = charged(state.world, job.paid, -1);
  const others = { ...state, jobs: state.jobs.filter((other) => other !== job) };
  const ran = resumeProcedure<World, Section9Event, Call, PromptBody>(perform, world, job, answer, context, {
    keepAnswers: true,
  });
  // It keeps its place, so that a player settles one Test before the next can change the gauge under it.
  return recordAside(others, job, world, ran, state.jobs.indexOf(job));
}

function paymentsBetween(start: World, now: World): Payment[] {
  return agents(now).flatMap(({ id, whispers, secretlySpent }) => {
    const was = start.figures[id];
    return was && was.whispers > whispers
      ? [{ by: id, points: was.whispers - whispers, inSecret: secretlySpent - was.secretlySpent }]
      : [];
  });
}

/** An open item takes its points at once, so that no other can spend them, and hands them back to be played again. */
function charged(world: World, payments: readonly Payment[], sign: 1 | -1): World {
  return produce(world, ({ figures }) => {
    for (const { by, points, inSecret } of payments) {
      const agent = figures[by];
      if (!agent) continue;
      agent.whispers -= sign * points;
      agent.secretlySpent = Math.max(0, agent.secretlySpent + sign * inSecret);
    }
  });
}

/** A change made during a paused action joins its tape, unless it takes away something that the action may rest on. */
function recordAside(
  before: Section9State,
  { involves, holdsUp }: Pick<Job, 'involves' | 'holdsUp'>,
  start: World,
  ran: Ran,
  place = before.jobs.length,
): Progress {
  const { world: unpaid, events, paused: job } = detach(ran, start);
  const paid = job ? paymentsBetween(start, ran.world) : [];
  const [was, world] = [before.world, charged(unpaid, paid, 1)];
  const state = dropLapsedJobs({
    ...before,
    world,
    jobs: job ? before.jobs.toSpliced(place, 0, { ...job, involves, holdsUp, paid }) : before.jobs,
  });
  if (!state.paused || world === was) return { state, events };
  // A figure's id is part of the keys of its dice and questions. A zone's is a plain word, so it must stand alone.
  const gone = [
    ...Object.keys(was.figures).filter((id) => !world.figures[id]),
    ...Object.keys(was.zones)
      .filter((id) => !world.zones[id])
      .map((id) => JSON.stringify(id)),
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
  const jobs = state.jobs.filter(({ involves }) => involves.every((id) => state.world.figures[id]));
  return jobs.length < state.jobs.length ? { ...state, jobs } : state;
}

function isOnShow(world: World, figure: Figure): boolean {
  return perceives(world, undefined, figure);
}

/** Tells the machine that the procedure it was waiting on has finished. */
function reportDone(state: Section9State, call: Call): Section9State {
  const world = state.world;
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
  const [world, step, { round, acted, active }] = [state.world, sceneStep(state), state.flow.context];
  if (step === 'initiative') return { name: 'initiative' };
  const inOrder = new Set(world.initiative.map(({ figure }) => figure));
  const latecomer = people(world).find(
    (person) => takesTurns(person) && !isDead(person) && !inOrder.has(person.id),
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
    return people(world).some(
      (person) => takesTurns(person) && isConscious(person) && isOnShow(world, person),
    )
      ? 'next-round'
      : undefined;
  const next = nextToAct(world, acted);
  if (!next) return { name: 'end-round' };
  // A hidden NPC's last turn may still be open, and its end-of-turn Tests are due first.
  return { name: world.turns[next] ? 'end-turn' : 'begin-turn', figure: next };
}

/** Plays on until the table has to wait for a person. */
export function advance(from: Progress, context: GameContext): Progress {
  let progress = from;
  while (sceneStep(progress.state) && !progress.state.paused) {
    const next = due(progress.state);
    if (!next) break;
    progress = andThen(progress, (state) =>
      typeof next === 'string'
        ? { state: toMachine(state, { type: next }), events: [] }
        : run(state, next, context),
    );
  }
  return progress;
}
