import { refuse, sortBy } from '@stakeout/rules/core';
import { thresholdsCrossed, type DepartmentEvent } from '@stakeout/rules/department';
import type { CommandOf } from '../commands.ts';
import type { Outcome, Request } from '../request.ts';
import type { DepartmentState, Referral } from '../state.ts';
import { SESSION_LIMITS } from './commands.ts';
import { toAll, withSession } from './session.ts';

/** Appendix I: Gameplay. One total for the team, which only the GM changes. */
export function awardIap(state: DepartmentState, { points, reason }: Omit<Referral, 'id'>): Outcome {
  const { iap: before, thresholds } = state.session;
  const iap = before + points;
  if (points === 0) return refuse('Give or take at least 1 point.');
  if (iap < 0 || iap > SESSION_LIMITS.iap)
    return refuse(`The team’s IAP runs from 0 to ${SESSION_LIMITS.iap}.`);
  const award: DepartmentEvent =
    points > 0
      ? { type: 'iap', who: { id: 'team', name: 'the team' }, points, reason }
      : {
          type: 'outcome',
          text: `${-points} IAP struck from the team’s record. ${reason}`.trim(),
          tone: 'good',
        };
  const crossed = thresholdsCrossed(thresholds, before, iap).flatMap((threshold): DepartmentEvent[] => [
    { type: 'heading', text: `Internal Affairs · ${threshold.iap} IAP` },
    { type: 'outcome', text: threshold.consequence, tone: 'bad' },
  ]);
  return { state: withSession(state, { iap }), events: [award, ...crossed].map(toAll) };
}

/** Nobody hears of a referral that is waived. */
export function judgeReferral({ state }: Request, { id, award }: CommandOf<'judge-referral'>): Outcome {
  const { referrals } = state.session;
  const referral = referrals.find((each) => each.id === id);
  if (!referral) return refuse('That has been dealt with.', 'not-now');
  const judged = withSession(state, { referrals: referrals.filter((each) => each !== referral) });
  return award ? awardIap(judged, referral) : { state: judged, events: [] };
}

export function setThresholds({ state }: Request, { thresholds }: CommandOf<'set-thresholds'>): Outcome {
  return new Set(thresholds.map(({ iap }) => iap)).size < thresholds.length
    ? refuse('Two thresholds cannot be at the same IAP.')
    : { state: withSession(state, { thresholds: sortBy(thresholds, ({ iap }) => iap) }), events: [] };
}
