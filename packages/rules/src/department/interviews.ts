import { ask, must, range, readAnswer, rollDie, type Procedure } from '../core/index.ts';
import { modelOf, officerOf, type EvidenceType } from './board.ts';
import type { Target, Verdict } from './dice/goals.ts';
import { chargeIap, iapForExceeding } from './internal-affairs.ts';
import { leaderOf, type ModelId, type Suspect } from './cast/models.ts';
import { goalRoll } from './dice/pools.ts';
import { SKILLS } from './cast/profiles.ts';
import { orderedRoll, type PromptBody } from './dice/rolls.ts';
import { credit, type BoardPlay } from './play.ts';

export function gainEvidence(play: BoardPlay, by: ModelId, kind: EvidenceType, points = 1): void {
  credit(play, by, 'evidence');
  play.edit((board) => void (board.evidence[kind] += points));
  play.emit('everyone', { type: 'evidence', kind, points });
}

/** The player shares the points out, with a toggle such as `people:2`. Any left over go to the first type. */
export function* gainEvidenceOfChoice(
  play: BoardPlay,
  by: ModelId,
  title: string,
  points: number,
  types: readonly EvidenceType[],
): Procedure {
  const answer = yield* ask<PromptBody>({
    id: `evidence:${by}`,
    of: leaderOf(by),
    options: ['take', 'even'],
    toggles: types.flatMap((type) => range(1, points).map((count) => `${type}:${count}`)),
    fallback: 'even',
    body: { kind: 'evidence', title, detail: `Share out ${points} evidence.`, points, types },
  });
  const { option, ticked } = readAnswer(answer);
  const asked = ticked.flatMap((toggle) => {
    const [name, count] = toggle.split(':');
    return range(1, Number(count)).map(() => must(types.find((type) => type === name)));
  });
  const shares = range(0, points - 1).map(
    (point) => asked[point] ?? must(types[option === 'even' ? point % types.length : 0]),
  );
  for (const [type, { length }] of Map.groupBy(shares, (each) => each)) gainEvidence(play, by, type, length);
}

/** A test that an event calls for. It costs no action. */
export function testSkill(
  play: BoardPlay,
  officer: ModelId,
  skill: 'intimidate' | 'question' | 'negotiate' | 'process-evidence' | 'notice',
  target: Target,
  title: string,
  stakes: string,
  about?: ModelId,
): Procedure<{ verdict: Verdict; goals: number }> {
  const basis = { skill, about: about === undefined ? undefined : modelOf(play.world, about) };
  return orderedRoll(
    play,
    goalRoll(play.world, officerOf(play.world, officer), skill, SKILLS[skill].name, basis),
    target,
    title,
    stakes,
  );
}

/** All that a minor suspect can give. */
export function* gainPeopleOrPlace(play: BoardPlay, by: ModelId): Procedure {
  gainEvidence(play, by, (yield* rollDie('evidence-type')) <= 3 ? 'people' : 'place');
}

/** NPCs: Minor Suspects, Major Suspects. A known fabricant's threshold is one higher. */
export function intimidationTarget(suspect: Pick<Suspect, 'rank' | 'humanity'>): Target {
  const [tn, threshold] = suspect.rank === 'major' ? [3, 6] : [2, 4];
  return { tn, threshold: threshold + (suspect.humanity === 'fabricant' ? 1 : 0) };
}

export function chargeForBullying(play: BoardPlay, officer: ModelId, goals: number, target: Target): void {
  chargeIap(play, officer, {
    points: iapForExceeding(goals, target, 'intimidate'),
    reason: 'Leaned on a witness too hard.',
  });
}
