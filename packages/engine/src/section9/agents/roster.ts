import { must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  agents,
  allowanceOf,
  drawAll,
  equipped,
  findFigure,
  firstDay,
  isDead,
  isRetired,
  newFigure,
  unequipped,
  type Figure,
  type FigureId,
  type Identity,
  type ZoneId,
} from '@stakeout/rules/section9';
import type { GameContext } from '../../table/index.ts';
import { andThen, type Progress } from '../flow.ts';
import type { Request, Step } from '../request.ts';
import type { Section9State } from '../state.ts';
import { papersProblem } from './agent-file.ts';
import { changeAgent, doing, quietly } from './calls.ts';
import type { Asked } from './commands.ts';
import { newDossier, type Dossier } from './dossiers.ts';
import { bodyOf, dossierOf, dossiersIn, withAgents, withDossier } from './state.ts';

const MOST_AGENTS = 40;
const MOST_ON_A_MAP = 10;

export function canServe(state: Section9State, { id, standing }: Dossier): boolean {
  const body = bodyOf(state, id);
  return standing !== 'retired' && !(body && (isDead(body) || isRetired(body)));
}

export function pickedAgents(state: Section9State, { control }: GameContext): FigureId[] {
  return dossiersIn(state)
    .filter((dossier) => Object.hasOwn(control, dossier.id) && canServe(state, dossier))
    .map(({ id }) => id);
}

function namesake(state: Section9State, id: FigureId, { name }: Identity): Dossier | undefined {
  return dossiersIn(state).find(
    (other) =>
      other.id !== id && canServe(state, other) && other.build.name.toLowerCase() === name.toLowerCase(),
  );
}

function nameTaken({ build }: Dossier): Refusal {
  return refuse(`The roster already has an agent called ${build.name}.`);
}

function struckOff(state: Section9State, id: FigureId): Section9State {
  const { [id]: _gone, ...roster } = state.agents.roster;
  return withAgents(state, { roster });
}

export function enlist(
  { state, actor, context }: Request,
  { agent: id, build, service }: Asked<'enlist-agent'>,
): Step {
  if (actor.role === 'spectator') return refuse('Take a seat to bring an agent.', 'not-allowed');
  if (Object.hasOwn(state.agents.roster, id)) return refuse('That agent is on the roster already.');
  if (dossiersIn(state).length >= MOST_AGENTS) return refuse(`A roster holds ${MOST_AGENTS} agents.`);
  const problem = papersProblem(state.world.house, { build, service }, state.agents.requisition);
  if (problem) return refuse(problem);
  const twin = namesake(state, id, build);
  // A ready-made agent whom nobody uses makes way for their own self from another table.
  const makesWay =
    twin?.author === null && twin.standing === 'recruit' && !Object.hasOwn(context.control, twin.id);
  if (twin && !makesWay) return nameTaken(twin);
  const listed = withDossier(twin ? struckOff(state, twin.id) : state, id, newDossier(id, build, actor.seat));
  if (!service) return quietly(listed);
  const { career, ...record } = service;
  const bleeding = { failures: 0, stopped: true, shruggedOff: false };
  const figure = newFigure({
    ...career,
    sheet: unequipped(career.sheet),
    id,
    kind: 'agent',
    name: build.name,
    zone: '',
    bleeding,
  });
  return quietly(withDossier(listed, id, { ...record, figure, standing: 'transfer' }));
}

export function rebuild({ state, actor }: Request, { agent, build }: Asked<'rebuild-agent'>): Step {
  if (dossierOf(state, agent).standing !== 'recruit')
    return refuse('An agent who has played changes only by advancement, or by the GM’s hand.', 'not-now');
  const problem = papersProblem(state.world.house, { build, service: null }, state.agents.requisition);
  if (problem) return refuse(problem);
  const twin = namesake(state, agent, build);
  return twin ? nameTaken(twin) : quietly(withDossier(state, agent, { build, author: actor.seat }));
}

export function describe({ state, context }: Request, { agent, identity }: Asked<'describe-agent'>): Step {
  if (identity.name === '') return refuse('Give the agent a surname.');
  const twin = namesake(state, agent, identity);
  if (twin) return nameTaken(twin);
  const build = { ...dossierOf(state, agent).build, ...identity };
  return changeAgent(withDossier(state, agent, { build }), context, agent, { name: identity.name });
}

