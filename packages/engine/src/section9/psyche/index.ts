import { runAside } from '../flow.ts';
import type { Request, Step } from '../request.ts';
import type { PsycheCommand } from './commands.ts';
import { psycheProblem } from './problems.ts';

export function applyPsyche(request: Request, command: PsycheCommand): Step {
  return (
    psycheProblem(request, command) ??
    runAside(request.state, { name: 'psyche', command }, request.context, { involves: [command.figure] })
  );
}
