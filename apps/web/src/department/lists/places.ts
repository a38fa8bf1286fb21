import { capitalised, minBy, must, sortBy } from '@stakeout/rules/core';
import {
  allModels,
  deploymentZones,
  doorState,
  EDGES,
  fieldFor,
  floorAt,
  fromEdgeOf,
  gapBetween,
  gapToBoardEdge,
  headingTo,
  hidingCover,
  hidingSpots,
  markerOf,
  middleOf,
  missionOf,
  roomsOf,
  teamOf,
  type Board,
  type Door,
  type Model,
  type Subject,
} from '@stakeout/rules/department';
import {
  ahead,
  bearing,
  between,
  canStand,
  centreOf,
  CM,
  corners,
  distance,
  edges,
  isInside,
  nearestFirst,
  nearestOn,
  type Disc,
  type Point,
  type Rect,
} from '@stakeout/rules/geometry';
import { notesOn } from '../looks.ts';
import { BEARINGS, compassPoint } from './wording.ts';

/** Somewhere on the board that can be chosen by its name. */
export interface Place {
  readonly key: string;
  readonly name: string;
  /** Where to point in order to go there. There may be no room to stand on the very spot. */
  readonly spot: Point;
  /** What is measured to, if not the spot. */
  readonly subject?: Disc;
  readonly model?: Model;
  readonly note?: string;
}

function beside(from: Model, { id, name, at, radius }: Subject, note?: string): Place {
  const spot = ahead(at, bearing(at, from.at), radius);
  return { key: id, name: capitalised(name), spot, subject: { at, radius }, note };
}

/** Those on the same floor, nearest first. */
function around(board: Board, from: Model, places: readonly Place[]): Place[] {
  const floor = floorAt(board, from.at);
  return sortBy(
    places.filter(({ spot, subject }) => floorAt(board, subject?.at ?? spot) === floor),
    ({ spot, subject }) => (subject ? gapBetween(from, subject) : distance(from.at, spot)),
  );
}

export function people(board: Board, from: Model): Place[] {
  const markers = Object.values(board.lastSeen).filter(({ id }) => !(id in board.models));
  const all = [...allModels(board), ...markers]
    .filter(({ id, condition }) => id !== from.id && condition !== 'escaped')
    .map((model) => ({ ...beside(from, model, notesOn(model).join(', ')), model }));
  const isFriend = ({ model }: Place): boolean => model?.side === from.side && teamOf(model) === teamOf(from);
  return sortBy(around(board, from, all), (place) =>
    isFriend(place) ? 2 : place.model?.condition === 'standing' ? 0 : 1,
  );
}

/** Just beyond a door that lets the model through, and just short of one that does not. */
function doorway(board: Board, from: Model, door: Door): Place {
  const [at, state] = [between(door.a, door.b, 0.5), doorState(board, door)];
  const hallAt = (point: Point): Rect | undefined =>
    roomsOf(board.terrain, 'hall').find((hall) => isInside(hall, point));
  // The near side of a back door is its outside, to anyone who is outside.
  const [near, far] = sortBy(
    [90, -90].map((turn) => ahead(at, bearing(door.a, door.b) + turn, from.radius + 0.6 * CM)),
    (side) => distance(side, from.at) + (hallAt(side) === hallAt(from.at) ? 0 : 1e6),
  );
  const isPassable = ['open', 'shut', 'shattered'].includes(state);
  return {
    key: `door ${door.id}`,
    name: isPassable ? `${door.name}: go through` : door.name,
    spot: must(isPassable ? far : near),
    subject: { at, radius: 0 },
    note: state,
  };
}

export function nearestOnOutline(parts: readonly Rect[], to: Point): Point {
  const points = parts.flatMap((part) => edges(corners(part))).map((side) => nearestOn(side, to));
  return must(minBy(points, (point) => distance(point, to)));
}

