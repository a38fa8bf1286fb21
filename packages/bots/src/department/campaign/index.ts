import {
  caseworkOf,
  outfittingOf,
  type DepartmentCommand,
  type DepartmentView,
} from '@stakeout/engine/department';
import type { TableView } from '@stakeout/engine/table';
import { must } from '@stakeout/rules/core';
import { postBattleQueue } from '@stakeout/rules/department';
import { nextMission } from './leads.ts';
import { recover } from './post-battle.ts';
import { bestStationAction } from './station.ts';

/** In campaign turns. A cheap mission can pay for itself, so the Budget alone might never end a cold case. */
export const CASE_PATIENCE = 40;

/** All that happens between missions, but for picking officers and outfitting them. */
export function workTheCase(
  { table: { me, control }, seats }: TableView,
  { step, working, briefing }: DepartmentView,
): DepartmentCommand | undefined {
  const isMine = (officer: string): boolean => control[officer] === me;
  const work = caseworkOf(briefing);
  if (step === 'postBattle') {
    const officer = postBattleQueue(must(work)).find(isMine);
    return officer === undefined ? undefined : recover(must(work), officer);
  }
  if (step === 'station') {
    const officers = working.filter(isMine);
    if (officers.length === 0) return undefined;
    const best = bestStationAction(must(work), working);
    if (!best) return { type: 'station-done', officers, done: true };
    return isMine(best.officer) ? best : undefined;
  }
  if (!seats[me]?.isHost) return undefined;
  if (!work) return { type: 'open-case' };
  if (step === 'internalAffairs') return { type: 'next-turn' };
  if (work.file.history.length >= CASE_PATIENCE) return { type: 'drop-case' };
  return outfittingOf(briefing, control).team.length === 0
    ? { type: 'desk-turn' }
    : { type: 'take-mission', mission: nextMission(work.file).id };
}
