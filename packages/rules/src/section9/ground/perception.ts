import { withKnownArms } from '../arms/known.ts';
import { ALL_LOCATIONS, LOCATIONS, type Strokes, type Wounds } from '../combat/body.ts';
import { knownKit } from '../gadgets/carrying.ts';
import type { FigureId } from '../ids.ts';
import { knownAssets } from '../psyche/assets.ts';
import { PLAIN_SHEET } from '../sheets.ts';
import {
  agents,
  figureOf,
  findFigure,
  pilotOf,
  newFigure,
  TIERS,
  type Figure,
  type Intrusion,
  type Tier,
  type World,
  type Zone,
} from '../world.ts';
import { bleedingDifficulty, harmAt, isConscious, isDead, isLost } from '../combat/wounds.ts';
import { byId } from '../../core/index.ts';

export function reaches({ tier }: Pick<Intrusion, 'tier'>, least: Tier): boolean {
  return TIERS.indexOf(tier) >= TIERS.indexOf(least);
}

/** Who has this figure's live senses (R53). */
export function infiltratorsOf({ intrusions }: World, victim: FigureId): FigureId[] {
  return intrusions
    .filter((intrusion) => intrusion.victim === victim && reaches(intrusion, 'infiltration'))
    .map(({ hacker }) => hacker);
}

export function isMaskedFrom({ intrusions }: World, viewer: FigureId, id: FigureId): boolean {
  return intrusions.some(({ victim, masks }) => victim === viewer && masks.includes(id));
}

function isLinkedAgent(world: World, id: FigureId): boolean {
  const figure = findFigure(world, id);
  return figure?.kind === 'agent' && !figure.closed && !figure.jammed && isConscious(figure);
}

/** An NPC's or a device's eyes show its whole zone, to linked allies too. A teammate's show only what they have spotted. */
function seesThroughStolenEyes(world: World, viewer: FigureId, figure: Figure): boolean {
  return world.intrusions.some((intrusion) => {
    const { hacker, victim } = intrusion;
    const eyes = findFigure(world, victim);
    if (!eyes || eyes.phantom || !reaches(intrusion, 'infiltration')) return false;
    if (eyes.kind === 'agent') return hacker === viewer && figure.spottedBy.includes(victim);
    const isShared = isLinkedAgent(world, hacker) && isLinkedAgent(world, viewer);
    return eyes.zone === figure.zone && (hacker === viewer || isShared);
  });
}

/** Whether an agent knows of this figure. An onlooker, with no agent, knows what is on the open map. */
export function perceives(world: World, viewer: FigureId | undefined, figure: Figure): boolean {
  if (figure.kind === 'agent' || figure.puppetOf === viewer) return true;
  if (world.zones[figure.zone]?.hidden) return false;
  if (figure.phantom) return viewer === figure.phantom.victim || viewer === figure.phantom.hacker;
  if (viewer === undefined) return !figure.hidden;
  if (isMaskedFrom(world, viewer, figure.id)) return false;
  return !figure.hidden || figure.spottedBy.includes(viewer) || seesThroughStolenEyes(world, viewer, figure);
}

/** The agents who see a hidden figure, whether they spotted it or look through stolen eyes. */
export function seenBy(world: World, figure: Figure): Figure[] {
  return figure.hidden ? agents(world).filter(({ id }) => perceives(world, id, figure)) : [];
}

/** A hack is known to its hacker, and to the team when an agent hacks someone outside it. */
export function knowsOfHack(
  world: World,
  viewer: FigureId | undefined,
  { hacker, victim }: Pick<Intrusion, 'hacker' | 'victim'>,
): boolean {
  const isTeamWork =
    findFigure(world, hacker)?.kind === 'agent' && findFigure(world, victim)?.kind !== 'agent';
  return viewer !== undefined && (viewer === hacker || isTeamWork);
}

/** Only Injured and Destroyed show. */
function visibleWounds(wounds: Wounds): Wounds {
  const shown = ALL_LOCATIONS.flatMap((location): [string, Strokes][] => {
    const [harm, { dots }] = [harmAt(wounds, location), LOCATIONS[location]];
    if (harm === 'injured') return [[location, { lethal: dots + 1, nonLethal: 0 }]];
    if (harm !== 'destroyed') return [];
    return [
      [
        location,
        isLost(wounds, location) ? { lethal: 2 * dots, nonLethal: 0 } : { lethal: 0, nonLethal: 2 * dots },
      ],
    ];
  });
  return Object.fromEntries(shown);
}

