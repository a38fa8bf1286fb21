import { lookUpOwn, must, newId, refuse, type Procedure, type Refusal } from '@stakeout/rules/core';
import {
  agents,
  ALL_LOCATIONS,
  announce,
  award,
  bargain,
  change,
  changeTurn,
  changeZone,
  endIntrusions,
  enterZone,
  fall,
  figureOf,
  findFigure,
  GM_ONLY,
  heading,
  intrusionOf,
  LOCATIONS,
  moveEarlier,
  newFigure,
  newZone,
  note,
  onlyTo,
  perceives,
  reaches,
  READY_MADE_AGENTS,
  recoverFromStun,
  removeFigure,
  roomBeside,
  setIntrusion,
  standBeside,
  STARTING_WHISPERS,
  strokesOn,
  tell,
  tierName,
  triggerReadied,
  areCabled,
  type Figure,
  type FigureId,
  type World,
  type WorldPlay,
} from '@stakeout/rules/section9';
import type { CommandOf, GmEdit } from './commands.ts';
import { MAPS } from './content/maps.ts';
import { TEMPLATES, type Cast } from './content/templates.ts';
import { MAP_TITLES, type MapId } from './public/index.ts';

const MOST_FIGURES = 60;
const MOST_ZONES = 24;
const MAP_MARGIN = 10;

export function editProblem(world: World, edit: GmEdit): Refusal | undefined {
  const named = [
    'figure' in edit && edit.figure,
    'victim' in edit && edit.victim,
    ...('agents' in edit ? edit.agents : []),
  ];
  if (named.some((id) => id !== false && !findFigure(world, id)))
    return refuse('No such figure is on the map.');
  const zones = [
    'zone' in edit && edit.zone,
    'from' in edit && edit.from,
    'a' in edit && edit.a,
    'b' in edit && edit.b,
  ];
  if (zones.some((id) => id !== false && !lookUpOwn(world.zones, id)))
    return refuse('No such zone is on the map.');
  const unless = (holds: boolean, reason: string): Refusal | undefined =>
    holds ? undefined : refuse(reason);
  switch (edit.type) {
    case 'add-figure': {
      const isNewAgent =
        READY_MADE_AGENTS.some(({ id }) => id === edit.template) && !findFigure(world, edit.template);
      return (
        unless(isNewAgent || Object.hasOwn(TEMPLATES, edit.template), 'There is no such template to add.') ??
        unless(Object.keys(world.figures).length < MOST_FIGURES, `A map holds ${MOST_FIGURES} figures.`)
      );
    }
    case 'edit-figure': {
      const { wounds = {}, hidden } = edit.changes;
      const fits = ALL_LOCATIONS.every(
        (part) =>
          strokesOn(wounds, part).lethal + strokesOn(wounds, part).nonLethal <= 2 * LOCATIONS[part].dots,
      );
      return (
        unless(fits, 'A dot takes two strokes at most.') ??
        unless(
          !hidden || figureOf(world, edit.figure).kind !== 'agent',
          'An agent is never hidden from the team.',
        )
      );
    }
    case 'place': {
      const { beside, zone, figure } = edit;
      const isThere =
        beside === undefined ||
        (beside !== figure && findFigure(world, beside)?.zone === zone) ||
        must(world.zones[zone]).covers.some(({ id }) => id === beside);
      return unless(isThere, 'That is not in that zone.');
    }
    case 'add-zone':
      return unless(Object.keys(world.zones).length < MOST_ZONES, `A map holds ${MOST_ZONES} zones.`);
    case 'edit-zone':
      return unless(
        !edit.changes.hidden || !agents(world).some(({ zone }) => zone === edit.zone),
        'A zone with an agent in it cannot be hidden.',
      );
    case 'remove-zone':
      return (
        unless(
          !Object.values(world.figures).some(({ zone }) => zone === edit.zone),
          'Move everyone out of the zone first.',
        ) ?? unless(Object.keys(world.zones).length > 1, 'A map needs one zone.')
      );
    case 'set-link':
      return unless(edit.a !== edit.b, 'A link joins two zones.');
    case 'set-access':
      return unless(edit.figure !== edit.victim, 'Nobody hacks themselves.');
    case 'load-map':
    case 'rest':
      return unless(world.round === 0, 'End the action scene first.');
    case 'award':
    case 'bargain':
      return unless(figureOf(world, edit.figure).kind === 'agent', 'Only agents have Ghost-Whispers.');
    case 'trigger-readied':
      return unless(
        figureOf(world, edit.figure).readied !== null && !world.turns[edit.figure],
        'They have no readied action waiting.',
      );
    case 'refresh-turn':
      return unless(edit.figure in world.turns, 'It is not their turn.');
    case 'fall':
      return unless(figureOf(world, edit.figure).kind !== 'device', 'A device takes no damage.');
    default:
      return undefined;
  }
}

