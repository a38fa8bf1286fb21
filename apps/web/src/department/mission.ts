import {
  recordsOf,
  type BriefingState,
  type DepartmentCommand,
  type DepartmentView,
} from '@stakeout/engine/department';
import { mayActFor } from '@stakeout/engine/table';
import { isNpc, leaderOf, type Board, type ModelId, type OfficerRecord } from '@stakeout/rules/department';
import { useState } from 'react';
import { playerFor } from '../shell/seating/Bots.tsx';
import { useTable } from '../shell/table/table.ts';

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
  const { snapshot, me, busy, command } = useTable();
  const [{ control }, { seats }] = [snapshot.table, snapshot];
  return {
    isMine: (officer) => (isNpc(officer) ? me.role === 'gm' : control[leaderOf(officer)] === me.id),
    mayRun: (officer) =>
      isNpc(officer)
        ? me.role === 'gm'
        : mayActFor(me.id, me, control[leaderOf(officer)], (seat) => seats[seat]?.online ?? false),
    playerOf: (officer) =>
      isNpc(officer)
        ? Object.values(seats).find(({ role }) => role === 'gm')
        : playerFor(snapshot, leaderOf(officer)),
    busy,
    command,
  };
}

function waitingOn({ stage, deploying, prompts, board }: MissionView): readonly ModelId[] {
  if (stage === 'deployment') return deploying;
  if (prompts.length > 0) return prompts.map(({ of }) => of);
  return board.turn ? [board.turn.officer] : [];
}

interface Waiting {
  readonly waiting: readonly ModelId[];
  /** Of those, the one that this person runs, and their question if they have one. */
  readonly mine: ModelId | undefined;
  readonly prompt: MissionView['prompts'][number] | undefined;
  /** Standing in for someone lasts this long: one turn, or one suspects' phase. */
  readonly moment: string;
  readonly standIn: (officer: ModelId) => void;
}

export function useWaiting(view: MissionView): Waiting {
  const { isMine, mayRun } = useCrew();
  const [standIn, setStandIn] = useState<{ officer: ModelId; moment: string }>();
  const [waiting, moment] = [waitingOn(view), `${view.round} ${view.board.turn?.officer}`];
  const runs = (officer: ModelId): boolean =>
    isMine(officer) || (standIn?.officer === officer && standIn.moment === moment && mayRun(officer));
  return {
    waiting,
    mine: waiting.find(runs),
    prompt: view.prompts.find(({ of }) => runs(of)),
    moment,
    standIn: (officer) => setStandIn({ officer, moment }),
  };
}
