import { sortBy } from '@stakeout/rules/core';
import { agentName, describeLoadout, READY_MADE_AGENTS } from '@stakeout/rules/section9';
import type { Character } from '../../shell/seating/LobbyPage.tsx';
import { skillLines, traitStats } from '../looks.ts';
import { SheetButton } from './SheetButton.tsx';
import { useRoster } from './roster.ts';
import { BuildActions } from './RosterActions.tsx';

/** The roster as the lobby's cards. */
export function useCandidates(): Character[] {
  const { roster, house, figureOf } = useRoster();
  const builtFirst = sortBy(roster, ({ id }) => Number(READY_MADE_AGENTS.some((each) => each.id === id)));
  return builtFirst.map((entry) => {
    const { id, name, role, pitch, look, build } = entry;
    const sheet = figureOf(entry)?.sheet;
    const lines = sheet && build ? [skillLines(sheet, house), describeLoadout(house, build.loadout)] : [];
    return {
      id,
      name,
      role,
      pitch,
      fullName: agentName(entry),
      hair: look,
      stats: sheet ? traitStats(sheet) : [],
      details: lines.map((line) => line.slice(0, 2).join(' · ')).filter(Boolean),
      actions: (
        <div className="row g0 grow agent-actions">
          <SheetButton entry={entry} />
          <BuildActions entry={entry} />
        </div>
      ),
    };
  });
}
