import { boxAround, linkEnds } from '@stakeout/rules/section9';
import { expect, it } from 'vitest';
import { MAPS } from '../../src/section9/content/maps.ts';
import { lobby } from './scene.ts';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const starts = Object.entries(MAPS).flatMap(([map, { zones }]) => zones.map(({ id }) => [map, id]));

it.each(starts)('on %s, a zone added to %s lies right beside it, on free ground', (map, from) => {
  const { world } = lobby(['imai'], map).gm({ type: 'begin' }).gm({ type: 'add-zone', name: 'New', from });
  const zones = Object.values(world.zones);
  const added = zones.at(-1);
  const [start, end] = linkEnds(world.zones[from], added);
  expect(Math.hypot(end.x - start.x, end.y - start.y)).toBeLessThanOrEqual(70);
  expect(zones.filter((zone) => overlap(zone, added))).toEqual([added]);
  expect(Math.min(...zones.flatMap(({ x, y }) => [x, y]))).toBeGreaterThanOrEqual(0);
});

it('keeps the map compact as zones are added', () => {
  const table = lobby(['imai']).gm({ type: 'begin' });
  for (const from of ['quay', 'quay', 'bay', 'floor', 'fuel', 'catwalk'])
    table.gm({ type: 'add-zone', name: 'New', from });
  const { width, height } = boxAround(Object.values(table.world.zones));
  expect(Math.max(width / height, height / width)).toBeLessThan(1.6);
});
