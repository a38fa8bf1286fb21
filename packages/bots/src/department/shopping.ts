import type { DepartmentCommand } from '@stakeout/engine/department';
import {
  BACKUP,
  backupProblem,
  billOf,
  finaleOf,
  hiresOf,
  itemProblem,
  ITEMS,
  warrantProblem,
  wishesOf,
  withItem,
  type Case,
  type ItemId,
  type OfficerRecord,
  type Outfitting,
} from '@stakeout/rules/department';
import { playbookOf } from './tactics.ts';

const FINALE_GEAR = 12;

/** The Budget that a case keeps for its finale. */
export function reserveFor(file: Case): number {
  return finaleOf(file).cost.budget + FINALE_GEAR;
}

/** The next thing to buy. In a case, only the finale gets the suggested kit, or anything from the reserve. */
export function purchase(outfitting: Outfitting): DepartmentCommand | undefined {
  const { mission, team, file } = outfitting;
  const { items = [], strength = 0, arrestWarrant } = playbookOf({ mission: mission.id }).shopping ?? {};
  const isSaving = file !== null && mission.id !== finaleOf(file).id;
  const { left, evidenceLeft } = billOf(outfitting);
  const spare = left - (isSaving ? reserveFor(file) : 0);
  const sparePeople = evidenceLeft.people - (isSaving ? (finaleOf(file).cost.people ?? 0) : 0);
  if (arrestWarrant && sparePeople > 0 && left > 0 && !warrantProblem(outfitting, 'arrest'))
    return { type: 'buy-warrant', warrant: 'arrest' };

  const lackedBy = (officer: OfficerRecord, list: readonly ItemId[]): DepartmentCommand[] =>
    list
      .filter(
        (item) =>
          !wishesOf(outfitting, officer).includes(item) &&
          !itemProblem(outfitting, officer, item) &&
          (ITEMS[item].budget ?? 0) < spare,
      )
      .map((item) => ({ type: 'buy-item', officer: officer.id, item }));
  const kitOf = ({ kit }: OfficerRecord): readonly ItemId[] =>
    file && !isSaving ? items.reduce<readonly ItemId[]>(withItem, kit) : [];
  const [gear] = [
    ...team.flatMap((officer) => lackedBy(officer, items)),
    ...team.flatMap((officer) => lackedBy(officer, kitOf(officer))),
  ];
  if (gear) return gear;

  const [kind, hired] = ['riot-officer', hiresOf(outfitting).length] as const;
  const leader = team[hired % team.length];
  return leader &&
    team.length + hired < strength &&
    BACKUP[kind].budget < spare &&
    !backupProblem(outfitting, kind)
    ? { type: 'hire-backup', officer: leader.id, kind }
    : undefined;
}
