import { must, refuse, type Dice } from '@stakeout/rules/core';
import type { TableCommand } from '../commands.ts';
import type { TableOutcome } from '../outcome.ts';
import { rollFormula, type LooseRoll, type ShownDie } from './formula.ts';
import type { Actor, Game } from '../game.ts';
import type { ChatEvent } from '../lines.ts';
import { gmOf, type TableState } from '../state.ts';

function dieInWords({ face, worth, after }: ShownDie, index: number, all: readonly ShownDie[]): string {
  const isReplaced = all[index + 1]?.after === 're-roll';
  return `${after ? '→' : index > 0 ? ' ' : ''}${worth === 'nothing' && !isReplaced ? `(${face})` : face}`;
}

function inWords({ reading, groups, result }: LooseRoll, label: string): string {
  const faces = groups.map((group) => group.map(dieInWords).join('')).join(' | ');
  return `rolls ${reading}${label && ` for “${label}”`}: ${faces}. ${result}.`;
}

/** Whatever follows `#` names the roll. Recipients are fixed now, as with a whisper. */
export function rollInChat(
  game: Game,
  state: TableState,
  { seat }: Actor,
  { formula, forGm = false }: Extract<TableCommand, { type: 'roll-dice' }>,
  dice: Dice,
): TableOutcome {
  const gm = gmOf(state);
  if (forGm && gm === undefined) return refuse('This table has no GM. Roll in the open with /r.');
  const [written = '', ...comment] = formula.split('#');
  const rolled = rollFormula(written, game.notation, dice);
  if (!rolled.ok) return rolled;
  const { reading, groups, result } = rolled;
  const label = comment.join('#').trim();
  const event: ChatEvent = {
    type: 'dice',
    from: seat,
    name: must(state.seats[seat]).name,
    text: inWords(rolled, label),
    roll: { reading, groups, result },
    label,
    forGm,
  };
  return { ok: true, state, events: [{ audience: forGm ? { seats: [seat, must(gm)] } : 'everyone', event }] };
}

/** A line of the chat in plain words. */
export function tellChat(event: ChatEvent): string {
  switch (event.type) {
    case 'notice':
      return event.text;
    case 'message':
      return `${event.name}${event.whisperTo ? `, to ${event.whisperTo}` : ''}: ${event.text}`;
    case 'dice':
      return `${event.name}${event.forGm ? ', for the GM,' : ''} ${event.text}`;
  }
}
