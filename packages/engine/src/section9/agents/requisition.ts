import { refuse } from '@stakeout/rules/core';
import {
  allowanceOf,
  describeLoadout,
  drawAll,
  drawProblem,
  equipped,
  findFigure,
  gearLeft,
  handedBack,
  isDead,
  wareOf,
  without,
  type Allowance,
  type Figure,
  type FigureId,
  type Loadout,
} from '@stakeout/rules/section9';
import type { GameContext } from '../../table/index.ts';
import { andThen, type Progress } from '../flow.ts';
import type { Request, Step } from '../request.ts';
import type { Section9State } from '../state.ts';
import { changeAgent, doing, quietly } from './calls.ts';
import type { Dossier } from './dossiers.ts';
import { stoodDown, type News } from './procedures.ts';
import type { Asked } from './commands.ts';
import { MOST_FAVORITES } from './schemas.ts';
import { areRefundsOpen, bodyOf, dossierOf, dossiersIn, issuedTo, withAgents, withDossier } from './state.ts';

const MOST_ISSUED = 40;

function allowanceFor(state: Section9State, { id, sheet }: Figure): Allowance {
  return allowanceOf(state.world.house, sheet, state.agents.requisition, issuedTo(state, id));
}

function outfit(
  state: Section9State,
  context: GameContext,
  body: Figure,
  added: Loadout,
  removed: Loadout,
  verb: string,
): Progress {
  const { house } = state.world;
  const line = (words: string, items: Loadout): News[] =>
    items.length > 0 ? [{ text: `${words}: ${describeLoadout(house, items).join(', ')}.` }] : [];
  const news = [...line('hands back', removed), ...line(verb, added)];
  return changeAgent(state, context, body.id, equipped(house, body, added, removed), news);
}

function signedFor(state: Section9State, id: FigureId, drawn: Loadout): Section9State {
  return withDossier(state, id, { drawn, build: { ...dossierOf(state, id).build, loadout: drawn } });
}

/** The command lists all that the agent is to have, so sending it twice buys nothing twice. */
export function requisition({ state, context }: Request, body: Figure, wanted: Loadout): Step {
  const { drawn } = dossierOf(state, body.id);
  const [added, removed] = [without(wanted, drawn), without(drawn, wanted)];
  if (removed.length > 0 && !areRefundsOpen(state))
    return refuse('Nothing is refunded once the mission is under way.', 'not-now');
  const kept = handedBack(drawn, removed, issuedTo(state, body.id));
  const {
    loadout,
    problems: [problem],
  } = drawAll(allowanceFor(state, body), added, kept);
  if (problem) return refuse(problem);
  return outfit(
    signedFor(state, body.id, loadout),
    context,
    body,
    without(loadout, drawn),
    without(drawn, loadout),
    'requisitions',
  );
}

export function saveLoadout({ state }: Request, { agent, name, loadout }: Asked<'save-loadout'>): Step {
  const others = dossierOf(state, agent).favorites.filter((each) => each.name !== name);
  if (loadout && others.length >= MOST_FAVORITES)
    return refuse(`An agent keeps ${MOST_FAVORITES} load-outs. Forget one first.`);
  return quietly(withDossier(state, agent, { favorites: loadout ? [...others, { name, loadout }] : others }));
}

function issue(state: Section9State, context: GameContext, items: readonly string[]): Progress {
  if (items.length === 0) return quietly(state);
  const issued = [...state.agents.issued, ...items.map((item) => ({ item, takenBy: null }))];
  const names = describeLoadout(
    state.world.house,
    items.map((id) => ({ id })),
  );
  return doing(withAgents(state, { issued }), context, {
    does: 'note',
    text: `Issued to the team: ${names.join(', ')}.`,
  });
}

export function issueGear({ state, context }: Request, item: string): Step {
  if (!wareOf(state.world.house, item)) return refuse('The armory has no such item.');
  if (wareOf(state.world.house, item)?.shelf === 'attachment')
    return refuse('An attachment is not issued by itself.');
  if (state.agents.issued.length >= MOST_ISSUED)
    return refuse(`A mission issues at most ${MOST_ISSUED} items.`);
  return issue(state, context, [item]);
}

function placeInLocker({ agents }: Section9State, item: string, holder: FigureId | null): number {
  return agents.issued.findIndex((each) => each.item === item && each.takenBy === holder);
}

const NOT_IN_LOCKER = refuse('That is not in the team’s locker.');