/** What the mission is about comes first, then the ways through, and then the scenery. */
export function landmarks(board: Board, from: Model): Place[] {
  const { terrain, sites, markers, crowds, models } = board;
  const things = [
    ...sites.map((site) => beside(from, site, site.state === 'fresh' ? undefined : site.state)),
    ...markers.map((marker) => beside(from, marker, marker.state)),
    ...crowds
      .filter((crowd) => !crowd.room && markers.every(({ at }) => distance(at, crowd) > 0))
      .map((crowd) => beside(from, { id: crowd.id, name: 'Crowd', ...markerOf(crowd) }, crowd.mood)),
  ];
  const events = missionOf(board)
    .triggers.flatMap(({ subjects, resolve }) => (resolve ? subjects(board) : []))
    .filter(
      ({ id }) =>
        !(id in models) &&
        ![...sites, ...markers, ...crowds, ...terrain.rooms].some((each) => each.id === id),
    )
    .map((subject) => beside(from, subject));
  const ways = [
    ...terrain.doors.map((door) => doorway(board, from, door)),
    ...terrain.rooms.map((room) => ({
      key: `room ${room.id}`,
      name: `${room.name}, the middle`,
      spot: centreOf(room),
    })),
  ];
  const scenery = [
    {
      key: 'middle',
      name: terrain.crossing ? 'The crossroads' : 'The middle of the board',
      spot: middleOf(terrain),
    },
    ...terrain.buildings.map(({ name, parts }, index) => {
      const wall = nearestOnOutline(parts, from.at);
      return { key: `building ${index}`, name, spot: ahead(wall, bearing(wall, from.at), from.radius) };
    }),
    ...EDGES.map((edge) => ({
      key: edge,
      name: `The ${edge} edge`,
      spot: ahead(from.at, headingTo(edge), gapToBoardEdge(terrain, edge, from.at)),
    })),
  ];
  return [[...things, ...events], ways, scenery].flatMap((group) => around(board, from, group));
}

const MOST_COVER = 9;
const COVER_APART = 2.5 * CM;

export function cover(board: Board, from: Model): Place[] {
  const [field, floor] = [fieldFor(board, from), floorAt(board, from.at)];
  const found: Place[] = [];
  for (const spot of nearestFirst(hidingSpots(board, from.at), from.at)) {
    if (found.length === MOST_COVER) break;
    const isNew = found.every((place) => distance(place.spot, spot) > COVER_APART);
    const [best] =
      isNew && floorAt(board, spot) === floor && canStand(field, spot) ? hidingCover(board, spot) : [];
    if (best) found.push({ key: `${spot.x} ${spot.y}`, name: best.label, spot });
  }
  return found;
}

export function directions(from: Model, length: number): Place[] {
  return BEARINGS.map((degrees) => ({
    key: String(degrees),
    name: capitalised(compassPoint(degrees)),
    spot: ahead(from.at, degrees, length),
  }));
}

/** A zone shorter than this is one place. */
const LONG_ZONE = 12 * CM;

/** The middle of each deployment zone, and places towards the ends of a long one. */
export function starts(board: Board, officer: Model): Place[] {
  const { terrain } = board;
  const zones = deploymentZones(fromEdgeOf(board, teamOf(officer)));
  return zones.flatMap((zone, index) => {
    const middle = centreOf(zone);
    const floor = floorAt(board, middle);
    const side = compassPoint(bearing(centreOf(floor ?? { x: 0, y: 0, ...terrain }), middle));
    const [length, along] = zone.width > zone.height ? [zone.width, 0] : [zone.height, 90];
    const where = floor && zones.length <= 2 ? floor.name : `${capitalised(side)} side`;
    const shares = length < LONG_ZONE ? [0] : zones.length > 1 ? [0, -0.35, 0.35] : [0, -0.2, 0.2, -0.4, 0.4];
    return shares.map((share) => {
      const way = compassPoint(along + (share < 0 ? 180 : 0));
      const part = share === 0 ? 'middle' : Math.abs(share) > 0.3 ? `${way} end` : `${way} of the middle`;
      return {
        key: `${index} ${share}`,
        name: shares.length > 1 ? `${where}, ${part}` : where,
        spot: ahead(middle, along, share * length),
      };
    });
  });
}
