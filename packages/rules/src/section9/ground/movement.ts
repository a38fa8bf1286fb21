import { lookUpOwn, must, newId, refuse, type Procedure, type Result } from '../../core/index.ts';
import { weaponOf } from '../combat/armory.ts';
import { CHASSIS } from '../arms/chassis.ts';
import { tripMines } from '../arms/traps.ts';
import { rankOf } from '../arms/wielding.ts';
import { isImmobile } from '../combat/attack-plan.ts';
import { tripSensors } from '../gadgets/devices.ts';
import { fall, tripAlarm } from '../combat/hazards.ts';
import type { FigureId, ZoneId } from '../ids.ts';
import { announce } from '../narration.ts';
import { springReadied } from '../combat/readied.ts';
import { hasCyberLegs } from '../sheets.ts';
import {
  areFoes,
  change,
  changeArms,
  changeTurn,
  figureOf,
  findFigure,
  inCloseCombat,
  isInside,
  zoneOf,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { gaitOf, isConscious, lamenessOf } from '../combat/wounds.ts';
import { findWay } from './zones.ts';

export interface MoveOrder {
  readonly zone: ZoneId;
  /** A figure or a piece of cover to end up in close range of. */
  readonly beside?: string;
}

export interface Move {
  /** The zones entered, in order. */
  readonly zones: readonly ZoneId[];
  /** One is the move action; two takes the main action as well. */
  readonly actions: number;
  readonly drop: number;
  readonly takesCover: boolean;
  readonly words: string;
}

/** Our own reading of "as fast as a car". */
const WHEELS = 3;

/** A vehicle at half speed can still make two moves. */
export function isHobbled(figure: Figure): boolean {
  return figure.arms.vehicle ? gaitOf(figure) === 'crawling' : gaitOf(figure) !== 'walking';
}

/** Zones for each move action (R26, R27). */
export function speedOf(figure: Figure): number {
  const { chassis, vehicle } = figure.arms;
  if (chassis && vehicle)
    return (
      ((CHASSIS[chassis].speed ?? 1) * (vehicle.onWheels ? WHEELS : 1)) /
      (gaitOf(figure) === 'walking' ? 1 : 2)
    );
  if (gaitOf(figure) !== 'walking') return 1;
  if (figure.sheet.cyber.torso === 'life-like') return 3;
  return figure.sheet.cyber.torso || hasCyberLegs(figure.sheet) ? 2 : 1;
}

function isEngaged(world: World, figure: Figure): boolean {
  return Object.values(world.figures).some(
    (other) =>
      other.kind !== 'device' &&
      !isInside(other) &&
      areFoes(world, figure, other) &&
      inCloseCombat(figure, other) &&
      isConscious(other),
  );
}

/** Action scenes: Movement, Difficult terrain. Joining someone is free on entering their zone, and otherwise a move (R25). */
export function planMove(
  world: World,
  figure: Figure,
  { zone: zoneId, beside }: MoveOrder,
): Result<{ move: Move }> {
  const zone = lookUpOwn(world.zones, zoneId);
  if (!zone) return refuse('No such zone is on the map');
  const cover = zone.covers.find(({ id }) => id === beside);
  const other = beside === undefined ? undefined : findFigure(world, beside);
  if (beside !== undefined && !cover && (other?.zone !== zoneId || other.id === figure.id))
    return refuse(`That is not in ${zone.name}`);
  const { setUp, vehicle } = figure.arms;
  const mounted = setUp.map((id) => weaponOf(world.house, id)).find(({ mount }) => mount);
  if (mounted) return refuse(`Take down the ${mounted.name} first`);
  if (vehicle && lamenessOf(figure) === 3) return refuse(`${figure.name} is immobilized`);
  const isCrawling = gaitOf(figure) === 'crawling';
  if (zoneId === figure.zone) {
    const isThere = cover
      ? figure.cluster === cover.id && figure.inCover
      : other
        ? inCloseCombat(figure, other)
        : figure.cluster === null;
    const words = cover
      ? `take cover behind the ${cover.name}`
      : other
        ? `close in on ${other.name}`
        : 'step away';
    // Disengaging is one move, and joining something else is another.
    const actions = beside !== undefined && beside !== figure.cluster && isEngaged(world, figure) ? 2 : 1;
    return isThere
      ? refuse('Already there')
      : { ok: true, move: { zones: [], actions, drop: 0, takesCover: cover !== undefined, words } };
  }

  const isRough = (id: ZoneId): boolean => zoneOf(world, { zone: id }).difficult;
  const costToLeave = (id: ZoneId): number =>
    isRough(id) && rankOf(world, figure, 'light-footed') === 0 ? 2 : 1;
  const way = findWay(
    world,
    figure.zone,
    zoneId,
    ({ move, drop }) => move || (drop > 0 && vehicle?.jumpJets === true),
    costToLeave,
  );
  const ledge = Object.values(world.links).find(
    ({ a, b, drop }) => drop > 0 && a === figure.zone && b === zoneId,
  );
  const jumps = ledge !== undefined && (way?.zones.length ?? Infinity) > 2;
  const route = jumps ? { zones: [figure.zone, zoneId], cost: costToLeave(figure.zone) } : way;
  if (!route) return refuse(`There is no way through to ${zone.name}`);
  const zones = route.zones.slice(1);
  if (vehicle?.onWheels && route.zones.slice(0, -1).some(isRough))
    return refuse('Fold the wheels to cross difficult ground');
  if (world.round > 0 && isHobbled(figure) && zones.length > 1)
    return refuse(`${isCrawling ? 'Crawling' : 'Limping'}: one zone at most`);
  // Getting out of close combat is a move of its own.
  const actions = isCrawling
    ? 2
    : Math.ceil(route.cost / speedOf(figure)) + (isEngaged(world, figure) ? 1 : 0);
  const words = `${jumps ? 'jump down' : actions > 1 && zones.length > 1 && world.round > 0 ? 'run' : 'move'} to ${zone.name}${cover ? `, by the ${cover.name}` : other ? `, up to ${other.name}` : ''}`;
  return { ok: true, move: { zones, actions, drop: jumps ? ledge.drop : 0, takesCover: false, words } };
}

/** Puts a figure in close range of another, or of a piece of cover. */
export function* standBeside(play: WorldPlay, id: FigureId, beside: string | undefined): Procedure {
  const other = beside === undefined ? undefined : findFigure(play.world, beside);
  const cluster = other ? (other.cluster ?? (yield* newId('cluster'))) : (beside ?? null);
  if (other) change(play, other.id, { cluster });
  change(play, id, { cluster });
}

/** A pilot comes along, and so does a charge that is stuck on. */
export function enterZone(play: WorldPlay, id: FigureId, zone: ZoneId): void {
  const riders = Object.values(play.world.figures).filter(
    (other) => other.arms.placed?.on === id || (isInside(other) && other.arms.piloting?.vehicle === id),
  );
  for (const each of [id, ...riders.map((rider) => rider.id)])
    change(play, each, { zone, cluster: null, inCover: false, aim: null, exposure: { hazard: 0, gas: 0 } });
}

/** A readied attack can stop a move at any zone on the way. */
export function* move(
  play: WorldPlay,
  id: FigureId,
  { beside, zone: destination }: MoveOrder,
  planned: Move,
  ran: boolean,
): Procedure {
  const gait = gaitOf(figureOf(play.world, id));
  const isStopped = (): boolean =>
    isImmobile(play.world, figureOf(play.world, id)) || gaitOf(figureOf(play.world, id)) !== gait;
  yield* springReadied(play, id, 'acts');
  if (isStopped()) return;
  announce(play, id, ({ gm, sees, name }) => {
    const { hidden, name: zone } = zoneOf(play.world, { zone: destination });
    if (hidden && !gm) return 'moves out of view.';
    const other =
      beside !== undefined && findFigure(play.world, beside) && sees(beside) ? name(beside) : undefined;
    if (planned.zones.length > 0) return `moves to ${zone}${other ? `, up to ${other}` : ''}.`;
    return planned.takesCover ? 'takes cover.' : other ? `closes in on ${other}.` : 'shifts position.';
  });
  change(play, id, { inCover: false, aim: null });
  const { shield } = figureOf(play.world, id).arms;
  changeArms(play, id, { setUp: [], shield: shield === 'crouched' ? 'raised' : shield });
  for (const zone of planned.zones) {
    if (!play.world.zones[zone]) return;
    const zonesCrossed = (play.world.turns[id]?.zonesCrossed ?? 0) + 1;
    enterZone(play, id, zone);
    changeTurn(play, id, { zonesCrossed });
    if (play.world.round > 0 && (zonesCrossed >= 2 || ran) && gait === 'walking')
      change(play, id, { fast: true });
    tripAlarm(play, figureOf(play.world, id));
    tripSensors(play, id);
    if (planned.drop > 0) yield* fall(play, id, planned.drop);
    yield* tripMines(play, id);
    yield* springReadied(play, id, 'enters');
    if (isStopped()) return;
  }
  // The GM may have moved things while a question was open.
  const here = must(play.world.zones[figureOf(play.world, id).zone]);
  const isStillThere =
    beside !== undefined &&
    (findFigure(play.world, beside)?.zone === here.id || here.covers.some((cover) => cover.id === beside));
  yield* standBeside(play, id, isStillThere ? beside : undefined);
  change(play, id, { inCover: planned.takesCover && isStillThere });
  if (planned.zones.length > 0) yield* springReadied(play, id, 'closes');
}
