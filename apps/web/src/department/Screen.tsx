import { readScene } from '@stakeout/engine/department';
import { isBoardless } from '@stakeout/rules/department';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useTable } from '../shell/table/table.ts';
import { onDemand, AsPage } from '../shell/on-demand.tsx';
import { useDiceCues } from './cues.ts';

const CampaignScreen = onDemand('CampaignScreen', () => import('./campaign/CampaignScreen.tsx'), AsPage);
const RpgScreen = onDemand('RpgScreen', () => import('./rpg/RpgScreen.tsx'), AsPage);
const TeamsLobby = onDemand('TeamsLobby', () => import('./teams/TeamsLobby.tsx'), AsPage);
const Lobby = onDemand('Lobby', () => import('./Lobby.tsx'), AsPage);
const MissionScreen = onDemand('MissionScreen', () => import('./MissionScreen.tsx'), AsPage);

export function Screen(): ReactNode {
  const { tokens, turnOrder, docs } = useTable().snapshot;
  const view = useMemo(() => readScene({ tokens, turnOrder, docs }), [tokens, turnOrder, docs]);
  const mission = useMemo(() => view.board && { ...view, board: view.board }, [view]);
  const isOnBoard = mission !== null;
  useDiceCues(isOnBoard && !isBoardless(mission.board));
  // The lobby is a long page on a phone.
  useEffect(() => void scrollTo(0, 0), [isOnBoard]);
  const { mode } = view.briefing;
  if (mode === 'rpg') return <RpgScreen view={view} scene={mission} />;
  if (mission) return <MissionScreen key={mission.board.terrain.seed} live={mission} />;
  if (mode === 'campaign') return <CampaignScreen view={view} />;
  return mode === 'competitive' ? <TeamsLobby view={view} /> : <Lobby briefing={view.briefing} />;
}
