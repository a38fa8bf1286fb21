import { keysOf } from '@stakeout/rules/core';
import {
  inUnits,
  MAP_LIMITS,
  MATCH_ID,
  missionOf,
  MISSIONS,
  openGroundOf,
  outlineOf,
  type Blueprint,
  type HouseRules,
  type Piece,
  type Terrain,
} from '@stakeout/rules/department';
import { CM, corners, inflate, ring, rounded, subtract, type Point } from '@stakeout/rules/geometry';
import {
  BrickWall,
  Building2,
  Car,
  DoorClosed,
  Grid2x2,
  MousePointer2,
  Mountain,
  Undo2,
  Users,
} from 'lucide-react';
import { memo, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { Viewport } from '../../board/Viewport.tsx';
import { SavedText, Select } from '../../shell/ui/fields.tsx';
import { freshId } from '../lobby/commands.ts';
import { sizeOf, useMapCommands } from './atlas.ts';
import { Canvas } from './Canvas.tsx';
import { Drawing, useTerrain } from './Drawing.tsx';
import { made, shifted, stretched, type Tool } from './editing.ts';
import { Inspector, titleOf } from './Inspector.tsx';
import { Length } from './Length.tsx';
import { useJudge } from './verdicts.ts';

const TOOLS = {
  select: {
    label: 'Select',
    Icon: MousePointer2,
    hint: 'Pick a piece, then drag it or its dots. Drag bare ground to pan.',
  },
  building: { label: 'Building', Icon: Building2, hint: 'Drag from corner to corner.' },
  wall: { label: 'Wall', Icon: BrickWall, hint: 'Drag from end to end. Ends snap together.' },
  door: { label: 'Door', Icon: DoorClosed, hint: 'Tap a wall to set a door in it, or drag along one.' },
  window: { label: 'Window', Icon: Grid2x2, hint: 'Tap a wall. A window stops a base, but not sight.' },
  cover: { label: 'Cover', Icon: Car, hint: 'Tap to place it, or drag to turn and size it.' },
  patch: { label: 'Ground', Icon: Mountain, hint: 'Tap for rubble, water or fire, or drag to size it.' },
  crowd: { label: 'Crowd', Icon: Users, hint: 'Tap to place one. Missions add their own as well.' },
} satisfies Record<Tool, object>;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -CM / 2, y: 0 },
  ArrowRight: { x: CM / 2, y: 0 },
  ArrowUp: { x: 0, y: -CM / 2 },
  ArrowDown: { x: 0, y: CM / 2 },
};

interface EditorProps {
  readonly id: string;
  readonly map: Blueprint;
  readonly rules: HouseRules;
}

