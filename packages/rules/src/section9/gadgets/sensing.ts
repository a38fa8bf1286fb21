import { must } from '../../core/index.ts';
import { simply, type Deed } from '../plans.ts';
import { announce } from '../narration.ts';
import { zoneOf, type Figure, type World } from '../world.ts';
import { isConscious } from '../combat/wounds.ts';
import { isWithin } from '../ground/zones.ts';
import { carries, changeKit } from './carrying.ts';
import { adjoining, zoneField } from './reach.ts';
import { takeReading } from './readings.ts';
import { RANGES } from './sight.ts';
import { gearOf } from './tools.ts';

const SCANNERS = {
  'motion-tracker': {
    range: RANGES.tracker,
    senses: 'It finds whatever is moving within 2 zones, even under camouflage.',
    finds: (other: Figure) => isConscious(other) && (other.kind !== 'device' || isDrone(other)),
  },
  'thermal-imager': {
    range: RANGES.imager,
    senses: 'It finds heat within 5 zones, through thin walls but not through camouflage.',
    finds: (other: Figure) => other.kind !== 'device' && other.kit.camouflage !== 'on',
  },
};

export function isDrone({ kit }: Figure): boolean {
  return kit.placed?.item === 'covert-insectron';
}

function scan(world: World, { id, zone }: Figure, item: keyof typeof SCANNERS): Deed {
  const { name, summary } = gearOf(world.house, item);
  const { range, senses, finds } = SCANNERS[item];
  const title = `Sweep with the ${name}`;
  return {
    id: item,
    name: title,
    note: summary,
    cost: 'main',
    plan: () => ({
      ok: true,
      title,
      detail: summary,
      cost: 'main',
      detached: true,
      *resolve(play) {
        announce(play, id, `sweeps with the ${name}.`);
        yield* takeReading(play, id, {
          instrument: name,
          senses,
          finds: (other) => finds(other) && isWithin(play.world, zone, other.zone, range),
        });
      },
    }),
  };
}

export function hasFlashlight(figure: Figure): boolean {
  return (
    carries(figure, 'handheld-flashlight') ||
    Object.values(figure.sheet.fitted).flat().includes('mounted-flashlight')
  );
}

function flashlight({ id, kit: { lit } }: Figure): Deed {
  const title = `Switch the flashlight ${lit ? 'off' : 'on'}`;
  return {
    id: 'flashlight',
    name: title,
    note: 'Lights this zone and the next, for everyone',
    cost: 'free',
    plan: () =>
      simply(title, 'free', (play) => {
        announce(play, id, `switches a flashlight ${lit ? 'off' : 'on'}.`);
        changeKit(play, id, { lit: !lit });
      }),
  };
}

function laserMicrophone(world: World, figure: Figure): Deed {
  const { id, zone: from } = figure;
  const { name } = gearOf(world.house, 'laser-microphone');
  return {
    id: 'laser-microphone',
    name: `Aim the ${name}`,
    note: 'Hear a neighbouring zone for as long as you stay here',
    cost: 'main',
    fields: [zoneField('At', adjoining(world, zoneOf(world, figure)))],
    plan: ({ zone }) => {
      const target = zoneOf(world, { zone: must(zone) });
      return simply(`Listen to ${target.name}`, 'main', (play) => {
        announce(play, id, `aims the ${name} at ${target.name}.`, (eye) => eye.knows(id));
        changeKit(play, id, { listening: { from, to: target.id } });
      });
    },
  };
}

export function sensingDeeds(world: World, figure: Figure): (Deed | false)[] {
  return [
    carries(figure, 'motion-tracker') && scan(world, figure, 'motion-tracker'),
    carries(figure, 'thermal-imager') && scan(world, figure, 'thermal-imager'),
    carries(figure, 'laser-microphone') && laserMicrophone(world, figure),
    hasFlashlight(figure) && flashlight(figure),
  ];
}
