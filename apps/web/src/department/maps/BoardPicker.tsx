import { deploymentOrderOf, type BriefingState } from '@stakeout/engine/department';
import { chosenMap, misfitOf } from '@stakeout/engine/department/maps';
import { inUnits, missionOf, type Blueprint, type DeploymentOrder } from '@stakeout/rules/department';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { shelved, sizeOf, useMapCommands } from './atlas.ts';
import { Preview } from './Drawing.tsx';
import { LibraryButton } from './LibraryButton.tsx';

/** A rehearsal takes a moment, and the lobby is drawn again at every click and chat line. */
const verdicts = new WeakMap<Blueprint, Map<string, string | undefined>>();

function whyNotOn(map: Blueprint, briefing: BriefingState, order?: DeploymentOrder): string | undefined {
  const { mission, rules } = briefing;
  const key = JSON.stringify([
    mission,
    rules.options.scale,
    order?.team.map(({ team }) => team),
    order?.warrants,
  ]);
  const known = verdicts.get(map) ?? new Map<string, string | undefined>();
  verdicts.set(map, known);
  if (!known.has(key)) {
    const misfit = misfitOf(map, missionOf(briefing), rules, order);
    known.set(key, misfit && inUnits(rules, misfit.reason));
  }
  return known.get(key);
}

/** Why the mission cannot start on the chosen board, with the team as it is. */
export function useBoardProblem(briefing: BriefingState): string | undefined {
  const { control } = useTable().snapshot.table;
  const map = chosenMap(briefing.atlas);
  if (!map) return undefined;
  const signed = deploymentOrderOf(briefing, control);
  return whyNotOn(map, briefing, signed.ok ? signed.order : undefined);
}

export function BoardPicker({ briefing }: { briefing: BriefingState }): ReactNode {
  const { leads } = useTable();
  const send = useMapCommands();
  const problem = useBoardProblem(briefing);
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
            const misfit = id === atlas.chosen ? problem : whyNotOn(map, briefing);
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
                    {misfit ?? `${sizeOf(map, rules)} · it fits`}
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
