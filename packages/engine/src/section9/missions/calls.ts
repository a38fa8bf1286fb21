import type { FigureId } from '@stakeout/rules/section9';
import type { GameContext } from '../../table/index.ts';
import { andThen, runAside, type Progress } from '../flow.ts';
import type { Section9State } from '../state.ts';
import type { Doing } from './procedures.ts';

type Link = Doing | false | ((state: Section9State) => Progress);

/** Does each in turn, and skips what is false. */
export function inOrder(state: Section9State, context: GameContext, ...links: readonly Link[]): Progress {
  return links.reduce<Progress>(
    (progress, link) =>
      link === false
        ? progress
        : andThen(progress, (next) =>
            typeof link === 'function' ? link(next) : runAside(next, { name: 'mission', ...link }, context),
          ),
    { state, events: [] },
  );
}

export function headline(text: string): Doing {
  return { does: 'tell', event: { type: 'heading', text }, to: null };
}

export function news(text: string, to: readonly FigureId[] | null = null): Doing {
  return { does: 'tell', event: { type: 'action', text }, to };
}

export function detail(text: string, to: readonly FigureId[] | null = null): Doing | false {
  return text !== '' && { does: 'tell', event: { type: 'outcome', text, tone: 'plain' }, to };
}
