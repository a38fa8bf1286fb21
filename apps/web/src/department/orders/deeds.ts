import { must, sortBy } from '@stakeout/rules/core';
import {
  deedsFor,
  fieldAt,
  floorAt,
  gapBetween,
  isInPatch,
  knownBoard,
  levelAt,
  missionOf,
  orderFor,
  placeNear,
  planOrder,
  type Board,
  type Deed,
  type Subject,
} from '@stakeout/rules/department';
import { CM, distance, nearestRoom, within, type Point } from '@stakeout/rules/geometry';

import { activeOfficer, type Intent } from './intent.ts';

export interface Errand {
  readonly key: string;
  readonly name: string;
  readonly intent: Intent;
  /** What it is about, if that is not the intent's target. */
  readonly subject?: Subject;
  /** Why it cannot be done or even started now. */
  readonly problem?: string;
}

/** A deed that is out of reach becomes a walk towards it. */
function errandFor(board: Board, deed: Deed): Errand {
  const { id, name, subject, withinCm = 0 } = deed;
  const plan = planOrder(board, orderFor(board, deed));
  const length = subject && gapBetween(activeOfficer(board), subject);
  const isFar =
    !plan.ok && subject && length !== undefined && !within(length, withinCm) && must(board.turn).moveLeft > 0;
  const at = isFar ? placeNear(board, subject, withinCm) : undefined;
  return {
    key: id,
    name,
    subject,
    intent: at ? { at, errand: name } : { mode: 'deed', deed: id },
    problem: plan.ok || at ? undefined : plan.reason,
  };
}

/** Nearest first. */
export function errands(whole: Board, wanted: (deed: Deed) => boolean): Errand[] {
  const board = knownBoard(whole);
  const all = deedsFor(board, activeOfficer(board)).filter(wanted);
  return sortBy(
    all.map((deed) => errandFor(board, deed)),
    ({ subject }) => (subject ? gapBetween(activeOfficer(board), subject) : 0),
  );
}

function visitName(board: Board, { id, name }: Subject): string {
  return board.terrain.rooms.some((room) => room.id === id) ? 'Search this floor' : `Go to ${name}`;
}

/** The crowds and floors that the mission still wants someone to walk up to. A thing has a deed of its own. */
export function placesToVisit(whole: Board): Errand[] {
  const board = knownBoard(whole);
  const officer = activeOfficer(board);
  const level = levelAt(board.terrain, officer.at);
  const subjects = missionOf(board).triggers.flatMap(({ subjects: of, withinCm, resolve }) =>
    (resolve && must(board.turn).moveLeft > 0 ? of(board) : [])
      .filter(
        ({ id, at }) =>
          !(id in board.models) &&
          !board.sites.some((site) => site.id === id) &&
          levelAt(board.terrain, at) === level,
      )
      .map((subject) => ({ subject, withinCm, length: gapBetween(officer, subject) })),
  );
  return sortBy(subjects, ({ length }) => length)
    .slice(0, 2)
    .flatMap(({ subject, withinCm }) => {
      // A little inside the range, so that the event is sure to stop the move.
      const at = placeNear(board, { ...subject, radius: subject.radius - CM / 4 }, withinCm);
      const name = visitName(board, subject);
      return at ? [{ key: subject.id, name, subject, intent: { at, errand: name } }] : [];
    });
}

/** The flames cannot be beaten out from inside the fire. */
export function wayOutOfFire(whole: Board): Errand[] {
  const board = knownBoard(whole);
  const officer = activeOfficer(board);
  const at =
    isInPatch(board, officer, 'fire') &&
    must(board.turn).moveLeft > 0 &&
    nearestRoom(fieldAt(board, officer.at, officer), officer.at);
  const name = 'Step clear of the fire';
  return at ? [{ key: 'fire', name, intent: { at, errand: name } }] : [];
}

/** What a click on a thing, a shut door or another floor means. */
export function intentAt(whole: Board, at: Point): Intent | undefined {
  const board = knownBoard(whole);
  const [here, there] = [floorAt(board, activeOfficer(board).at), floorAt(board, at)];
  const isMeant = ({ id, subject, clickable = false }: Deed): boolean =>
    there && there !== here
      ? id === 'stairs' || id === `stairs:${there.id}`
      : clickable && subject !== undefined && distance(subject.at, at) <= Math.max(CM, subject.radius);
  return errands(board, isMeant)[0]?.intent;
}
