import {
  ATTRIBUTES,
  GEAR,
  missionOf,
  READY_MADE_OFFICERS,
  skillsOf,
  WEAPONS,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { LobbyPage, type Character } from '../shell/LobbyPage.tsx';
import { useTable, useTableSummary } from '../shell/table.ts';
import { hairOf } from './looks.ts';

const OFFICERS = READY_MADE_OFFICERS.map(
  ({ id, firstName, name, training, division, pitch, profile, weapon, gear }): Character => ({
    id,
    name,
    pitch,
    fullName: `${firstName} ${name}`,
    role: `${training} · ${division}`,
    hair: hairOf(id),
    stats: (['prowess', 'intuition', 'logic'] as const).map((attribute) => [
      ATTRIBUTES[attribute],
      `${profile[attribute]}D`,
    ]),
    details: [
      skillsOf(profile)
        .toSorted((a, b) => b.dice - a.dice)
        .slice(0, 2)
        .map((skill) => `${skill.name} +${skill.dice}`)
        .join(' · '),
      [WEAPONS[weapon], ...gear.map((item) => GEAR[item])].map((item) => item.name).join(' · '),
    ],
  }),
);

export function Lobby({ mission }: { mission: string }): ReactNode {
  const { leads } = useTable();
  const { number, title, briefing } = missionOf({ mission });
  useTableSummary(title, 'The Department · picking officers');
  return (
    <LobbyPage
      title={
        <>
          Mission {number}. <span className="accent">{title}.</span>
        </>
      }
      blurb={briefing}
      noun="officer"
      characters={OFFICERS}
      start={
        leads
          ? { label: 'Start the mission', type: 'start-mission' }
          : 'The host starts the mission when everyone has an officer.'
      }
    />
  );
}
