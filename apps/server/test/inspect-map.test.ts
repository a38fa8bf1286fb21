import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneLine, run } from './support/command-line.ts';
import { serve, temporaryFolder } from './support/server.ts';
import { accepted, createTable } from './support/table.ts';

const point = (x, y) => ({ x, y });
const MAP = JSON.stringify({
  resolution: { map_origin: point(1, 1), map_size: point(10, 8) },
  line_of_sight: [[point(0, 2), point(4.5, 2)]],
  portals: [{ bounds: [point(4.5, 2), point(5.5, 2)] }],
});

function inspect(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return run('inspect', path, '--json');
}

test.each(['倉庫.DD2VTT', 'map.json'])(
  'inspect describes the map in %s',
  async (name) => {
    const { stdout } = await inspect(name, `\uFEFF${MAP}`);
    expect(JSON.parse(stdout)).toMatchObject({
      kind: 'map',
      widthCells: 10,
      heightCells: 8,
      wallLengthCells: 3.5,
      doors: 1,
    });
  },
  30_000,
);

test('inspect describes an exported table, and refuses one that is cut short', async () => {
  const { api } = await serve();
  const { host } = await createTable(api);
  const bytes = new Uint8Array(await accepted(await api.exportTable(host.pass)).file.arrayBuffer());
  const [whole, cut] = await Promise.all([inspect('t.zip', bytes), inspect('t.zip', bytes.slice(0, 200))]);
  expect(JSON.parse(whole.stdout)).toMatchObject({ kind: 'table', game: 'department', seats: 1 });
  expectOneLine(cut, /damaged|cut short/);
}, 30_000);

test('inspect refuses a map whose picture is cut short, as importing it would', async () => {
  expectOneLine(await inspect('map.uvtt', MAP.replace('{', '{"image":"iVBORw0KGgoAAAA",')), /picture/);
}, 30_000);
