import { askAll, refuse, type Procedure, type Refusal } from '../core/index.ts';
import { officerOf, officers, suspects, type Board, type Ending } from './board.ts';
import { chargeIap } from './internal-affairs.ts';
import { missionOf } from './missions/index.ts';
import {
  isApprehended,
  isBackup,
  isStanding,
  TEAMS,
  type ModelId,
  type Officer,
  type TeamId,
} from './cast/models.ts';
import { change, type BoardPlay } from './play.ts';
import { riskEvidence } from './primes/effects.ts';
import type { PromptBody } from './dice/rolls.ts';
import { knownBoard, knownSuspects, reveal } from './secrets.ts';
import { canSee } from './ground/sight.ts';
import { resultOf } from './teams/score.ts';
import { announce, tell } from './telling.ts';

export function endingOf(board: Board): Ending | null {
  if (board.ending) return board.ending;
  const team = officers(board).filter((officer) => !isBackup(officer));
  if (!team.some(isStanding))
    return team.some(({ condition }) => condition === 'escaped') ? 'completed' : 'all-down';
  return missionOf(board).isOver(board) ? 'completed' : null;
}

export function isWon({ won }: Board): boolean {
  return won;
}

function missionWon(board: Board): boolean {
  return (
    board.ending === 'completed' &&
    missionOf(board)
      .objectives(board)
      .every(({ status, optional }) => optional === true || status === 'met')
  );
}

/** Whoever is brought in is booked, which settles what they are (NPCs: Determining Humanity). */
export function* endMission(play: BoardPlay, ending: Ending): Procedure {
  play.edit((board) => void Object.assign(board, { ending, turn: null }));
  const { wrapUp } = play.mission;
  if (wrapUp) yield* wrapUp(play);
  yield* riskEvidence(play);
  for (const suspect of suspects(knownBoard(play.world))) {
    if (isApprehended(suspect) || suspect.condition === 'dead')
      change(play, suspect.id, { humanity: play.world.secrets.humanity[suspect.id] });
  }
  const won = !play.world.match && missionWon(knownBoard(play.world));
  play.edit((board) => void (board.won = won));
  const verdict = won ? 'Mission accomplished' : 'Mission over';
  play.emit('everyone', { type: 'heading', text: play.world.match ? resultOf(play.world).title : verdict });
}

export function declassify(play: BoardPlay): void {
  // Whatever a suspect decided while out of sight does not count against the team.
  for (const { id, wanted } of knownSuspects(play.world)) {
    change(play, id, { hidden: false, wanted, humanity: play.world.secrets.humanity[id] });
  }
  play.edit(
    (board) =>
      void Object.assign(board, { declassified: true, lastSeen: {}, chips: play.world.secrets.chips }),
  );
}

/** Those who cannot simply walk away, judged on the suspects that the officers can see (R-46). */
export function pinnedDown(whole: Board): Officer[] {
  const board = knownBoard(whole);
  const hostiles = suspects(board).filter(
    (suspect) => isStanding(suspect) && suspect.subroutine === 'hostile',
  );
  return officers(board).filter(
    (officer) =>
      isStanding(officer) && !officer.hidden && hostiles.some((suspect) => canSee(board, suspect, officer)),
  );
}

export function withdrawalProblem(board: Board): Refusal | undefined {
  const [first] = pinnedDown(board);
  return first && refuse(`A Hostile suspect can see ${first.name}`);
}

/** A stalemate must have a way out, but not a free one (H-21). */
function runTheGauntlet(play: BoardPlay): void {
  for (const officer of pinnedDown(play.world)) {
    change(play, officer.id, { condition: 'knocked-out', vitality: 0, fellToStun: false });
    tell(play, officer.id, 'is cut down on the way out.', 'bad');
    if (isBackup(officer))
      chargeIap(play, officer.id, { points: 1, reason: `${officer.name} went down under their command.` });
  }
}

function concede(play: BoardPlay, team: TeamId): void {
  play.emit('everyone', { type: 'outcome', text: `${TEAMS[team]} concedes.`, tone: 'plain' });
  for (const officer of officers(play.world).filter((each) => each.team === team)) {
    reveal(play, officer.id, 'comes out of hiding.');
    if (isStanding(officer) || officer.condition === 'restrained')
      change(play, officer.id, { condition: 'surrendered' });
  }
}

/** It ends the whole team's mission or match, so each of its other players has to agree. */
export function* proposeWithdrawal(play: BoardPlay, id: ModelId, players: readonly ModelId[]): Procedure {
  const { team } = officerOf(play.world, id);
  const consult = players.filter((other) => officerOf(play.world, other).team === team);
  announce(play, id, 'calls for the team to withdraw.');
  const pinned = pinnedDown(play.world).map(({ name }) => name);
  const body: PromptBody = {
    kind: 'choice',
    title: `${officerOf(play.world, id).name} wants to withdraw`,
    detail: team
      ? 'The team concedes the match.'
      : `The mission ends unfinished. Evidence and prisoners are kept.${pinned.length > 0 ? ` Under fire, and so knocked out: ${pinned.join(', ')}.` : ''}`,
    labels: { withdraw: { label: 'Withdraw' }, stay: { label: team ? 'Fight on' : 'Stay on the case' } },
  };
  const answers = yield* askAll(
    consult.map((of) => ({
      id: `withdraw:${of}`,
      of,
      options: ['withdraw', 'stay'],
      fallback: 'stay',
      body,
    })),
  );
  const objector = consult.find((_, index) => answers[index] === 'stay');
  if (objector) tell(play, objector, 'wants to stay, so the mission goes on.');
  else if (team) concede(play, team);
  else {
    runTheGauntlet(play);
    play.edit((board) => void (board.ending = 'withdrew'));
  }
}
