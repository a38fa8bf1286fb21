import { must, refuse, sum, type Refusal, type Result } from '@stakeout/rules/core';
import {
  MAP_LIMITS,
  numbered,
  stretchOf,
  type Blueprint,
  type LineKind,
  type Piece,
} from '@stakeout/rules/department';
import { CM, distance, rounded, stretchIn, type Point, type Segment } from '@stakeout/rules/geometry';
import { z } from 'zod';
import { parse } from '../../table/index.ts';
import { countProblem } from './atlas.ts';

export const MAP_FILE = { extensions: ['.dd2vtt', '.uvtt', '.df2vtt'], largestMb: 70 } as const;

/** A Universal VTT file, in cells from its picture's top-left corner, less whatever lies outside it. */
export interface MapFile {
  readonly widthCells: number;
  readonly heightCells: number;
  readonly walls: readonly Segment[];
  readonly portals: readonly (Segment & { readonly isClosed: boolean })[];
  /** In base64. */
  readonly image: string | undefined;
}

const coordinate = z.number().min(-1e6).max(1e6);
const point = z.object({ x: coordinate, y: coordinate });
const polylines = z.array(z.array(point)).nullish();
const side = coordinate.positive();

/** Exporters disagree on `format`, so a file is judged by its shape. */
const files = z.object({
  resolution: z.object({ map_origin: point.nullish(), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: z.array(z.object({ bounds: z.array(point).min(2), closed: z.boolean().nullish() })).nullish(),
  image: z.string().nullish(),
});

/** Far above rounding error, and far below anything drawn. */
const HAIR = 1e-6;

export function mapSizeProblem(bytes: number): Refusal | undefined {
  return bytes > MAP_FILE.largestMb * 1e6
    ? refuse(`This file is too large: a map has at most ${MAP_FILE.largestMb} MB.`, 'malformed')
    : undefined;
}

function parseObject(text: string): Result<{ json: object }> {
  const notMap = (why: string): Refusal => refuse(`This is not a Universal VTT map: ${why}.`, 'malformed');
  if (text === '') return refuse('This file is empty.', 'malformed');
  if (!text.startsWith('{')) return notMap('it is not a JSON object in UTF-8');
  try {
    const json = JSON.parse(text) as object;
    return 'resolution' in json ? { ok: true, json } : notMap('it has no "resolution"');
  } catch {
    return refuse('This file is cut short or damaged: its JSON is broken. Export it again.', 'malformed');
  }
}

/** How a PNG, a JPEG and a WebP begin in base64. */
const PICTURES = /^(iVBORw0KGgo|\/9j\/|UklGR)/;

export function readMapFile(text: string): Result<{ file: MapFile }> {
  // Trimming also takes off a byte-order mark.
  const parsed = mapSizeProblem(text.length) ?? parseObject(text.trim());
  if (!parsed.ok) return parsed;
  const read = parse(files, parsed.json);
  if (!read.ok) return { ...read, reason: `This map is damaged: ${read.reason}` };
  const { resolution, line_of_sight: sight, objects_line_of_sight: objects } = read.value;
  const [origin, size] = [resolution.map_origin ?? { x: 0, y: 0 }, resolution.map_size];
  // A wall along the picture's very edge counts, wherever subtracting a fractional origin leaves it.
  const snap = (value: number, end: number): number =>
    [0, end].find((edge) => Math.abs(value - edge) < HAIR) ?? value;
  const local = ({ x, y }: Point): Point => ({
    x: snap(x - origin.x, size.x),
    y: snap(y - origin.y, size.y),
  });
  const clipped = (from: Point, to: Point): Segment[] => {
    const [a, b] = [local(from), local(to)];
    const inside = stretchIn(a, b, { x: 0, y: 0, width: size.x, height: size.y });
    return inside && distance(a, b) * (inside[1] - inside[0]) > HAIR ? [stretchOf({ a, b }, ...inside)] : [];
  };
  const walls = [...(sight ?? []), ...(objects ?? [])].flatMap((line) =>
    line.flatMap((to, index) => clipped(line[index - 1] ?? to, to)),
  );
  const portals = (read.value.portals ?? []).flatMap(({ bounds, closed }) =>
    clipped(must(bounds[0]), must(bounds.at(-1))).map(({ a, b }) => ({ a, b, isClosed: closed ?? true })),
  );
  const image = read.value.image?.replace(/^\s*(data:[^,]*,)?\s*/i, '') || undefined;
  if (image !== undefined && !PICTURES.test(image))
    return refuse('The picture in this map is not a PNG, JPEG or WebP.', 'malformed');
  return (
    countProblem('walls', walls.length) ??
    countProblem('doors', portals.length) ?? {
      ok: true,
      file: { widthCells: size.x, heightCells: size.y, walls, portals, image },
    }
  );
}

export function wallLengthOf({ walls }: MapFile): number {
  return sum(walls.map(({ a, b }) => distance(a, b)));
}

/** Wide enough for a base, with some room to spare. */
const DOOR_CM = 3;
const ROOMY_SIDE_CM = 48;

/** Long enough that a base gets through the narrower doors and a mission has room, if the board can be that large. */
export function suggestedCellCm({ widthCells, heightCells, portals }: MapFile): number {
  const widths = portals.map(({ a, b }) => distance(a, b)).toSorted((a, b) => a - b);
  const narrow = Math.max(0.5, widths[Math.floor(widths.length / 4)] ?? 1);
  const wanted = Math.max(DOOR_CM / narrow, ROOMY_SIDE_CM / Math.min(widthCells, heightCells));
  const most = MAP_LIMITS.sideCm.max / Math.max(widthCells, heightCells);
  return Math.min(Math.ceil(wanted * 2 - 0.1) / 2, Math.floor(most * 100) / 100);
}

/** `openAs` is what a portal that is not closed becomes: some exporters mark their windows so. */
export function blueprintFrom(file: MapFile, name: string, cellCm: number, openAs: LineKind): Blueprint {
  const scale = ({ x, y }: Point): Point => rounded({ x: x * cellCm * CM, y: y * cellCm * CM });
  const { x: width, y: height } = scale({ x: file.widthCells, y: file.heightCells });
  const place = (at: Point): Point => {
    const { x, y } = scale(at);
    return { x: Math.min(x, width), y: Math.min(y, height) };
  };
  const line = (kind: LineKind, { a, b }: Segment): Piece[] =>
    distance(place(a), place(b)) > 0 ? [{ type: 'line', kind, a: place(a), b: place(b) }] : [];
  const pieces = numbered([
    ...file.walls.flatMap((wall) => line('wall', wall)),
    ...file.portals.flatMap((portal) => line(portal.isClosed ? 'door' : openAs, portal)),
  ]);
  return { name, width, height, pieces };
}
