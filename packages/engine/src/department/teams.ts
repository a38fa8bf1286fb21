import { lookUpOwn, refuse, type Refusal, type Result } from '@stakeout/rules/core';
import {
  boardKnownTo,
  freshTurn,
  fromEdgeOf,
  isSecret,
  officerOf,
  teamRunning,
  TEAMS,
  type Board,
  type Match,
  type PromptBody,
  type TeamId,
} from '@stakeout/rules/department';
import type { OpenPrompt, SeatId } from '../table/index.ts';
import type { DepartmentCommand } from './commands.ts';
import type { Request } from './request.ts';
import type { DepartmentState } from './state.ts';

function teamOfOfficer({ roster }: Match, id: string): TeamId | undefined {
  return lookUpOwn(roster, id)?.team;
}

/** A hidden rival's turn looks untouched from its start to its end. */
export function boardFor(whole: Board, team: TeamId | undefined): Board {
  const board = fromEdgeOf(boardKnownTo(whole, team), team);
  if (!board.turn) return board;
  const active = officerOf(board, board.turn.officer);
  return isSecret(active) && active.team !== team
    ? { ...board, turn: freshTurn(active, board.turn.hasEdge) }
    : board;
}

/** Of another team's prompt, there is only whose it is, its title, and the answer that spends nothing. */
export function promptFor(
  match: Match,
  team: TeamId | undefined,
  prompt: OpenPrompt<PromptBody>,
): OpenPrompt<PromptBody> {
  if (teamOfOfficer(match, prompt.of) === team) return prompt;
  const { id, key, ticket, of, fallback, body } = prompt;
  const labels = { [fallback]: { label: 'Go on without them', hint: 'Spends nothing' } };
  const detail = 'You can only pass for another team.';
  return {
    id,
    key,
    ticket,
    of,
    fallback,
    options: [fallback],
    body: { kind: 'choice', title: body.title, detail, labels },
  };
}

/**
 * A host who stands in for another team may only pass for it. Any other order would be judged on that team's
 * secrets, and so would tell them.
 */
export function standInProblem({ state, actor }: Request, command: DepartmentCommand): Refusal | undefined {
  const match = state.board?.match;
  if (!match || actor.role === 'gm' || command.type === 'end-turn') return undefined;
  const prompt =
    command.type === 'answer'
      ? state.paused?.prompts.find(
          ({ ticket, fallback }) => ticket === command.ticket && fallback !== command.option,
        )
      : undefined;
  const officer = 'officer' in command ? command.officer : prompt?.of;
  if (typeof officer !== 'string' || !actor.mayActFor(officer)) return undefined;
  const team = teamOfOfficer(match, officer);
  return team && team !== teamRunning(match, actor.characters)
    ? refuse(
        `Only its own players or the GM can play for ${TEAMS[team]}. You can pass for it.`,
        'not-allowed',
      )
    : undefined;
}

/** Whoever runs an officer is sent that team's secrets, so a seat plays for one team until the match is over. */
export function swearIn(
  state: DepartmentState,
  seat: SeatId,
  officer: string,
): Result<{ state: DepartmentState }> {
  const { board } = state;
  const team = board?.match && teamOfOfficer(board.match, officer);
  if (!board?.match || !team || board.ending) return { ok: true, state };
  const { sworn } = board.match;
  const before = lookUpOwn(sworn, seat) ?? team;
  if (before !== team)
    return refuse(
      `That seat has played for ${TEAMS[before]}, and cannot change teams during a match.`,
      'not-allowed',
    );
  const match = { ...board.match, sworn: { ...sworn, [seat]: team } };
  const signedOut = state.signedOut && { ...state.signedOut, match };
  return { ok: true, state: { ...state, signedOut, board: { ...board, match } } };
}
