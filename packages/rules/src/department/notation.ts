import { refuse, type Result } from '../core/index.ts';
import { describeTarget } from './goals.ts';
import { marginOdds, targetOdds, type DiceCount } from './odds.ts';

const MOST_DICE = 60;
const POOL = String.raw`(\d+)d(?:\((\d+)\))?`;
const NOTATION = new RegExp(String.raw`^${POOL}(?:tn(\d+)(?:\[(\d+)\])?|vs${POOL})$`, 'i');

export interface Odds {
  /** The notation as it was understood. */
  readonly reading: string;
  readonly chances: { readonly success: number } & Readonly<Record<string, number>>;
}

export function describeDice({ dice, rerolls }: DiceCount): string {
  return rerolls > 0 ? `${dice}D(${rerolls})` : `${dice}D`;
}

/** Reads the book's notation: `5D(2) TN3`, `5D TN2[4]` or `5D vs 3D`. */
export function oddsOf(notation: string): Result<Odds> {
  const match = /\d\s+\d/.test(notation) ? null : NOTATION.exec(notation.replaceAll(/\s/g, ''));
  if (!match) {
    return refuse(
      `Cannot read ${JSON.stringify(notation)}. Write it like "5D(2) TN3", "5D TN2[4]" or "5D vs 3D".`,
      'malformed',
    );
  }
  const [, dice, rerolls = 0, tn, threshold, theirDice, theirRerolls = 0] = match;
  const own = { dice: Number(dice), rerolls: Number(rerolls) };
  const theirs = { dice: Number(theirDice ?? 1), rerolls: Number(theirRerolls) };
  if ([own, theirs].some((pool) => pool.dice < 1 || pool.dice > MOST_DICE)) {
    return refuse(`A pool has from 1 to ${MOST_DICE} dice.`, 'malformed');
  }
  if (tn === undefined) {
    const success = marginOdds(own, theirs);
    const chances = { success, tie: marginOdds(own, theirs, 0) - success };
    return { ok: true, reading: `${describeDice(own)} vs ${describeDice(theirs)}`, chances };
  }
  const target = { tn: Number(tn), threshold: threshold === undefined ? undefined : Number(threshold) };
  if ((target.threshold ?? Infinity) < target.tn)
    return refuse('A threshold cannot be lower than its TN.', 'malformed');
  const { passed: success, failed: under, exceeded } = targetOdds(own, target);
  const chances: Odds['chances'] = threshold === undefined ? { success } : { success, under, exceeded };
  return { ok: true, reading: `${describeDice(own)} ${describeTarget(target)}`, chances };
}
