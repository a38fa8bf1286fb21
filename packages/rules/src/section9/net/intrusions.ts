import type { FigureId } from '../ids.ts';
import { onlyTo, tell } from '../narration.ts';
import { reaches } from '../ground/perception.ts';
import {
  change,
  changeTurn,
  figureOf,
  findFigure,
  puppetRunBy,
  type Figure,
  type Intrusion,
  type World,
  type WorldPlay,
} from '../world.ts';

export function intrusionOf(
  { intrusions }: World,
  hacker: FigureId,
  victim: FigureId,
): Intrusion | undefined {
  return intrusions.find((intrusion) => intrusion.hacker === hacker && intrusion.victim === victim);
}

export interface Access extends Pick<Intrusion, 'hacker' | 'victim' | 'tier'> {
  /** Given freely, rather than hacked. */
  readonly offered: boolean;
}

/** Hacking: Voluntary access. An offer is read-only access for as long as it stands. */
export function accessesIn(world: World): Access[] {
  const offers = Object.values(world.figures).flatMap(({ id: victim, offersAccessTo }) =>
    offersAccessTo
      .filter((hacker) => findFigure(world, hacker) && !intrusionOf(world, hacker, victim))
      .map((hacker): Access => ({ hacker, victim, tier: 'read-only', offered: true })),
  );
  return [
    ...world.intrusions.map(({ hacker, victim, tier }) => ({ hacker, victim, tier, offered: false })),
    ...offers,
  ];
}

export function areCabled({ cables }: World, a: FigureId, b: FigureId): boolean {
  return a !== b && cables.some((ends) => ends.includes(a) && ends.includes(b));
}

export function isOnWireless({ closed, jammed }: Figure): boolean {
  return !closed && !jammed;
}

/** R49, and the table's option on it. */
export function canHackWirelessly({ house }: World, { closed, jammed }: Figure): boolean {
  return !jammed && (!closed || house.options.closedMayHack);
}

export function setIntrusion(play: WorldPlay, intrusion: Intrusion): void {
  const others = play.world.intrusions.filter(
    ({ hacker, victim }) => hacker !== intrusion.hacker || victim !== intrusion.victim,
  );
  play.edit((world) => void Object.assign(world, { intrusions: [...others, intrusion] }));
}

/** Takes a figure off the map, with everything that points at it. */
export function removeFigure(play: WorldPlay, id: FigureId): void {
  endIntrusions(play, ({ hacker, victim }) => hacker === id || victim === id);
  play.edit((world) => {
    delete world.figures[id];
    delete world.turns[id];
    world.initiative = world.initiative.filter(({ figure }) => figure !== id);
    world.cables = world.cables.filter((ends) => !ends.includes(id));
    for (const intrusion of world.intrusions)
      intrusion.masks = intrusion.masks.filter((masked) => masked !== id);
  });
}

export function releasePuppet(play: WorldPlay, id: FigureId): void {
  if (figureOf(play.world, id).puppetOf === null) return;
  tell(play, id, 'has their own body back, and remembers nothing.', 'good', onlyTo(id));
  change(play, id, { puppetOf: null });
}

/** Undoes whatever an intrusion no longer supports: its puppet and its forgeries. */
export function dropUnsupported(play: WorldPlay): void {
  for (const { id, phantom, puppetOf } of Object.values(play.world.figures)) {
    const holds = (hacker: FigureId, victim: FigureId, tier: Intrusion['tier']): boolean => {
      const intrusion = intrusionOf(play.world, hacker, victim);
      return intrusion !== undefined && reaches(intrusion, tier);
    };
    if (phantom && !holds(phantom.hacker, phantom.victim, 'infiltration') && findFigure(play.world, id))
      removeFigure(play, id);
    else if (puppetOf !== null && !holds(puppetOf, id, 'puppet')) releasePuppet(play, id);
  }
}

export function endIntrusions(play: WorldPlay, ends: (intrusion: Intrusion) => boolean): void {
  const ending = play.world.intrusions.filter(ends);
  if (ending.length === 0) return;
  for (const { hacker, victim } of ending)
    tell(play, hacker, ({ name }) => `is out of ${name(victim)}.`, 'plain', onlyTo(hacker));
  const intrusions = play.world.intrusions.filter((intrusion) => !ending.includes(intrusion));
  play.edit((world) => void Object.assign(world, { intrusions }));
  dropUnsupported(play);
}

/** R54: damage, or being hacked, throws a hacker out of everything. A puppeteer is left reeling. */
export function interruptHacking(play: WorldPlay, id: FigureId): void {
  if (play.world.round > 0 && puppetRunBy(play.world, figureOf(play.world, id))) {
    change(play, id, { reeling: true, readied: null });
    changeTurn(play, id, { move: false, main: false });
  }
  endIntrusions(play, ({ hacker }) => hacker === id);
}
