import { refuse, type Refusal, type Result } from '../../core/index.ts';
import { describeTarget, type Target } from './goals.ts';
import { marginOdds, targetOdds, type DiceCount } from './odds.ts';

const MOST_DICE = 60;
const POOL = String.raw`(\d+)d(?:\((\d+)\))?`;
const NOTATION = new RegExp(String.raw`^${POOL}(?:tn(\d+)(?:\[(\d+)\])?|vs${POOL})?$`, 'i');

export interface Odds {
  /** The notation as it was understood. */
  readonly reading: string;
  readonly chances: { readonly success: number } & Readonly<Record<string, number>>;
}

export function describeDice({ dice, rerolls }: DiceCount): string {
  return rerolls > 0 ? `${dice}D(${rerolls})` : `${dice}D`;
}

interface WrittenRoll {
  readonly reading: string;
  readonly own: DiceCount;
  readonly target?: Target;
  readonly theirs?: DiceCount;
}

function partsOf(notation: string): RegExpExecArray | null {
  return /\d\s+\d/.test(notation) ? null : NOTATION.exec(notation.replaceAll(/\s/g, ''));
}

function unreadable(notation: string): Refusal {
  return refuse(
    `Cannot read ${JSON.stringify(notation)}. Write it like "5D(2) TN3", "5D TN2[4]" or "5D vs 3D".`,
    'malformed',
  );
}

export function isGoalNotation(notation: string): boolean {
  return partsOf(notation) !== null;
}

/** Reads the book's notation: `5D(2) TN3`, `5D TN2[4]`, `5D vs 3D`, or a pool alone. */
export function readNotation(notation: string): Result<WrittenRoll> {
  const match = partsOf(notation);
  if (!match) return unreadable(notation);
  const [, dice, rerolls = 0, tn, threshold, theirDice, theirRerolls = 0] = match;
  const own = { dice: Number(dice), rerolls: Number(rerolls) };
  const theirs = { dice: Number(theirDice ?? 1), rerolls: Number(theirRerolls) };
  if ([own, theirs].some((pool) => pool.dice < 1 || pool.dice > MOST_DICE)) {
    return refuse(`A pool has from 1 to ${MOST_DICE} dice.`, 'malformed');
  }
  if (theirDice !== undefined)
    return { ok: true, reading: `${describeDice(own)} vs ${describeDice(theirs)}`, own, theirs };
  if (tn === undefined) return { ok: true, reading: describeDice(own), own };
  const target = { tn: Number(tn), threshold: threshold === undefined ? undefined : Number(threshold) };
  if ((target.threshold ?? Infinity) < target.tn)
    return refuse('A threshold cannot be lower than its TN.', 'malformed');
  return { ok: true, reading: `${describeDice(own)} ${describeTarget(target)}`, own, target };
}

export function oddsOf(notation: string): Result<Odds> {
  const read = readNotation(notation);
  if (!read.ok) return read;
  const { reading, own, target, theirs } = read;
  if (theirs) {
    const success = marginOdds(own, theirs);
    return { ok: true, reading, chances: { success, tie: marginOdds(own, theirs, 0) - success } };
  }
  if (!target) return unreadable(notation);
  const { passed: success, failed: under, exceeded } = targetOdds(own, target);
  const chances: Odds['chances'] =
    target.threshold === undefined ? { success } : { success, under, exceeded };
  return { ok: true, reading, chances };
}
