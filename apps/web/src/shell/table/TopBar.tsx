import { BookOpen, Eye, Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { BotSettings } from '../seating/Bots.tsx';
import { Brand } from '../ui/Brand.tsx';
import { Keeping } from './Keeping.tsx';
import { InviteField, LinkField, People } from '../seating/People.tsx';
import { HistorySheet } from '../history/HistorySheet.tsx';
import { UndoButton } from '../history/Undo.tsx';
import { LinesAndVeilsButton, PauseButton } from './Safety.tsx';
import { Settings, type Named } from './Settings.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { SkipLinks } from '../ui/SkipLinks.tsx';
import { seatsInOrder, useTable } from './table.ts';

/** `characters` are those in play, which the table menu can hand from one player to another. */
export function TopBar({
  children,
  characters,
}: {
  children?: ReactNode;
  characters: readonly Named[];
}): ReactNode {
  const { game, pass, snapshot, openReplay } = useTable();
  const present = seatsInOrder(snapshot).filter(({ online }) => online).length;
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
              <span className="small muted present">{present} here</span>
            </>
          }
          className="icon-btn wide"
        >
          <InviteField />
          <People />
          <BotSettings characters={characters} />
          <LinesAndVeilsButton />
          <Settings characters={characters} />
          <LinkField
            label="Your personal link"
            route={['seat', pass.tableId, pass.token]}
            hint="It opens your seat on another device. Keep it to yourself."
          />
          <Keeping />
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
