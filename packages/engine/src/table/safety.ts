import { refuse } from '@stakeout/rules/core';
import { z } from 'zod';
import type { Actor } from './game.ts';
import type { TableOutcome } from './outcome.ts';
import { BOUNDARIES, type Safety, type TableState } from './state.ts';

export const LONGEST_BOUNDARY = 120;
const MOST_BOUNDARIES = 60;

const boundary = {
  kind: z.enum(['line', 'veil']),
  text: z
    .string()
    .trim()
    .min(1, 'Type something first')
    .max(LONGEST_BOUNDARY, `That takes at most ${LONGEST_BOUNDARY} characters`),
};

export const safetyCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('add-boundary'), ...boundary }),
  z.strictObject({ type: z.literal('remove-boundary'), ...boundary }),
  z.strictObject({ type: z.literal('set-pause'), paused: z.boolean() }),
]);
type SafetyCommand = z.infer<typeof safetyCommands>;

export const PAUSED = refuse('The game is paused.', 'not-now');

const UNSIGNED: readonly unknown[] = ['add-boundary', 'set-pause'];

/** Nothing may record who sent it. Sending it twice does no harm, so it needs no id either. */
export function isUnsigned(command: unknown): boolean {
  return (
    typeof command === 'object' && command !== null && 'type' in command && UNSIGNED.includes(command.type)
  );
}

function changed(state: TableState, changes: Partial<Safety>, text: string): TableOutcome {
  return {
    ok: true,
    state: { ...state, safety: { ...state.safety, ...changes } },
    events: [{ audience: 'everyone', event: { type: 'notice', text } }],
  };
}

export function applySafety(state: TableState, actor: Actor, command: SafetyCommand): TableOutcome {
  const unchanged = { ok: true, state, events: [] } as const;
  if (command.type === 'set-pause') {
    const { paused } = command;
    return paused === state.safety.paused
      ? unchanged
      : changed(state, { paused }, paused ? 'Somebody paused the game.' : 'The game goes on.');
  }
  const { kind, text } = command;
  const { boundaries } = state.safety;
  const others = boundaries.filter((each) => each.kind !== kind || each.text !== text);
  const isListed = others.length < boundaries.length;
  if (command.type === 'remove-boundary') {
    if (!actor.leads) return refuse('Only the host or the GM can take one off the list.', 'not-allowed');
    const notice = `${state.seats[actor.seat]?.name} took a ${BOUNDARIES[kind]} off the list: ${text}`;
    return isListed ? changed(state, { boundaries: others }, notice) : unchanged;
  }
  if (isListed) return unchanged;
  if (boundaries.length >= MOST_BOUNDARIES)
    return refuse(`The list holds ${MOST_BOUNDARIES} Lines and Veils.`);
  // Sorted, since the order of arrival could hint at an author.
  const sorted = [...boundaries, { kind, text }].toSorted((a, b) => a.text.localeCompare(b.text, 'en'));
  return changed(state, { boundaries: sorted }, `A ${BOUNDARIES[kind]} was added to the table’s list.`);
}
