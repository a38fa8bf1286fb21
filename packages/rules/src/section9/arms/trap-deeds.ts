import { must, refuse, type Procedure } from '../../core/index.ts';
import { weaponOf } from '../combat/armory.ts';
import { isImmobile } from '../combat/attack-plan.ts';
import type { Deed } from '../plans.ts';
import { intrusionOf, isOnWireless, removeFigure } from '../net/intrusions.ts';
import { standBeside } from '../ground/movement.ts';
import { announce, GM_ONLY, tell, type Witness } from '../narration.ts';
import { reaches } from '../ground/perception.ts';
import { poolFor } from '../rolling/pools.ts';
import { difficultyOf, outcomeOf, passed, takeTest } from '../rolling/tests.ts';
import {
  areFoes,
  changeArms,
  coverBeside,
  figureOf,
  findFigure,
  inCloseCombat,
  isExposed,
  pilotOf,
  sideOf,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isDead } from '../combat/wounds.ts';
import { namesOf, plainDeed } from './deed.ts';
import { placeDevice } from './placing.ts';
import { PLACEABLES, type Placeable } from './state.ts';
import { takeUp, useUp } from './supplies.ts';
import { detonate } from './traps.ts';

/** Our own: a Hard Test. */
const DEFUSING = 5;

const NOTES: Readonly<Record<Placeable, string>> = {
  'auto-turret': 'From your next turn it fires at the nearest enemy',
  'remote-charge': 'Setting it off is another action',
  'trip-mine': 'Your roll is the Difficulty of spotting it',
};

function surfacesFor(world: World, figure: Figure): (readonly [string, string])[] {
  const cover = coverBeside(world, figure);
  const bodies = Object.values(world.figures).filter(
    (other) =>
      other.id !== figure.id &&
      isExposed(other) &&
      inCloseCombat(figure, other) &&
      (other.arms.chassis !== null || other.unaware || isImmobile(world, other)),
  );
  const walls = Object.values(world.links).filter(({ a, b, move }) => !move && [a, b].includes(figure.zone));
  return [...namesOf(bodies), ['ground', 'The ground'], ...namesOf([...(cover ? [cover] : []), ...walls])];
}

function place(world: World, figure: Figure, item: Placeable): Deed {
  const { id, zone } = figure;
  const { name } = weaponOf(world.house, item);
  const side = sideOf(world, figure);
  const hidden = side === 'foes' && item !== 'auto-turret';
  const witness = hidden ? GM_ONLY : undefined;
  const pool = item === 'trip-mine' ? poolFor(world, figure, 'awareness', ['demolitions-expert']) : undefined;
  function* resolve(play: WorldPlay, on: string, upgrades: number): Procedure {
    announce(play, id, `places the ${name}.`, witness);
    const laid =
      pool &&
      (yield* takeTest(
        play,
        { by: id, key: 'lay-mine', label: 'Hiding the mine', pool, witness },
        { upgrades },
      ));
    useUp(play, id, item);
    const placed = {
      item,
      by: pilotOf(world, figure).id,
      on: on === 'ground' ? null : on,
      concealment: laid?.result ?? 0,
    };
    const device = yield* placeDevice(play, placed, side, { zone, hidden });
    if (findFigure(play.world, on) || coverBeside(world, figure)?.id === on)
      yield* standBeside(play, device, on);
  }
  const title = `Place the ${name}`;
  return {
    id: `place:${item}`,
    name: title,
    note: NOTES[item],
    cost: 'main',
    fields:
      item === 'remote-charge'
        ? [{ key: 'on', label: 'On', picks: 'figure', options: surfacesFor(world, figure) }]
        : [],
    plan: ({ on = 'ground' }, upgrades) => ({
      ok: true,
      title,
      detail: `${NOTES[item]}.`,
      cost: 'main',
      roll: pool && { pool },
      resolve: (play) => resolve(play, item === 'remote-charge' ? on : 'ground', upgrades),
    }),
  };
}

