import { generateCity } from '../boards/city.ts';
import type { Scale } from '../ground/terrain.ts';
import { numbered, type Blueprint } from './blueprint.ts';
import type { Piece } from './pieces.ts';

export function cityBlueprint(name: string, seed: number, scale: Scale): Blueprint {
  const { width, height, crossing, buildings, doors, props, patches } = generateCity(seed, scale);
  const pieces = numbered([
    ...buildings.map((building): Piece => ({ type: 'building', ...building })),
    ...doors.map(({ a, b }): Piece => ({ type: 'line', kind: 'locked-door', a, b })),
    ...props.map((prop): Piece => ({ type: 'cover', ...prop })),
    ...patches.map((patch): Piece => ({ type: 'patch', ...patch })),
  ]);
  return { name, width, height, crossing, pieces };
}
