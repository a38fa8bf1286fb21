import type { DepartmentView } from '@stakeout/engine/department';
import type { ReactNode } from 'react';
import { AsPage, onDemand } from '../../shell/on-demand.tsx';
import { MissionScreen } from '../MissionScreen.tsx';
import type { MissionView } from '../mission.ts';
import { useSession } from './session.ts';
import { useDirector } from './useDirector.tsx';

const RpgLobby = onDemand('RpgLobby', () => import('./RpgLobby.tsx'), AsPage);
const StoryScreen = onDemand('StoryScreen', () => import('./StoryScreen.tsx'), AsPage);

export function RpgScreen({ view, scene }: { view: DepartmentView; scene: MissionView | null }): ReactNode {
  const session = useSession();
  if (!scene) return <RpgLobby briefing={view.briefing} />;
  return session.scene === 'board' ? (
    <BoardScene key={scene.board.terrain.seed} live={scene} />
  ) : (
    <StoryScreen view={scene} />
  );
}

function BoardScene({ live }: { live: MissionView }): ReactNode {
  return <MissionScreen live={live} director={useDirector(live)} />;
}
