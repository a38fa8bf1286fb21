import { atOnce, refuse, type Result } from '../../core/index.ts';
import { bearing } from '../../geometry/index.ts';
import { change, changeTurn, foesInContact, officerOf, suspects, type Board } from '../board.ts';
import { hidingCover } from '../cover.ts';
import { isBackup } from '../deployment-order.ts';
import { announce, tell } from '../events.ts';
import { noticeRoll, stayHiddenRoll } from '../hiding.ts';
import { isHiddenSuspect, type Officer } from '../models.ts';
import { report, throwDice } from '../rolls.ts';
import { hide, reveal } from '../secrets.ts';
import { canSee } from '../sight.ts';
import type { Action, Plan } from './action.ts';

/**
 * The target is a last-seen marker, which only says where to look. One open roll meets a secret roll
 * from each hidden suspect in sight, so a failure does not say whether anyone was there (H-5).
 */
export const notice: Action = {
  name: 'Notice',
  kind: 'free',
  skill: 'notice',
  plan(board, officer, marker) {
    const roll = noticeRoll(board, officer, [], marker);
    return {
      ok: true,
      title: `Look for ${marker.name}`,
      detail: 'Turns towards the marker and searches everything in sight.',
      verb: 'Search',
      check: { roll },
      *resolve(play, { extraDice }) {
        announce(play, officer.id, `looks for ${marker.name}.`);
        change(play, officer.id, { facing: bearing(officer.at, marker.at) });
        const search = yield* throwDice(play, roll, extraDice);
        report(play, search);
        const seeker = officerOf(play.world, officer.id);
        const inSight = suspects(play.world).filter(
          (suspect) => isHiddenSuspect(suspect) && canSee(play.world, seeker, suspect),
        );
        const found = [];
        for (const suspect of inSight) {
          const reply = yield* throwDice(play, stayHiddenRoll(play.world, suspect));
          const spotted = search.goals > reply.goals;
          report(play, reply, { result: spotted ? 'spotted' : 'unseen', succeeded: !spotted });
          if (spotted) found.push(suspect.id);
        }
        for (const id of found) reveal(play, id, 'is spotted.');
        if (found.length === 0) tell(play, officer.id, 'sees nobody.');
      },
    };
  },
};

/** Actions and Combat: Hiding. A Special action that ends the turn. */
export function planHide(board: Board, officer: Officer): Result<Plan> {
  if (isBackup(officer)) return refuse('Backup is never hidden');
  if (officer.hidden) return refuse('Already hidden');
  if (foesInContact(board, officer).length > 0) return refuse('Cannot hide while touching a suspect');
  const [cover] = hidingCover(board, officer.at);
  if (!cover) return refuse('Needs cover, a corner or a crowd');
  return {
    ok: true,
    title: 'Hide',
    detail: `${cover.label}: +${cover.dice}D to stay hidden. This ends the turn.`,
    verb: 'Hide',
    resolve: (play) =>
      atOnce(() => {
        announce(play, officer.id, 'ducks into cover.');
        hide(play, officer.id);
        changeTurn(play, (turn) => (turn.over = true));
      }),
  };
}