export function withdrawGear({ state }: Request, item: string): Step {
  const place = placeInLocker(state, item, null);
  return place < 0
    ? NOT_IN_LOCKER
    : quietly(withAgents(state, { issued: state.agents.issued.toSpliced(place, 1) }));
}

export function takeIssued({ state, context }: Request, body: Figure, item: string): Step {
  const place = placeInLocker(state, item, null);
  if (place < 0) return NOT_IN_LOCKER;
  const problem = drawProblem(
    { ...allowanceFor(state, body), points: Infinity },
    dossierOf(state, body.id).drawn,
    { id: item },
  );
  if (problem) return refuse(problem);
  const issued = state.agents.issued.with(place, { item, takenBy: body.id });
  return outfit(withAgents(state, { issued }), context, body, [{ id: item }], [], 'takes from the locker');
}

export function returnIssued({ state, context }: Request, body: Figure, item: string): Step {
  const place = placeInLocker(state, item, body.id);
  if (place < 0) return refuse(`${body.name} was not issued that.`);
  if (state.world.round > 0) return refuse('The locker is out of reach in an action scene.', 'not-now');
  if (![...body.weapons, ...body.sheet.worn, ...gearLeft(body)].some((each) => each === item))
    return refuse('That has been used up, or left somewhere.');
  const next = withAgents(state, { issued: state.agents.issued.with(place, { item, takenBy: null }) });
  const { drawn } = dossierOf(state, body.id);
  const kept = handedBack(drawn, [], issuedTo(next, body.id));
  const fittings = without(drawn, kept);
  if (fittings.length > 0 && !areRefundsOpen(state))
    return refuse('It carries attachments, and those are not refunded now.', 'not-now');
  return outfit(signedFor(next, body.id, kept), context, body, [], [{ id: item }, ...fittings], '');
}

/** Takes every agent who serves here in turn, on the map or off it. */
export function eachServing(
  state: Section9State,
  step: (state: Section9State, body: Figure, dossier: Dossier) => Progress,
): Progress {
  return dossiersIn(state)
    .filter(({ standing }) => standing === 'serving')
    .reduce(
      (progress, dossier) =>
        andThen(progress, (next) => {
          const body = bodyOf(next, dossier.id);
          return body ? step(next, body, dossier) : quietly(next);
        }),
      quietly(state),
    );
}

/** Whoever has drawn nothing yet is handed their last load-out, which they may then change. */
export function openRequisition(
  state: Section9State,
  context: GameContext,
  issued: readonly string[],
): Progress {
  const drawnAgain = eachServing(
    withAgents(state, { refundsOpen: true }),
    (next, body, { id, drawn, build }) => {
      if (drawn.length > 0 || isDead(body)) return quietly(next);
      const { loadout } = drawAll(allowanceFor(next, body), build.loadout);
      return outfit(withDossier(next, id, { drawn: loadout }), context, body, loadout, [], 'draws the usual');
    },
  );
  const stocked = issued.filter(
    (item) => (wareOf(state.world.house, item)?.shelf ?? 'attachment') !== 'attachment',
  );
  return andThen(drawnAgain, (next) => issue(next, context, stocked));
}

export function lockRefunds(state: Section9State): Section9State {
  return state.agents.refundsOpen ? withAgents(state, { refundsOpen: false }) : state;
}

export interface Reward {
  /** How much the team's score rises. */
  readonly requisition: number;
  readonly advancing: readonly FigureId[];
}

/** An abandoned mission has no reward, and goes on nobody's record. */
export function closeMission(state: Section9State, context: GameContext, reward: Reward | null): Progress {
  const score = Math.max(0, state.agents.requisition + (reward?.requisition ?? 0));
  const closed = withAgents(state, { requisition: score, refundsOpen: true, issued: [] });
  const cleared = doing(closed, context, { does: 'clear-gadgets' });
  return andThen(cleared, (tidy) =>
    eachServing(tidy, (next, body, { id, missions, advancements }) => {
      const earned = reward?.advancing.includes(id) && !isDead(body) ? 1 : 0;
      const filed = withDossier(next, id, { drawn: [], advancements: advancements + earned });
      return findFigure(next.world, id)
        ? doing(withDossier(filed, id, { missions: missions + (reward ? 1 : 0) }), context, {
            does: 'stand-down',
            agent: id,
          })
        : changeAgent(filed, context, id, stoodDown(body));
    }),
  );
}