/** Built from what is shown rather than by removing what is not, so a new field is secret until it is listed here. */
function knownFigure(
  figure: Figure,
  viewers: readonly FigureId[],
  isKnown: (id: FigureId) => boolean,
  isKnownPuppet: boolean,
): Figure {
  const {
    id,
    kind,
    name,
    zone,
    cluster,
    inCover,
    weapons,
    unaware,
    helpless,
    fast,
    dodged,
    dived,
    dazedRounds,
    sheet,
    wounds,
    jammedWeapons,
  } = figure;
  const fate = isDead(figure) ? 'dead' : isConscious(figure) ? 'up' : 'unconscious';
  const losesTurn = figure.losesTurn === 'hack' ? null : figure.losesTurn;
  const isMyPuppet = figure.puppetOf !== null && viewers.includes(figure.puppetOf);
  const isInsider = isMyPuppet || (kind === 'agent' && viewers.length > 0);
  const outside = newFigure({
    id,
    kind,
    name,
    zone,
    cluster,
    inCover,
    weapons,
    jammedWeapons,
    unaware,
    helpless,
    fast,
    dodged,
    dived,
    dazedRounds,
    fate,
    losesTurn,
    veiled: true,
    sheet: { ...PLAIN_SHEET, worn: sheet.worn },
    wounds: visibleWounds(wounds),
    bleeding: {
      failures: 0,
      stopped: figure.bleeding.stopped && bleedingDifficulty(figure) === 0,
      shruggedOff: false,
    },
    phantom: figure.phantom && viewers.includes(figure.phantom.hacker) ? figure.phantom : null,
    feedsTo: figure.feedsTo !== null && viewers.includes(figure.feedsTo) ? figure.feedsTo : null,
    offersAccessTo: figure.offersAccessTo.filter((other) => viewers.includes(other) || viewers.includes(id)),
    kit: knownKit(figure, { viewers, isInsider, isKnown }),
    spottedBy:
      figure.kit.camouflage === 'on' ? figure.spottedBy.filter((looker) => viewers.includes(looker)) : [],
  });
  const aim = figure.aim && isKnown(figure.aim.target) ? figure.aim : null;
  const watched = figure.readied?.trigger.when === 'acts' ? figure.readied.trigger.figure : undefined;
  const readied = watched === undefined || isKnown(watched) ? figure.readied : null;
  if (kind !== 'agent') {
    const borrowed = {
      ...PLAIN_SHEET,
      traits: sheet.traits,
      worn: sheet.worn,
      gear: sheet.gear,
      cyber: sheet.cyber,
      barrier: 0,
    };
    return isMyPuppet
      ? { ...outside, veiled: false, sheet: borrowed, wounds, puppetOf: figure.puppetOf, aim, readied }
      : { ...outside, puppetOf: isKnownPuppet ? figure.puppetOf : null };
  }
  if (viewers.length === 0) return { ...outside, closed: figure.closed };
  const { bleeding, closed, jamming, jammed, whispers, secretlySpent, puppetOf } = figure;
  const isShared = ({ isPrivate }: { isPrivate: boolean }): boolean => !isPrivate;
  const teammate = {
    ...outside,
    veiled: false,
    sheet: viewers.includes(id)
      ? sheet
      : {
          ...sheet,
          particulars: sheet.particulars.filter(isShared),
          setbacks: sheet.setbacks.filter(isShared),
        },
    synthesis: figure.synthesis,
    assets: knownAssets(figure.assets, viewers.includes(id)),
    wounds,
    bleeding,
    closed,
    jamming,
    jammed,
    aim,
    readied,
    whispers: whispers + secretlySpent,
  };
  if (!viewers.includes(id)) return { ...teammate, puppetOf: isMyPuppet ? puppetOf : null };
  const retry = figure.retry && isKnown(figure.retry.target) ? figure.retry : null;
  // The player is told that their body is taken, but not by whom.
  return {
    ...teammate,
    whispers,
    retry,
    notes: figure.notes,
    reeling: figure.reeling,
    losesTurn: figure.losesTurn,
    puppetOf: isMyPuppet ? puppetOf : puppetOf && 'unknown',
  };
}

function knownZone(zone: Zone): Zone {
  return zone.hazardHidden ? { ...zone, hazard: null, hazardHidden: false } : zone;
}

/** The world as these agents have it, lies included. Their player sees this, and their commands are judged on it. */
export function knownWorld(world: World, viewers: readonly FigureId[]): World {
  const eyes = viewers.length > 0 ? viewers : [undefined];
  const seen = Object.values(world.figures).filter((figure) =>
    eyes.some((viewer) => perceives(world, viewer, figure)),
  );
  const isKnown = (id: FigureId): boolean => seen.some((figure) => figure.id === id);
  const zones = byId(
    Object.values(world.zones)
      .filter(({ hidden }) => !hidden)
      .map(knownZone),
  );
  const isShared = (figure: Figure): boolean =>
    zones[figure.zone]?.covers.some(({ id }) => id === figure.cluster) ||
    seen.some((other) => other !== figure && other.cluster === figure.cluster);
  const isKnownPuppet = ({ id, puppetOf }: Figure): boolean =>
    puppetOf !== null &&
    viewers.some((viewer) => knowsOfHack(world, viewer, { hacker: puppetOf, victim: id }));
  const runs = (id: FigureId): boolean => viewers.includes(pilotOf(world, figureOf(world, id)).id);
  return {
    house: world.house,
    title: world.title,
    round: world.round,
    zones,
    links: byId(Object.values(world.links).filter(({ a, b }) => a in zones && b in zones)),
    figures: byId(
      seen.map((figure) =>
        withKnownArms(
          knownFigure(
            isShared(figure) ? figure : { ...figure, cluster: null },
            viewers,
            (id) => isKnown(id) || id in zones,
            isKnownPuppet(figure),
          ),
          figure,
          viewers,
          isKnown,
        ),
      ),
    ),
    initiative: world.initiative.filter(({ figure }) => isKnown(figure)),
    turns: Object.fromEntries(Object.entries(world.turns).filter(([id]) => runs(id))),
    intrusions: world.intrusions
      .filter(
        (intrusion) =>
          isKnown(intrusion.victim) && eyes.some((viewer) => knowsOfHack(world, viewer, intrusion)),
      )
      .map((intrusion) => ({
        ...intrusion,
        pastClosed: false,
        contest: null,
        masks: intrusion.masks.filter(isKnown),
      }))
      // A record moves to the end whenever it changes, as it does when a victim leaves Closed Mode.
      .toSorted((a, b) => (`${a.hacker} ${a.victim}` < `${b.hacker} ${b.victim}` ? -1 : 1)),
    cables: world.cables.filter((ends) => ends.every(isKnown)),
  };
}
