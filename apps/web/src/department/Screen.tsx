import './department.css';
import { readScene } from '@stakeout/engine/department';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useTable } from '../shell/table.ts';
import { Lobby } from './Lobby.tsx';
import { MissionScreen } from './MissionScreen.tsx';

export function Screen(): ReactNode {
  const { tokens, turnOrder, docs } = useTable().snapshot;
  const view = useMemo(() => readScene({ tokens, turnOrder, docs }), [tokens, turnOrder, docs]);
  const mission = useMemo(() => view.board && { ...view, board: view.board }, [view]);
  const isOnBoard = mission !== null;
  // The lobby is a long page on a phone.
  useEffect(() => void scrollTo(0, 0), [isOnBoard]);
  return mission ? (
    <MissionScreen key={mission.board.terrain.seed} live={mission} />
  ) : (
    <Lobby briefing={view.briefing} />
  );
}
