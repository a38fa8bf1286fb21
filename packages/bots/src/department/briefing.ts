import { outfittingOf, type BriefingState, type DepartmentCommand } from '@stakeout/engine/department';
import type { TableCommand, TableView } from '@stakeout/engine/table';
import {
  BACKUP,
  backupProblem,
  billOf,
  hiresOf,
  itemProblem,
  ITEMS,
  READY_MADE_OFFICERS,
  warrantProblem,
  wishesOf,
  type Outfitting,
} from '@stakeout/rules/department';
import { pickCharacter } from '../bot.ts';
import { playbookOf } from './tactics.ts';

/** Everyone picks an officer. The basket is shared, so the host shops for the whole team and then starts. */
export function prepare(
  view: TableView,
  briefing: BriefingState,
): DepartmentCommand | TableCommand | undefined {
  const next = pickCharacter(view, READY_MADE_OFFICERS, { type: 'start-mission' } as const);
  if (next?.type !== 'start-mission') return next;
  return secondOfficer(view) ?? purchase(outfittingOf(briefing, view.table.control)) ?? next;
}

/** The book's solo team is 100 points, which is two ready-made officers. */
function secondOfficer({ table: { me, control } }: TableView): TableCommand | undefined {
  const [holders, free] = [Object.values(control), READY_MADE_OFFICERS.find(({ id }) => !(id in control))];
  return free && holders.length === 1 && holders[0] === me
    ? { type: 'assign', character: free.id, seat: me }
    : undefined;
}

function purchase(outfitting: Outfitting): DepartmentCommand | undefined {
  const { mission, team } = outfitting;
  const { items = [], strength = 0, arrestWarrant } = playbookOf({ mission: mission.id }).shopping ?? {};
  const { left, evidenceLeft } = billOf(outfitting);
  if (arrestWarrant && evidenceLeft.people > 0 && left > 0 && !warrantProblem(outfitting, 'arrest'))
    return { type: 'buy-warrant', warrant: 'arrest' };
  for (const officer of team) {
    const item = items.find(
      (each) =>
        !wishesOf(outfitting, officer).includes(each) &&
        !itemProblem(outfitting, officer, each) &&
        (ITEMS[each].budget ?? 0) < left,
    );
    if (item) return { type: 'buy-item', officer: officer.id, item };
  }
  const [kind, hired] = ['riot-officer', hiresOf(outfitting).length] as const;
  const leader = team[hired % team.length];
  return leader &&
    team.length + hired < strength &&
    BACKUP[kind].budget < left &&
    !backupProblem(outfitting, kind)
    ? { type: 'hire-backup', officer: leader.id, kind }
    : undefined;
}
