import type { Section9Command } from '@stakeout/engine/section9/public';
import { must } from '@stakeout/rules/core';
import { EMPTY_WORLD, type World } from '@stakeout/rules/section9';
import { use, type ReactNode } from 'react';
import { TableContext, useTable } from '../../shell/table/table.ts';
import { ViewContext } from '../agents/index.ts';
import { SceneContext } from '../scene.ts';
import { usePrep } from './prep.ts';

interface RehearsalProps {
  readonly world: Partial<World>;
  /** Takes every command that would have gone to the table. */
  readonly onCommand: (command: Section9Command) => Promise<boolean>;
  readonly children: ReactNode;
}

/** Shows the play screen's map and editors a prepared world in place of the real one. */
export function Rehearsal({ world, onCommand, children }: RehearsalProps): ReactNode {
  const [table, view, { house }] = [useTable(), must(use(ViewContext), 'view'), usePrep()];
  const send = (command: object): Promise<boolean> => onCommand(command as Section9Command);
  return (
    <TableContext value={{ ...table, snapshot: { ...table.snapshot, log: [] }, busy: false, send }}>
      <SceneContext value={{ ...view, active: null, world: { ...EMPTY_WORLD, house, ...world } }}>
        {children}
      </SceneContext>
    </TableContext>
  );
}
