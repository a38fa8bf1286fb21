import { askAll, must, rollDie, sortBy, type Procedure } from '../core/index.ts';
import { travelOn } from './actions/travel.ts';
import { officerOf, officers, suspects, type Board, type Initiative, type Turn } from './board.ts';
import type { GoalRoll } from './dice/checks.ts';
import { endingOf } from './ending.ts';
import { settle } from './ground/walking.ts';
import { who } from './events.ts';
import { startOfTurn } from './combat/hazards.ts';
import {
  gapBetween,
  isBackup,
  isStanding,
  leaderOf,
  TEAMS,
  type ModelId,
  type Officer,
  type TeamId,
} from './cast/models.ts';
import { fullMove } from './ground/movement.ts';
import { diceIn, fullFate, goalRoll } from './dice/pools.ts';
import { dicePrompt, orderedRoll, report, throwDice } from './dice/rolls.ts';
import { change, changeTurn, type BoardPlay } from './play.ts';
import { MATCH_ROUNDS } from './teams/match.ts';
import { announce, tell } from './telling.ts';

/** Actions and Combat: Phase I, between whatever the mission does as one round ends and the next starts. */
export function* beginRound(play: BoardPlay, round: number): Procedure {
  const { atRoundStart, atRoundEnd, isOver } = play.mission;
  play.edit((board) => void (board.turn = null));
  if (round > 1 && atRoundEnd) {
    yield* atRoundEnd(play);
    if (isOver(play.world)) return;
  }
  play.edit((board) => void (board.round = round));
  for (const officer of officers(play.world))
    change(play, officer.id, { fate: fullFate(play.world.rules, officer) });
  play.emit('everyone', {
    type: 'heading',
    text: play.world.match ? `Round ${round} of ${MATCH_ROUNDS}` : `Round ${round} · NPC actions`,
  });
  if (atRoundStart) yield* atRoundStart(play);
}

/** Phase II: nearest to an officer first, then in order of arrival. */
export function npcOrder(board: Board): ModelId[] {
  const standing = officers(board).filter(isStanding);
  return sortBy(suspects(board), (suspect) =>
    Math.min(...standing.map((officer) => gapBetween(officer, suspect))),
  ).map(({ id }) => id);
}

interface Ranked extends Initiative {
  readonly pool: number;
  readonly lastRound: number;
  lot: number;
}

/** goals, then the bigger pool, then whoever acted later last round, then by lot. */
function compare(a: Ranked, b: Ranked): number {
  return b.goals - a.goals || b.pool - a.pool || b.lastRound - a.lastRound || b.lot - a.lot;
}

/** Someone who is pinned still gets a turn in which to struggle. */
function takesTurns(officer: Officer): boolean {
  return isStanding(officer) || officer.condition === 'restrained';
}

/**
 * Actions and Combat: Fate and Initiative. A team declares at once. Of rival teams, the one that lost
 * the last initiative goes first, and the next hears it.
 */
function* declareFate(play: BoardPlay, rolls: readonly GoalRoll[]): Procedure<Map<ModelId, number>> {
  const board = play.world;
  const teamOf = (id: ModelId): TeamId | undefined => officerOf(board, id).team;
  const bestFirst = new Set(
    [...board.initiative.map(({ officer }) => officer), ...rolls.map(({ by }) => by)].map(teamOf),
  );
  const fate = new Map<ModelId, number>();
  const heard = ['The most goals acts first and takes the Edge.'];
  for (const team of [...bestFirst].toReversed()) {
    const own = rolls.filter(({ by }) => teamOf(by) === team);
    const answers = yield* askAll(
      own.map((roll) => dicePrompt(board, { roll }, 'Initiative', heard.join(' '))),
    );
    for (const [index, { by }] of own.entries()) fate.set(by, Number(answers[index]));
    if (!team || own.length === 0) continue;
    const spent = own.flatMap(({ by }) =>
      fate.get(by) ? [`${fate.get(by)} Fate for ${officerOf(board, by).name}`] : [],
    );
    const text = `${TEAMS[team]} declares ${spent.join(', ') || 'no Fate'}.`;
    heard.push(text);
    if (spent.length > 0) play.emit('everyone', { type: 'outcome', text, tone: 'plain' });
  }
  return fate;
}

