import { within } from '../geometry/index.ts';
import type { Attack } from './combat/attack-kinds.ts';
import { caughtInRadius } from './combat/attacks.ts';
import { formatCm, officerOf, type Board } from './board.ts';
import { change, type BoardPlay, type IapCharge } from './play.ts';
import { gapToCrowd } from './staging/crowds.ts';
import { who } from './events.ts';
import type { Target } from './dice/goals.ts';
import { isFabricant, leaderOf, type Model, type ModelId, type Suspect } from './cast/models.ts';
import { hasTrait } from './cast/traits.ts';
import { localRulesOf } from './missions/local-rules.ts';
import { tell } from './telling.ts';

type Force = Pick<Attack, 'lethal'>;

/** Missions: Arrest. The warrant names the first Normal suspect whom the team subdues. */
export function servesWarrant({ warrants }: Board, { lethal }: Force, target: Model): boolean {
  return (
    target.side === 'suspect' &&
    warrants.includes('arrest') &&
    !lethal &&
    target.subroutine === 'normal' &&
    !target.warrant &&
    !isFabricant(target)
  );
}

export function serveWarrant(play: BoardPlay, id: ModelId): void {
  play.edit((board) => void (board.warrants = board.warrants.filter((warrant) => warrant !== 'arrest')));
  change(play, id, { warrant: 'arrest', wanted: true });
  tell(play, id, 'is served with the Arrest warrant.');
}

function isWarranted(board: Board, force: Force, target: Suspect): boolean {
  return (
    target.warrant === 'shoot-on-sight' ||
    (target.warrant === 'arrest' && !force.lethal) ||
    servesWarrant(board, force, target)
  );
}

export function unjustifiedForce({ lethal }: Force, target: Suspect): IapCharge[] {
  const justified = lethal
    ? target.hasAttacked || (isFabricant(target) && target.subroutine === 'fleeing')
    : isFabricant(target) || target.subroutine !== 'normal';
  const reason = lethal
    ? `Lethal force on ${target.name}, who has attacked nobody.`
    : `Force on ${target.name}, who is neither Hostile nor Fleeing.`;
  return justified ? [] : [{ points: 1, reason, when: 'always' }];
}

/** It is judged on what is known when the attack is declared, and force is charged once however many it catches. */
export function iapForAttack(board: Board, attack: Attack, target: Model): IapCharge[] {
  if (target.side === 'police') return [];
  const priceFor = (victim: Model): IapCharge[] =>
    victim.side === 'police' || (victim.id === target.id && isWarranted(board, attack, victim))
      ? []
      : (localRulesOf(board).priceOfForce?.(board, attack, victim) ?? unjustifiedForce(attack, victim));
  const charges =
    [target, ...caughtInRadius(board, attack)].map(priceFor).find((price) => price.length > 0) ?? [];
  const toCrowd = gapToCrowd(board, target.at);
  const isRunning = attack.lethal && target.subroutine === 'fleeing' && !isFabricant(target);
  const extras: (IapCharge | false)[] = [
    attack.kind === 'shot' &&
      within(toCrowd, 2) && {
        points: 1,
        reason: `Firing on a suspect within 2 cm of a crowd (${formatCm(toCrowd)}).`,
        when: 'always',
      },
    isRunning && { points: 1, reason: 'Killing a Fleeing suspect who counts as human.', when: 'on-kill' },
  ];
  return [...charges, ...extras.filter((charge) => charge !== false)];
}

/** a point for each goal from the threshold up, and one more for Intimidate. */
export function iapForExceeding(
  goals: number,
  { threshold = Infinity }: Target,
  skill: 'question' | 'intimidate',
): number {
  return goals > threshold ? goals - threshold + 1 + (skill === 'intimidate' ? 1 : 0) : 0;
}

/** Backup's points go to its officer, and a fabricant officer gets one more for each incident. */
export function iapOwedBy(board: Board, id: ModelId, points: number): number {
  return points + (hasTrait(officerOf(board, leaderOf(id)), 'fabricant') ? 1 : 0);
}

export function chargeIap(
  play: BoardPlay,
  id: ModelId,
  { points: listed, reason }: Omit<IapCharge, 'when'>,
): void {
  const [officer, points] = [officerOf(play.world, leaderOf(id)), iapOwedBy(play.world, id, listed)];
  change(play, officer.id, { iap: officer.iap + points });
  play.emit('everyone', { type: 'iap', who: who(officer), points, reason });
}
