import { askAll, atOnce, refuse, type Procedure, type Result } from '../../core/index.ts';
import { bearing } from '../../geometry/index.ts';
import { allModels, foesInContact, officerOf, type Board } from '../board.ts';
import { hidingCover } from '../combat/cover.ts';
import type { GoalRoll } from '../dice/checks.ts';
import { noticeRoll, stayHiddenRoll } from '../combat/hiding.ts';
import { areFoes, isBackup, isSecret, type Model, type ModelId, type Officer } from '../cast/models.ts';
import { withExtraDice } from '../dice/pools.ts';
import { dicePrompt, opposition, report, throwDice } from '../dice/rolls.ts';
import { change, changeTurn, type Action, type BoardPlay, type Plan } from '../play.ts';
import { hide, reveal } from '../secrets.ts';
import { canSee } from '../ground/sight.ts';
import { announce, audienceFor, tell } from '../telling.ts';

/**
 * Every hidden rival declares Fate, in sight or not and with any left or not, so that the pause tells
 * the seeker nothing. Nobody is asked about a search that they cannot see.
 */
function* declareToStayHidden(
  { world }: BoardPlay,
  seeker: Officer,
  hiders: readonly Model[],
  against: GoalRoll,
): Procedure<Map<ModelId, number>> {
  const rivals = isSecret(seeker) ? [] : hiders.filter(({ side }) => side === 'police');
  const prompts = rivals.map((rival) => ({
    ...dicePrompt(
      world,
      { roll: stayHiddenRoll(world, rival), against, defending: true },
      `${seeker.name} is searching`,
      `The roll is made, and the Fate spent, only if ${seeker.name} is looking this way.`,
    ),
    toggles: [],
  }));
  const answers = prompts.length > 0 ? yield* askAll(prompts) : [];
  return new Map(rivals.map(({ id }, index) => [id, Number(answers[index])]));
}

/**
 * The target is a last-seen marker, which only says where to look. One open roll meets a secret roll
 * from each hidden foe in sight, so a failure does not say whether anyone was there (H-5).
 */
export const notice: Action<Model> = {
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
        const seeker = officerOf(play.world, officer.id);
        const hiders = allModels(play.world).filter((model) => isSecret(model) && areFoes(seeker, model));
        const fate = yield* declareToStayHidden(play, seeker, hiders, withExtraDice(roll, extraDice));
        const search = yield* throwDice(play, roll, extraDice);
        report(play, search);
        const found = [];
        for (const hider of hiders.filter((model) => canSee(play.world, seeker, model))) {
          const reply = yield* throwDice(play, stayHiddenRoll(play.world, hider), fate.get(hider.id));
          const spotted = search.goals > reply.goals;
          const audience = audienceFor(play, hider.id, seeker.id);
          report(play, reply, {
            result: spotted ? 'spotted' : 'unseen',
            succeeded: !spotted,
            against: [opposition(play.world, search, false)],
            audience,
          });
          if (spotted) found.push(hider.id);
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
  if (foesInContact(board, officer).length > 0)
    return refuse(`Cannot hide while touching a ${board.match ? 'rival' : 'suspect'}`);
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
