import { hasClearLine, isInFront, within, type Point, type Segment } from '../geometry/index.ts';
import { allModels, baseAt, gapBetween, isStanding, type Board, type Model } from './board.ts';
import { BASE_RADIUS, survey } from './terrain.ts';

export function wallsBetween({ terrain }: Board, a: Point, b: Point): Segment[] {
  return survey(terrain).wallsNear(a, b, BASE_RADIUS);
}

/** Only walls block sight; crowds and low cover never do. */
export function hasLineOfSight(board: Board, a: Point, b: Point): boolean {
  return hasClearLine(baseAt(a), baseAt(b), { segments: wallsBetween(board, a, b) });
}

/** Actions and Combat: Facing. */
export function allRoundSenseCm(model: Model): number {
  return model.side === 'suspect' && model.humanity === 'fabricant' ? 6 : 4;
}

/** Whether the viewer would see a model there that was not hiding. */
export function canSee(board: Board, viewer: Model, other: { readonly at: Point }): boolean {
  const inArc =
    within(gapBetween(viewer, other), allRoundSenseCm(viewer)) ||
    isInFront(viewer.at, viewer.facing, baseAt(other.at));
  return inArc && hasLineOfSight(board, viewer.at, other.at);
}

/** Actions and Combat: Seeing Targets. Enemy bases block a shot, but not hidden ones, or a refusal would betray them. */
export function hasLineOfFire(board: Board, shooter: Model, target: Model): boolean {
  const discs = allModels(board)
    .filter(
      (model) => model.side !== shooter.side && model.id !== target.id && isStanding(model) && !model.hidden,
    )
    .map(({ at }) => baseAt(at));
  return hasClearLine(baseAt(shooter.at), baseAt(target.at), {
    segments: wallsBetween(board, shooter.at, target.at),
    discs,
  });
}