/** Phase III. No Fate is spent in the first round. Even the hidden roll it openly, since all see the order. */
export function* rollInitiative(play: BoardPlay, round: number): Procedure {
  const { afterNpcs } = play.mission;
  if (afterNpcs) {
    yield* afterNpcs(play);
    yield* settle(play);
    if (endingOf(play.world)) return;
  }
  const before = play.world;
  const rolls = officers(before)
    .filter((officer) => takesTurns(officer) && !isBackup(officer))
    .map((officer) => goalRoll(before, officer, 'initiative', 'Reaction', { derived: 'reaction' }));
  if (!before.match) play.emit('everyone', { type: 'heading', text: `Round ${round} · Initiative` });
  const fate = round === 1 ? undefined : yield* declareFate(play, rolls);
  const results: Ranked[] = [];
  for (const roll of rolls) {
    const thrown = yield* throwDice(play, roll, fate?.get(roll.by));
    report(play, thrown, { audience: 'everyone' });
    const lastRound = before.initiative.findIndex(({ officer }) => officer === roll.by);
    results.push({ officer: roll.by, goals: thrown.goals, pool: diceIn(roll).dice, lastRound, lot: 0 });
  }

  const tied = results.filter((a) => results.some((b) => a !== b && compare(a, b) === 0));
  for (const result of tied) result.lot = yield* rollDie(`initiative-tie:${result.officer}`, 1000);
  // Backup moves straight after its officer, or last if that officer is down.
  const backup = officers(before).filter((officer) => isBackup(officer) && takesTurns(officer));
  const followers = (follows: (leader: ModelId) => boolean, goals: number): Initiative[] =>
    backup.filter(({ id }) => follows(leaderOf(id))).map(({ id }) => ({ officer: id, goals }));
  const order = [
    ...results
      .toSorted(compare)
      .flatMap(({ officer, goals }) => [
        { officer, goals },
        ...followers((leader) => leader === officer, goals),
      ]),
    ...followers((leader) => !results.some(({ officer }) => officer === leader), 0),
  ];
  play.edit((board) => void (board.initiative = order));
  const first = who(officerOf(before, must(order[0]).officer));
  play.emit('everyone', { type: 'action', who: first, text: 'wins initiative and takes the Edge.' });
}

export function freshTurn(officer: Officer, hasEdge: boolean): Turn {
  return {
    officer: officer.id,
    hasEdge,
    moveLeft: fullMove(officer),
    moved: 0,
    freeActionsLeft: officer.profile.logic,
    acted: false,
    running: false,
    stoodUp: false,
    hasty: false,
    wounded: [],
    left: [],
    over: false,
  };
}

/** Phase IV: one Move, one other action, and Free actions up to Logic. */
export function* beginTurn(play: BoardPlay, id: ModelId): Procedure {
  const turn = freshTurn(officerOf(play.world, id), play.world.initiative[0]?.officer === id);
  play.edit((board) => void Object.assign(board, { turn }));
  if (officerOf(play.world, id).condition === 'restrained') yield* struggle(play, id);
  const spent = yield* startOfTurn(play, id);
  if (spent > 0) changeTurn(play, (now) => (now.freeActionsLeft -= spent));
  if (isStanding(officerOf(play.world, id))) yield* travelOn(play, id);
}

/** Actions and Combat: Grapple. */
function* struggle(play: BoardPlay, id: ModelId): Procedure {
  const officer = officerOf(play.world, id);
  announce(play, id, 'struggles.');
  const roll = goalRoll(play.world, officer, 'escape', 'Break free', { attribute: 'prowess' });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    { tn: 5 },
    `${officer.name} is pinned`,
    'Pass to act as normal.',
  );
  if (verdict !== 'passed') return;
  change(play, id, { condition: 'standing' });
  tell(play, id, 'breaks free.', 'good');
}

/** A turn with nothing in it still shows in the log. */
export function endTurn(play: BoardPlay): void {
  const { officer, acted, moved } = must(play.world.turn, 'turn');
  if (!acted && moved === 0) announce(play, officer, 'holds position.');
  changeTurn(play, (turn) => (turn.over = true));
}

export function isTurnOver(board: Board): boolean {
  const { over, officer } = must(board.turn, 'turn');
  return over || !isStanding(officerOf(board, officer));
}
