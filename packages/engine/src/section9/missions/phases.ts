import { must, refuse, type Refusal } from '@stakeout/rules/core';
import { agents, newZone } from '@stakeout/rules/section9';
import type { GameContext } from '../../table/index.ts';
import { closeMission, fieldTeam, lockRefunds, openRequisition } from '../agents/index.ts';
import type { Progress } from '../flow.ts';
import { adoptForPlan } from '../prep/borrowing.ts';
import { minutesUntil } from '../public/clock.ts';
import { HEADQUARTERS, PHASES, type MissionPlan, type Phase, type RunningScene } from '../public/missions.ts';
import type { Request, Step } from '../request.ts';
import type { Layout } from '../staging.ts';
import type { Section9State } from '../state.ts';
import { detail, headline, inOrder, news } from './calls.ts';
import type { Doing } from './procedures.ts';
import { passTime } from './clock.ts';
import type { Asked } from './commands.ts';
import { copyOf } from './copy.ts';
import { allows, findClue, isCommon, missionIn, moved, phaseOf, withMission, withMissions } from './state.ts';

const MOST_FILED = 100;
const REWARDED = refuse('The team has had its reward. File the mission.', 'not-now');
const STOOD_DOWN = detail('Gear is handed back, and every wound heals that is not a Destroyed part.');

export const BRIEFING_ROOM: Layout = {
  title: HEADQUARTERS,
  start: 'briefing-room',
  zones: [newZone({ id: 'briefing-room', name: 'Briefing room', x: 10, y: 10, width: 520, height: 340 })],
  links: [],
  cast: [],
};

export function inScene({ flow }: Section9State): Refusal | undefined {
  return flow.value === 'freePlay' ? undefined : refuse('End the action scene first.', 'not-now');
}

function backToBase({ world }: Section9State): Doing | false {
  return world.title !== HEADQUARTERS && { does: 'lay-out', layout: BRIEFING_ROOM };
}

export function regroup(state: Section9State, context: GameContext): Progress {
  const { scene, layouts } = missionIn(state);
  const left = scene !== null && layouts[scene] ? withMission(state, { scene: null }) : state;
  return inOrder(left, context, backToBase(state));
}

function showScene(
  state: Section9State,
  context: GameContext,
  { id, title, startsAt, readAloud }: RunningScene,
): Progress {
  const { layouts, opened } = missionIn(state);
  const layout = layouts[id];
  const wait = startsAt && !opened.includes(id) ? minutesUntil(state.missions.clock, startsAt) : 0;
  return inOrder(
    withMission(state, { scene: id, opened: [...new Set([...opened, id])] }),
    context,
    wait > 0 && ((next) => passTime(next, context, wait)),
    layout ? { does: 'lay-out', layout } : headline(title),
    detail(readAloud),
  );
}

/** An improvised mission keeps the map, which may be all that the GM has prepared. */
export function instigate(state: Section9State, context: GameContext, plan: MissionPlan): Progress {
  const started = withMissions(moved(state, 'start'), { current: copyOf(state, context, plan) });
  const opening = missionIn(started).plan.scenes.find(({ phase }) => phase === 'instigation');
  return inOrder(
    started,
    context,
    (next) => adoptForPlan(next, context, plan),
    plan.scenes.length > 0 && backToBase(state),
    (next) => {
      const zones = Object.values(next.world.zones);
      const zone = agents(next.world)[0]?.zone ?? (zones.find(({ hidden }) => !hidden) ?? must(zones[0])).id;
      return fieldTeam(next, context, zone);
    },
    headline(`${PHASES.instigation}: ${plan.title}`),
    opening !== undefined && ((next) => showScene(next, context, opening)),
    (next) => openRequisition(next, context, plan.issued),
    state.world.house.options.topUpWhispers && { does: 'top-up' },
  );
}

export function phaseProblem(state: Section9State, phase: Phase): Refusal | undefined {
  if (phase === phaseOf(state)) return refuse(`This is the ${PHASES[phase]} already.`, 'not-now');
  if (phase === 'instigation') return refuse('A mission has one Instigation, and it is over.', 'not-now');
  return allows(state, phase) ? undefined : REWARDED;
}

/** It does nothing where the machine has no such move. */
export function enter(state: Section9State, context: GameContext, phase: Phase): Progress {
  if (phase === 'instigation' || !allows(state, phase)) return inOrder(state, context);
  const next = withMission(lockRefunds(moved(state, phase)), { scene: null, visits: [], rests: {} });
  return inOrder(next, context, headline(PHASES[phase]));
}

export function openScene({ state, context }: Request, id: string): Step {
  const scene = missionIn(state).plan.scenes.find((each) => each.id === id);
  if (!scene) return refuse('This mission has no such scene.');
  return (
    inScene(state) ??
    (scene.phase === phaseOf(state) ? undefined : phaseProblem(state, scene.phase)) ??
    inOrder(
      state,
      context,
      (next) => enter(next, context, scene.phase),
      (next) => showScene(next, context, scene),
    )
  );
}

/** Running the Game: Gaining experience. */
export function rewardTeam(
  { state, context }: Request,
  { type: _type, ...reward }: Asked<'reward-team'>,
): Step {
  if (!allows(state, 'reward')) return refuse('The reward is given once, in the Denouement.', 'not-now');
  if (reward.advancing.some((id) => !Object.hasOwn(state.agents.roster, id)))
    return refuse('No such agent is on the roster.');
  return (
    inScene(state) ??
    inOrder(
      withMission(moved(state, 'reward'), { reward }),
      context,
      (next) => regroup(next, context),
      (next) => closeMission(next, context, reward),
      (next) => inOrder(next, context, news(`The team’s Requisition is now ${next.agents.requisition}.`)),
      STOOD_DOWN,
    )
  );
}

/** A map that the mission did not lay out is the GM's own, and stays. */
export function abandonMission({ state, context }: Request): Step {
  if (!allows(state, 'abandon')) return REWARDED;
  const { plan, layouts, opened } = missionIn(state);
  return (
    inScene(state) ??
    inOrder(
      withMissions(moved(state, 'abandon'), { current: null }),
      context,
      opened.some((id) => layouts[id]) && backToBase(state),
      (next) => closeMission(next, context, null),
      headline(`Abandoned: ${plan.title}`),
      STOOD_DOWN,
    )
  );
}

export function fileMission({ state, context }: Request, epilogue: string): Step {
  if (!allows(state, 'file')) return refuse('Settle the reward in the Denouement first.', 'not-now');
  const [mission, { clock, past }] = [missionIn(state), state.missions];
  const found = new Set(mission.holdings.map(({ clue }) => clue).filter((id) => isCommon(mission, id)));
  const filed = {
    title: mission.plan.title,
    began: mission.began,
    ended: clock,
    team: agents(state.world).map(({ name }) => name),
    requisition: must(mission.reward).requisition,
    epilogue,
    clues: [...found].map((id) => must(findClue(mission, id))).map(({ title, text }) => ({ title, text })),
  };
  return inOrder(
    withMissions(moved(state, 'file'), { current: null, past: [...past, filed].slice(-MOST_FILED) }),
    context,
    headline(`Filed: ${filed.title}`),
    detail(epilogue),
  );
}
