import { settleArms } from './arms/cockpit.ts';
import { carries } from './gadgets/carrying.ts';
import { HARPOON_RANGE } from './gadgets/electronics.ts';
import { isInSight } from './gadgets/sight.ts';
import { settleGadgets } from './gadgets/upkeep.ts';
import {
  agents,
  change,
  changeZone,
  figureOf,
  inCloseCombat,
  type Figure,
  type Intrusion,
  type World,
  type WorldPlay,
} from './world.ts';
import { isConscious, isDead } from './combat/wounds.ts';
import { isWithin } from './ground/zones.ts';
import {
  areCabled,
  isOnWireless,
  canHackWirelessly,
  setIntrusion,
  dropUnsupported,
  endIntrusions,
} from './net/intrusions.ts';

const JAMMER_RANGE = 6;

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
