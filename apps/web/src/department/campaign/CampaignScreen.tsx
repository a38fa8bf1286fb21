import { caseworkOf, outfittingOf, type DepartmentView } from '@stakeout/engine/department';
import type { ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { CaseContext } from './case.ts';
import { CaseBoard } from './CaseBoard.tsx';
import { CaseLobby } from './CaseLobby.tsx';

export function CampaignScreen({ view }: { view: DepartmentView }): ReactNode {
  const { control } = useTable().snapshot.table;
  const { briefing, step, working, reason } = view;
  const work = caseworkOf(briefing);

  if (!work) return <CaseLobby briefing={briefing} />;
  return (
    <CaseContext
      value={{ ...work, briefing, step, working, reason, outfitting: outfittingOf(briefing, control) }}
    >
      <CaseBoard />
    </CaseContext>
  );
}
