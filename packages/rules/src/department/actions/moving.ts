import { must, range, refuse, type Procedure, type Refusal, type Result } from '../../core/index.ts';
import {
  CM,
  costOf,
  cutToBudget,
  endOf,
  TOLERANCE,
  within,
  type Path,
  type Point,
} from '../../geometry/index.ts';
import { opponentsOf } from '../combat/attacks.ts';
import { formatCm, officerOf, type Board } from '../board.ts';
import { freeAttackers } from '../combat/breaking-away.ts';
import { isInPatch } from '../combat/hazards.ts';
import { missionOf } from '../missions/index.ts';
import { areFoes, gapBetween, inContact, type ModelId, type Officer } from '../cast/models.ts';
import { fieldFor, fullMove, movedAlong, routeTo } from '../ground/movement.ts';
import { chanceOf, diceIn, MOST_FATE_PER_ROLL } from '../dice/pools.ts';
import { rollRunningDistance, runningRoll } from '../ground/running.ts';
import { firstStop, walk, type Walk } from '../ground/walking.ts';
import { changeTurn, type BoardPlay, type Plan, type PlannedMove, type Subject } from '../play.ts';
import { announce } from '../telling.ts';
import { spendMovement } from './allowance.ts';

/** Actions and Combat: Crawling. */
function paceOf({ prone }: Officer): number {
  return prone ? 2 : 1;
}

type Preview = PlannedMove & { readonly meets?: Subject };

function previewMove(board: Board, officer: Officer, route: Path, allowance: number): Preview {
  const field = fieldFor(board, officer);
  const { path, meets } = firstStop(
    board,
    missionOf(board).triggers,
    officer,
    cutToBudget(field, route, allowance / paceOf(officer)),
  );
  const end = { ...officer, at: endOf(path) };
  const warnings = [
    ...freeAttackers(board, officer).map(({ name }) => `${name} gets a free attack.`),
    ...(isInPatch(board, end, 'fire') ? ['It ends in the flames: TN3 Reaction, or catch fire.'] : []),
    ...(isInPatch(board, end, 'water')
      ? ['A turn that ends in deep water takes TN1 Prowess, or a DN4 hit.']
      : []),
    ...(missionOf(board).warnings?.(board, officer, path) ?? []),
  ];
  return { path, route, cost: costOf(field, path) * paceOf(officer), warnings, meets };
}

/** Actions and Combat: A Note On Leaving Close Combat. */
export function rejoinProblem(board: Board, officer: Officer, path: Path): Refusal | undefined {
  const foe = opponentsOf(board, movedAlong(officer, path)).find(
    (each) => must(board.turn).left.includes(each.id) && !inContact(officer, each),
  );
  return foe && refuse(`Broke away from ${foe.name} this turn, and cannot rejoin`);
}

function* spendMove(play: BoardPlay, id: ModelId, route: Path): Procedure<Walk> {
  const officer = officerOf(play.world, id);
  const path = cutToBudget(
    fieldFor(play.world, officer),
    route,
    must(play.world.turn).moveLeft / paceOf(officer),
  );
  const walked = yield* walk(play, id, path);
  spendMovement(play, walked.cost * paceOf(officer));
  // A run cannot be split: only an event leaves any of it to use (R-45).
  if (walked.barred || (must(play.world.turn).running && !walked.interrupted))
    changeTurn(play, (turn) => (turn.moveLeft = 0));
  return walked;
}

function findRoute(board: Board, officer: Officer, to: Point): Result<{ route: Path }> {
  const route = routeTo(board, officer, to);
  if (!route) return refuse('There is no way to stand there');
  return route.length > 1 ? { ok: true, route } : refuse('Already there');
}

/** A length, unless the table has banned measuring before a move (R-13). */
export function measured({ rules }: Board, text: string): string {
  return rules.options.preMeasuring ? text : '';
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
  const beyond = costOf(fieldFor(board, officer), found.route) * paceOf(officer) - moveLeft;
  const rest =
    beyond > TOLERANCE
      ? `${formatCm(beyond)} short of where you pointed.`
      : `Leaves ${formatCm(Math.max(0, moveLeft - move.cost))}.`;
  const go = (play: BoardPlay): Procedure<Walk> => spendMove(play, officer.id, found.route);
  const verb = officer.prone ? 'Crawl' : 'Move';
  return (
    rejoinProblem(board, officer, move.path) ?? {
      ok: true,
      title: `${verb}${measured(board, ` ${formatCm(move.cost / paceOf(officer))}`)}`,
      detail: measured(board, meets ? `Stops to approach ${meets.name}.` : rest) || 'It may fall short.',
      verb,
      move,
      arrives: !meets && beyond <= TOLERANCE,
      walk: go,
      *resolve(play) {
        announce(play, officer.id, `${verb.toLowerCase()}s.`);
        yield* go(play);
      },
    }
  );
}

