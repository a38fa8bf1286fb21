import { BookOpen, Eye, Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Brand } from '../ui/Brand.tsx';
import { HistorySheet } from '../history/HistorySheet.tsx';
import { UndoButton } from '../history/Undo.tsx';
import { PauseButton } from './Safety.tsx';
import type { Named } from './Settings.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { SkipLinks } from '../ui/SkipLinks.tsx';
import { seatsInOrder, useTable } from './table.ts';
import { onDemand } from '../on-demand.tsx';

const TableMenu = onDemand('TableMenu', () => import('./TableMenu.tsx'));

/** `characters` are those in play, which the table menu can hand from one player to another. */
export function TopBar({
  children,
  characters,
}: {
  children?: ReactNode;
  characters: readonly Named[];
}): ReactNode {
  const { game, openReplay } = useTable();

  return (
    <header className="topbar">
      <SkipLinks />
      <div className="where">
        <Brand />
        <span className="rule" />
        <span className="muted">{game.name}</span>
      </div>
      {children}
      <div className="row g4 last" hidden={!openReplay}>
        <ViewAs />
        <UndoButton />
        <HistorySheet />
        <PauseButton />
        <Sheet title="How to play" label={<BookOpen size={16} />} className="icon-btn how-to-play">
          <game.Rules />
        </Sheet>
        <Sheet
          title="Table"
          label={
            <>
              <Menu size={16} />
              <span className="small muted present">Table</span>
            </>
          }
          className="icon-btn wide"
        >
          <TableMenu characters={characters} />
        </Sheet>
      </div>
    </header>
  );
}

function ViewAs(): ReactNode {
  const { snapshot, viewAs } = useTable();
  if (!viewAs) return null;
  return (
    <label className="row g4 view-as" title="See exactly what a player is sent">
      <Eye size={14} className="gm" />
      <select
        className="field compact"
        aria-label="View as"
        value={viewAs.seat ?? ''}
        onChange={({ target }) => viewAs.set(target.value || undefined)}
      >
        <option value="">GM</option>
        {seatsInOrder(snapshot)
          .filter(({ role }) => role !== 'gm')
          .map(({ id, name }) => (
            <option key={id} value={id}>
              As {name}
            </option>
          ))}
      </select>
    </label>
  );
}
