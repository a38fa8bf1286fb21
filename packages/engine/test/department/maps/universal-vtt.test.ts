import { describe, expect, it } from 'vitest';
import {
  blueprintFrom,
  mapSizeProblem,
  readMapFile,
  suggestedCellCm,
  wallLengthOf,
} from '../../../src/department/maps/index.ts';
import { line } from './samples.ts';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const PNG = 'iVBORw0KGgoAAAA';

/** Cropped: the first wall starts outside the picture, and the second and the last portal lie wholly outside. */
const MAP = {
  format: 0.3,
  resolution: { map_origin: { x: 2, y: 12 }, map_size: { x: 10, y: 8 }, pixels_per_grid: 64 },
  line_of_sight: [points([0, 14], [6, 14], [6, 14], [6, 17]), points([0, 0], [9, 0])],
  portals: [
    { bounds: points([6, 17], [6, 18]), closed: true },
    { bounds: points([11.5, 13], [12.5, 13]), closed: false },
    { bounds: points([12, 15], [13, 15]), closed: true },
  ],
  image: PNG,
};
const text = (changes = {}) => JSON.stringify({ ...MAP, ...changes });
const { file } = readMapFile(text());

describe('a Universal VTT file', () => {
  it('lines its walls up with a cropped picture', () => {
    expect([wallLengthOf(file), file.walls.length, file.portals.length]).toEqual([7, 2, 2]);
    const { width, height, pieces } = blueprintFrom(file, 'Yard', 3, 'window');
    expect([width, height]).toEqual([3000, 2400]);
    expect(Object.values(pieces)).toEqual([
      line('wall', 0, 6, 12, 6),
      line('wall', 12, 6, 12, 15),
      line('door', 12, 15, 12, 18),
      line('window', 28.5, 3, 30, 3),
    ]);
  });

  it('keeps a wall along the edge of a picture with a fractional origin', () => {
    const resolution = { map_origin: { x: 1.4, y: -0.3 }, map_size: { x: 3, y: 8 } };
    const read = readMapFile(text({ resolution, line_of_sight: [points([4.4, -0.3], [4.4, 4.7])] }));
    expect(wallLengthOf(read.file)).toBeCloseTo(5);
  });

  it.each([
    ['format 1.0', text({ format: 1 })],
    ['no format', text({ format: undefined })],
    [
      'walls only among the objects',
      text({ line_of_sight: undefined, objects_line_of_sight: MAP.line_of_sight }),
    ],
    ['a data URL', text({ image: `data:image/png;base64,${PNG}` })],
    [
      'a byte-order mark, CRLF and indents',
      `\uFEFF${JSON.stringify(MAP, null, '\t').replaceAll('\n', '\r\n')}`,
    ],
  ])('reads the same with %s', (_, variant) => expect(readMapFile(variant).file).toEqual(file));

  it('may have no picture, walls, portals or origin', () => {
    const bare = readMapFile(JSON.stringify({ resolution: { map_size: { x: 8, y: 8 } }, image: '' }));
    expect(bare.file).toEqual({ widthCells: 8, heightCells: 8, walls: [], portals: [], image: undefined });
  });

  it.each([
    ['', /empty/],
    [text().slice(0, -20), /cut short/],
    ['\u0089PNG', /not a Universal VTT map/],
    ['{"kind":"department-officer"}', /no "resolution"/],
    [text({ resolution: { map_size: { x: 0, y: 8 } } }), /resolution\.map_size\.x/],
    [text({ line_of_sight: [[{ x: 'a', y: 1 }]] }), /line_of_sight\.0\.0\.x/],
    [text({ image: 'R0lGODlh' }), /not a PNG, JPEG or WebP/],
    [text({ line_of_sight: Array(1501).fill(points([3, 13], [4, 13])) }), /1501 wall segments.*1500/],
    [text({ portals: Array(201).fill(MAP.portals[0]) }), /201 doors.*200/],
  ])('names the cause of a refusal (%#)', (bad, cause) => expect(readMapFile(bad).reason).toMatch(cause));

  it('is refused unread when it is huge', () => expect(mapSizeProblem(71e6).reason).toMatch(/70 MB/));

  it('suggests a cell that a base can pass, on a board that is neither cramped nor too large', () => {
    const suggested = (cells, door) =>
      suggestedCellCm({
        widthCells: cells,
        heightCells: cells,
        portals: [{ a: { x: 0, y: 0 }, b: { x: door, y: 0 } }],
      });
    expect([suggested(30, 1), suggested(30, 0.75), suggested(8, 1), suggested(200, 1)]).toEqual([
      3, 4, 6, 1.5,
    ]);
  });
});
