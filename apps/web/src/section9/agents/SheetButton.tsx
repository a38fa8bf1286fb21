import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SheetProps } from './AgentSheet.tsx';
import { Opener } from './parts.tsx';
import { useRoster } from './roster.ts';
import { onDemand, OverPage } from '../../shell/on-demand.tsx';

const AgentSheet = onDemand('AgentSheet', () => import('./AgentSheet.tsx'), OverPage);

export function SheetButton({ entry, onOrder }: SheetProps): ReactNode {
  const figure = useRoster().figureOf(entry);
  const label = (
    <>
      <FileText size={14} />
      Sheet
    </>
  );
  return (
    figure && (
      <Opener label={label} name={`Sheet of ${entry.name}`}>
        {(close) => <AgentSheet entry={entry} figure={figure} onOrder={onOrder} onClose={close} />}
      </Opener>
    )
  );
}
