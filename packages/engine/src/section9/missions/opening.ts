import { must } from '@stakeout/rules/core';
import type { GameContext } from '../../table/index.ts';
import { fieldTeam } from '../agents/index.ts';
import { MAPS } from '../content/maps.ts';
import { run, type Progress } from '../flow.ts';
import { findPlan } from '../prep/plans.ts';
import { STARTER_MISSION_ID } from '../public/index.ts';
import type { Section9State } from '../state.ts';
import { inOrder } from './calls.ts';
import { BRIEFING_ROOM, instigate } from './phases.ts';

/** Out of the lobby, and into whatever the table was created with. */
export function beginGame(state: Section9State, context: GameContext): Progress {
  const { map } = state;
  if (map === STARTER_MISSION_ID) return instigate(state, context, must(findPlan(state, map)));
  const isAtBase = map === 'headquarters';
  return inOrder(
    state,
    context,
    isAtBase
      ? { does: 'lay-out', layout: BRIEFING_ROOM }
      : (next) => run(next, { name: 'set-up', map }, context),
    (next) => fieldTeam(next, context, (isAtBase ? BRIEFING_ROOM : MAPS[map]).start),
  );
}
