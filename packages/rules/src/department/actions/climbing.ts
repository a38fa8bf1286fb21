import { minBy, must, refuse, type Refusal, type Result } from '../../core/index.ts';
import {
  between,
  canStand,
  chord,
  CM,
  corners,
  costOf,
  crosses,
  distance,
  distanceTo,
  edges,
  endOf,
  nearestOn,
  nearestRoom,
  rounded,
  stretchIn,
  TOLERANCE,
  type Field,
  type Path,
  type Point,
  type Segment,
} from '../../geometry/index.ts';
import { opponentsOf } from '../combat/attacks.ts';
import { formatCm, officerOf, type Board } from '../board.ts';
import { fallDamage, land } from '../combat/hazards.ts';
import { displace } from '../ground/making-room.ts';
import { gapBetween, isStanding, type Officer } from '../cast/models.ts';
import { fieldAt, fieldFor, fullMove, routeTo } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { rollAgainstTarget } from '../dice/rolls.ts';
import { runningRoll } from '../ground/running.ts';
import { levelAt, streetOf, survey, type Level } from '../ground/survey.ts';
import { PROPS } from '../ground/terrain.ts';
import { arrive } from '../ground/walking.ts';
import { changeTurn, type Plan } from '../play.ts';
import { announce, tell } from '../telling.ts';
import { spendMovement } from './allowance.ts';
import { measured, planMove, rejoinProblem, runProblem, startRunning } from './moving.ts';

const HIGHEST_JUMP_CM = 2;

function footingProblem(board: Board, officer: Officer): Refusal | undefined {
  if (officer.prone) return refuse('Get up first');
  return opponentsOf(board, officer).length > 0 ? refuse('Break away from the fight first') : undefined;
}

interface Climb {
  readonly approach: Path;
  readonly arrival: Point;
  readonly cost: number;
  readonly byLadder: boolean;
}

/** By the ladder, or by the wall nearest to either end. A bare wall costs double its height (H-10). */
function waysOver(board: Board, officer: Officer, to: Point, { area, heightCm, ladder }: Level): Climb[] {
  const sides = edges(corners(must(area)));
  const onWall = [officer.at, to].map((from) =>
    nearestOn(must(minBy(sides, (side) => distanceTo(side, from))), from),
  );
  const beside = (field: Field, at: Point): Point | undefined => {
    const spot = nearestRoom(field, at);
    return spot && distance(spot, at) <= officer.radius + CM ? spot : undefined;
  };
  return [...(ladder ? [ladder] : []), ...onWall].flatMap((at) => {
    const [foot, arrival] = [beside(fieldFor(board, officer), at), beside(fieldAt(board, to, officer), at)];
    const approach =
      foot &&
      (distance(officer.at, at) <= officer.radius + CM ? [officer.at] : routeTo(board, officer, foot));
    const cost = heightCm * CM * (at === ladder ? 1 : 2);
    return approach && arrival && cost <= fullMove(officer)
      ? [{ approach, arrival, cost, byLadder: at === ladder }]
      : [];
  });
}

/** Actions and Combat: Climbing. With too little movement left, it goes as far as the foot of the climb. */
export function planClimb(board: Board, officer: Officer, to: Point): Result<Plan> {
  const [here, there] = [levelAt(board.terrain, officer.at), levelAt(board.terrain, to)];
  if (here.heightCm > 0 === there.heightCm > 0)
    return refuse(here.heightCm > 0 ? 'Point at the street below' : 'Point at a low roof');
  const { moveLeft, running } = must(board.turn);
  const problem = footingProblem(board, officer) ?? (running ? refuse('Nobody runs up a wall') : undefined);
  if (problem) return problem;
  const roof = here.heightCm > 0 ? here : there;
  const total = ({ approach, cost }: Climb): number => costOf(fieldFor(board, officer), approach) + cost;
  const climb = minBy(waysOver(board, officer, to, roof), total);
  if (!climb) return refuse('It is too high to climb in one turn, or there is no room');
  const way = `${climb.byLadder ? 'The ladder' : 'The wall'} takes ${formatCm(climb.cost)} of movement`;
  const approach = climb.approach.length > 1 ? planMove(board, officer, endOf(climb.approach)) : undefined;
  if (approach && !approach.ok) return approach;
  if (total(climb) > moveLeft + TOLERANCE || approach?.arrives === false)
    return approach
      ? { ...approach, title: 'Go to the climb', detail: `${way}, so it has to wait for another turn.` }
      : refuse(way);
  const path = [...climb.approach, climb.arrival];
  const direction = roof === there ? 'up' : 'down';
  return {
    ok: true,
    title: `Climb ${direction} ${roof.heightCm} cm`,
    detail: `${way}.`,
    verb: 'Climb',
    move: { path, route: path, cost: total(climb), warnings: approach?.move.warnings ?? [] },
    *resolve(play) {
      announce(play, officer.id, `climbs ${direction}.`);
      if (approach && (yield* approach.walk(play)).interrupted) return;
      // The walk to the wall can bring someone onto the spot.
      const arrival = nearestRoom(fieldAt(play.world, climb.arrival, officer), climb.arrival);
      if (!arrival || !isStanding(officerOf(play.world, officer.id))) return;
      spendMovement(play, climb.cost);
      displace(play, officer.id, arrival);
      yield* arrive(play, officer.id, path.slice(-2));
    },
  };
}

