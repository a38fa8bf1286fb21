import { refuse, type Result } from '@stakeout/rules/core';
import type { TableCommand } from '../commands.ts';
import type { Role, SeatId } from '../game.ts';

interface Person {
  readonly id: SeatId;
  readonly name: string;
  readonly role: Role;
}

/** With a hint that says who will see it. */
type Slash = Result<{ command: TableCommand; hint: string }>;

const INLINE_ROLL = /\[\[[^\]]*(?:\dd|d[\d%]).*\]\]/i;
const ROLL_ALONE = refuse(
  'A roll goes on a line of its own, like /r 2d6 or, for the GM alone, /gr 2d6.',
  'malformed',
);

function roll(formula: string, forGm: boolean): Slash {
  return {
    ok: true,
    command: { type: 'roll-dice', formula, forGm },
    hint: forGm ? 'Only you and the GM will see this roll.' : 'Everyone will see this roll.',
  };
}

function isNamed(name: string, written: string): boolean {
  return name.localeCompare(written, 'en', { sensitivity: 'accent' }) === 0;
}

/** Every way of cutting the words into a name and a message. */
function cuts(words: string): { name: string; text: string }[] {
  const [, quoted, rest = ''] = /^["“[](.+?)["”\]](.*)$/s.exec(words) ?? [];
  if (quoted !== undefined) return [{ name: quoted, text: rest.trim() }];
  return [...words.matchAll(/\s+|$/g)].map(({ index }) => ({
    name: words.slice(0, index),
    text: words.slice(index).trim(),
  }));
}

function whisper(words: string, people: readonly Person[], me: Person): Slash {
  const readings = cuts(words).flatMap(({ name, text }) =>
    people
      .filter((person) => isNamed(person.name, name) || (person.role === 'gm' && isNamed('GM', name)))
      .map((to) => ({ to, text })),
  );
  const [reading, other] = readings;
  if (!reading) {
    const example = people.find(({ id, role }) => id !== me.id && (me.role === 'gm' || role === 'gm'));
    return refuse(
      example
        ? `Name somebody at the table, like /w ${example.name} I have a plan`
        : 'Whispers go only to or from the GM, and there is nobody to whisper to.',
      'malformed',
    );
  }
  // A guess could hand a secret to the wrong person.
  if (other)
    return refuse(
      `That could be ${reading.to.name} or ${other.to.name}. Put the name in quotes, like /w "${other.to.name}" hello`,
      'malformed',
    );
  const { to, text } = reading;
  if (me.role !== 'gm' && to.role !== 'gm')
    return refuse('Whispers go only to or from the GM.', 'not-allowed');
  if (text === '') return refuse(`Add the message, like /w ${to.name} I have a plan`, 'malformed');
  if (INLINE_ROLL.test(text) || /^\/(?:g|gm)?r(?:oll)?\s/i.test(text)) return ROLL_ALONE;
  return {
    ok: true,
    command: { type: 'chat', text, whisperTo: to.id },
    hint: `Only ${to.name} will read this.`,
  };
}

/** Reads what was typed in the message box. Plain words give nothing. */
export function readSlash(typed: string, people: readonly Person[], me: Person): Slash | undefined {
  const text = typed.trim();
  if (!text.startsWith('/')) return INLINE_ROLL.test(text) ? ROLL_ALONE : undefined;
  const [, word = '', rest = ''] = /^\/(\S*)\s*(.*)$/s.exec(text) ?? [];
  const verb = word.toLowerCase();
  if (['r', 'roll'].includes(verb)) return roll(rest, false);
  if (['gr', 'gmr', 'gmroll'].includes(verb)) return roll(rest, true);
  if (['w', 'whisper'].includes(verb)) return whisper(rest, people, me);
  return refuse(
    'Roll with /r 2d6+3, roll for the GM with /gr 2d6+3, or whisper with /w NAME message.',
    'malformed',
  );
}