/** R58: the signal is wireless, unless a hacker has a cable in. */
function setOff(world: World, figure: Figure, charge: Figure, wired: boolean): Deed {
  const caught = Object.values(world.figures).filter(
    (other) => other.zone === charge.zone && isExposed(other) && !isDead(other),
  );
  const note = `In ${world.zones[charge.zone]?.name}. It catches ${caught.map(({ name }) => name).join(', ') || 'nobody in view'}`;
  const [name, sender] = [`Set off the ${charge.name}`, pilotOf(world, figure)];
  const insiders: Witness = (eye) => eye.knows(figure.id);
  function* resolve(play: WorldPlay): Procedure {
    announce(play, figure.id, 'presses the detonator.', insiders);
    if (!wired && figureOf(play.world, charge.id).jammed)
      tell(play, figure.id, 'gets no signal through.', 'bad', insiders);
    else yield* detonate(play, charge.id);
  }
  return {
    id: `detonate:${charge.id}`,
    name,
    note,
    cost: 'main',
    plan: () =>
      wired || isOnWireless(sender)
        ? { ok: true, title: name, detail: `${note}.`, cost: 'main', resolve }
        : refuse(sender.jammed ? 'Wireless is jammed' : 'Closed Mode blocks the detonator'),
  };
}

function defuse(world: World, figure: Figure, device: Figure): Deed {
  const [name, note] = [`Defuse the ${device.name}`, 'A Critical Failure sets it off'];
  const roll = {
    pool: poolFor(world, figure, 'awareness', ['demolitions-expert']),
    difficulty: difficultyOf(DEFUSING),
  };
  function* resolve(play: WorldPlay, upgrades: number): Procedure {
    announce(
      play,
      figure.id,
      (eye) => `works on ${eye.sees(device.id) ? `the ${device.name}` : 'something'}.`,
    );
    const attempt = yield* takeTest(
      play,
      { by: figure.id, key: 'defuse', label: 'Defusing', ...roll },
      { upgrades },
    );
    if (!findFigure(play.world, device.id)) return;
    if (outcomeOf(attempt) === 'critical-failure') yield* detonate(play, device.id, figure.id);
    if (!passed(attempt)) return;
    tell(play, device.id, 'is made safe.', 'good');
    removeFigure(play, device.id);
  }
  return {
    id: `defuse:${device.id}`,
    name,
    note,
    cost: 'main',
    plan: (_, upgrades) => ({
      ok: true,
      title: name,
      detail: `${note}.`,
      cost: 'main',
      roll,
      resolve: (play) => resolve(play, upgrades),
    }),
  };
}

function packUp(figure: Figure, device: Figure): Deed {
  return plainDeed(
    `pack:${device.id}`,
    `Pack up the ${device.name}`,
    'You can place it again',
    'main',
    (play) => {
      announce(play, figure.id, `packs up the ${device.name}.`, (eye) => eye.sees(device.id));
      takeUp(play, device);
    },
  );
}

/** A hacker at Infiltration or better makes a device their own. */
function seize(world: World, figure: Figure, device: Figure): Deed {
  return plainDeed(
    `seize:${device.id}`,
    `Take over the ${device.name}`,
    'It serves your side, and its owner loses it',
    'main',
    (play) => {
      const placed = { ...must(figureOf(play.world, device.id).arms.placed), by: pilotOf(world, figure).id };
      tell(play, device.id, 'answers to someone else now.');
      changeArms(play, device.id, { side: sideOf(world, figure), placed });
    },
  );
}

function deviceDeeds(world: World, figure: Figure, device: Figure): Deed[] {
  const { item, by } = must(device.arms.placed);
  const mind = pilotOf(world, figure).id;
  const hack = intrusionOf(world, mind, device.id);
  const isHacked = hack !== undefined && reaches(hack, 'infiltration');
  const isEnemys = areFoes(world, figure, device);
  // A charge that the GM put down answers to anyone on its side.
  const isOwn = by === mind || (by === null && !isEnemys);
  const isHere = device.zone === figure.zone && !figure.arms.chassis;
  return [
    ...(item === 'remote-charge' && (isOwn || isHacked)
      ? [setOff(world, figure, device, hack?.wired ?? false)]
      : []),
    ...(isHacked && isEnemys ? [seize(world, figure, device)] : []),
    ...(isHere && by === figure.id && figure.arms.used.includes(item) ? [packUp(figure, device)] : []),
    ...(isHere && isEnemys && item !== 'auto-turret' ? [defuse(world, figure, device)] : []),
  ];
}

export function trapDeeds(world: World, figure: Figure): Deed[] {
  return [
    ...PLACEABLES.filter((item) => figure.weapons.includes(item)).map((item) => place(world, figure, item)),
    ...Object.values(world.figures)
      .filter((device) => device.arms.placed && !isDead(device))
      .flatMap((device) => deviceDeeds(world, figure, device)),
  ];
}
