import { must, sortBy } from '@stakeout/rules/core';
import {
  areFoes,
  canSee,
  chanceOfPlan,
  fieldAt,
  inUnits,
  isStanding,
  knownBoard,
  knownFoes,
  levelAt,
  PROPS,
  type Board,
  type Model,
} from '@stakeout/rules/department';
import {
  ahead,
  bearing,
  canStand,
  centreOf,
  CM,
  corners,
  distance,
  edges,
  nearestOn,
  nearestRoom,
  rounded,
  type Disc,
  type Point,
} from '@stakeout/rules/geometry';
import type { Errand } from '../orders/deeds.ts';
import {
  activeOfficer,
  candidates,
  needsTarget,
  propose,
  snap,
  spotNear,
  type Intent,
} from '../orders/intent.ts';
import type { ModeLook } from '../orders/modes.ts';
import type { Choice, Weighed } from './ChoiceList.tsx';
import { cover, directions, nearestOnOutline, people, type Place } from './places.ts';
import { compassPoint, exposure, foesInView, namesOf, prospects, sentence, whereabouts } from './wording.ts';

type Order = Choice<Intent>;

function weighed(
  board: Board,
  intent: Intent,
  ...words: readonly (string | false | undefined)[]
): Weighed<Intent> {
  const proposal = propose(board, intent);
  if (proposal?.plan.ok)
    return {
      value: intent,
      detail: sentence(...words) || proposal.plan.detail,
      odds: prospects(board, proposal),
    };
  const reason = proposal && !proposal.plan.ok ? proposal.plan.reason : 'There is no way there';
  return { detail: [sentence(...words), reason].filter(Boolean).join('. ') };
}

function where(whole: Board, to: Disc | Point): string {
  return whereabouts(knownBoard(whole), activeOfficer(whole), to);
}

/** The same, and whether they are looking. */
export function whereIs(whole: Board, model: Model): string {
  const officer = activeOfficer(whole);
  const isFoe = areFoes(officer, model);
  if (isFoe && model.hidden) return `last seen ${where(whole, model)}`;
  const isLooking = isFoe && isStanding(model) && canSee(knownBoard(whole), model, officer);
  return `${where(whole, model)}${isLooking ? ', looking your way' : ''}`;
}

export function errandChoice(board: Board, { key, name, intent, subject }: Errand): Order {
  const foe = knownFoes(board, activeOfficer(board)).find(({ id }) => id === intent.target);
  const to = subject ?? intent.at;
  return {
    key,
    name,
    weigh: () => weighed(board, intent, foe ? whereIs(board, foe) : to && where(board, to)),
  };
}

/** With no mode, it is a walk if it can be and otherwise a run. */
export function goingTo(
  board: Board,
  mode: Intent['mode'],
  { name, spot, subject, model, note }: Place,
): Weighed<Intent> {
  const [known, officer] = [knownBoard(board), activeOfficer(board)];
  if (model) {
    const isFoe = areFoes(officer, model);
    const intent = { mode, at: spotNear(board, model), ...(isFoe ? { target: model.id } : { place: name }) };
    return weighed(board, intent, whereIs(board, model), note);
  }
  const at = snap(known, officer, spot);
  if (!at || distance(at, officer.at) < CM / 2) return { detail: 'You can get no closer' };
  return weighed(
    board,
    { mode, at, place: name },
    where(board, subject ?? at),
    note,
    exposure(known, officer, at),
  );
}

/** Everything that could be done to one foe, with what is possible now first. */
export function dealingsWith(board: Board, foe: Model, looks: readonly ModeLook[]): Order[] {
  const approach = weighed(board, { at: spotNear(board, foe), target: foe.id });
  const actions = looks
    .filter(({ mode }) => needsTarget(mode))
    .map(({ mode, name }) => ({ key: mode, name, entry: weighed(board, { mode, target: foe.id }) }));
  return sortBy([{ key: 'go', name: `Go to ${foe.name}`, entry: approach }, ...actions], ({ entry }) =>
    entry.value ? 0 : 1,
  ).map(({ key, name, entry }) => ({ key, name, weigh: () => entry }));
}

export function targets(board: Board, intent: Intent): (Order & { readonly isLegal: boolean })[] {
  return candidates(board, intent).map(({ suspect, ...proposal }) => ({
    key: suspect.id,
    name: suspect.name,
    isLegal: proposal.plan.ok,
    weigh: () => ({
      value: { target: suspect.id, extraDice: 0, runDice: 0 },
      detail: sentence(whereIs(board, suspect)),
      odds: proposal.plan.ok ? prospects(board, proposal) : 'Not now',
    }),
  }));
}

const BEST_ANGLES = 3;

