import { freeShare, gapToEdge, type Field } from './field.ts';
import { cutToBudget, endOf, lengthOf, type Path } from './paths.ts';
import { ahead, between, CM, distance, rounded, TOLERANCE, type Point } from './points.ts';

const STRIDE = CM;
/** Just past square, so that a wall met head-on can be followed. */
const SWERVES = [20, 40, 60, 80, 91];

/** Goes straight until something is in the way. */
export function goStraight(field: Field, from: Point, degrees: number, length: number): Point {
  const tip = ahead(from, degrees, length);
  return rounded(between(from, tip, freeShare(field, from, tip)));
}

/**
 * Runs on one heading, sliding round whatever is in the way, and stops at the board's edge. It never
 * looks ahead and never turns back, so it can end in a dead end.
 */
export function runBlindly(field: Field, start: Point, heading: number, budget: number): Path {
  const path = [start];
  let sides = [1, -1];
  while (lengthOf(path) < budget) {
    const here = endOf(path);
    const straight = goStraight(field, here, heading, budget);
    if (distance(here, straight) > STRIDE / 4) {
      path.push(straight);
      continue;
    }
    if (facesEdge(field, here, heading)) {
      if (distance(here, straight) > 0) path.push(straight);
      break;
    }
    const swerve = SWERVES.flatMap((degrees) => sides.map((side) => side * degrees)).find(
      (degrees) => distance(here, goStraight(field, here, heading + degrees, STRIDE)) >= STRIDE - TOLERANCE,
    );
    if (swerve === undefined) break;
    sides = [Math.sign(swerve)];
    path.push(goStraight(field, here, heading + swerve, STRIDE));
  }
  return cutToBudget(field, path, budget);
}

/** Whether the next short step on this heading would cross the board's edge. */
export function facesEdge({ ground }: Field, at: Point, heading: number): boolean {
  const next = gapToEdge(ground, ahead(at, heading, STRIDE / 4 + 1));
  return next < 0 && next < gapToEdge(ground, at);
}
