import { within } from '../geometry/index.ts';
import type { Attack } from './attacks.ts';
import {
  change,
  formatCm,
  officerOf,
  type Board,
  type BoardPlay,
  type ModelId,
  type Suspect,
} from './board.ts';
import { gapToCrowd } from './cover.ts';
import { who } from './events.ts';
import type { Target } from './goals.ts';

export interface IapCharge {
  readonly points: number;
  readonly reason: string;
  readonly when: 'always' | 'on-kill';
}

/** Everything is judged on what is known when the attack is declared. */
export function iapForAttack(board: Board, { kind, lethal }: Attack, target: Suspect): IapCharge[] {
  const isFabricant = target.humanity === 'fabricant';
  const isFleeing = target.subroutine === 'fleeing';
  const justified = lethal
    ? target.hasAttacked || (isFabricant && isFleeing)
    : isFabricant || target.subroutine !== 'normal';
  const toCrowd = gapToCrowd(board, target.at);
  const charges: IapCharge[] = [];
  if (!justified) {
    const reason = lethal
      ? `Lethal force on ${target.name}, who has attacked nobody.`
      : `Force on ${target.name}, who is neither Hostile nor Fleeing.`;
    charges.push({ points: 1, reason, when: 'always' });
  }
  if (kind === 'shot' && within(toCrowd, 2)) {
    charges.push({
      points: 1,
      reason: `Firing on a suspect within 2 cm of a crowd (${formatCm(toCrowd)}).`,
      when: 'always',
    });
  }
  if (lethal && isFleeing && !isFabricant) {
    charges.push({ points: 1, reason: 'Killing a Fleeing suspect who counts as human.', when: 'on-kill' });
  }
  return charges;
}

/** a point for each goal from the threshold up, and one more for Intimidate. */
export function iapForExceeding(
  goals: number,
  { threshold = Infinity }: Target,
  skill: 'question' | 'intimidate',
): number {
  return goals > threshold ? goals - threshold + 1 + (skill === 'intimidate' ? 1 : 0) : 0;
}

export function chargeIap(play: BoardPlay, id: ModelId, { points, reason }: Omit<IapCharge, 'when'>): void {
  const officer = officerOf(play.world, id);
  change(play, id, { iap: officer.iap + points });
  play.emit('everyone', { type: 'iap', who: who(officer), points, reason });
}
