import { useState, type ComponentType, type ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { useScene } from '../scene.ts';
import { Briefing } from './Briefing.tsx';
import { Leads } from './Leads.tsx';
import { PAGES, pagesFor, type Page } from './pages.ts';
import { onDemand } from '../../shell/on-demand.tsx';

const BetweenMissions = onDemand('BetweenMissions', () => import('./BetweenMissions.tsx'));
const Denouement = onDemand('Denouement', () => import('./Denouement.tsx'));
const Downtime = onDemand('Downtime', () => import('./Downtime.tsx'));
const RunSheet = onDemand('RunSheet', () => import('./RunSheet.tsx'));
const Clues = onDemand('Clues', () => import('./Clues.tsx'));

const CONTENTS: Readonly<Record<Exclude<Page, 'map'>, ComponentType>> = {
  missions: BetweenMissions,
  briefing: Briefing,
  leads: Leads,
  clues: Clues,
  downtime: Downtime,
  denouement: Denouement,
  'run-sheet': RunSheet,
};

export function PageTabs({ page, onPage }: { page: Page; onPage: (page: Page) => void }): ReactNode {
  const scene = useScene();
  const pages = pagesFor(scene);
  const clues = scene.missions.current?.clues.length ?? 0;
  const [read, setRead] = useState(clues);
  if (read !== clues && (page === 'clues' || clues < read)) setRead(clues);
  if (pages.length < 2) return null;
  return (
    <nav className="page-tabs" aria-label="Mission">
      {pages.map((each) => (
        <button
          key={each}
          className={classes(each === 'run-sheet' && 'gm')}
          aria-current={each === page && 'page'}
          onClick={() => onPage(each)}
        >
          {PAGES[each]}
          {each === 'clues' && clues > read && <span className="unread">{clues - read}</span>}
        </button>
      ))}
    </nav>
  );
}

/** What takes the map's place while the story is not on it. */
export function Desk({ page }: { page: Exclude<Page, 'map'> }): ReactNode {
  const Content = CONTENTS[page];
  return (
    <section key={page} className="desk" aria-label={PAGES[page]} tabIndex={0}>
      <Content />
    </section>
  );
}
