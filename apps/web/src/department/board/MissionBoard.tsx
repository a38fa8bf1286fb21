import { allModels, baseAt, isStanding, knownSuspects, type ModelId } from '@stakeout/rules/department';
import { CM, endOf, type Point } from '@stakeout/rules/geometry';
import { Eye } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Plates } from '../../board/Plates.tsx';
import { Viewport } from '../../board/Viewport.tsx';
import { useCrew } from '../mission.ts';
import { activeOfficer, needsTarget, nearestWithin, propose, snap } from '../orders/intent.ts';
import type { Orders } from '../orders/useOrders.ts';
import type { Playback } from '../playback.ts';
import { DeploymentZone, FieldOfView, Reach, Route, Sightline } from './Overlays.tsx';
import { markerPlate, modelPlate, movePlate, rangePlate } from './plates.ts';
import { Scenery } from './Scenery.tsx';
import { Ghost, LastSeenMarker, Token } from './Token.tsx';
import { useWalking } from './walking.ts';

interface MissionBoardProps {
  readonly playback: Playback;
  readonly orders: Orders | undefined;
  readonly highlight: ModelId | undefined;
  readonly ghost: Point | undefined;
  readonly onPick: (at: Point) => void;
}

export function MissionBoard({
  playback: { view, walks, spotlight, suspectsActing },
  orders: liveOrders,
  highlight,
  ghost,
  onPick,
}: MissionBoardProps): ReactNode {
  const { isMine } = useCrew();
  const [pointer, setPointer] = useState<Point | null>(null);
  const [showSight, setShowSight] = useState(false);
  const walked = useWalking(walks);
  const { board } = view;
  const orders = liveOrders?.board === board ? liveOrders : undefined;
  const models = allModels(board)
    .filter(({ condition }) => condition !== 'escaped')
    .map(walked);
  const markers = Object.values(board.lastSeen);
  const active = spotlight ?? highlight ?? (suspectsActing ? undefined : board.turn?.officer);
  const pointedAt = pointer && nearestWithin(models, pointer, 1.4 * CM);

  const mode = orders?.intent.mode;
  const previews =
    orders !== undefined && !pointedAt && (mode === undefined || mode === 'move' || mode === 'run');
  const hovered = useMemo(
    () =>
      previews && pointer
        ? propose(board, { mode, at: snap(board, activeOfficer(board), pointer) })?.plan
        : undefined,
    [previews, pointer, board, mode],
  );
  const planned = orders?.proposal?.plan;
  const [move, hoveredMove] = [
    planned?.ok ? planned.move : undefined,
    hovered?.ok ? hovered.move : undefined,
  ];
  const shownMove = move ?? hoveredMove;
  const target = needsTarget(mode)
    ? knownSuspects(board).find(({ id }) => id === orders?.intent.target)
    : undefined;
  const aim = target?.at ?? (mode === 'face' ? orders?.intent.at : undefined);
  const from = orders && (move ? endOf(move.path) : (orders.standingAt ?? activeOfficer(board).at));
  const watchers = models.filter(
    (model) => model.side === 'suspect' && isStanding(model) && (showSight || model === pointedAt),
  );

  const plates = [
    ...models.map((model) =>
      modelPlate(model, model.id === active, model === pointedAt || model.id === target?.id),
    ),
    ...markers.map(markerPlate),
    ...(shownMove && board.turn ? [movePlate(shownMove, board.turn.moveLeft)] : []),
    ...(from && target && mode === 'shoot' ? [rangePlate(from, target.at)] : []),
  ];
  const bases = [...models, ...markers, ...(move ? [{ at: endOf(move.path) }] : [])].map(({ at }) =>
    baseAt(at),
  );

  return (
    <Viewport
      width={board.terrain.width}
      height={board.terrain.height}
      measured
      scenery={<Scenery terrain={board.terrain} crowds={board.crowds} />}
      labels={(camera) => <Plates camera={camera} plates={plates} keepClear={bases} />}
      tools={
        <button
          className="icon-btn"
          aria-pressed={showSight}
          title="Show what the suspects can see"
          aria-label="Show what the suspects can see"
          onClick={() => setShowSight(!showSight)}
        >
          <Eye size={16} />
        </button>
      }
      onPoint={setPointer}
      onPick={onPick}
    >
      {watchers.map((model) => (
        <FieldOfView key={model.id} board={board} model={model} />
      ))}
      {view.stage === 'deployment' && !suspectsActing && <DeploymentZone board={board} />}
      {orders && <Reach board={board} />}
      {hoveredMove && <Route move={hoveredMove} faint />}
      {move && <Route move={move} />}
      {from && !move && orders?.standingAt && <Ghost at={from} />}
      {from && aim && <Sightline from={from} to={aim} blocked={!planned?.ok} />}
      {ghost && <Ghost at={ghost} />}
      {markers.map(({ id, at, name }) => (
        <LastSeenMarker key={id} at={at} name={name} />
      ))}
      {models.map((model) => (
        <Token
          key={model.id}
          model={model}
          isMine={isMine(model.id)}
          ringed={model.id === active || model.id === target?.id}
          secret={board.secrets.humanity[model.id]}
        />
      ))}
    </Viewport>
  );
}
