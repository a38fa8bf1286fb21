import { findFigure, type Figure, type Section9Event } from '@stakeout/rules/section9';
import type { Chronicle, Landmark } from '../table/index.ts';
import { isPrepCommand, type Section9Command } from './commands.ts';
import { startPrep } from './prep/index.ts';
import type { Section9State } from './state.ts';

function momentOf({ world, flow }: Section9State): Landmark[] {
  if (flow.value === 'lobby') return [{ label: 'The lobby' }];
  const active = flow.context.active === null ? undefined : findFigure(world, flow.context.active);
  return [
    { label: world.title },
    { label: world.round > 0 ? `Round ${world.round}` : 'Free play' },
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

function isShared({ isPrivate }: { readonly isPrivate: boolean }): boolean {
  return !isPrivate;
}

export const chronicle: Chronicle<Section9State, Section9Command, Section9Event> = {
  momentOf,
  tell,
  isStep: (command) => !['answer', 'say', 'set-notes'].includes(command.type) && !isPrepCommand(command),
  isMidAction: ({ paused }) => paused !== null,
  discloses: ({ type }) => type === 'roll' || type === 'outcome',
  isNews: ({ type }) => type !== 'roll',
  heading: (text) => ({ type: 'heading', text }),
  // What people have written is not play.
  rewound: ({ prep, world }, past) =>
    withFigures({ ...past, prep }, (figure) => {
      const { notes, gmNotes } = findFigure(world, figure.id) ?? figure;
      return { ...figure, notes, gmNotes };
    }),
  isDeclassified: () => false,
  // Other missions, the GM's notes and what players keep to themselves are no part of this one.
  declassified: (state) =>
    withFigures({ ...state, prep: startPrep(), jobs: [] }, ({ sheet, ...figure }) => ({
      ...figure,
      notes: '',
      gmNotes: '',
      sheet: {
        ...sheet,
        particulars: sheet.particulars.filter(isShared),
        setbacks: sheet.setbacks.filter(isShared),
      },
    })),
};
