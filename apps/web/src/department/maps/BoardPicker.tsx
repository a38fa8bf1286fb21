import { deploymentOrderOf, type BriefingState } from '@stakeout/engine/department';
import { chosenMap } from '@stakeout/engine/department/maps';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { shelved, sizeOf, useMapCommands } from './atlas.ts';
import { Preview } from './Drawing.tsx';
import { LibraryButton } from './LibraryButton.tsx';
import { useJudge } from './verdicts.ts';

/** Whether the mission can start on the chosen board, with the team as it is. */
function useChosenVerdict(briefing: BriefingState): { fits: boolean; misfit?: string } | undefined {
  const { control } = useTable().snapshot.table;
  const judge = useJudge();
  const map = chosenMap(briefing.atlas);
  if (!map) return undefined;
  const signed = deploymentOrderOf(briefing, control);
  return judge(map, briefing.mission, briefing.rules, signed.ok ? signed.order : undefined);
}

export function useBoardProblem(briefing: BriefingState): string | undefined {
  return useChosenVerdict(briefing)?.misfit;
}

export function BoardPicker({ briefing }: { briefing: BriefingState }): ReactNode {
  const { leads } = useTable();
  const send = useMapCommands();
  const [judge, chosen] = [useJudge(), useChosenVerdict(briefing)];
  const { atlas, rules } = briefing;
  const boards = shelved(atlas);
  if (boards.length === 0 && !leads) return null;
  return (
    <div className="stack g12">
      <div className="row wrap">
        <span className="label">Board</span>
        {boards.length === 0 && (
          <span className="small muted">A new one is generated, unless you bring your own.</span>
        )}
        {leads && <LibraryButton briefing={briefing} />}
      </div>
      {boards.length > 0 && (
        <div className="map-choices" role="group" aria-label="Board">
          <button
            className="pick mission-card map-choice"
            aria-pressed={atlas.chosen === null}
            disabled={!leads}
            onClick={() => void send({ type: 'choose-map', id: null })}
          >
            <Dices className="map-preview muted" strokeWidth={1} />
            <span className="stack g4">
              <span className="title">Generated</span>
              <span className="small muted">A new board, made for the mission</span>
            </span>
          </button>
          {boards.map(([id, map]) => {
            const { fits, misfit } = (id === atlas.chosen && chosen) || judge(map, briefing.mission, rules);
            return (
              <button
                key={id}
                className="pick mission-card map-choice"
                aria-pressed={id === atlas.chosen}
                disabled={!leads}
                onClick={() => void send({ type: 'choose-map', id })}
              >
                <Preview map={map} />
                <span className="stack g4">
                  <span className="title">{map.name}</span>
                  <span className={misfit ? 'small danger' : 'small muted'}>
                    {misfit ?? `${sizeOf(map, rules)} · ${fits ? 'it fits' : 'checking…'}`}
                  </span>
                </span>
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