export function dismiss({ state, context }: Request, { id, standing, build }: Dossier): Step {
  if (standing === 'serving') return refuse(`${build.name} has played here. Retire them instead.`);
  if (Object.hasOwn(context.control, id)) return refuse(`A player has ${build.name}.`);
  return quietly(struckOff(state, id));
}

/** Whatever tied them to a map, or to someone on it, is long over. */
function returning(figure: Figure, zone: ZoneId): Figure {
  const ties = {
    cluster: null,
    inCover: false,
    puppetOf: null,
    aim: null,
    readied: null,
    retry: null,
    losesTurn: null,
  };
  return {
    ...figure,
    ...ties,
    zone,
    arms: { ...figure.arms, piloting: null, lock: null, dropped: [], setUp: [] },
    offersAccessTo: [],
    reeling: false,
    dodged: false,
    dived: false,
  };
}

/** R15: a newcomer draws their load-out on the team's Requisition. */
function arrive(
  state: Section9State,
  context: GameContext,
  id: FigureId,
  zone: ZoneId,
  words: string | null,
): Progress {
  const [{ build, figure, standing, drawn: held }, { house }] = [dossierOf(state, id), state.world];
  const body = figure
    ? returning(figure, zone)
    : newFigure({ ...firstDay(house, build), id, kind: 'agent', name: build.name, zone });
  const isNew = standing === 'recruit' || standing === 'transfer';
  const added = isNew
    ? drawAll(allowanceOf(house, body.sheet, state.agents.requisition), build.loadout).loadout
    : [];
  const serving = withDossier(state, id, { standing: 'serving', figure: null, drawn: [...held, ...added] });
  return doing(serving, context, {
    does: 'arrive',
    agent: { ...body, ...equipped(house, body, added) },
    words,
  });
}

/** Puts on the map every picked agent who has yet to play here. */
export function fieldTeam(state: Section9State, context: GameContext, zone: ZoneId): Progress {
  return pickedAgents(state, context)
    .filter((id) => dossierOf(state, id).standing !== 'serving' && !findFigure(state.world, id))
    .reduce(
      (progress, id) => andThen(progress, (next) => arrive(next, context, id, zone, null)),
      quietly(state),
    );
}

export function field({ state, actor, context, known }: Request, dossier: Dossier): Step {
  const { id, build, standing } = dossier;
  if (state.flow.value === 'lobby') return refuse('The GM has not begun the game.', 'not-now');
  if (findFigure(known, id)) return refuse(`${build.name} is on the map already.`);
  if (!canServe(state, dossier) && actor.role !== 'gm')
    return refuse(`Only the GM can bring ${build.name} back.`, 'not-allowed');
  if (agents(known).length >= MOST_ON_A_MAP) return refuse(`A team has at most ${MOST_ON_A_MAP} agents.`);
  const zone = agents(known)[0]?.zone ?? Object.values(known.zones).find(({ hidden }) => !hidden)?.id;
  if (zone === undefined) return refuse('There is no zone in view to arrive in.', 'not-now');
  return arrive(
    state,
    context,
    id,
    zone,
    standing === 'serving' ? 'is back with the team.' : 'joins the team.',
  );
}

export function leave(
  { state, actor, context }: Request,
  { id, build, standing }: Dossier,
  isForGood: boolean,
): Step {
  const isOnMap = findFigure(state.world, id) !== undefined;
  if (isForGood ? standing !== 'serving' : !isOnMap) return refuse(`${build.name} is not serving.`);
  if (isOnMap && state.world.round > 0 && actor.role !== 'gm')
    return refuse('Only the GM can take an agent out of an action scene.', 'not-now');
  const next = isForGood ? withDossier(state, id, { standing: 'retired' }) : state;
  const words = !isForGood
    ? 'sits out for now.'
    : isDead(must(bodyOf(state, id)))
      ? 'is laid to rest.'
      : 'leaves Section 9.';
  return isOnMap ? doing(next, context, { does: 'leave', agent: id, words }) : quietly(next);
}

/** However an agent comes off the map, the roster keeps them as they were. */
export function keepDeparted(before: Section9State, after: Section9State): Section9State {
  if (before.world.figures === after.world.figures) return after;
  return agents(before.world)
    .filter(({ id }) => !findFigure(after.world, id) && Object.hasOwn(after.agents.roster, id))
    .reduce((state, figure) => withDossier(state, figure.id, { figure }), after);
}