export function* applyEdit(play: WorldPlay, edit: GmEdit): Procedure {
  switch (edit.type) {
    case 'add-figure':
      return announce(
        play,
        yield* addFigure(play, edit.template, { zone: edit.zone, hidden: edit.hidden }),
        'arrives.',
      );
    case 'edit-figure':
      return editFigure(play, edit);
    case 'place':
      if (figureOf(play.world, edit.figure).zone !== edit.zone) enterZone(play, edit.figure, edit.zone);
      yield* standBeside(play, edit.figure, edit.beside);
      return change(play, edit.figure, { inCover: false });
    case 'remove-figure':
      return removeFigure(play, edit.figure);
    case 'add-zone':
      return yield* addZone(play, edit);
    case 'edit-zone':
      return changeZone(play, edit.zone, edit.changes);
    case 'remove-zone':
      return removeZone(play, edit.zone);
    case 'set-link':
      return yield* setLink(play, edit);
    case 'load-map':
      return yield* loadMap(play, edit.map, []);
    case 'set-access':
      return setAccess(play, edit);
    case 'refresh-turn':
      return changeTurn(play, edit.figure, { move: true, main: true, lost: false });
    case 'trigger-readied':
      return triggerReadied(play, edit.figure);
    case 'move-earlier':
      return moveEarlier(play, edit.figure);
    case 'tell':
      return note(
        play,
        `From the GM, to ${edit.agents.map((id) => figureOf(play.world, id).name).join(', ')}: ${edit.text}`,
        onlyTo(...edit.agents),
        'good',
      );
    case 'award':
      return award(play, edit.figure, edit.points);
    case 'bargain':
      return yield* bargain(play, edit.figure, edit.price, edit.text);
    case 'fall':
      return yield* fall(play, edit.figure, edit.zones);
    case 'rest':
      heading(play, 'Ten minutes pass');
      return yield* recoverFromStun(play);
  }
}

function editFigure(play: WorldPlay, { figure: id, changes }: CommandOf<'edit-figure'>): void {
  const wasHidden = figureOf(play.world, id).hidden;
  change(play, id, { ...changes, ...(changes.hidden && { spottedBy: [] }) });
  if (wasHidden && changes.hidden === false) announce(play, id, 'comes into view.');
  if (changes.wounds || changes.fate || changes.whispers !== undefined)
    tell(play, id, 'has their sheet changed by the GM.', 'plain', (eye) => eye.knows(id));
}

/** Only names in view are counted, or a number would give away someone hidden. */
function freeName(world: World, name: string): string {
  const taken = Object.values(world.figures)
    .filter((figure) => perceives(world, undefined, figure))
    .map((figure) => figure.name);
  let number = 2;
  while (taken.includes(`${name} ${number}`)) number += 1;
  return taken.includes(name) ? `${name} ${number}` : name;
}

