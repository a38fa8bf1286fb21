import type { DepartmentCommand } from '@stakeout/engine/department';
import type { Model } from '@stakeout/rules/department';
import { useTable } from '../../shell/table/table.ts';

/** Returns a function that puts a model where this person has just set it down, until the server answers. */
export function usePlacing(): (model: Model) => Model {
  const pending = (useTable().pending ?? []) as readonly DepartmentCommand[];
  return (model) => {
    for (const command of pending) {
      if (command.type === 'deploy' && command.officer === model.id) return { ...model, at: command.at };
      if (command.type === 'gm-move' && command.model === model.id) return { ...model, at: command.to };
    }
    return model;
  };
}
