import { must, newId, refuse, type Procedure, type Refusal } from '../../core/index.ts';
import { putOnMap } from '../arms/placing.ts';
import { FRESH_ARMS } from '../arms/state.ts';
import type { FigureId } from '../ids.ts';
import { simply, type Deed } from '../plans.ts';
import { isOnWireless, removeFigure } from '../net/intrusions.ts';
import { relay } from '../net/comms.ts';
import { announce, note } from '../narration.ts';
import { PLAIN_SHEET } from '../sheets.ts';
import {
  areFoes,
  change,
  figureOf,
  findFigure,
  newFigure,
  sideOf,
  zoneOf,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { carries, takeBack, useUp } from './carrying.ts';
import { FRESH_KIT } from './kit.ts';
import { figureField } from './reach.ts';
import { takeReading } from './readings.ts';
import { isDrone } from './sensing.ts';
import { isDark } from './sight.ts';
import { gearOf } from './tools.ts';

const NAMES = {
  'covert-transmitter': 'Bug',
  'video-transmitter': 'Video bug',
  'proximity-sensor': 'Sensor',
  'covert-insectron': 'Insectron',
} as const;
type Placeable = keyof typeof NAMES;

export function devicesOf({ figures }: World, { id }: Figure): Figure[] {
  return Object.values(figures).filter(({ kit }) => kit.placed?.by === id);
}

/** The item becomes a device, which can be hacked and jammed. What an NPC leaves is hidden. */
export function* place(
  play: WorldPlay,
  by: FigureId,
  item: Placeable,
  { loud = false, sheet = PLAIN_SHEET } = {},
): Procedure {
  const { zone } = figureOf(play.world, by);
  const side = sideOf(play.world, figureOf(play.world, by));
  const hidden = side === 'foes';
  const id = yield* newId(hidden ? 'hidden-figure' : 'figure');
  const kit = { ...FRESH_KIT, placed: { item, by, loud } };
  const arms = { ...FRESH_ARMS, side, chassis: item === 'covert-insectron' ? 'drone' : null } as const;
  const device = newFigure({
    id,
    arms,
    kind: 'device',
    name: NAMES[item],
    zone,
    hidden,
    feedsTo: by,
    sheet,
    kit,
  });
  putOnMap(play, device);
  useUp(play, by, item);
  const verb = item === 'covert-insectron' ? 'launches' : 'plants';
  announce(play, by, `${verb} the ${gearOf(play.world.house, item).name}.`, (eye) => eye.knows(by));
}

/** R49, R58. A jammed owner knows it; whether the device is jammed shows only when it fails to answer. */
export function remoteProblem(owner: Figure): Refusal | undefined {
  return isOnWireless(owner)
    ? undefined
    : refuse(owner.jammed ? 'Wireless is jammed' : 'Closed Mode cuts you off from your devices');
}

export function answers(play: WorldPlay, id: FigureId): boolean {
  const device = findFigure(play.world, id);
  if (!device || isOnWireless(device)) return device !== undefined;
  note(play, `${device.name} does not answer.`, (eye) => eye.knows(must(device.kit.placed).by), 'bad');
  return false;
}

export function* lookThrough(
  play: WorldPlay,
  by: FigureId,
  id: FigureId,
  opens: readonly string[] = [],
): Procedure {
  const { name, zone } = figureOf(play.world, id);
  const isBlind = isDark(play.world, zone);
  yield* takeReading(play, by, {
    instrument: name,
    senses: `Its camera shows ${zoneOf(play.world, { zone }).name}${isBlind ? ', which is dark' : ', but not camouflage'}.`,
    finds: (other) => !isBlind && other.zone === zone && other.kit.camouflage !== 'on',
    opens,
  });
}

function plant(world: World, { id }: Figure, item: Placeable): Deed {
  const { name, summary } = gearOf(world.house, item);
  const alerts = [
    ['silent', 'Silently, to you'],
    ['loud', 'With a loud alarm'],
  ] as const;
  return {
    id: item,
    name: `Plant the ${name}`,
    note: summary,
    cost: 'main',
    fields: item === 'proximity-sensor' ? [{ key: 'alert', label: 'It warns', options: alerts }] : [],
    plan: ({ alert }) => ({
      ok: true,
      title: `Plant the ${name}`,
      detail: summary,
      cost: 'main',
      resolve: (play) => place(play, id, item, { loud: alert === 'loud' }),
    }),
  };
}

function whereabouts(world: World, devices: readonly Figure[]): Figure[] {
  return devices.map((device) => ({ ...device, name: `${device.name} in ${zoneOf(world, device).name}` }));
}

function watch(world: World, figure: Figure, cameras: readonly Figure[]): Deed {
  return {
    id: 'watch-feed',
    name: 'Study a video feed',
    note: 'Look for what is hidden where your camera is',
    cost: 'main',
    fields: [figureField('Camera', whereabouts(world, cameras))],
    plan: ({ target = '' }) =>
      remoteProblem(figure) ?? {
        ok: true,
        title: 'Study a video feed',
        cost: 'main',
        detached: true,
        *resolve(play) {
          if (answers(play, target)) yield* lookThrough(play, figure.id, target);
        },
      },
  };
}

function collect(world: World, { id }: Figure, here: readonly Figure[]): Deed {
  return {
    id: 'collect',
    name: 'Pick up a device',
    note: 'Take back one of yours, to use again',
    cost: 'main',
    fields: [figureField('Device', here)],
    plan: ({ target = '' }) => {
      const { name, kit } = figureOf(world, target);
      return simply(`Pick up the ${name}`, 'main', (play) => {
        announce(play, id, `picks up the ${name}.`, (eye) => eye.knows(id));
        removeFigure(play, target);
        takeBack(play, id, must(kit.placed).item);
      });
    },
  };
}

function smash(world: World, { id }: Figure, found: readonly Figure[]): Deed {
  return {
    id: 'smash',
    name: 'Smash a planted device',
    note: 'A bug or a sensor that you have found',
    cost: 'main',
    fields: [figureField('Device', found)],
    plan: ({ target = '' }) =>
      simply(`Smash the ${figureOf(world, target).name}`, 'main', (play) => {
        announce(
          play,
          id,
          ({ name }) => `smashes the ${name(target)}.`,
          ({ sees }) => sees(target),
        );
        removeFigure(play, target);
      }),
  };
}

export function deviceDeeds(world: World, figure: Figure): (Deed | false)[] {
  const own = devicesOf(world, figure);
  const cameras = own.filter((device) => isDrone(device) || device.kit.placed?.item === 'video-transmitter');
  const here = own.filter(({ zone }) => zone === figure.zone);
  const found = Object.values(world.figures).filter(
    (other) =>
      other.kit.placed && !isDrone(other) && other.zone === figure.zone && areFoes(world, figure, other),
  );
  return [
    ...(['covert-transmitter', 'video-transmitter', 'proximity-sensor'] as const).map(
      (item) => carries(figure, item) && plant(world, figure, item),
    ),
    cameras.length > 0 && watch(world, figure, cameras),
    here.length > 0 && collect(world, figure, here),
    found.length > 0 && smash(world, figure, found),
  ];
}

/** Sensors and cameras ignore their owner's side. Camouflage fools a camera, but not a sensor. */
export function tripSensors(play: WorldPlay, id: FigureId): void {
  const mover = figureOf(play.world, id);
  const { name: where, hidden } = zoneOf(play.world, mover);
  for (const device of Object.values(play.world.figures)) {
    const { placed } = device.kit;
    const owner = placed && findFigure(play.world, placed.by);
    if (!owner || device.zone !== mover.zone || !areFoes(play.world, owner, mover)) continue;
    const isFilmed =
      (isDrone(device) || placed.item === 'video-transmitter') && !isDark(play.world, mover.zone);
    if (placed.loud) {
      note(play, `An alarm shrieks${hidden ? '' : ` in ${where}`}.`, undefined, 'bad');
      for (const other of Object.values(play.world.figures)) change(play, other.id, { unaware: false });
    } else if (placed.item === 'proximity-sensor') {
      relay(play, device.id, `Movement in ${where}.`);
    } else if (isFilmed && mover.kit.camouflage !== 'on') {
      relay(play, device.id, `${mover.hidden ? 'Someone' : mover.name} comes into ${where}.`);
    }
  }
}
