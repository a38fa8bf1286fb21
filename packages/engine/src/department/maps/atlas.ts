import { lookUpOwn, refuse, type Refusal } from '@stakeout/rules/core';
import { anchorsOf, MAP_LIMITS, scaledTo, type Blueprint, type Piece } from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import type { MapCommand } from './commands.ts';

/** The table's own boards. Undo and rewind leave them alone. */
export interface Atlas {
  readonly boards: Readonly<Record<string, Blueprint>>;
  readonly bin: readonly string[];
  /** The next mission is played on this, instead of a generated board. */
  readonly chosen: string | null;
}

export const EMPTY_ATLAS: Atlas = { boards: {}, bin: [], chosen: null };
export const NO_SUCH_MAP = refuse('This table has no such board.');

export function findMap({ boards, bin }: Atlas, id: string): Blueprint | undefined {
  return bin.includes(id) ? undefined : lookUpOwn(boards, id);
}

export function chosenMap(atlas: Atlas): Blueprint | undefined {
  return atlas.chosen === null ? undefined : findMap(atlas, atlas.chosen);
}

const COUNTED = {
  walls: 'wall segments',
  doors: 'doors, windows and openings',
  others: 'buildings, crowds and pieces of cover',
} as const;

export function countProblem(what: keyof typeof COUNTED, count: number): Refusal | undefined {
  return count > MAP_LIMITS[what]
    ? refuse(`That makes ${count} ${COUNTED[what]}, and a board holds ${MAP_LIMITS[what]}.`)
    : undefined;
}

function groupOf(piece: Piece): keyof typeof COUNTED {
  if (piece.type !== 'line') return 'others';
  return piece.kind === 'wall' ? 'walls' : 'doors';
}

export function mapProblem({ width, height, pieces }: Blueprint): Refusal | undefined {
  const [{ min, max }, all] = [MAP_LIMITS.sideCm, Object.values(pieces)];
  if (!(Math.min(width, height) >= min * CM && Math.max(width, height) <= max * CM))
    return refuse(`Each side of a board is from ${min} cm to ${max} cm.`);
  if (all.flatMap(anchorsOf).some(({ x, y }) => x > width || y > height))
    return refuse('That lies off the board.');
  if (all.some((piece) => piece.type === 'building' && piece.roof && piece.parts.length > 1))
    return refuse('Only a rectangular building can have a roof to stand on.');
  return [...Map.groupBy(all, groupOf)].map(([what, some]) => countProblem(what, some.length)).find(Boolean);
}

function withMap(atlas: Atlas, id: string, map: Blueprint): Atlas | Refusal {
  return mapProblem(map) ?? { ...atlas, boards: { ...atlas.boards, [id]: map } };
}

function edited(map: Blueprint, changes: Readonly<Record<string, Piece | null>>): Blueprint {
  const pieces = Object.entries({ ...map.pieces, ...changes }).flatMap(([id, piece]) =>
    piece ? [[id, piece] as const] : [],
  );
  return { ...map, pieces: Object.fromEntries(pieces) };
}

export function editAtlas(atlas: Atlas, command: MapCommand): Atlas | Refusal {
  const { boards, bin, chosen } = atlas;
  if (command.type === 'choose-map')
    return command.id === null || findMap(atlas, command.id) ? { ...atlas, chosen: command.id } : NO_SUCH_MAP;
  const { id } = command;
  if (command.type === 'add-map') {
    if (Object.hasOwn(boards, id)) return refuse('This table has that board already.');
    return Object.keys(boards).length < MAP_LIMITS.boards
      ? withMap(atlas, id, command.map)
      : refuse(`A table holds ${MAP_LIMITS.boards} boards. Delete one, and remove it from the bin.`);
  }
  if (command.type === 'restore-map' || command.type === 'destroy-map') {
    if (!bin.includes(id)) return refuse('That board is not in the bin.');
    const { [id]: _, ...others } = boards;
    const left = bin.filter((each) => each !== id);
    return { chosen, bin: left, boards: command.type === 'restore-map' ? boards : others };
  }
  const map = findMap(atlas, id);
  if (!map) return NO_SUCH_MAP;
  switch (command.type) {
    case 'edit-map':
      return withMap(atlas, id, edited(map, command.pieces));
    case 'rename-map':
      return withMap(atlas, id, { ...map, name: command.name });
    case 'scale-map':
      return withMap(atlas, id, scaledTo(map, command.width));
    default:
      return { boards, bin: [...bin, id], chosen: chosen === id ? null : chosen };
  }
}
