import { keysOf } from '@stakeout/rules/core';
import { BY_THE_BOOK, type HouseRules } from '@stakeout/rules/department';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { Tabs } from '../../shell/ui/Tabs.tsx';
import { useBriefingCommands } from './commands.ts';
import { isEdited, StatBlocks } from './StatBlocks.tsx';
import { onDemand } from '../../shell/on-demand.tsx';

const HouseManeuvers = onDemand('HouseManeuvers', () => import('./HouseManeuvers.tsx'));
const HouseTraits = onDemand('HouseTraits', () => import('./HouseTraits.tsx'));
const TableOptions = onDemand('TableOptions', () => import('./TableOptions.tsx'));

const PAGES = {
  Options: TableOptions,
  'Stat blocks': StatBlocks,
  Traits: HouseTraits,
  Maneuvers: HouseManeuvers,
};

function countChanges(rules: HouseRules): number {
  const { options, statBlocks, traits, maneuvers } = rules;
  return [
    ...keysOf(options).filter((option) => options[option] !== BY_THE_BOOK.options[option]),
    ...keysOf(statBlocks).filter((block) => isEdited(rules, block)),
    ...Object.keys(traits),
    ...Object.keys(maneuvers),
  ].length;
}

export function HouseRulesSheet({ rules }: { rules: HouseRules }): ReactNode {
  const { leads } = useBriefingCommands();
  const [page, setPage] = useState<keyof typeof PAGES>('Options');
  const Page = PAGES[page];
  const changes = countChanges(rules);
  return (
    <Sheet
      title={changes > 0 ? `House rules: ${changes} changed` : 'House rules'}
      className="btn push"
      label={
        <>
          <SlidersHorizontal size={16} />
          House rules {changes > 0 && <span className="tag solid">{changes}</span>}
        </>
      }
    >
      <Tabs
        name="House rules"
        className="lobby-sheet house-rules stack g16"
        panelClassName="stack g16"
        tabs={keysOf(PAGES).map((id) => ({ id, label: id }))}
        selected={page}
        onSelect={setPage}
      >
        {!leads && <p className="small accent">Only the host or the GM can change these.</p>}
        <Page rules={rules} />
      </Tabs>
    </Sheet>
  );
}
