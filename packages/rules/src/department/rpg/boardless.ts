import { must, refuse, type Result } from '../../core/index.ts';
import { CM, type Point } from '../../geometry/index.ts';
import { deedsFor } from '../actions/deeds.ts';
import type { Order } from '../actions/order-kinds.ts';
import { planOrder } from '../actions/orders.ts';
import { actionOf } from '../actions/targeted.ts';
import { allModels, findModel, modelOf, officerOf, withModel, type Board } from '../board.ts';
import { gapBetween, type Model, type ModelId } from '../cast/models.ts';
import type { Plan } from '../play.ts';
import { rangeAt, rangeBetween, RANGES, withRange } from './ranges.ts';
import { isBoardless } from './scenes.ts';

const WINGS = { across: 12, apart: 9 * CM, y: 60 * CM };
const MARK: Point = { x: 20 * CM, y: 20 * CM };

/** Everyone out of everyone else's reach. */
export function spreadApart(board: Board): Board {
  const { across, apart, y } = WINGS;
  return allModels(board).reduce((spread, model, place) => {
    const at = { x: apart * (1 + (place % across)), y: y + apart * Math.floor(place / across) };
    return withModel(spread, { ...model, at });
  }, board);
}

/**
 * Stands two models face to face on open ground, each with their hand-to-hand foes at their back, so that the
 * board's own rules can resolve what the GM has only described.
 */
function faceOff(board: Board, actor: Model, target: Model, gapCm: number): Board {
  const base = 2 * board.terrain.baseRadius;
  const far = MARK.x + base + gapCm * CM;
  const placeOf = (model: Model, place: number): Partial<Pick<Model, 'at' | 'facing'>> => {
    const fights = (other: Model): boolean =>
      model.side !== other.side && rangeBetween(board, model.id, other.id) === 'contact';
    if (model.id === actor.id) return { at: MARK, facing: 0 };
    if (model.id === target.id) return { at: { ...MARK, x: far }, facing: 180 };
    // No two share a spot, since cover is looked up by it.
    if (fights(actor)) return { at: { x: MARK.x - base, y: MARK.y + place } };
    if (fights(target)) return { at: { x: far + base, y: MARK.y + place } };
    const isPartner = actor.side === 'police' && actor.partner === model.id;
    return isPartner ? { at: { ...MARK, y: MARK.y + base + 3.5 * CM } } : {};
  };
  const spread = spreadApart(board);
  return allModels(spread).reduce(
    (staged, model, place) => withModel(staged, { ...model, ...placeOf(model, place) }),
    spread,
  );
}

function playedOn(staged: Board, plan: Result<Plan>): Result<Plan> {
  if (!plan.ok) return plan;
  return {
    ...plan,
    resolve(play, dice) {
      play.edit((board) => void Object.assign(board, { models: staged.models }));
      return plan.resolve(play, dice);
    },
  };
}

/** Plans an act at the range that the GM has named. Whatever needs contact steps in from Point Blank. */
export function planAcross(
  board: Board,
  by: ModelId,
  id: ModelId,
  withinCm: number | undefined,
  plan: (staged: Board) => Result<Plan>,
): Result<Plan> {
  const [actor, target] = [modelOf(board, by), findModel(board, id)];
  if (!target || target.side === actor.side) return plan(board);
  const range = rangeBetween(board, by, id);
  const gapCm = range === 'point-blank' && withinCm === 0 ? 0 : RANGES[range].cm;
  if (gapCm > (withinCm ?? Infinity)) return refuse(`Too far, at ${RANGES[range].name} range`);
  const staged = faceOff(board, actor, target, gapCm);
  const planned = playedOn(staged, plan(staged));
  if (!planned.ok) return planned;
  return {
    ...planned,
    *resolve(play, dice) {
      yield* planned.resolve(play, dice);
      // A charge or a knockback changes the range.
      const after = rangeAt(gapBetween(modelOf(play.world, by), modelOf(play.world, id)));
      const { tallies } = withRange(play.world, by, id, after);
      play.edit((world) => void Object.assign(world, { tallies }));
    },
  };
}

export const NO_BOARD = refuse('There is no board: say where you go, and the GM sets the range');

/** An officer's order, on a board or without one. */
export function planSceneOrder(board: Board, order: Order): Result<Plan> {
  if (!isBoardless(board)) return planOrder(board, order);
  const { officer } = must(board.turn, 'turn');
  if (order.type === 'set-stun') return planOrder(board, order);
  if ('from' in order && order.from) return NO_BOARD;
  if ('target' in order) {
    const withinCm = order.type === 'charge' ? undefined : actionOf(board, order.type).withinCm;
    return planAcross(board, officer, order.target, withinCm, (staged) => planOrder(staged, order));
  }
  if (order.type !== 'deed') return NO_BOARD;
  // A patient or a dropped weapon is always a step away.
  const spread = spreadApart(board);
  const doer = officerOf(spread, officer);
  const subject = deedsFor(spread, doer).find(({ id }) => id === order.deed)?.subject;
  const staged = subject ? withModel(spread, { ...doer, at: subject.at }) : spread;
  return playedOn(staged, planOrder(staged, order));
}
