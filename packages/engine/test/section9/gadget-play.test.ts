import { seededRandom } from '@stakeout/rules/core';
import { deedsFor, GEAR, isConscious } from '@stakeout/rules/section9';
import { expect, it } from 'vitest';
import { use } from './gadgets.ts';
import { agent, freePlay, lethal, npc } from './scene.ts';

const loaded = {
  gear: Object.keys(GEAR),
  worn: ['thermal-optical-camouflage'],
  wounds: { 'left-arm': lethal(4) },
};

it.each([1, 2])('random use of every gadget never breaks a table or names the unseen: seed %i', (seed) => {
  const random = seededRandom(seed);
  const any = (items) => items[random(0, items.length - 1)];
  const cast = {
    ann: agent(loaded),
    bob: agent(loaded),
    foe: npc(loaded),
    mole: npc({ ...loaded, zone: 'b', hidden: true }),
  };
  const table = freePlay(cast, { c: { dark: true }, d: { hidden: true } });
  const done = new Set();
  for (let step = 0; step < 250; step += 1) {
    const id = any(Object.keys(cast));
    const seat = table.seatOf(id);
    const { world } = table.view(seat);
    const deed = any(deedsFor(world, world.figures[id]));
    const values = Object.fromEntries(
      (deed?.fields ?? []).map(({ key, options = [] }) => [
        key,
        any(options.length > 0 ? options : [['']])[0],
      ]),
    );
    const { prompt } = table;
    const [sender, command] =
      prompt && random(0, 1) === 0
        ? ['gm', { type: 'answer', ticket: prompt.ticket, option: any(prompt.options) }]
        : !isConscious(table.figures[id])
          ? ['gm', { type: 'edit-figure', figure: id, changes: { fate: 'up' } }]
          : deed && random(0, 5) > 0
            ? [seat, use(id, deed.id, values)]
            : [
                'gm',
                { type: 'place', figure: id, zone: any(['a', 'b']), beside: any([undefined, 'ann', 'foe']) },
              ];
    const applied = table.apply(sender, command, (_, sides) => random(1, sides));
    if (!applied.ok) continue;
    table.state = applied.state;
    done.add(command.deed);
    const view = table.view('ann');
    const unseen = Object.keys(table.figures).filter((each) => !view.world.figures[each]);
    expect(unseen.filter((each) => JSON.stringify(view).includes(`"${each}"`))).toEqual([]);
  }
  expect(done.size).toBeGreaterThan(15);
});
