import { blueprintFrom, mapProblem, suggestedCellCm } from '@stakeout/engine/department/maps';
import {
  inUnits,
  MAP_LIMITS,
  SCALES,
  type Blueprint,
  type HouseRules,
  type LineKind,
} from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { useState, type ReactNode } from 'react';
import { Chips, Text } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { useTable } from '../../shell/table/table.ts';
import { sizeOf } from './atlas.ts';
import { Preview } from './Drawing.tsx';
import { Length } from './Length.tsx';
import type { Source } from './sources.ts';

const OPEN_AS = [
  ['open-door', 'Doors'],
  ['window', 'Windows'],
  ['opening', 'Openings'],
] as const;

interface NewBoardProps {
  readonly source: Source;
  readonly rules: HouseRules;
  readonly onAdd: (map: Blueprint) => Promise<void>;
}

/** No file says how large it is in the world, so this asks. */
export function NewBoard({ source, rules, onAdd }: NewBoardProps): ReactNode {
  const { busy } = useTable();
  const { file, picture } = source;
  const { boardSize, baseRadius } = SCALES[rules.options.scale];
  const shape = picture ? picture.height / picture.width : 1;
  const [name, setName] = useState(source.name);
  const [cellCm, setCellCm] = useState(file ? suggestedCellCm(file) : 0);
  const [widthCm, setWidthCm] = useState(() =>
    Math.floor(Math.min(boardSize / CM / Math.sqrt(shape), MAP_LIMITS.sideCm.max / Math.max(1, shape))),
  );
  const [heightCm, setHeightCm] = useState(boardSize / CM);
  const [openAs, setOpenAs] = useState<LineKind>('open-door');
  const [width, height] = [Math.round(widthCm * CM), Math.round((picture ? widthCm * shape : heightCm) * CM)];
  const map: Blueprint = {
    ...(file ? blueprintFrom(file, name, cellCm, openAs) : { name, width, height, pieces: {} }),
    ...(picture && { picture: picture.id }),
  };
  const problem = name.trim() ? mapProblem(map)?.reason : 'Type a name.';
  const open = file?.portals.filter(({ isClosed }) => !isClosed).length ?? 0;
  return (
    <div className="map-desk">
      <Preview map={map}>
        <circle cx={map.width / 2} cy={map.height / 2} r={baseRadius} className="sample-base" />
      </Preview>
      <div className="panel stack g12">
        <Text label="Name" value={name} maxLength={MAP_LIMITS.nameLength} onChange={setName} />
        {file ? (
          <>
            <Length label="One cell is" cm={cellCm} rules={rules} onChange={setCellCm} />
            <p className="small muted">
              {file.widthCells} × {file.heightCells} cells. Wall segments: {file.walls.length}. Doors:{' '}
              {file.portals.length}.{' '}
              {inUnits(rules, `We suggest ${suggestedCellCm(file)} cm, since a doorway needs about 3 cm.`)}
            </p>
          </>
        ) : (
          <Length label="Width" cm={widthCm} rules={rules} onChange={setWidthCm} />
        )}
        {!file && !picture && <Length label="Height" cm={heightCm} rules={rules} onChange={setHeightCm} />}
        <p>
          The board is <b>{sizeOf(map, rules)}</b>. The amber disc is one officer, who walks{' '}
          {inUnits(rules, '6 cm')} in a turn.
        </p>
        {open > 0 && (
          <>
            <p className="small muted">
              The file leaves {open} of its doors open, which can mean a window. You can switch each one next.
            </p>
            <Chips
              label="Open doors become"
              options={OPEN_AS}
              pressed={(kind) => kind === openAs}
              onChange={setOpenAs}
            />
          </>
        )}
        {problem && <Warning>{inUnits(rules, problem)}</Warning>}
        <button
          className="btn primary large"
          disabled={busy || problem !== undefined}
          onClick={() => void onAdd(map)}
        >
          Add the board
        </button>
      </div>
    </div>
  );
}
