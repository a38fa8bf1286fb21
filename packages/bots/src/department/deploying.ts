import type { DepartmentCommand } from '@stakeout/engine/department';
import { officerOf, type Board, type ModelId } from '@stakeout/rules/department';
import { firstOf } from './orders.ts';
import { playbookOf } from './tactics.ts';

export function deploy(board: Board, officers: ModelId[]): DepartmentCommand | undefined {
  if (officers.length === 0) return undefined;
  const { piece, deployAt } = playbookOf(board);
  const next = piece?.(board);
  if (next) return { type: 'place-piece', ...next };
  const move = firstOf(officers, (officer): DepartmentCommand | undefined => {
    const at = deployAt?.(board, officerOf(board, officer));
    return at && { type: 'deploy', officer, at };
  });
  return move ?? { type: 'ready', officers };
}
