import { must, sortBy } from '@stakeout/rules/core';
import {
  MATCH_ROUNDS,
  membersOf,
  officerOf,
  standingsOf,
  TEAMS,
  WEAPONS,
  type Board,
  type ModelId,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { ailmentsOf, statusOf } from '../looks.ts';
import { useCrew } from '../mission.ts';
import type { Orders } from '../orders/useOrders.ts';
import { OfficerSheet } from '../panels/OfficerSheet.tsx';
import { Pips } from '../panels/Pips.tsx';
import { TeamMark, useMyTeam } from './team.tsx';

interface MatchRosterProps {
  readonly board: Board;
  readonly featured: ModelId;
  readonly orders: Orders | undefined;
  readonly onSelect: (id: ModelId) => void;
}

export function MatchRoster({ board, featured, orders, onSelect }: MatchRosterProps): ReactNode {
  const { playerOf } = useCrew();
  const [match, mine] = [must(board.match), useMyTeam(board)];
  return (
    <aside className="side who">
      <section>
        <div className="label">Match</div>
        <h2>{mine ? `You play for ${TEAMS[mine]}` : 'Rival teams'}</h2>
        <p className="small muted">
          Be the last team standing, or put the most points out of action in {MATCH_ROUNDS} rounds.
        </p>
      </section>
      <OfficerSheet board={board} officer={officerOf(board, featured)} orders={orders} />
      {sortBy(standingsOf(board), ({ team }) => (team === mine ? 0 : 1)).map(
        ({ team, standing, officers }) => (
          <section key={team} className="stack" aria-label={`${TEAMS[team]} team`}>
            <h2 className="label">
              {TEAMS[team]} · {standing} of {officers} standing
            </h2>
            {membersOf(match, team).map((id) => {
              const [officer, player] = [officerOf(board, id), playerOf(id)];
              const isUnseen = !(id in board.models);
              const notes = [
                player ? `${player.name}${player.online ? '' : ' (away)'}` : 'No player',
                statusOf(officer)?.text.toLowerCase() ?? WEAPONS[officer.weapon].name.toLowerCase(),
                ...(isUnseen ? [] : ailmentsOf(officer).map((ailment) => ailment.toLowerCase())),
                `${match.roster[id]?.points} points`,
              ];
              return (
                <button key={id} className="row" onClick={() => onSelect(id)}>
                  <TeamMark team={team} />
                  <span className="grow">
                    <b className="block">{officer.name}</b>
                    <span className="small muted block clip">{notes.join(' · ')}</span>
                  </span>
                  <Pips kind="Vitality" held={officer.vitality} total={officer.profile.vitality} />
                </button>
              );
            })}
          </section>
        ),
      )}
    </aside>
  );
}
