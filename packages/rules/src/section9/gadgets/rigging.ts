import { must, refuse, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { simply, type Deed } from '../plans.ts';
import { fall, tripAlarm } from '../combat/hazards.ts';
import { enterZone } from '../ground/movement.ts';
import { announce, tell } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { springReadied } from '../combat/readied.ts';
import { difficultyOf, outcomeOf, passed, takeTest } from '../rolling/tests.ts';
import {
  change,
  changeZone,
  figureOf,
  zoneOf,
  type Figure,
  type World,
  type WorldPlay,
  type Zone,
} from '../world.ts';
import { askNumber } from './breaching.ts';
import { carries, changeKit, takeBack, useUp } from './carrying.ts';
import { tripSensors } from './devices.ts';
import { adjoining, linkBetween, zoneField } from './reach.ts';
import { gearOf } from './tools.ts';

const GRAPNEL_RANGE = 2;
const CLIMB_DIFFICULTY = 4;
export const MOST_COVERS = 4;
const DEPLOYED = 'deployed-';

/** Where the map gives no height, the GM does. */
function* fireLine(play: WorldPlay, { id, name, zone: from }: Figure, to: Zone, drop: number): Procedure {
  const question = {
    id: 'height',
    title: `${name} fires a grapnel at ${to.name}`,
    detail: 'How far up is it?',
  };
  const height =
    drop ||
    (yield* askNumber(
      id,
      question,
      [
        [1, 'One zone up'],
        [2, 'Two zones up'],
      ],
      1,
    ));
  if (height === undefined)
    return tell(play, id, `finds nothing in ${to.name} for a grapnel to hold.`, 'bad');
  changeKit(play, id, { line: { from, to: to.id, height } });
  return announce(play, id, `fires a line up to ${to.name}.`);
}

function grapnel(world: World, figure: Figure): Deed {
  const { zone: from } = figure;
  const heightOf = ({ id }: Zone): number => linkBetween(world, from, id)?.drop ?? 0;
  const above = adjoining(world, zoneOf(world, figure)).filter((zone) => {
    const link = linkBetween(world, from, zone.id);
    return !link?.move && (heightOf(zone) === 0 || link?.a === zone.id);
  });
  return {
    id: 'grapnel',
    name: 'Fire the grapnel',
    note: `A line up to ${GRAPNEL_RANGE} zones high, which anyone can climb`,
    cost: 'main',
    fields: [
      {
        ...zoneField(
          'Up to',
          above.toSorted((a, b) => heightOf(b) - heightOf(a)),
        ),
        ifNone: 'There is nowhere within reach to fire it at',
      },
    ],
    plan: ({ zone }) => {
      const to = zoneOf(world, { zone: must(zone) });
      if (heightOf(to) > GRAPNEL_RANGE) return refuse(`${to.name} is more than ${GRAPNEL_RANGE} zones up`);
      return {
        ok: true,
        title: `Fire a line up to ${to.name}`,
        cost: 'main',
        detached: heightOf(to) === 0,
        resolve: (play) => fireLine(play, figure, to, heightOf(to)),
      };
    },
  };
}

function* arrive(play: WorldPlay, id: FigureId, { id: zone, name }: Zone): Procedure {
  announce(play, id, `goes up the line to ${name}.`);
  enterZone(play, id, zone);
  tripAlarm(play, figureOf(play.world, id));
  tripSensors(play, id);
  yield* springReadied(play, id, 'enters');
}

/** A failure loses the action, and a Critical Failure is a fall. An ascender winches its owner up with no Test. */
function climb(world: World, figure: Figure, owner: Figure): Deed {
  const { id } = figure;
  const { to, height } = must(owner.kit.line);
  const top = zoneOf(world, { zone: to });
  const title = `Climb the line to ${top.name}`;
  const pool = poolFor(world, figure, 'muscle', ['athletics'], [], { ticked: ['cyber-arm'] });
  const test = !carries(figure, 'grapnel-ascender') && {
    by: id,
    key: 'climb',
    label: 'Climb',
    pool,
    difficulty: difficultyOf(CLIMB_DIFFICULTY),
  };
  return {
    id: `climb-${owner.id}`,
    name: title,
    note: test ? 'A Muscle Test' : 'The ascender needs no Test',
    cost: 'main',
    plan: (_, upgrades) => ({
      ok: true,
      title,
      cost: 'main',
      roll: test || undefined,
      *resolve(play) {
        const attempt = test && (yield* takeTest(play, test, { upgrades }));
        if (!attempt || passed(attempt)) yield* arrive(play, id, top);
        else if (outcomeOf(attempt) === 'critical-failure') yield* fall(play, id, height);
      },
    }),
  };
}

function deploy(world: World, figure: Figure): Deed {
  const { name, summary } = gearOf(world.house, 'deployable-cover');
  const { id: zone, covers } = zoneOf(world, figure);
  let number = 1;
  while (covers.some(({ id }) => id === `${DEPLOYED}${number}`)) number += 1;
  const shields = ['torso', 'left-leg', 'right-leg'] as const;
  const cover = { id: `${DEPLOYED}${number}`, name: 'barricade', armor: 4, full: false, shields };
  return {
    id: 'deployable-cover',
    name: `Unfold the ${name}`,
    note: summary,
    cost: 'main',
    plan: () =>
      covers.length >= MOST_COVERS
        ? refuse('There is no room for more cover here')
        : simply(`Unfold the ${name}`, 'main', (play) => {
            announce(play, figure.id, 'unfolds a barricade, and gets behind it.');
            useUp(play, figure.id, 'deployable-cover');
            changeZone(play, zone, { covers: [...covers, cover] });
            change(play, figure.id, { cluster: cover.id, inCover: true });
          }),
  };
}

export function isDeployed({ id }: { id: string }): boolean {
  return id.startsWith(DEPLOYED);
}

export function removeCover(play: WorldPlay, zone: string, cover: string): void {
  changeZone(play, zone, { covers: zoneOf(play.world, { zone }).covers.filter(({ id }) => id !== cover) });
  for (const other of Object.values(play.world.figures))
    if (other.zone === zone && other.cluster === cover)
      change(play, other.id, { cluster: null, inCover: false });
}

function stow({ id, zone }: Figure, cover: string): Deed {
  return {
    id: 'stow-cover',
    name: 'Fold up the barricade',
    note: 'To carry it on',
    cost: 'main',
    plan: () =>
      simply('Fold up the barricade', 'main', (play) => {
        announce(play, id, 'folds up the barricade.');
        removeCover(play, zone, cover);
        takeBack(play, id, 'deployable-cover');
      }),
  };
}

export function riggingDeeds(world: World, figure: Figure): (Deed | false)[] {
  const deployed = zoneOf(world, figure).covers.filter(isDeployed);
  const nearest = deployed.find(({ id }) => id === figure.cluster) ?? deployed[0];
  return [
    carries(figure, 'grapnel-launcher', 'grapnel-ascender') && grapnel(world, figure),
    ...Object.values(world.figures).map(
      (owner) => owner.kit.line?.from === figure.zone && climb(world, figure, owner),
    ),
    carries(figure, 'deployable-cover') && deploy(world, figure),
    nearest !== undefined && figure.kit.used.includes('deployable-cover') && stow(figure, nearest.id),
  ];
}
