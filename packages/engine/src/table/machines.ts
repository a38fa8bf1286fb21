import { memoize } from '@stakeout/rules/core';
import {
  createActor,
  initialTransition,
  type AnyActorScope,
  type AnyStateMachine,
  type ContextFrom,
  type EventFromLogic,
  type SnapshotFrom,
  type StateValueFrom,
} from 'xstate';

/** A machine at rest, as plain JSON. Its state names are part of the save format. */
export interface Saved<Machine extends AnyStateMachine> {
  readonly value: StateValueFrom<Machine>;
  readonly context: ContextFrom<Machine>;
}

/** Pure transitions only: a live actor's timers and invocations would not survive a restore. */
export function begin<Machine extends AnyStateMachine>(machine: Machine): Saved<Machine> {
  const [{ value, context }] = initialTransition<AnyStateMachine>(machine) as [Saved<Machine>, unknown];
  return { value, context };
}

/** Working a snapshot out from its saved form takes as long as a transition. */
const snapshots = new WeakMap<object, unknown>();

export function revive<Machine extends AnyStateMachine>(
  machine: Machine,
  saved: Saved<Machine>,
): SnapshotFrom<Machine> {
  if (!snapshots.has(saved)) snapshots.set(saved, machine.resolveState(saved));
  return snapshots.get(saved) as SnapshotFrom<Machine>;
}

function ignore(): void {}

/** xstate's `transition()` makes one of these for every event, which takes longer than the transition. It never starts. */
const inertScopeOf = memoize((machine: AnyStateMachine): AnyActorScope => {
  const self = createActor(machine);
  const inert = { logger: ignore, defer: ignore, emit: ignore, stopChild: ignore, actionExecutor: ignore };
  return { self, system: self.system, id: '', sessionId: '', ...inert };
});

export function send<Machine extends AnyStateMachine>(
  machine: Machine,
  saved: Saved<Machine>,
  event: EventFromLogic<Machine>,
): Saved<Machine> {
  const snapshot = machine.transition(revive(machine, saved), event, inertScopeOf(machine)) as Saved<Machine>;
  const next = { value: snapshot.value, context: snapshot.context };
  snapshots.set(next, snapshot);
  return next;
}