export function runProblem({ turn }: Board, officer: Officer): Result<object> {
  const { acted, running, moveLeft, moved, stoodUp } = must(turn);
  if (officer.prone || stoodUp) return refuse('Cannot run while down, or in the turn of getting up');
  if (officer.stunned) return refuse('Cannot run while stunned');
  if (running) return moveLeft > 0 ? { ok: true } : refuse('Already ran this turn');
  return acted || moved > 0 || moveLeft === 0 ? refuse('Needs the whole turn') : { ok: true };
}

/** Below this chance of arriving, a run is previewed to where it will probably end instead. */
const LONG_SHOT = 0.1;

function evenOddsGoals(board: Board, officer: Officer): number {
  const roll = runningRoll(board, officer);
  return range(1, diceIn(roll).dice).filter((tn) => (chanceOf({ roll, target: { tn } }) ?? 0) >= 0.5).length;
}

/** The preview goes as far as `goals` would, or the luckiest roll; its check is the chance of getting there. */
export function previewRun(board: Board, officer: Officer, route: Path, goals?: number): Preview {
  const { running, moveLeft } = must(board.turn);
  if (running) return previewMove(board, officer, route, moveLeft);
  const roll = runningRoll(board, officer);
  const mostGoals = 2 * (diceIn(roll).dice + Math.min(officer.fate, MOST_FATE_PER_ROLL));
  const move = previewMove(board, officer, route, moveLeft + (goals ?? mostGoals) * CM);
  const target = { tn: Math.max(0, Math.ceil((move.cost - moveLeft - TOLERANCE) / CM)) };
  return { ...move, running: { roll, ...(board.rules.options.preMeasuring && { target }) } };
}

export function* startRunning(play: BoardPlay, id: ModelId, runDice: number): Procedure {
  if (must(play.world.turn).running) return;
  const moveLeft = yield* rollRunningDistance(play, id, runDice);
  changeTurn(play, (turn) => Object.assign(turn, { moveLeft, running: true, acted: true }));
}

export function* run(play: BoardPlay, id: ModelId, route: Path, runDice: number): Procedure<Walk> {
  yield* startRunning(play, id, runDice);
  return yield* spendMove(play, id, route);
}

/** Actions and Combat: Charging/Running. */
export function planRun(board: Board, officer: Officer, to: Point): Result<Plan> {
  const allowed = runProblem(board, officer);
  const found = allowed.ok ? findRoute(board, officer, to) : allowed;
  if (!found.ok) return found;
  const furthest = previewRun(board, officer, found.route);
  const isLongShot = furthest.running && (chanceOf(furthest.running) ?? 1) < LONG_SHOT;
  const { meets, ...move } = isLongShot
    ? previewRun(board, officer, found.route, evenOddsGoals(board, officer))
    : furthest;
  return (
    rejoinProblem(board, officer, furthest.path) ?? {
      ok: true,
      title: `Run${measured(board, ` ${isLongShot ? 'about ' : ''}${formatCm(move.cost)}`)}`,
      detail:
        (meets && measured(board, `Stops to approach ${meets.name}.`)) ||
        `${formatCm(fullMove(officer))} plus 1 cm a goal. Takes the whole turn.`,
      verb: 'Run',
      move,
      *resolve(play, { runDice }) {
        announce(play, officer.id, 'runs.');
        const { interrupted } = yield* run(play, officer.id, found.route, runDice);
        if (!interrupted && !hasSearchToMake(play.world, officerOf(play.world, officer.id)))
          changeTurn(play, (turn) => (turn.over = true));
      },
    }
  );
}

/** Only a search can follow a run, so without one to make the turn is done (H-8). */
function hasSearchToMake(board: Board, runner: Officer): boolean {
  const deeds = missionOf(board).deeds?.(board, runner) ?? [];
  return (
    Object.values(board.lastSeen).some((marker) => areFoes(runner, marker)) ||
    deeds.some(
      ({ kind, subject, withinCm = 0 }) =>
        kind === 'free' && subject && within(gapBetween(runner, subject), withinCm),
    )
  );
}
