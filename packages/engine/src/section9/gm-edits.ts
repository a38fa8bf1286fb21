import { lookUpOwn, must, refuse, type Procedure, type Refusal } from '@stakeout/rules/core';
import {
  agents,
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
  moveEarlier,
  note,
  onlyTo,
  reaches,
  recoverFromStun,
  woundsFit,
  changeKit,
  passGadgetTime,
  tripSensors,
  removeFigure,
  setIntrusion,
  standBeside,
  tell,
  tierName,
  triggerReadied,
  areCabled,
  workLock,
  type World,
  type WorldPlay,
} from '@stakeout/rules/section9';
import type { CommandOf, GmEdit } from './commands.ts';
import { addMachine } from './arms/machines.ts';
import { addZone, removeZone, setLink } from './map-edits.ts';
import { loadMap } from './staging.ts';

const MOST_FIGURES = 60;
const MOST_ZONES = 24;

export function editProblem(world: World, edit: GmEdit | CommandOf<'add-figure'>): Refusal | undefined {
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
  const full = unless(
    Object.keys(world.figures).length < MOST_FIGURES,
    `A map holds ${MOST_FIGURES} figures.`,
  );
  switch (edit.type) {
    case 'add-figure':
    case 'add-machine':
      return full;
    case 'edit-figure': {
      const { wounds = {}, hidden } = edit.changes;
      return (
        unless(woundsFit(figureOf(world, edit.figure), wounds), 'A dot takes two strokes at most.') ??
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
    case 'add-machine':
      return yield* addMachine(play, edit);
    case 'edit-figure':
      return editFigure(play, edit);
    case 'place':
      if (figureOf(play.world, edit.figure).zone !== edit.zone) {
        enterZone(play, edit.figure, edit.zone);
        tripSensors(play, edit.figure);
      }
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
      return yield* loadMap(play, edit.map);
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
      passGadgetTime(play, 10);
      return yield* recoverFromStun(play);
  }
}

function editFigure(
  play: WorldPlay,
  { figure: id, changes: { kit, ...changes } }: CommandOf<'edit-figure'>,
): void {
  const wasHidden = figureOf(play.world, id).hidden;
  change(play, id, { ...changes, ...(changes.hidden && { spottedBy: [] }) });
  if (kit) changeKit(play, id, kit);
  if (wasHidden && changes.hidden === false) announce(play, id, 'comes into view.');
  if (changes.wounds || changes.fate || changes.whispers !== undefined)
    tell(play, id, 'has their sheet changed by the GM.', 'plain', (eye) => eye.knows(id));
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
  workLock(play, victim, tier, GM_ONLY);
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
