import { must, range, refuse, type Procedure, type Result } from '../../core/index.ts';
import { CM, costOf, cutToBudget, TOLERANCE, type Path, type Point } from '../../geometry/index.ts';
import { CHARGE_BONUS, planCloseAttack } from '../attacks.ts';
import {
  changeTurn,
  formatCm,
  inContact,
  officerOf,
  suspectOf,
  isStanding,
  type Board,
  type BoardPlay,
  type Officer,
  type Suspect,
} from '../board.ts';
import { freeAttackers } from '../breaking-away.ts';
import { announce, tell } from '../events.ts';
import { earnsChargeBonus, fieldFor, fullMove, movedAlong, routeTo, routeToModel } from '../movement.ts';
import { chanceOf, diceIn, MOST_FATE_PER_ROLL } from '../pools.ts';
import { rollRunningDistance, runningRoll } from '../running.ts';
import { firstStop, walk, type Walk } from '../walking.ts';
import type { Plan, PlannedMove } from './action.ts';
import { attackPlan } from './fighting.ts';

/** Less than this is rounding left over from a move, and is dropped. */
const SHORTEST_MOVE = CM / 10;

export function withOfficer(board: Board, officer: Officer): Board {
  return { ...board, models: { ...board.models, [officer.id]: officer } };
}

function previewMove(
  board: Board,
  officer: Officer,
  route: Path,
  allowance: number,
): PlannedMove & { meets?: Suspect } {
  const field = fieldFor(board, officer);
  const { path, meets } = firstStop(board, cutToBudget(field, route, allowance));
  const warnings = freeAttackers(board, officer).map(({ name }) => `${name} gets a free attack.`);
  return { path, route, cost: costOf(field, path), warnings, meets };
}

function* spendMove(play: BoardPlay, officer: Officer, route: Path): Procedure<Walk & { path: Path }> {
  const path = cutToBudget(fieldFor(play.world, officer), route, must(play.world.turn).moveLeft);
  const walked = yield* walk(play, officer.id, path);
  changeTurn(play, (turn) => {
    const left = turn.moveLeft - walked.cost;
    // A run cannot be split: only an event leaves any of it to use.
    turn.moveLeft = left < SHORTEST_MOVE || (turn.running && !walked.interrupted) ? 0 : left;
  });
  return { ...walked, path };
}

function findRoute(board: Board, officer: Officer, to: Point): Result<{ route: Path }> {
  const route = routeTo(board, officer, to);
  if (!route) return refuse('There is no way to stand there');
  return route.length > 1 ? { ok: true, route } : refuse('Already there');
}

export interface MovePlan extends Plan {
  readonly move: PlannedMove;
  /** The move is known to end at its destination. */
  readonly arrives: boolean;
  readonly walk: (play: BoardPlay) => Procedure<Walk>;
}

/** Actions and Combat: Move Actions. A destination out of reach is walked towards. */
export function planMove(board: Board, officer: Officer, to: Point): Result<MovePlan> {
  const { moveLeft } = must(board.turn);
  if (moveLeft === 0) return refuse('No movement left');
  const found = findRoute(board, officer, to);
  if (!found.ok) return found;
  const { meets, ...move } = previewMove(board, officer, found.route, moveLeft);
  const beyond = costOf(fieldFor(board, officer), found.route) - moveLeft;
  const rest =
    beyond > TOLERANCE
      ? `${formatCm(beyond)} short of where you pointed.`
      : `Leaves ${formatCm(Math.max(0, moveLeft - move.cost))}.`;
  const go = (play: BoardPlay): Procedure<Walk> => spendMove(play, officer, found.route);
  return {
    ok: true,
    title: `Move ${formatCm(move.cost)}`,
    detail: meets ? `Stops to approach ${meets.name}.` : rest,
    verb: 'Move',
    move,
    arrives: !meets && beyond <= TOLERANCE,
    walk: go,
    *resolve(play) {
      announce(play, officer.id, 'moves.');
      yield* go(play);
    },
  };
}

export function runProblem({ turn }: Board, officer: Officer): Result<object> {
  const { acted, running, moveLeft } = must(turn);
  if (running) return moveLeft > 0 ? { ok: true } : refuse('Already ran this turn');
  return acted || moveLeft < fullMove(officer) ? refuse('Needs the whole turn') : { ok: true };
}

/** Below this chance of arriving, a run is previewed to where it will probably end instead. */
const LONG_SHOT = 0.1;

