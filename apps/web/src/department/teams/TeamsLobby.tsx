import type { DepartmentView } from '@stakeout/engine/department';
import type { ReactNode } from 'react';
import { Lobby } from '../Lobby.tsx';

export function TeamsLobby({ view }: { view: DepartmentView }): ReactNode {
  return <Lobby briefing={view.briefing} />;
}
