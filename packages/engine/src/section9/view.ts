import { deciderFor, findFigure, knownWorld } from '@stakeout/rules/section9';
import type { Scene, Viewer } from '../table/index.ts';
import { viewAgent } from './agents/index.ts';
import { viewMission } from './missions/index.ts';
import { templatesOf, viewPrep } from './prep/index.ts';
import { sceneStep } from './flow.ts';
import { toScene } from './public/index.ts';
import type { Section9State } from './state.ts';

export function view(state: Section9State, viewer: Viewer): Scene {
  const { role, characters } = viewer;
  const { map, flow, paused, jobs } = state;
  const isGm = role === 'gm';
  const mine = characters.filter((id) => state.world.figures[id]);
  const world = isGm ? state.world : knownWorld(state.world, mine);
  const known = (id: string | null): ReturnType<typeof findFigure> =>
    id !== null ? findFigure(world, id) : undefined;
  const runs = (id: string): boolean => {
    const figure = known(id);
    return (
      isGm ||
      (figure !== undefined && figure.puppetOf !== 'unknown' && mine.includes(deciderFor(world, figure)))
    );
  };
  const open = [...(paused?.prompts ?? []), ...jobs.flatMap(({ prompts }) => prompts)];
  return toScene({
    map,
    house: world.house,
    world: flow.value === 'lobby' ? null : world,
    agents: viewAgent(state, viewer),
    missions: viewMission(state, viewer, world),
    prep: viewPrep(state, viewer),
    stage: typeof flow.value === 'string' ? flow.value : 'scene',
    active: known(flow.context.active)?.id ?? null,
    stalled: sceneStep(state) === 'roundEnd',
    waitingFor: [...new Set(paused?.prompts.map(({ body }) => known(body.about)?.name ?? 'the GM'))],
    busy: jobs.flatMap(({ holdsUp }) => (holdsUp !== null && runs(holdsUp) ? [holdsUp] : [])),
    awaited: [
      ...new Set(
        open.flatMap(({ body: { awaited } }) => (awaited && mine.includes(awaited.by) ? [awaited.what] : [])),
      ),
    ],
    prompts: open
      .filter(({ of }) => isGm || mine.includes(of))
      .map(({ id: _id, key: _key, ...question }) => question),
    templates: isGm ? templatesOf(state.prep.templates) : [],
  });
}
