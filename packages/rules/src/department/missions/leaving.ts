import { minBy, must } from '../../core/index.ts';
import { ahead, rounded, type Disc, type Point, type Rect } from '../../geometry/index.ts';
import { officerOf } from '../board.ts';
import { sufferFreeAttacks } from '../combat/breaking-away.ts';
import { isStanding, type Officer } from '../cast/models.ts';
import { EDGES, headingTo, type Edge } from '../ground/terrain.ts';
import { change, type Deed } from '../play.ts';
import { announce } from '../telling.ts';

/** The nearest side of the area, and where the base would touch it. */
export function nearestEdge({ x, y, width, height }: Rect, { at, radius }: Disc): { edge: Edge; at: Point } {
  const gaps = { east: x + width - at.x, south: y + height - at.y, west: at.x - x, north: at.y - y };
  const edge = must(minBy(EDGES, (each) => gaps[each]));
  return { edge, at: rounded(ahead(at, headingTo(edge), gaps[edge] - radius)) };
}

export function wayOut(area: Rect, officer: Officer, pressing: boolean): Deed {
  const { edge, at } = nearestEdge(area, officer);
  const title = `Leave by the ${edge} edge`;
  return {
    id: 'leave',
    name: title,
    subject: { id: 'edge', name: 'the edge', at, radius: 0 },
    withinCm: 0,
    pressing,
    plan: () => ({
      ok: true,
      title,
      verb: 'Leave',
      detail: 'They cannot come back.',
      *resolve(play) {
        yield* sufferFreeAttacks(play, officer.id);
        if (!isStanding(officerOf(play.world, officer.id))) return;
        announce(play, officer.id, 'walks off into the night.');
        change(play, officer.id, { condition: 'escaped', hidden: false });
      },
    }),
  };
}
