import { refuse, type Result } from '../../core/index.ts';
import { D20, D4, LADDER, nameOf, sidesOf, type Die } from './dice.ts';
import { testOdds } from './odds.ts';

const MOST_DICE = 20;

function readDie(word: string): Die | undefined {
  const [, sides, steps = '0'] = /^d(\d+)([+-]\d)?$/.exec(word) ?? [];
  const die = LADDER.find((step) => sidesOf(step) === Number(sides));
  const offLadder = Number(steps) === 0 || die === (Number(steps) < 0 ? D4 : D20);
  return die !== undefined && offLadder ? die + Number(steps) : undefined;
}

/** Reads `d8 d6`. `d4-1` is a D4 Downgraded once and `d20+1` a D20 Upgraded once; neither is arithmetic. */
export function readPool(pool: string, whole = pool): Result<{ dice: Die[] }> {
  const words = pool.split(/[\s,]+|\+(?=\s*d)/).filter(Boolean);
  const dice = words.map(readDie).filter((die) => die !== undefined);
  if (dice.length === 0 || dice.length < words.length) {
    return refuse(
      `Cannot read ${JSON.stringify(whole)}. Write it like "d8 d6 vs 9", with d4, d6, d8, d10, d12 or d20.`,
      'malformed',
    );
  }
  return dice.length > MOST_DICE
    ? refuse(`A pool has at most ${MOST_DICE} dice.`, 'malformed')
    : { ok: true, dice };
}

/** Reads `d8 d6 vs 9`. */
export function readTest(notation: string): Result<{ dice: Die[]; difficulty: number }> {
  const [, pool = '', against] = /^(.+?)\s*vs\.?\s*(\d{1,3})$/.exec(notation.trim().toLowerCase()) ?? [];
  const read = readPool(pool, notation);
  if (!read.ok) return read;
  const difficulty = Number(against);
  return difficulty < 2 ? refuse('A Difficulty is at least 2.', 'malformed') : { ...read, difficulty };
}

export function oddsOf(notation: string): Result<{ reading: string; chances: ReturnType<typeof testOdds> }> {
  const read = readTest(notation);
  if (!read.ok) return read;
  const { dice, difficulty } = read;
  return {
    ok: true,
    reading: `${dice.map(nameOf).join(' ')} vs ${difficulty}`,
    chances: testOdds(dice, difficulty),
  };
}