/** Each change is saved as it is made. */
export function Editor({ id, map, rules }: EditorProps): ReactNode {
  const send = useMapCommands();
  const terrain = useTerrain(map, rules.options.scale);
  const [tool, setTool] = useState<Tool>('select');
  const [selected, setSelected] = useState<string>();
  const [past, setPast] = useState<readonly Record<string, Piece | null>[]>([]);
  const [showsFit, setShowsFit] = useState(false);
  const piece = selected === undefined ? undefined : map.pieces[selected];

  async function change(key: string, next: Piece | null): Promise<void> {
    const before = { [key]: map.pieces[key] ?? null };
    if (await send({ type: 'edit-map', id, pieces: { [key]: next } })) setPast((steps) => [...steps, before]);
  }
  const changeSelected = (next: Piece | null): void => void (selected && change(selected, next));
  function addInMiddle(): void {
    if (tool === 'select') return;
    const key = freshId('piece');
    setSelected(key);
    void change(key, made(map, tool, rounded({ x: map.width / 2, y: map.height / 2 })));
  }
  function undo(): void {
    const pieces = past.at(-1);
    if (pieces) void send({ type: 'edit-map', id, pieces });
    setPast(past.slice(0, -1));
  }
  async function scale(widthCm: number): Promise<void> {
    // The earlier steps were measured on the old board.
    if (await send({ type: 'scale-map', id, width: Math.round(widthCm * CM) })) setPast([]);
  }
  function onKey(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('input, select')) return;
    const step = ARROWS[event.key];
    if ((event.ctrlKey || event.metaKey) && event.key === 'z') undo();
    else if (piece && step) changeSelected((event.shiftKey ? stretched : shifted)(map, piece, step));
    else if (piece && ['Delete', 'Backspace'].includes(event.key)) changeSelected(null);
    else if (event.key === 'Escape' && (piece || tool !== 'select')) {
      setSelected(undefined);
      setTool('select');
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className="map-desk" tabIndex={-1} onKeyDown={onKey} onPointerDownCapture={takeKeys}>
      <div className="stack">
        <div className="row wrap g4 map-tools" role="group" aria-label="Tools">
          {keysOf(TOOLS).map((each) => {
            const { label, Icon } = TOOLS[each];
            return (
              <button key={each} className="btn" aria-pressed={each === tool} onClick={() => setTool(each)}>
                <Icon size={16} />
                {label}
              </button>
            );
          })}
          <button className="btn push" disabled={past.length === 0} onClick={undo}>
            <Undo2 size={16} />
            Undo
          </button>
        </div>
        <div className="row map-hint">
          <p className="small muted grow">{TOOLS[tool].hint}</p>
          {tool !== 'select' && (
            <button className="btn compact" onClick={addInMiddle}>
              Add one in the middle
            </button>
          )}
        </div>
        <Viewport
          width={map.width}
          height={map.height}
          unit={inUnits(rules, '1 cm').slice(2)}
          scenery={
            <>
              <Drawing terrain={terrain} />
              <CutOff terrain={terrain} />
            </>
          }
          labels={() => null}
          onPick={() => undefined}
        >
          <Canvas map={map} tool={tool} selected={selected} onSelect={setSelected} onChange={change} />
        </Viewport>
      </div>
      <div className="stack g12">
        <Select
          label="Piece"
          value={selected}
          options={Object.entries(map.pieces).map(([key, each], index) => [
            key,
            `${index + 1}. ${inUnits(rules, titleOf(each))}`,
          ])}
          onChange={setSelected}
        />
        {piece && <Inspector key={selected} piece={piece} rules={rules} onChange={changeSelected} />}
        <section className="panel stack g12" aria-label="The board">
          <SavedText
            label="Name"
            value={map.name}
            maxLength={MAP_LIMITS.nameLength}
            onChange={(name) => void send({ type: 'rename-map', id, name })}
          />
          <Length label="Width" cm={map.width / CM} rules={rules} onChange={(cm) => void scale(cm)} />
          <p className="small muted">
            {sizeOf(map, rules)}. Every change is saved. Hatched ground is cut off from the rest, so nobody
            starts there: give it a door to bring it into play.
          </p>
          <details onToggle={({ currentTarget }) => setShowsFit(currentTarget.open)}>
            <summary>Which missions fit?</summary>
            {showsFit && <Fits map={map} rules={rules} />}
          </details>
        </section>
      </div>
    </div>
  );
}

/** The viewport stops a press from moving the focus, and the keys have to follow the board. */
function takeKeys({ currentTarget, target }: PointerEvent<HTMLElement>): void {
  if (target instanceof SVGElement) currentTarget.focus({ preventScroll: true });
}

const CutOff = memo(function CutOff({ terrain }: { terrain: Terrain }): ReactNode {
  const { width, height, baseRadius, buildings, props, patches } = terrain;
  // A base's centre never gets into a corner, so the open ground is grown to cover those.
  const inPlay = inflate(openGroundOf(terrain), baseRadius * 1.6, 10);
  const solids = [
    ...buildings.flatMap(({ parts }) => parts.map(corners)),
    ...props.map(outlineOf),
    ...patches.map((patch) => ring(patch, 24)),
  ];
  return (
    <>
      <pattern
        id="cut-off"
        width={90}
        height={90}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={90} height={90} fill="#080c14" fillOpacity={0.35} />
        <rect width={14} height={90} fill="var(--danger)" fillOpacity={0.5} />
      </pattern>
      <path
        d={subtract(corners({ x: 0, y: 0, width, height }), [...inPlay, ...solids])
          .map((polygon) => pathData(polygon, true))
          .join('')}
        fill="url(#cut-off)"
      />
    </>
  );
});

const Fits = memo(function Fits({ map, rules }: Omit<EditorProps, 'id'>): ReactNode {
  const judge = useJudge();
  return (
    <ul className="stack small map-fits">
      {[...MISSIONS, missionOf({ mission: MATCH_ID })].map((mission) => {
        const { fits, misfit } = judge(map, mission.id, rules);
        return (
          <li key={mission.id}>
            <b className={fits ? 'block good' : 'block muted'}>
              {mission.title}: {fits ? 'fits' : misfit ? 'no' : 'checking…'}
            </b>
            {misfit && <span className="muted">{misfit}</span>}
          </li>
        );
      })}
    </ul>
  );
});