/** Where this turn's move would open up an action that cannot be done from here. */
export function angles(board: Board, intent: Intent): Order[] {
  const [known, officer, { moveLeft }] = [knownBoard(board), activeOfficer(board), must(board.turn)];
  if (!board.rules.options.preMeasuring || moveLeft < CM) return [];
  const field = fieldAt(known, officer.at, officer);
  const open = [0.95, 0.5]
    .flatMap((share) => directions(officer, share * moveLeft))
    .flatMap(({ name, spot }) => {
      const at = rounded(spot);
      const plan = canStand(field, at) && propose(board, { ...intent, at })?.plan;
      return plan && plan.ok ? [{ name, at, chance: chanceOfPlan(plan) ?? 0 }] : [];
    });
  return sortBy(open, ({ chance }) => -chance)
    .slice(0, BEST_ANGLES)
    .map(({ name, at }) => ({
      key: `${at.x} ${at.y}`,
      name: `Step ${name.toLowerCase()} first`,
      weigh: () => weighed(board, { ...intent, at }, where(board, at), exposure(known, officer, at)),
    }));
}

export function hidingPlaces(board: Board): Order[] {
  return cover(knownBoard(board), activeOfficer(board))
    .filter(({ spot }) => propose(board, { mode: 'hide', at: spot })?.plan.ok)
    .map((place) => ({ ...place, weigh: () => goingTo(board, 'hide', place) }));
}

export function facings(whole: Board): Order[] {
  const [board, officer] = [knownBoard(whole), activeOfficer(whole)];
  return [...directions(officer, 5 * CM), ...people(board, officer)].map(({ key, name, spot, subject }) => ({
    key,
    name,
    weigh() {
      const at = rounded(subject?.at ?? spot);
      const turned = { ...officer, facing: bearing(officer.at, at) };
      const seen = foesInView(board, officer).filter((foe) => canSee(board, turned, foe));
      return {
        value: { mode: 'face', at, place: name },
        detail: sentence(subject && where(board, subject), `would see ${namesOf(seen) || 'nobody'}`),
      };
    },
  }));
}

/** From the street, each low roof. From a roof, the street on each side. */
function otherLevels(board: Board): Place[] {
  const { at, radius } = activeOfficer(board);
  const { area, heightCm } = levelAt(board.terrain, at);
  const downs = (heightCm > 0 && area ? edges(corners(area)) : []).map((side) => {
    const outwards = bearing(side.a, side.b) + 270;
    const name = `The street to the ${compassPoint(outwards)}`;
    return { key: name, name, spot: ahead(nearestOn(side, at), outwards, radius + CM / 2) };
  });
  const ups = board.terrain.buildings.flatMap(({ name, parts, roof }, index) => {
    const [wall, middle] = [nearestOnOutline(parts, at), centreOf(must(parts[0]))];
    if (!roof || levelAt(board.terrain, middle).area === area) return [];
    const note = inUnits(board.rules, `${roof.heightCm} cm high${roof.ladder ? ' with a ladder' : ''}`);
    return [
      { key: `roof ${index}`, name: `${name} roof`, spot: ahead(wall, bearing(wall, middle), CM), note },
    ];
  });
  return sortBy([...downs, ...ups], ({ spot }) => distance(spot, at));
}

export function climbs(board: Board): Order[] {
  const isUp = (at: Point): boolean => levelAt(board.terrain, at).heightCm > 0;
  return otherLevels(board)
    .filter(({ spot }) => isUp(spot) !== isUp(activeOfficer(board).at))
    .map(({ key, name, spot, note }) => ({
      key,
      name,
      weigh: () =>
        weighed(board, { mode: 'climb', at: rounded(spot), place: name }, where(board, spot), note),
    }));
}

/** Over each prop and patch in reach, and to other levels. */
export function jumps(whole: Board): Order[] {
  const [board, officer] = [knownBoard(whole), activeOfficer(whole)];
  const over = (kind: string, at: Point, halfWidth: number): Place => ({
    key: `${at.x} ${at.y}`,
    name: `Over the ${kind}`,
    spot: ahead(at, bearing(officer.at, at), halfWidth + officer.radius),
  });
  const places = [
    ...board.terrain.props.map(({ kind, at }) => over(kind, at, PROPS[kind].width / 2)),
    ...board.terrain.patches.map(({ kind, at, radius }) => over(kind, at, radius)),
    ...otherLevels(board),
  ].filter(({ spot }) => distance(spot, officer.at) <= 2 * (must(board.turn).moveLeft + officer.radius));
  return sortBy(places, ({ spot }) => distance(spot, officer.at)).flatMap(({ key, name, spot, note }) => {
    const at = nearestRoom(fieldAt(board, spot, officer), spot);
    const entry = weighed(whole, { mode: 'jump', at }, where(board, at ?? spot), note);
    return entry.value ? [{ key, name, weigh: () => entry }] : [];
  });
}