function* addFigure(
  play: WorldPlay,
  template: string,
  placing: Pick<Figure, 'zone'> & Partial<Figure>,
): Procedure<FigureId> {
  const record = READY_MADE_AGENTS.find(({ id }) => id === template);
  const fromTemplate = function* (): Procedure<Figure> {
    const { summary: _summary, ...cast } = must(lookUpOwn<Cast>(TEMPLATES, template));
    return newFigure({
      ...cast,
      id: yield* newId(placing.hidden ? 'hidden-figure' : 'figure'),
      name: freeName(play.world, cast.name),
      ...placing,
    });
  };
  const figure = record
    ? newFigure({
        id: record.id,
        kind: 'agent',
        name: record.name,
        zone: placing.zone,
        sheet: record.sheet,
        weapons: record.weapons,
        whispers: STARTING_WHISPERS,
      })
    : yield* fromTemplate();
  play.edit(({ figures }) => void Object.assign(figures, { [figure.id]: figure }));
  return figure.id;
}

/** Agents keep their sheets and wounds, and start together. */
export function* loadMap(play: WorldPlay, id: MapId, newAgents: readonly FigureId[]): Procedure {
  const { start, zones, links, cast } = MAPS[id];
  for (const figure of Object.values(play.world.figures)) {
    if (figure.kind === 'agent') enterZone(play, figure.id, start);
    else removeFigure(play, figure.id);
  }
  const byId = <Item extends { id: string }>(items: readonly Item[]): Record<string, Item> =>
    Object.fromEntries(items.map((item) => [item.id, item]));
  play.edit(
    (world) => void Object.assign(world, { title: MAP_TITLES[id], zones: byId(zones), links: byId(links) }),
  );
  for (const agent of newAgents) yield* addFigure(play, agent, { zone: start });
  for (const { template, ...placing } of cast) yield* addFigure(play, template, placing);
  heading(play, MAP_TITLES[id]);
}

function* addZone(play: WorldPlay, { name, from }: CommandOf<'add-zone'>): Procedure {
  const zone = newZone({
    id: yield* newId('zone'),
    name,
    ...roomBeside(play.world, must(play.world.zones[from])),
  });
  play.edit(({ zones }) => void Object.assign(zones, { [zone.id]: zone }));
  // The map has no negative side, so it moves over to make room there.
  const [right, down] = [zone.x < 0 ? MAP_MARGIN - zone.x : 0, zone.y < 0 ? MAP_MARGIN - zone.y : 0];
  for (const { id, x, y } of Object.values(play.world.zones))
    changeZone(play, id, { x: x + right, y: y + down });
  yield* setLink(play, { a: from, b: zone.id, name: 'Way', move: true, sight: true, sound: true, drop: 0 });
}

function removeZone(play: WorldPlay, id: string): void {
  play.edit(({ zones, links, figures }) => {
    delete zones[id];
    for (const link of Object.values(links)) if (link.a === id || link.b === id) delete links[link.id];
    for (const figure of Object.values(figures))
      if (figure.readied?.trigger.when === 'enters' && figure.readied.trigger.zone === id)
        figure.readied = null;
  });
}

/** A link that passes nothing is removed. */
function* setLink(
  play: WorldPlay,
  { a, b, name, move, sight, sound, drop }: Omit<CommandOf<'set-link'>, 'type'>,
): Procedure {
  const id =
    Object.values(play.world.links).find((link) => [a, b].includes(link.a) && [a, b].includes(link.b))?.id ??
    (yield* newId('link'));
  play.edit(({ links }) => {
    if (move || sight || sound || drop > 0) links[id] = { id, name, a, b, move, sight, sound, drop };
    else delete links[id];
  });
}

function setAccess(play: WorldPlay, { figure: hacker, victim, tier }: CommandOf<'set-access'>): void {
  const before = intrusionOf(play.world, hacker, victim);
  tell(
    play,
    hacker,
    ({ name }) => `has access to ${name(victim)} set by the GM: ${tierName(tier)}.`,
    'plain',
    figureOf(play.world, hacker).kind === 'agent' ? onlyTo(hacker) : GM_ONLY,
  );
  if (!reaches({ tier }, 'read-only')) return endIntrusions(play, (intrusion) => intrusion === before);
  const masks = before && reaches({ tier }, 'infiltration') ? before.masks : [];
  return setIntrusion(play, {
    hacker,
    victim,
    tier,
    masks,
    wired: areCabled(play.world, hacker, victim),
    pastClosed: figureOf(play.world, victim).closed,
    froze: false,
    contest: null,
  });
}
