import { settleArms } from '../arms/cockpit.ts';
import { carries } from '../gadgets/carrying.ts';
import { HARPOON_RANGE } from '../gadgets/electronics.ts';
import { isInSight } from '../gadgets/sight.ts';
import { settleGadgets } from '../gadgets/upkeep.ts';
import { onlyTo, tell } from '../narration.ts';
import { reaches } from '../ground/perception.ts';
import {
  agents,
  change,
  changeTurn,
  changeZone,
  figureOf,
  findFigure,
  inCloseCombat,
  puppetRunBy,
  type Figure,
  type FigureId,
  type Intrusion,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isConscious, isDead } from '../combat/wounds.ts';
import { isWithin } from '../ground/zones.ts';

const JAMMER_RANGE = 6;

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
function dropUnsupported(play: WorldPlay): void {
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

function isCut(world: World, { hacker: hackerId, victim: victimId, wired, pastClosed }: Intrusion): boolean {
  const [hacker, victim] = [figureOf(world, hackerId), figureOf(world, victimId)];
  if (!isConscious(hacker) || isDead(victim)) return true;
  // A Data Injector that is left in reports back over the air.
  const isInjected =
    hacker.kit.injectorIn === victimId &&
    (inCloseCombat(hacker, victim) || (canHackWirelessly(world, hacker) && !victim.jammed));
  if (wired) return !isInjected && !areCabled(world, hackerId, victimId);
  return !canHackWirelessly(world, hacker) || victim.jammed || (victim.closed && !pastClosed);
}

/** An agent sees the zone that they stand in, and allies with an open link share what one has spotted. */
function shareSightings(play: WorldPlay): void {
  const team = agents(play.world);
  for (const { zone } of team) changeZone(play, zone, { hidden: false });
  const linked = team.filter((agent) => isOnWireless(agent) && isConscious(agent)).map(({ id }) => id);
  for (const { id, spottedBy } of Object.values(play.world.figures)) {
    const isShared =
      linked.some((agent) => spottedBy.includes(agent)) &&
      !linked.every((agent) => spottedBy.includes(agent));
    if (isShared) change(play, id, { spottedBy: [...new Set([...spottedBy, ...linked])] });
  }
}

function cableReaches(world: World, from: Figure, to: Figure): boolean {
  const isHarpooned =
    carries(from, 'harpoon-coupling') && isInSight(world, from.zone, to.zone, HARPOON_RANGE);
  return isHarpooned || inCloseCombat(from, to);
}

/** Works out what follows from where everyone now is: jamming (R58), pulled cables, and lost access (R54). */
export function settle(play: WorldPlay): void {
  const jammers = Object.values(play.world.figures).filter(({ jamming }) => jamming);
  for (const { id, zone, jammed, kit } of Object.values(play.world.figures)) {
    const now = jammers.some(
      (jammer) =>
        (!kit.militaryGrade || jammer.kit.jammerTuned) &&
        isWithin(play.world, jammer.zone, zone, JAMMER_RANGE),
    );
    if (now !== jammed) change(play, id, { jammed: now });
  }
  settleArms(play);
  settleGadgets(play);
  shareSightings(play);
  const { world } = play;
  const cables = world.cables.filter(([a, b]) => cableReaches(world, figureOf(world, a), figureOf(world, b)));
  if (cables.length < world.cables.length) play.edit((draft) => void Object.assign(draft, { cables }));
  endIntrusions(play, (intrusion) => isCut(play.world, intrusion));
  // Opening and closing again shuts out even someone who once got past Closed Mode.
  for (const intrusion of play.world.intrusions) {
    if (intrusion.pastClosed && !figureOf(play.world, intrusion.victim).closed)
      setIntrusion(play, { ...intrusion, pastClosed: false });
  }
  dropUnsupported(play);
}