function evenOddsGoals(board: Board, officer: Officer): number {
  const roll = runningRoll(board, officer);
  return range(1, diceIn(roll).dice).filter((tn) => (chanceOf({ roll, target: { tn } }) ?? 0) >= 0.5).length;
}

/** The preview goes as far as `goals` would, or the luckiest roll; its check is the chance of getting there. */
function previewRun(
  board: Board,
  officer: Officer,
  route: Path,
  goals?: number,
): PlannedMove & { meets?: Suspect } {
  const { running, moveLeft } = must(board.turn);
  if (running) return previewMove(board, officer, route, moveLeft);
  const roll = runningRoll(board, officer);
  const mostGoals = 2 * (diceIn(roll).dice + Math.min(officer.fate, MOST_FATE_PER_ROLL));
  const move = previewMove(board, officer, route, moveLeft + (goals ?? mostGoals) * CM);
  return {
    ...move,
    running: { roll, target: { tn: Math.max(0, Math.ceil((move.cost - moveLeft - TOLERANCE) / CM)) } },
  };
}

function* run(
  play: BoardPlay,
  officer: Officer,
  route: Path,
  runDice: number,
): Procedure<Walk & { path: Path }> {
  if (!must(play.world.turn).running) {
    const moveLeft = yield* rollRunningDistance(play, officer.id, runDice);
    changeTurn(play, (turn) => Object.assign(turn, { moveLeft, running: true, acted: true }));
  }
  return yield* spendMove(play, officer, route);
}

/** Actions and Combat: Charging/Running. */
export function planRun(board: Board, officer: Officer, to: Point): Result<Plan> {
  const allowed = runProblem(board, officer);
  const found = allowed.ok ? findRoute(board, officer, to) : allowed;
  if (!found.ok) return found;
  const furthest = previewRun(board, officer, found.route);
  const isLongShot = furthest.running && (chanceOf(furthest.running) ?? 0) < LONG_SHOT;
  const { meets, ...move } = isLongShot
    ? previewRun(board, officer, found.route, evenOddsGoals(board, officer))
    : furthest;
  return {
    ok: true,
    title: `Run ${isLongShot ? 'about ' : ''}${formatCm(move.cost)}`,
    detail: meets
      ? `Stops to approach ${meets.name}.`
      : `${formatCm(fullMove(officer))} plus 1 cm a goal. Takes the whole turn.`,
    verb: 'Run',
    move,
    *resolve(play, { runDice }) {
      announce(play, officer.id, 'runs.');
      const { interrupted } = yield* run(play, officer, found.route, runDice);
      // Only a search could follow, so with nobody hiding the turn is done (H-8).
      if (!interrupted && Object.keys(play.world.lastSeen).length === 0)
        changeTurn(play, (turn) => (turn.over = true));
    },
  };
}

export function planCharge(
  board: Board,
  officer: Officer,
  target: Suspect,
  kind: 'blow' | 'grapple',
): Result<Plan> {
  const allowed = runProblem(board, officer);
  if (!allowed.ok) return allowed;
  if (inContact(officer, target)) return refuse('Already in base contact');
  const route = routeToModel(board, officer, target);
  if (!route) return refuse(`No way through to ${target.name}`);
  const { meets, ...move } = previewRun(board, officer, route);
  if (meets) return refuse(`The way there approaches ${meets.name} first`);
  const arrived = movedAlong(officer, move.path);
  if (!inContact(arrived, target)) return refuse('Too far to charge');
  const bonus = earnsChargeBonus(fieldFor(board, officer), route) ? [CHARGE_BONUS] : [];
  const planAttack = (on: Board): Result<Plan> => {
    const foe = suspectOf(on, target.id);
    return attackPlan(on, foe, planCloseAttack(on, officerOf(on, officer.id), foe, kind, bonus));
  };
  const attack = planAttack(withOfficer(board, arrived));
  if (!attack.ok) return attack;
  return {
    ...attack,
    title: `Charge and ${attack.verb.toLowerCase()} ${target.name}`,
    verb: 'Charge',
    move,
    *resolve(play, dice) {
      announce(play, officer.id, `charges ${target.name}.`);
      const { interrupted } = yield* run(play, officer, route, dice.runDice);
      if (interrupted || !isStanding(suspectOf(play.world, target.id))) return;
      const landed = planAttack(play.world);
      if (landed.ok) yield* landed.resolve(play, dice);
      else tell(play, officer.id, 'falls short.', 'bad');
    },
  };
}
