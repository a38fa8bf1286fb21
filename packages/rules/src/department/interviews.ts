import { rollDie, type Procedure } from '../core/index.ts';
import type { BoardPlay, EvidenceType, ModelId, Suspect } from './board.ts';
import type { Target } from './goals.ts';
import { chargeIap, iapForExceeding } from './internal-affairs.ts';

export function gainEvidence(play: BoardPlay, kind: EvidenceType, points = 1): void {
  play.edit((board) => void (board.evidence[kind] += points));
  play.emit('everyone', { type: 'evidence', kind, points });
}

/** All that a minor suspect can give. */
export function* gainPeopleOrPlace(play: BoardPlay): Procedure {
  gainEvidence(play, (yield* rollDie('evidence-type')) <= 3 ? 'people' : 'place');
}

/** NPCs: Minor Suspects, Fabricants. A known fabricant's threshold is one higher. */
export function intimidationTarget({ humanity }: Suspect): Target {
  return { tn: 2, threshold: humanity === 'fabricant' ? 5 : 4 };
}

export function chargeForBullying(play: BoardPlay, officer: ModelId, goals: number, target: Target): void {
  chargeIap(play, officer, {
    points: iapForExceeding(goals, target, 'intimidate'),
    reason: 'Leaned on a witness too hard.',
  });
}
