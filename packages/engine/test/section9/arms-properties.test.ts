import {
  attacksOf,
  deedsFor,
  isInside,
  PLACEABLES,
  planOrder,
  takesTurns,
  VEHICLES,
  weaponIds,
  PLAIN_HOUSE,
} from '@stakeout/rules/section9';
import { expect, it } from 'vitest';
import { agent, fence, npc, scene } from './scene.ts';

function seeded(seed) {
  let state = seed;
  return (below) => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * below);
}

it.each([1001, 2002, 3003])(
  'keeps pilots, slots and turns consistent through a random battle: seed %i',
  (seed) => {
    const random = seeded(seed);
    const any = (some) => some[random(some.length)];
    const kit = { weapons: weaponIds(PLAIN_HOUSE), specialties: { 'squad-leader': 2, 'martial-artist': 2 } };
    const table = scene(
      { ann: agent(kit), bob: npc({ ...kit, zone: 'b' }), cal: agent(kit) },
      { a: { covers: [fence()] } },
    );
    const send = (seat, command) => {
      const applied = table.apply(seat, command, (_, sides) => 1 + random(sides));
      if (applied.ok) table.state = applied.state;
      return applied.ok;
    };
    const zone = () => any(['a', 'b', 'c']);
    const add = () => ({
      type: 'add-machine',
      model: any([...VEHICLES, ...VEHICLES, ...PLACEABLES]),
      crew: any(['hostile', 'piloted', 'friendly', 'empty']),
      zone: zone(),
      hidden: random(5) === 0,
    });
    let done = 0;
    for (let step = 0; step < 150; step += 1) {
      const { world, prompt } = table;
      const figure = table.figures[any(Object.keys(world.turns))];
      if (prompt) send('gm', { type: 'answer', ticket: prompt.ticket, option: any(prompt.options) });
      else if (!figure || step % 15 === 0) send('gm', add());
      else if (step % 40 === 1)
        send('gm', { type: 'remove-figure', figure: any(Object.keys(world.figures).slice(3)) });
      else {
        const { id, fields = [] } = any(deedsFor(world, figure)) ?? {};
        const values = Object.fromEntries(
          fields.map(({ key, options }) => [key, any(options ?? [])?.[0] ?? '']),
        );
        const order = any([
          { type: 'deed', deed: id, values },
          { type: 'deed', deed: id, values },
          { type: 'move', zone: zone() },
          {
            type: 'attack',
            weapon: any(attacksOf(world, figure)),
            targets: [any(Object.keys(world.figures))],
          },
        ]);
        const isLegal = planOrder(world, figure.id, order).ok;
        done += Number(
          send('gm', { ...(isLegal ? order : { type: 'end-turn' }), figure: figure.id }) && isLegal,
        );
      }
      if (table.prompt) continue;
      for (const pilot of Object.values(table.figures).filter(isInside))
        expect(table.figures[pilot.arms.piloting.vehicle]).toMatchObject({
          zone: pilot.zone,
          arms: { vehicle: { pilot: pilot.id } },
        });
      const slots = table.world.initiative.map((slot) => table.figures[slot.figure]);
      expect([new Set(slots).size, slots.every(takesTurns)]).toEqual([slots.length, true]);
    }
    expect(done).toBeGreaterThan(15);
  },
);
