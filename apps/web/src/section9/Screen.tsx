import { readScene } from '@stakeout/engine/section9/public';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useTable } from '../shell/table/table.ts';
import { Glossary } from '../shell/ui/Term.tsx';
import { ViewContext } from './agents/index.ts';
import { Cues } from './cues.ts';
import { definitionOf } from './glossary.ts';
import { PrepDesk } from './prep/index.ts';
import { SceneContext } from './scene.ts';
import { onDemand, AsPage } from '../shell/on-demand.tsx';

const Lobby = onDemand('Lobby', () => import('./Lobby.tsx'), AsPage);
const PlayScreen = onDemand('PlayScreen', () => import('./PlayScreen.tsx'), AsPage);

export function Screen(): ReactNode {
  const { tokens, turnOrder, docs } = useTable().snapshot;
  const view = useMemo(() => readScene({ tokens, turnOrder, docs }), [tokens, turnOrder, docs]);
  const hasBegun = view.world !== null;
  // A phone would keep the lobby's scroll.
  useEffect(() => void scrollTo(0, 0), [hasBegun]);
  return (
    <ViewContext value={view}>
      <Glossary value={definitionOf}>
        <PrepDesk>
          {view.world ? (
            <SceneContext value={{ ...view, world: view.world }}>
              <PlayScreen />
              <Cues world={view.world} />
            </SceneContext>
          ) : (
            <Lobby map={view.map} />
          )}
        </PrepDesk>
      </Glossary>
    </ViewContext>
  );
}
