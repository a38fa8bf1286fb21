import { COVERS, coverOf, rangeBetween, RANGES, type Board, type Model } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Select } from '../../shell/ui/fields.tsx';
import { useTable } from '../../shell/table/table.ts';
import { optionsOf } from './session.ts';

/** It shows a band only when all of those officers are at the same one. */
export function RangeSelect({
  board,
  suspect,
  from,
}: {
  board: Board;
  suspect: Model;
  from: readonly Model[];
}): ReactNode {
  const { send } = useTable();
  const [range, ...others] = new Set(from.map(({ id }) => rangeBetween(board, suspect.id, id)));
  return (
    <Select
      label={from.length === 1 ? `Range to ${from[0]?.name}` : 'Range to all'}
      value={others.length === 0 ? range : undefined}
      options={optionsOf(RANGES)}
      onChange={(named) =>
        void send({
          type: 'name-range',
          suspect: suspect.id,
          officers: from.map(({ id }) => id),
          range: named,
        })
      }
    />
  );
}

export function CoverSelect({
  board,
  model,
  label = 'Cover',
}: {
  board: Board;
  model: Model;
  label?: string;
}): ReactNode {
  const { send } = useTable();
  return (
    <Select
      label={label}
      value={coverOf(board, model.id)}
      options={optionsOf(COVERS)}
      onChange={(cover) => void send({ type: 'name-cover', model: model.id, cover })}
    />
  );
}
