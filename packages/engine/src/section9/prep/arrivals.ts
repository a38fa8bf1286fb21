import type { Procedure } from '@stakeout/rules/core';
import { announce, type WorldPlay } from '@stakeout/rules/section9';
import type { CommandOf } from '../commands.ts';
import type { Cast } from '../content/templates.ts';
import { andThen, runAside } from '../flow.ts';
import { editProblem } from '../gm-edits.ts';
import type { Request, Step } from '../request.ts';
import { addCast } from '../staging.ts';
import { adoptForTemplate } from './borrowing.ts';
import { findTemplate } from './plans.ts';
import { NO_TEMPLATE } from './templates.ts';

/** It carries the template itself, since a procedure sees only the world. */
export interface PrepCall {
  readonly name: 'prep';
  readonly cast: Cast;
  readonly zone: string;
  readonly hidden: boolean;
}

export function addFigure({ state, context, known }: Request, edit: CommandOf<'add-figure'>): Step {
  const { template, zone, hidden } = edit;
  const cast = findTemplate(state.prep, template);
  if (!cast) return NO_TEMPLATE;
  return (
    editProblem(known, edit) ??
    andThen(adoptForTemplate(state, context, template), (next) =>
      runAside(next, { name: 'prep', cast, zone, hidden }, context),
    )
  );
}

export function* performPrep(play: WorldPlay, { cast, zone, hidden }: PrepCall): Procedure {
  announce(play, yield* addCast(play, cast, { zone, hidden }), 'arrives.');
}
