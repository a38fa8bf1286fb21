import { fullMove, isStanding, knownSuspects } from '@stakeout/rules/department';
import { lengthOf } from '@stakeout/rules/geometry';
import { activeOfficer } from '../orders/intent.ts';
import type { Control } from './controls.ts';
import { planOf, type Moment } from './moment.ts';

type Step = readonly [control: Control, advice: string];

/** What to do now. The first whose control is on the screen applies, and the card always is. */
export function nextSteps(moment: Moment): readonly Step[] {
  const { view, orders, prompt, suspectsActing, isAwaited } = moment;
  if (suspectsActing) return [['card', 'Watch the suspects take their turn.']];
  if (view.stage === 'debrief') return [['card', 'Read the debrief: it tells you who was what.']];
  if (!isAwaited) return [['card', 'It is someone else’s move. The card says whose.']];
  if (view.stage === 'deployment') return [['confirm', 'Press Ready. Where you stand is fine.']];
  if (prompt)
    return [
      ['confirm', prompt.body.kind === 'dice' ? 'Set your dice, then roll.' : 'Choose, then confirm.'],
      ['suggestion', 'Pick an answer on the card.'],
      ['card', 'Answer the question on the card.'],
    ];
  const plan = planOf(moment);
  if (plan?.iap?.length)
    return [
      ['cancel', 'This could cost IAP. Cancel, unless it is worth it.'],
      ['card', 'This could cost IAP.'],
    ];
  if (plan && orders) {
    const isFar = plan.move && lengthOf(plan.move.route) > 2 * fullMove(activeOfficer(orders.board));
    const confirm: Step = ['confirm', `Press ${plan.verb} to do it.`];
    // Someone who is on the run would not be there by the time that the journey ends.
    const isChase = knownSuspects(view.board).some((suspect) => suspect.wanted && isStanding(suspect));
    return isFar && !isChase ? [['keepGoing', 'It is a long way, so press Keep going.'], confirm] : [confirm];
  }
  if (orders?.intent.mode === 'withdraw')
    return [['card', 'Withdraw to end the mission, or cancel to play on.']];
  return [
    ['cancel', 'Follow the card, or cancel to choose something else.'],
    ['suggestion', 'Take the first suggestion, or use the board.'],
    ['confirm', 'Nothing is left to do, so finish the turn.'],
    ['endTurn', 'Move somewhere useful, or press End turn.'],
    ['card', 'Follow the card.'],
  ];
}
