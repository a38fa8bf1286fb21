import { BookOpen, Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Brand } from './Brand.tsx';
import { InviteField, LinkField, People } from './People.tsx';
import { Sheet } from './Sheet.tsx';
import { seatsInOrder, useTable } from './table.ts';

/** `settings` adds the game's own sections to the table menu. */
export function TopBar({ children, settings }: { children?: ReactNode; settings?: ReactNode }): ReactNode {
  const { game, pass, snapshot } = useTable();
  const present = seatsInOrder(snapshot).filter(({ online }) => online).length;
  return (
    <header className="topbar">
      <div className="where">
        <Brand />
        <span className="rule" />
        <span className="muted">{game.name}</span>
      </div>
      {children}
      <div className="row g4 last">
        <Sheet title="How to play" label={<BookOpen size={16} />} className="icon-btn">
          <game.Rules />
        </Sheet>
        <Sheet
          title="Table"
          label={
            <>
              <Menu size={16} />
              <span className="small muted">{present} here</span>
            </>
          }
          className="icon-btn wide"
        >
          <InviteField />
          <People />
          {settings}
          <LinkField
            label="Your personal link"
            route={['seat', pass.tableId, pass.token]}
            hint="It opens your seat on another device. Keep it to yourself."
          />
        </Sheet>
      </div>
    </header>
  );
}
