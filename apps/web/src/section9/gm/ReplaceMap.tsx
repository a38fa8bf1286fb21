import { MAP_TITLES, type MapId } from '@stakeout/engine/section9/public';
import { keysOf } from '@stakeout/rules/core';
import { useState, type ReactNode } from 'react';
import { Chips } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { useScene } from '../scene.ts';

/** It sweeps the table, so it takes a second click, in another place. */
export function ReplaceMap(): ReactNode {
  const { act } = useScene();
  const [map, setMap] = useState<MapId>();
  return (
    <div className="stack">
      <span className="label">Replace the map and its NPCs</span>
      <Chips
        label="New map"
        options={keysOf(MAP_TITLES).map((id) => [id, MAP_TITLES[id]])}
        pressed={(id) => id === map}
        onChange={setMap}
      />
      {map && (
        <>
          <Warning title="Only Undo brings this map back">
            Every zone, NPC and device is lost, with your notes on them. The agents stay.
          </Warning>
          <div className="row">
            <button className="btn grow" onClick={() => setMap(undefined)}>
              Keep this map
            </button>
            <button
              className="btn grow danger"
              onClick={() => void act({ type: 'load-map', map }).then((done) => done && setMap(undefined))}
            >
              Replace it
            </button>
          </div>
        </>
      )}
    </div>
  );
}
