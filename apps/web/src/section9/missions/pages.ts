import { HEADQUARTERS, PHASES } from '@stakeout/engine/section9/public';
import { useEffect, useState } from 'react';
import type { Scene } from '../scene.ts';

export const PAGES = {
  missions: 'Missions',
  briefing: 'Briefing',
  leads: 'Leads',
  clues: 'Clues',
  downtime: PHASES.downtime,
  denouement: PHASES.denouement,
  map: 'Map',
  'run-sheet': 'Run sheet',
} as const;
export type Page = keyof typeof PAGES;

export function pagesFor({ missions: { current, past }, world, isGm }: Scene): Page[] {
  if (!current) {
    const isAtLeisure = world.round === 0 && (past.length > 0 || world.title === HEADQUARTERS);
    return isGm || isAtLeisure ? ['missions', 'map'] : ['map'];
  }
  const { phase } = current;
  return [
    'briefing',
    'leads',
    'clues',
    ...(phase === 'downtime' || phase === 'denouement' ? [phase] : []),
    'map',
    ...(isGm ? (['run-sheet'] as const) : []),
  ];
}

function pageInPlay({ missions: { current }, world }: Scene): Page {
  if (world.round > 0 || current?.scene?.hasMap) return 'map';
  if (!current) return world.title === HEADQUARTERS ? 'missions' : 'map';
  const { phase } = current;
  return phase === 'downtime' || phase === 'denouement'
    ? phase
    : ({ instigation: 'briefing', investigation: 'leads', action: 'map' } as const)[phase];
}

/** A page that someone turned to lasts until the story moves on. */
export function usePage(scene: Scene): [Page, (page: Page) => void] {
  const { current } = scene.missions;
  const moment = `${current?.phase} ${current?.scene?.id} ${scene.world.round > 0}`;
  const [turned, setTurned] = useState<{ page: Page; moment: string }>();
  if (turned && turned.moment !== moment) setTurned(undefined);
  const shown = turned && pagesFor(scene).includes(turned.page) ? turned.page : pageInPlay(scene);
  // On a narrow screen the whole window scrolls, and would stay where the last page left it.
  useEffect(() => void (shown && scrollTo(0, 0)), [shown]);
  return [shown, (page) => setTurned({ page, moment })];
}
