import { lookUpOwn, refuse, type Refusal } from '@stakeout/rules/core';
import { careerOf, judgeBuild } from '@stakeout/rules/department';
import type { Actor, GameContext } from '../../table/index.ts';
import { HOUSE_LIMITS } from './limits.ts';
import { isSameName, recordsOf, without, type BriefingState, type BuiltOfficer } from './state.ts';

const ANOTHERS = refuse('Another player runs that officer.', 'not-allowed');

const SERVING = refuse('That officer has been out on this case, so the record stands until it is closed.');

export function hasServed({ file }: BriefingState, id: string): boolean {
  return file !== null && Object.hasOwn(file.careers, id);
}

/** The dead and the fired take no place, so that they can always be replaced. */
export function hasRoom({ roster, file }: BriefingState): boolean {
  return roster.filter(({ id }) => !(file && careerOf(file, id).gone)).length < HOUSE_LIMITS.builtOfficers;
}

export function saveOfficer(
  briefing: BriefingState,
  actor: Actor,
  { id, build }: BuiltOfficer,
  { control }: GameContext,
): BriefingState | Refusal {
  if ((lookUpOwn(control, id) ?? actor.seat) !== actor.seat) return ANOTHERS;
  if (hasServed(briefing, id)) return SERVING;
  const [problem] = judgeBuild(build, briefing.rules).problems;
  if (problem) return refuse(problem.reason);
  if (recordsOf(briefing).some((other) => other.id !== id && isSameName(other.name, build.name)))
    return refuse(`There is already an officer named ${build.name}.`);
  const { roster } = briefing;
  const place = roster.findIndex((officer) => officer.id === id);
  if (place >= 0) return { ...briefing, roster: roster.with(place, { id, build }) };
  return hasRoom(briefing)
    ? { ...briefing, roster: [...roster, { id, build }] }
    : refuse(`The roster holds ${HOUSE_LIMITS.builtOfficers} built officers. Remove one first.`);
}

export function removeOfficer(
  briefing: BriefingState,
  actor: Actor,
  id: string,
  { control }: GameContext,
): BriefingState | Refusal {
  const { roster, basket } = briefing;
  if (roster.every((officer) => officer.id !== id)) return refuse('No such officer is on the roster.');
  if (hasServed(briefing, id)) return SERVING;
  // A game cannot change who runs what, so a seat would be left holding nobody.
  const holder = lookUpOwn(control, id);
  if (holder !== undefined)
    return holder === actor.seat ? refuse('Take that officer off the team first.') : ANOTHERS;
  return {
    ...briefing,
    roster: roster.filter((officer) => officer.id !== id),
    basket: {
      ...basket,
      items: without(basket.items, id),
      veteranSkills: without(basket.veteranSkills, id),
      partners: without(basket.partners, id),
      backup: basket.backup.filter(({ officer }) => officer !== id),
    },
  };
}
