import { findFigure, sharedPart, type Figure, type Section9Event } from '@stakeout/rules/section9';
import type { Chronicle, Landmark, Scene } from '../table/index.ts';
import { isPrepCommand, type Section9Command } from './commands.ts';
import { phaseOf } from './missions/state.ts';
import { viewMission } from './missions/view.ts';
import { PHASES, readScene, toScene } from './public/index.ts';
import { nameStep } from './step-names.ts';
import { view } from './view.ts';
import type { Section9State } from './state.ts';

function momentOf(state: Section9State): Landmark[] {
  const { world, flow, missions } = state;
  if (flow.value === 'lobby') return [{ label: 'The lobby' }];
  const [mission, phase] = [missions.current, phaseOf(state)];
  const scene = mission?.plan.scenes.find(({ id }) => id === mission.scene);
  const active = flow.context.active === null ? undefined : findFigure(world, flow.context.active);
  const place = [phase && PHASES[phase], scene?.title].filter(Boolean).join(': ') || world.title;
  return [
    {
      label: mission?.plan.title ?? (missions.past.length > 0 ? 'Between missions' : world.title),
      key: missions.past.length,
    },
    { label: world.round > 0 ? `Round ${world.round}` : place },
    ...(active ? [{ label: active.name, key: active.id, secret: true }] : []),
  ];
}

function tell(event: Section9Event): string {
  if (event.type === 'message') return `${event.name}: ${event.text}`;
  if (event.type !== 'roll') return event.text;
  const { label, result, difficulty, verdict } = event;
  return [`${label}:`, result, difficulty && `against ${difficulty.total}`, verdict]
    .filter(Boolean)
    .join(' ');
}

function withFigures(state: Section9State, change: (figure: Figure) => Figure): Section9State {
  const figures = Object.fromEntries(
    Object.values(state.world.figures).map((figure) => [figure.id, change(figure)]),
  );
  return { ...state, world: { ...state.world, figures } };
}

/** An onlooker's view, with the true map and this mission's plan. Other missions and private sheets stay out of it. */
function declassified(state: Section9State): Scene {
  const onlooker = readScene(view(state, { seat: '', role: 'spectator', characters: [] }));
  const { world } = withFigures(state, (figure) => ({
    ...figure,
    notes: '',
    // An agent outlasts the mission, and so do the GM's plans for them.
    gmNotes: figure.kind === 'agent' ? '' : figure.gmNotes,
    sheet: sharedPart(figure.sheet),
  }));
  const missions = viewMission(state, { seat: '', role: 'gm', characters: [] }, world);
  return toScene({ ...onlooker, missions, world: onlooker.world && world });
}

export const chronicle: Chronicle<Section9State, Section9Command, Section9Event> = {
  momentOf,
  tell,
  isStep: (command) => !['answer', 'say', 'set-notes'].includes(command.type) && !isPrepCommand(command),
  nameStep,
  isMidAction: ({ paused }) => paused !== null,
  discloses: ({ type }) => type === 'roll' || type === 'outcome',
  isDeed: ({ type }) => type === 'action',
  isNews: ({ type }) => type !== 'roll',
  heading: (text) => ({ type: 'heading', text }),
  // What people have written is not play.
  rewound: ({ prep, world }, past) =>
    withFigures({ ...past, prep }, (figure) => {
      const { notes, gmNotes } = findFigure(world, figure.id) ?? figure;
      return { ...figure, notes, gmNotes };
    }),
  isDeclassified: () => false,
  declassified,
};
