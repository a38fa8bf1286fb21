import { sortBy, type Procedure } from '../../core/index.ts';
import { officers, suspectOf, suspects, type Board } from '../board.ts';
import type { Modifier } from '../dice/checks.ts';
import type { Situation } from '../events.ts';
import { noticeRoll, stayHiddenRoll } from '../combat/hiding.ts';
import {
  gapBetween,
  inContact,
  isStanding,
  type ModelId,
  type Officer,
  type Suspect,
} from '../cast/models.ts';
import { rollContest } from '../dice/rolls.ts';
import type { BoardPlay } from '../play.ts';
import { reveal } from '../secrets.ts';
import { canSee } from '../ground/sight.ts';

/** Nearest first, hidden or not. */
function officersInSight(board: Board, suspect: Suspect): Officer[] {
  const inSight = officers(board).filter((officer) => isStanding(officer) && canSee(board, suspect, officer));
  return sortBy(inSight, (officer) => gapBetween(officer, suspect));
}

export interface Assessment {
  readonly situation: Situation;
  /** Nearest first. */
  readonly visible: readonly Officer[];
  readonly suspectsSeen: number;
}

/** NPCs: Assessing the Situation. Hidden suspects are not counted either (H-5). */
export function assess(board: Board, suspect: Suspect): Assessment {
  const visible = officersInSight(board, suspect).filter(({ hidden }) => !hidden);
  const friends = suspects(board).filter(
    (other) => other.id !== suspect.id && isStanding(other) && !other.hidden && canSee(board, suspect, other),
  );
  const counts = { visible, suspectsSeen: friends.length + 1 };
  if (visible.length === 0) return { ...counts, situation: 'all-hidden' };
  if (suspect.subroutine === 'normal' && visible.some((officer) => inContact(officer, suspect)))
    return { ...counts, situation: 'in-contact' };
  return { ...counts, situation: visible.length > counts.suspectsSeen ? 'outnumbered' : 'not-outnumbered' };
}

/** One Notice contest with each hidden officer in sight, nearest first. */
export function* lookForOfficers(
  play: BoardPlay,
  id: ModelId,
  { most = Infinity, bonus = [] }: { most?: number; bonus?: Modifier[] } = {},
): Procedure {
  const suspect = suspectOf(play.world, id);
  for (const officer of officersInSight(play.world, suspect)
    .filter(({ hidden }) => hidden)
    .slice(0, most)) {
    const contest = {
      roll: noticeRoll(play.world, suspect, bonus),
      against: stayHiddenRoll(play.world, officer),
    };
    const margin = yield* rollContest(play, contest, 0, {
      threat: `${suspect.name} may spot ${officer.name}`,
      won: 'spotted',
      lost: 'unseen',
    });
    if (margin > 0) reveal(play, officer.id, 'has been spotted.');
  }
}
