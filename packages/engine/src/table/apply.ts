import { must, refuse, type Result } from '@stakeout/rules/core';
import { z } from 'zod';
import { applyAccessory, isAccessoryCommand } from './accessories/accessories.ts';
import { NO_ACCESSORIES } from './accessories/stored.ts';
import { parse, tableCommands, typeGuard, type Newcomer } from './commands.ts';
import type { Actor, Chance, Game, GameContext, SeatId } from './game.ts';
import { NO_HISTORY } from './history/steps.ts';
import { post } from './lines.ts';
import type { Applied, Surroundings, TableOutcome } from './outcome.ts';
import { addSeat, applyTableCommand } from './people.ts';
import { applySafety, PAUSED, safetyCommands } from './safety.ts';
import { findSeat, gmOf, viewerAt, type TableState } from './state.ts';
import { applyUndo, recordStep, undoCommands } from './history/undo.ts';
import { mayActFor } from './view.ts';

const typed = z.object(
  { type: z.string({ error: 'A command needs a type' }) },
  { error: 'A command is an object' },
);
const isTableCommand = typeGuard(tableCommands.options);
const isUndoCommand = typeGuard(undoCommands.options);
const isSafetyCommand = typeGuard(safetyCommands.options);

export function openTable(game: Game, setup: unknown, gmSeatOpen: boolean): Result<{ state: TableState }> {
  const parsed = parse(game.setups, setup);
  if (!parsed.ok) return parsed;
  return {
    ok: true,
    state: {
      game: game.id,
      gmSeatOpen,
      seats: {},
      control: {},
      lineCounts: {},
      safety: { paused: false, boundaries: [] },
      history: NO_HISTORY,
      ...NO_ACCESSORIES,
      world: game.start(parsed.value),
    },
  };
}

/** The first person to sit down is the host. */
export function sitDown(state: TableState, seat: SeatId, newcomer: Newcomer, now: number): Applied {
  return withChat(addSeat(state, seat, newcomer), now);
}

/** Tells the whole table something on the server's behalf. */
export function notify(state: TableState, text: string, now: number): Applied {
  return withChat(
    { ok: true, state, events: [{ audience: 'everyone', event: { type: 'notice', text } }] },
    now,
  );
}

function withChat(outcome: TableOutcome, now: number): Applied {
  return outcome.ok ? { ok: true, ...post(outcome.state, 'chat', outcome.events, now) } : outcome;
}

export function actorAt(state: TableState, seat: SeatId, isOnline: Surroundings['isOnline']): Actor {
  const person = must(findSeat(state, seat), 'seat');
  return {
    ...viewerAt(state, seat),
    leads: person.isHost || person.role === 'gm',
    mayActFor: (character) => mayActFor(seat, person, state.control[character], isOnline),
  };
}

/** Validates and applies one command from one seat. A refusal changes nothing. */
export function applyCommand(
  game: Game,
  state: TableState,
  seat: SeatId,
  input: unknown,
  surroundings: Surroundings,
): Applied {
  if (!findSeat(state, seat)) return refuse('You no longer have a seat at this table.', 'not-allowed');
  const actor = actorAt(state, seat, surroundings.isOnline);
  const envelope = parse(typed, input);
  if (!envelope.ok) return envelope;
  const { type } = envelope.value;
  if (isSafetyCommand({ type })) {
    const command = parse(safetyCommands, input);
    return command.ok ? withChat(applySafety(state, actor, command.value), surroundings.now) : command;
  }
  if (isAccessoryCommand({ type }))
    return withChat(applyAccessory(game, state, actor, input, surroundings), surroundings.now);
  if (isUndoCommand({ type })) {
    const command = parse(undoCommands, input);
    return command.ok ? applyUndo(game, state, actor, command.value, surroundings) : command;
  }
  if (isTableCommand({ type })) {
    const command = parse(tableCommands, input);
    return command.ok
      ? withChat(applyTableCommand(game, state, actor, command.value, surroundings), surroundings.now)
      : command;
  }
  const command = parse(game.commands, input);
  if (!command.ok) return command;
  if (state.safety.paused) return PAUSED;
  const outcome = game.apply(state.world, actor, command.value, contextFor(game, state, surroundings));
  if (!outcome.ok) return outcome;
  const logged = post({ ...state, world: outcome.state }, 'log', outcome.events, surroundings.now);
  const said = post(logged.state, 'chat', outcome.chat ?? [], surroundings.now);
  const lines = [...logged.lines, ...said.lines];
  const { chronicle } = game;
  const step = {
    label: chronicle.nameStep(command.value),
    isStep: chronicle.isStep(command.value),
    seq: surroundings.seq,
  };
  return { ok: true, state: recordStep(game, state, { state: said.state, lines }, actor, step), lines };
}

function contextFor(game: Game, { control, seats }: TableState, { dice, newId }: Chance): GameContext {
  return {
    dice,
    newId,
    control,
    standingAnswer(character, topic) {
      const holder = control[character] ?? gmOf({ seats });
      const chosen = holder === undefined ? undefined : must(seats[holder]).standing[topic];
      return chosen ?? game.standingTopics.find(({ id }) => id === topic)?.byDefault;
    },
  };
}
