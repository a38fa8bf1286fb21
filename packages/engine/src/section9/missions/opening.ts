import type { GameContext } from '../../table/index.ts';
import { fieldTeam } from '../agents/index.ts';
import { MAPS } from '../content/maps.ts';
import { run, type Progress } from '../flow.ts';
import type { Section9State } from '../state.ts';
import { inOrder } from './calls.ts';

/** Out of the lobby, and into whatever the table was created with. */
export function beginGame(state: Section9State, context: GameContext): Progress {
  const { map } = state;
  return inOrder(
    state,
    context,
    (next) => run(next, { name: 'set-up', map }, context),
    (next) => fieldTeam(next, context, MAPS[map].start),
  );
}
