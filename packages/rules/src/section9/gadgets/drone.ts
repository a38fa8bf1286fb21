import { must } from '../../core/index.ts';
import type { Deed } from '../plans.ts';
import { D10, D20, D4 } from '../rolling/dice.ts';
import { enterZone } from '../ground/movement.ts';
import { announce } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { sheet } from '../sheets.ts';
import { figureOf, zoneOf, type Figure, type Link, type World } from '../world.ts';
import { findWay, neighbours } from '../ground/zones.ts';
import { carries, changeKit } from './carrying.ts';
import { answers, devicesOf, lookThrough, place, remoteProblem } from './devices.ts';
import { planInjection } from './electronics.ts';
import { overpower, putToSleep } from './injections.ts';
import { around, victimField, isPatient, zoneField } from './reach.ts';
import { isDrone } from './sensing.ts';
import { gearOf } from './tools.ts';

/** The book gives it no speed. */
const ZONES_A_MOVE = 2;

function isAirway({ move, drop }: Link): boolean {
  return move || drop > 0;
}

function launch(world: World, { id }: Figure): Deed {
  const { name, summary } = gearOf(world.house, 'covert-insectron');
  const traits = { awareness: D10, presence: D4, muscle: D4, reflexes: D20, hacking: D4 };
  return {
    id: 'covert-insectron',
    name: `Launch the ${name}`,
    note: summary,
    cost: 'main',
    plan: () => ({
      ok: true,
      title: `Launch the ${name}`,
      detail: 'It relays what it hears. Any damage destroys it.',
      cost: 'main',
      resolve: (play) => place(play, id, 'covert-insectron', { sheet: sheet({ traits, barrier: 6 }) }),
    }),
  };
}

function fly(world: World, pilot: Figure, drone: Figure): Deed {
  const reach = world.round > 0 ? ZONES_A_MOVE : Infinity;
  const zones = Object.values(world.zones).filter(({ id }) => {
    const way = findWay(world, drone.zone, id, isAirway);
    return way && way.cost > 0 && way.cost <= reach;
  });
  return {
    id: `fly-${drone.id}`,
    name: `Fly the ${drone.name}`,
    note: 'It looks round when it gets there',
    cost: 'move',
    fields: [zoneField('To', zones)],
    plan: ({ zone = '' }) =>
      remoteProblem(pilot) ?? {
        ok: true,
        title: `Fly the ${drone.name} to ${zoneOf(world, { zone }).name}`,
        detail: 'It looks round when it gets there.',
        cost: 'move',
        detached: true,
        *resolve(play) {
          if (!answers(play, drone.id)) return;
          enterZone(play, drone.id, zone);
          announce(play, drone.id, `flies to ${zoneOf(world, { zone }).name}.`, (eye) => eye.knows(pilot.id));
          yield* lookThrough(play, pilot.id, drone.id, neighbours(play.world, zone, isAirway));
        },
      },
  };
}

/** The dart is a Tranquilizer Shot, given with the drone's Muscle and its pilot's Medic. */
function dart(world: World, pilot: Figure, drone: Figure, targets: readonly Figure[]): Deed {
  const pool = poolFor(world, pilot, 'muscle', ['medic']);
  const test = {
    by: pilot.id,
    key: 'inject',
    label: 'Sleep dart',
    pool: { dice: pool.dice.with(0, { label: drone.name, die: D4 }), steps: [] },
  };
  return {
    id: `dart-${drone.id}`,
    name: `Sting with the ${drone.name}`,
    note: 'Its one dart puts someone to sleep, if you win a Challenge',
    cost: 'main',
    fields: [victimField('Target', world, pilot, targets)],
    plan: ({ target = '' }, upgrades) =>
      remoteProblem(pilot) ?? {
        ok: true,
        title: `Sting ${figureOf(world, target).name}`,
        detail: 'Beat their Muscle and Resilient, and they sleep for D4 hours.',
        cost: 'main',
        roll: test,
        detached: true,
        *resolve(play) {
          if (!answers(play, drone.id)) return;
          announce(play, drone.id, ({ name }) => `stings ${name(target)}.`);
          changeKit(play, pilot.id, { dartsFired: pilot.kit.dartsFired + 1 });
          if (yield* overpower(play, test, target, upgrades)) yield* putToSleep(play, target);
        },
      },
  };
}

function inject(world: World, pilot: Figure, drone: Figure, targets: readonly Figure[]): Deed {
  return {
    id: `inject-${drone.id}`,
    name: `Hack through the ${drone.name}`,
    note: 'It lands on a port and runs its Data Injector',
    cost: 'main',
    fields: [victimField('Target', world, pilot, targets)],
    plan: ({ target }, upgrades) =>
      remoteProblem(pilot) ?? planInjection(world, pilot, drone, figureOf(world, must(target)), upgrades),
  };
}

export function droneDeeds(world: World, figure: Figure): (Deed | false)[] {
  return [
    carries(figure, 'covert-insectron') && launch(world, figure),
    ...devicesOf(world, figure)
      .filter(isDrone)
      .flatMap((drone) => {
        const near = around(world, drone).filter(({ id }) => id !== drone.id && id !== figure.id);
        const people = near.filter(isPatient);
        const hasDart =
          figure.kit.dartsFired < figure.sheet.gear.filter((id) => id === 'covert-insectron').length;
        return [
          fly(world, figure, drone),
          hasDart && people.length > 0 && dart(world, figure, drone, people),
          near.length > 0 && inject(world, figure, drone, near),
        ];
      }),
  ];
}
