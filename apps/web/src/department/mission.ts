import {
  recordsOf,
  type BriefingState,
  type DepartmentCommand,
  type DepartmentView,
} from '@stakeout/engine/department';
import { mayActFor } from '@stakeout/engine/table';
import { leaderOf, type Board, type ModelId, type OfficerRecord } from '@stakeout/rules/department';
import { useTable } from '../shell/table.ts';

export interface MissionView extends DepartmentView {
  readonly board: Board;
}

/** Backup has no record, and is known by its officer. */
export function useRecords(): (id: ModelId) => OfficerRecord | undefined {
  const records = recordsOf(useTable().snapshot.docs.briefing as BriefingState);
  return (id) => records.find((record) => record.id === id);
}

export interface Crew {
  readonly isMine: (officer: ModelId) => boolean;
  /** Also true for the GM, and for the host when the officer's player is away. */
  readonly mayRun: (officer: ModelId) => boolean;
  readonly playerOf: (officer: ModelId) => { readonly name: string; readonly online: boolean } | undefined;
  readonly busy: boolean;

  readonly command: (command: DepartmentCommand) => void;
}

export function useCrew(): Crew {
  const {
    snapshot: {
      table: { control },
      seats,
    },
    me,
    busy,
    command,
  } = useTable();
  return {
    isMine: (officer) => control[leaderOf(officer)] === me.id,
    mayRun: (officer) =>
      mayActFor(me.id, me, control[leaderOf(officer)], (seat) => seats[seat]?.online ?? false),
    playerOf: (officer) => seats[control[leaderOf(officer)] ?? ''],
    busy,
    command,
  };
}
