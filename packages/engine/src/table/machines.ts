import {
  initialTransition,
  transition,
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

export function revive<Machine extends AnyStateMachine>(
  machine: Machine,
  saved: Saved<Machine>,
): SnapshotFrom<Machine> {
  return machine.resolveState(saved) as SnapshotFrom<Machine>;
}

export function send<Machine extends AnyStateMachine>(
  machine: Machine,
  saved: Saved<Machine>,
  event: EventFromLogic<Machine>,
): Saved<Machine> {
  const [{ value, context }] = transition<AnyStateMachine>(machine, revive(machine, saved), event) as [
    Saved<Machine>,
    unknown,
  ];
  return { value, context };
}
