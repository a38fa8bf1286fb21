import {
  must,
  range,
  refuse,
  sortBy,
  sum,
  type Dice,
  type Procedure,
  type Result,
} from '@stakeout/rules/core';

export const DICE_LIMITS = { dice: 60, sides: 1000, number: 9999, formula: 100, explosions: 20 } as const;

export interface ShownDie {
  readonly sides: number;
  readonly face: number;
  readonly worth: 'nothing' | 'counts' | 'best';
  /** How it came of the die before it. */
  readonly after?: 'explosion' | 're-roll';
}

/** A roll made in the chat, which changes nothing in the game. */
export interface LooseRoll {
  /** The formula as it was understood. */
  readonly reading: string;
  /** One list for each term of a sum, or each side of a contest. */
  readonly groups: readonly (readonly ShownDie[])[];
  readonly result: string;
}

/** A book's own way of writing a roll. */
export interface Notation {
  readonly example: string;
  /** Nothing, if the formula is not written this way. */
  roll(formula: string, dice: Dice): Result<LooseRoll> | undefined;
}

/** Runs a procedure that only rolls. */
export function rollNow<Value>(procedure: Procedure<Value>, dice: Dice): Value {
  let next = procedure.next();
  while (!next.done) {
    const step = next.value;
    if (step.kind !== 'roll') throw new Error('A loose roll can only roll dice');
    next = procedure.next({ faces: range(1, step.count).map(() => dice(step.key, step.sides)), words: [] });
  }
  return next.value;
}

interface DiceTerm {
  readonly count: number;
  readonly sides: number;
  readonly explodes: boolean;
  readonly keeps?: { readonly count: number; readonly highest: boolean };
}

type Term = { readonly sign: number } & (DiceTerm | { readonly amount: number });

const TERM = /^(?:(\d+)|(\d*)d(\d+|%)(?:(!)|(k|kh|kl|dh|dl)(\d*))?)$/;

function readTerm(word: string, sign: number): Term | undefined {
  const match = TERM.exec(word);
  if (!match) return undefined;
  const [, amount, written, sides, explodes, choice, howMany] = match;
  if (amount !== undefined) return { sign, amount: Number(amount) };
  const [count, chosen] = [Number(written || 1), Number(howMany || 1)];
  return {
    sign,
    count,
    sides: sides === '%' ? 100 : Number(sides),
    explodes: explodes !== undefined,
    keeps:
      choice === undefined
        ? undefined
        : {
            count: choice.startsWith('k') ? chosen : count - chosen,
            highest: ['k', 'kh', 'dl'].includes(choice),
          },
  };
}

function readSum(formula: string): Term[] | undefined {
  const parts = (/^[+-]/.test(formula) ? formula : `+${formula}`).split(/([+-])/).slice(1);
  const terms = range(0, parts.length / 2 - 1).map((index) =>
    readTerm(must(parts[2 * index + 1]).trim(), parts[2 * index] === '-' ? -1 : 1),
  );
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

function describe(term: Term): string {
  if ('amount' in term) return String(term.amount);
  const { count, sides, explodes, keeps } = term;
  const kept = keeps ? ` (keep the ${keeps.highest ? 'highest' : 'lowest'} ${keeps.count})` : '';
  return `${count}d${sides}${explodes ? ` (each ${sides} adds a die)` : kept}`;
}

function problemWith(terms: readonly DiceTerm[]): string | undefined {
  if (terms.some(({ count }) => count < 1) || sum(terms.map(({ count }) => count)) > DICE_LIMITS.dice)
    return `A roll has from 1 to ${DICE_LIMITS.dice} dice.`;
  if (terms.some(({ sides }) => sides < 2 || sides > DICE_LIMITS.sides))
    return `A die has from 2 to ${DICE_LIMITS.sides} sides.`;
  return terms.some(({ count, keeps }) => keeps && (keeps.count < 1 || keeps.count > count))
    ? 'Keep at least one die, and no more than are rolled, like /r 4d6kh3.'
    : undefined;
}

function rollTerm({ count, sides, explodes, keeps }: DiceTerm, dice: Dice): ShownDie[] {
  const rolled = range(1, count).flatMap(() => {
    const chain: ShownDie[] = [{ sides, face: dice('chat', sides), worth: 'counts' }];
    if (explodes)
      while (chain.at(-1)?.face === sides && chain.length <= DICE_LIMITS.explosions)
        chain.push({ sides, face: dice('chat', sides), worth: 'counts', after: 'explosion' });
    return chain;
  });
  if (!keeps) return rolled;
  const kept = sortBy(rolled, ({ face }) => (keeps.highest ? -face : face)).slice(0, keeps.count);
  return rolled.map((die) => (kept.includes(die) ? die : { ...die, worth: 'nothing' }));
}

/** A sum such as `2d6+3`, with the keeping and exploding that other tabletops agree on. */
function rollSum(formula: string, dice: Dice): Result<LooseRoll> | undefined {
  const terms = readSum(formula) ?? [];
  const diceTerms = terms.filter((term) => 'sides' in term);
  if (diceTerms.length === 0) return undefined;
  const problem = problemWith(diceTerms);
  if (problem) return refuse(problem, 'malformed');
  const groups = terms.map((term) => ('sides' in term ? rollTerm(term, dice) : []));
  const values = terms.map((term, index) => {
    const counted = must(groups[index]).filter(({ worth }) => worth !== 'nothing');
    return term.sign * ('amount' in term ? term.amount : sum(counted.map(({ face }) => face)));
  });
  const reading = terms.map((term) => `${term.sign < 0 ? '−' : '+'} ${describe(term)}`).join(' ');
  return {
    ok: true,
    reading: reading.replace(/^\+ /, ''),
    groups: groups.filter((group) => group.length > 0),
    result: `Total ${String(sum(values)).replace('-', '−')}`,
  };
}

export function rollFormula(written: string, book: Notation | undefined, dice: Dice): Result<LooseRoll> {
  const examples = `Write it like /r 2d6+3${book ? ` or /r ${book.example}` : ''}.`;
  const formula = written
    .trim()
    .replace(/^\[\[(.*)\]\]$/, '$1')
    .trim()
    .toLowerCase()
    .replaceAll('−', '-');
  if (formula.length > DICE_LIMITS.formula)
    return refuse(`A formula has at most ${DICE_LIMITS.formula} characters. ${examples}`, 'malformed');
  if (formula.match(/\d+/g)?.some((digits) => Number(digits) > DICE_LIMITS.number))
    return refuse(`No number in a formula is over ${DICE_LIMITS.number}.`, 'malformed');
  if (/[<>=]/.test(formula))
    return refuse(
      `Tabletops disagree on what >, < and = mean, so nothing was rolled. ${examples}`,
      'malformed',
    );
  return (
    rollSum(formula, dice) ??
    book?.roll(formula, dice) ??
    refuse(
      formula === '' ? `Roll what? ${examples}` : `Cannot read “${written.trim()}”. ${examples}`,
      'malformed',
    )
  );
}
