import { Fragment, useState, type ComponentType, type ReactNode } from 'react';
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

interface TabsProps {
  readonly page: Page;
  readonly onPage: (page: Page) => void;
  readonly isListed: boolean;
  readonly onListed: (isListed: boolean) => void;
}

/** The map's page has two tabs while it is open, as a picture and as a list. */
export function PageTabs({ page, onPage, isListed, onListed }: TabsProps): ReactNode {
  const scene = useScene();
  const pages = pagesFor(scene);
  const clues = scene.missions.current?.clues.length ?? 0;
  const [read, setRead] = useState(clues);
  if (read !== clues && (page === 'clues' || clues < read)) setRead(clues);
  const isAtMap = page === 'map';
  return (
    <nav className="page-tabs" aria-label="Mission">
      {pages.map((each) => (
        <Fragment key={each}>
          <button
            className={classes(each === 'run-sheet' && 'gm')}
            aria-current={each === page && !(isAtMap && isListed) && 'page'}
            onClick={() => (isAtMap && each === 'map' ? onListed(false) : onPage(each))}
          >
            {PAGES[each]}
            {each === 'clues' && clues > read && <span className="unread">{clues - read}</span>}
          </button>
          {isAtMap && each === 'map' && (
            <button aria-current={isListed && 'page'} aria-keyshortcuts="L" onClick={() => onListed(true)}>
              List <kbd aria-hidden>L</kbd>
            </button>
          )}
        </Fragment>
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
