import type { Play, Refusal } from '@stakeout/rules/core';
import {
  fitOnto,
  setUpMission,
  withMission,
  type Blueprint,
  type Board,
  type DepartmentEvent,
  type DeploymentOrder,
  type HouseRules,
  type Mission,
} from '@stakeout/rules/department';
import { runProcedure, type GameContext } from '../../table/index.ts';

const NOBODY: DeploymentOrder = { team: [], prime: null, warrants: [], majorIs: null, budget: 0 };

/** The highest faces bring the largest cast. */
const REHEARSAL: GameContext = {
  dice: (_key, sides) => sides,
  newId: (key) => key,
  control: {},
  standingAnswer: () => undefined,
};

/** Rehearses the mission's own set-up, so that the lobby knows what starting it would say. */
export function misfitOf(
  map: Blueprint,
  mission: Mission,
  rules: HouseRules,
  order = NOBODY,
): Refusal | undefined {
  const fitted = fitOnto(map, mission, rules, {}, (board) =>
    runProcedure(
      (play: Play<Board, DepartmentEvent>) => setUpMission(withMission(play), order),
      board,
      null,
      REHEARSAL,
    ),
  );
  return fitted.ok ? undefined : fitted;
}