/** The highest thing under the line, and whether it passes over anything that a walk could not. */
function underTheJump({ terrain }: Board, from: Point, to: Point): { heightCm: number; isGap: boolean } {
  const isCrossed = (sides: readonly Segment[]): boolean => sides.some((side) => crosses(side, from, to));
  const heights = [
    ...survey(terrain)
      .props.filter(({ edges: sides }) => isCrossed(sides))
      .map(({ prop }) => PROPS[prop.kind].heightCm),
    ...terrain.buildings
      .filter(({ parts }) => parts.some((part) => stretchIn(from, to, part)))
      .map(({ roof }) => roof?.heightCm ?? Infinity),
    ...(terrain.walls.some((wall) => stretchIn(from, to, wall)) ||
    isCrossed([...terrain.doors, ...(terrain.drawn?.walls ?? []), ...(terrain.drawn?.windows ?? [])])
      ? [Infinity]
      : []),
  ];
  const isGap =
    levelAt(terrain, from) !== levelAt(terrain, to) ||
    terrain.patches.some((patch) => chord(from, to, patch));
  return { heightCm: Math.max(0, ...heights), isGap };
}

/** Actions and Combat: Jumping. Each goal is 2 cm across or 1 cm up, measured between the base's edges. */
export function planJump(board: Board, officer: Officer, to: Point): Result<Plan> {
  const { terrain } = board;
  const [here, there] = [levelAt(terrain, officer.at), levelAt(terrain, to)];
  const { heightCm, isGap } = underTheJump(board, officer.at, to);
  const [rise, length, { moveLeft }] = [
    heightCm - here.heightCm,
    gapBetween(officer, { at: to }),
    must(board.turn),
  ];
  const problem =
    footingProblem(board, officer) ??
    (moveLeft === 0 ? refuse('No movement left') : rejoinProblem(board, officer, [officer.at, to]));
  if (problem) return problem;
  if (here !== there && here.heightCm + there.heightCm === 0)
    return refuse('Only the stairs join the floors');
  if (!canStand(fieldAt(board, to, officer), to)) return refuse('There is no room to land there');
  if (rise > HIGHEST_JUMP_CM)
    return refuse('It is too high to jump: the line there crosses a wall or a building');
  if (rise <= 0 && !isGap)
    return refuse('There is nothing to jump: point beyond a fence, a car, water or a roof’s edge');
  const needsRun = length > moveLeft + TOLERANCE;
  if (needsRun && (must(board.turn).running || !runProblem(board, officer).ok || length > 2 * moveLeft))
    return refuse('It is too far to jump');
  const tn = Math.max(1, rise, Math.ceil((length - TOLERANCE) / (2 * CM)));
  const roll = goalRoll(board, officer, 'jump', 'Jump', { attribute: 'prowess' });
  const running = {
    roll: runningRoll(board, officer),
    target: { tn: Math.ceil((length - moveLeft - TOLERANCE) / CM) },
  };
  const [drop, miss] = [fallDamage(here.heightCm - there.heightCm), fallDamage(here.heightCm)];
  const warnings = [
    ...(drop > 0 ? [`The landing is a DN${drop} fall.`] : []),
    ...(miss > drop ? [`A miss is a DN${miss} fall.`] : []),
  ];
  const path = [officer.at, to];
  return {
    ok: true,
    title: `${rise > 0 ? 'Vault' : 'Jump'}${measured(board, ` ${formatCm(length)}`)}`,
    detail: `Each goal is 2 cm across or 1 cm up.${needsRun ? ' It needs a run, and so the whole turn.' : ''}`,
    verb: 'Jump',
    check: { roll, ...(board.rules.options.preMeasuring && { target: { tn } }) },
    move: { path, route: path, cost: length, warnings, ...(needsRun && { running }) },
    *resolve(play, { extraDice, runDice }) {
      announce(play, officer.id, 'jumps.');
      if (needsRun) yield* startRunning(play, officer.id, runDice);
      if (length > must(play.world.turn).moveLeft + TOLERANCE) {
        changeTurn(play, (turn) => (turn.moveLeft = 0));
        return tell(play, officer.id, 'has too little speed, and pulls up.', 'bad');
      }
      const { verdict } = yield* rollAgainstTarget(play, roll, { tn }, extraDice);
      spendMovement(
        play,
        verdict === 'passed' && !needsRun ? Math.max(length, CM) : must(play.world.turn).moveLeft,
      );
      if (verdict === 'passed') yield* land(play, officer.id, to);
      else if (rise > 0) return tell(play, officer.id, 'does not clear it.', 'bad');
      else
        yield* land(
          play,
          officer.id,
          rounded(between(officer.at, to, 0.5)),
          here.heightCm > 0 ? streetOf(terrain) : here,
        );
      return yield* arrive(play, officer.id, [officer.at, officerOf(play.world, officer.id).at]);
    },
  };
}
