import { must, refuse, type Refusal } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { tell } from '../narration.ts';
import {
  change,
  changeArms,
  changeTurn,
  figureOf,
  findFigure,
  isInside,
  isParked,
  takesTurns,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isConscious, isDead } from '../combat/wounds.ts';
import type { Vehicle } from './state.ts';

export function changeVehicle(play: WorldPlay, id: FigureId, changes: Partial<Vehicle>): void {
  changeArms(play, id, { vehicle: { ...must(figureOf(play.world, id).arms.vehicle), ...changes } });
}

/** Armored Vehicles: the only port is in the cockpit. */
export function portProblem(target: Figure): Refusal | undefined {
  const { vehicle } = target.arms;
  if (isInside(target)) return refuse(`${target.name} is inside a vehicle`);
  return vehicle && !vehicle.hatchForced && !isParked(target)
    ? refuse(`${target.name}’s only port is in the cockpit: force the hatch first`)
    : undefined;
}

/** One takes over the other's place in the turn order, from the next round. */
function handOverSlot(play: WorldPlay, from: FigureId, to: FigureId): void {
  const { initiative, round } = play.world;
  if (!initiative.some(({ figure }) => figure === from)) return;
  const slots = initiative
    .filter(({ figure }) => figure !== to)
    .map((slot) => (slot.figure === from ? { ...slot, figure: to } : slot));
  play.edit((world) => void Object.assign(world, { initiative: slots }));
  for (const id of [from, to].filter((each) => findFigure(play.world, each))) {
    changeArms(play, id, { restsInRound: round });
    changeTurn(play, id, { over: true });
  }
}

/** The vehicle takes the better of its own and its pilot's Hacking, Barrier and Presence. */
export function takeControls(play: WorldPlay, id: FigureId, vehicleId: FigureId, remote: boolean): void {
  const [pilot, { sheet, cluster }] = [figureOf(play.world, id), figureOf(play.world, vehicleId)];
  const { hacking, presence } = sheet.traits;
  change(play, vehicleId, {
    sheet: {
      ...sheet,
      barrier: Math.max(sheet.barrier, pilot.sheet.barrier),
      traits: {
        ...sheet.traits,
        hacking: Math.max(hacking, pilot.sheet.traits.hacking),
        presence: Math.max(presence, pilot.sheet.traits.presence),
      },
    },
    ...(pilot.kind === 'agent' && { hidden: false, unaware: false }),
  });
  changeVehicle(play, vehicleId, {
    pilot: id,
    hatchForced: false,
    own: { hacking, presence, barrier: sheet.barrier },
  });
  changeArms(play, vehicleId, { side: pilot.kind === 'agent' ? 'agents' : 'foes' });
  changeArms(play, id, { piloting: { vehicle: vehicleId, remote }, setUp: [], prone: false });
  change(play, id, { aim: null, readied: null, fast: false });
  // Nobody sees through a hull.
  if (!remote) change(play, id, { cluster, inCover: false, hidden: pilot.kind !== 'agent', spottedBy: [] });
  handOverSlot(play, id, vehicleId);
}

function restoreOwnMind(play: WorldPlay, { id, sheet, arms }: Figure): void {
  const { barrier = sheet.barrier, ...traits } = arms.vehicle?.own ?? {};
  change(play, id, { sheet: { ...sheet, barrier, traits: { ...sheet.traits, ...traits } }, readied: null });
  changeVehicle(play, id, { pilot: null, own: null });
}

export function leaveControls(play: WorldPlay, id: FigureId): void {
  const pilot = figureOf(play.world, id);
  const { piloting } = pilot.arms;
  if (!piloting) return;
  const vehicle = findFigure(play.world, piloting.vehicle);
  changeArms(play, id, { piloting: null });
  if (vehicle) restoreOwnMind(play, vehicle);
  if (!piloting.remote) change(play, id, { hidden: pilot.kind !== 'agent' && vehicle?.hidden === true });
  // They come out in close range of it.
  if (!piloting.remote && vehicle?.zone === pilot.zone)
    for (const each of [id, vehicle.id])
      change(play, each, { cluster: vehicle.cluster ?? `by-${vehicle.id}` });
  handOverSlot(play, piloting.vehicle, id);
}

function hasControl(world: World, pilot: Figure): boolean {
  const vehicle = findFigure(world, pilot.arms.piloting?.vehicle ?? '');
  if (!vehicle || vehicle.arms.vehicle?.pilot !== pilot.id || isDead(vehicle) || !isConscious(pilot))
    return false;
  return isInside(pilot)
    ? pilot.zone === vehicle.zone
    : [pilot, vehicle].every(({ closed, jammed }) => !closed && !jammed);
}

/** Works out what follows for pilots: a wreck, a knock-out or a cut signal ends their control. */
export function settleArms(play: WorldPlay): void {
  for (const pilot of Object.values(play.world.figures).filter(({ arms }) => arms.piloting)) {
    if (!hasControl(play.world, pilot)) {
      leaveControls(play, pilot.id);
      if (isInside(pilot)) tell(play, pilot.id, 'is out of the cockpit.');
      else tell(play, pilot.id, 'loses the remote link.', 'bad', (eye) => eye.knows(pilot.id));
    } else if (isInside(pilot)) {
      change(play, pilot.id, { cluster: figureOf(play.world, must(pilot.arms.piloting).vehicle).cluster });
    }
  }
  for (const figure of Object.values(play.world.figures)) {
    const pilot = figure.arms.vehicle?.pilot;
    if (pilot && findFigure(play.world, pilot)?.arms.piloting?.vehicle !== figure.id)
      restoreOwnMind(play, figure);
  }
  const { world } = play;
  const idle = world.initiative.filter(({ figure }) => !takesTurns(figureOf(world, figure)));
  if (idle.length === 0) return;
  for (const { figure } of idle) changeTurn(play, figure, { over: true });
  play.edit(
    (draft) =>
      void Object.assign(draft, { initiative: world.initiative.filter((slot) => !idle.includes(slot)) }),
  );
}
