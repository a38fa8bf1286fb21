import type { CommandOf } from '../commands.ts';
import { andThen, runAside } from '../flow.ts';
import { editProblem } from '../gm-edits.ts';
import type { Request, Step } from '../request.ts';
import { adoptForTemplate } from './borrowing.ts';
import { findTemplate } from './plans.ts';
import { NO_TEMPLATE } from './templates.ts';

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
