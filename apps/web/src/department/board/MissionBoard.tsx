import {
  allModels,
  baseAt,
  isStanding,
  knownFoes,
  teamOf,
  WEAPONS,
  type Model,
  type ModelId,
} from '@stakeout/rules/department';
import { CM, endOf, isInside, type Point } from '@stakeout/rules/geometry';
import { Eye } from 'lucide-react';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { Pings } from '../../board/Pings.tsx';
import { Plates } from '../../board/Plates.tsx';
import { Viewport } from '../../board/Viewport.tsx';
import { useBoardCues } from '../cues.ts';
import type { FinaleLook } from '../finales/look.ts';
import { WithFinaleLook } from '../finales/WithFinaleLook.tsx';
import { useCrew } from '../mission.ts';
import { activeOfficer, nearestWithin, needsTarget, propose, snap } from '../orders/intent.ts';
import type { Orders } from '../orders/useOrders.ts';
import type { Playback } from '../playback.ts';
import { useMyTeam } from '../teams/team.tsx';
import { TeamZones } from '../teams/TeamZones.tsx';
import { FloorTabs, frameOf, useFloor } from './Floors.tsx';
import { Furniture } from './Furniture.tsx';
import { DeploymentZone, FieldOfView, Headings, Reach, Route, Sightline } from './Overlays.tsx';
import { usePlacing } from './placing.ts';
import { markerPlate, modelPlate, movePlate, rangePlate } from './plates.ts';
import { usePointing } from './pointing.tsx';
import { Scenery } from './Scenery.tsx';
import { Ghost, LastSeenMarker, TargetRing, Token } from './Token.tsx';
import { useWalking } from './walking.ts';

/** More suspects' plates than this would bury the board. */
const MOST_NAMED = 10;

/** A walk or a moving pointer draws the board again in each frame, and most tokens have not changed. */
const StillToken = memo(Token);

interface MissionBoardProps {
  readonly playback: Playback;
  readonly orders: Orders | undefined;
  readonly highlight: ModelId | undefined;
  readonly ghost: Point | undefined;
  readonly onPick: (at: Point) => void;
}

export function MissionBoard(props: MissionBoardProps): ReactNode {
  return (
    <WithFinaleLook mission={props.playback.view.board.mission}>
      {(look) => <DressedBoard {...props} look={look} />}
    </WithFinaleLook>
  );
}

function DressedBoard({
  look,
  playback: { view, lines, walks, spotlight, suspectsActing },
  orders: liveOrders,
  highlight,
  ghost,
  onPick,
}: MissionBoardProps & { look: FinaleLook }): ReactNode {
  const { isMine } = useCrew();
  const [pointer, setPointer] = useState<Point | null>(null);
  // The nightclub is won by watching where the guards look.
  const [showSight, setShowSight] = useState(view.board.terrain.setting === 'club');
  const walked = useWalking(walks);
  useBoardCues({ view, lines });
  const placed = usePlacing();
  const { board } = view;
  const myTeam = useMyTeam(board);
  const isRival = (model: Model): boolean => myTeam !== undefined && teamOf(model) !== myTeam;
  const watching = `Show what the ${board.match ? 'rivals' : 'suspects'} can see`;
  const orders = liveOrders?.board === board && !liveOrders.passesFor ? liveOrders : undefined;
  const models = allModels(board)
    .filter(({ condition }) => condition !== 'escaped')
    .map(walked)
    .map(placed);
  const markers = Object.values(board.lastSeen);
  const active = spotlight ?? highlight ?? (suspectsActing ? undefined : board.turn?.officer);
  const { preMeasuring, scale } = board.rules.options;
  const { floors, floor, show } = useFloor(board, models, active);
  const isShown = ({ at }: { at: Point }): boolean => !floor || isInside(floor, at);
  const pointedAt = pointer && nearestWithin(models, pointer, 1.4 * CM);

  const mode = orders?.intent.mode;
  const previews =
    orders !== undefined &&
    preMeasuring &&
    !pointedAt &&
    (mode === undefined || mode === 'move' || mode === 'run');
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
  // Without pre-measuring, where this turn's move would end is not for anyone to know.
  const ownPlan = move && { figure: activeOfficer(board).id, path: preMeasuring ? move.path : move.route };
  const gmPlan = ghost && highlight ? { figure: highlight, path: [ghost] } : undefined;
  const pointing = usePointing(board, ownPlan ?? gmPlan);
  const target = needsTarget(mode)
    ? knownFoes(board, activeOfficer(board)).find(({ id }) => id === orders?.intent.target)
    : undefined;
  const aim = target?.at ?? (mode === 'face' ? orders?.intent.at : undefined);
  const from = orders && (move ? endOf(move.path) : (orders.standingAt ?? activeOfficer(board).at));
  const watchers = models.filter(
    (model) =>
      (board.match ? teamOf(model) !== myTeam : model.side === 'suspect') &&
      isStanding(model) &&
      (showSight || model === pointedAt),
  );

  const isThronged = models.filter((model) => model.side === 'suspect' && isShown(model)).length > MOST_NAMED;
  const isNamed = (model: Model): boolean =>
    !isThronged ||
    model.side === 'police' ||
    model.role === 'prime' ||
    [active, pointedAt?.id, target?.id].includes(model.id);
  const plates = [
    ...models
      .filter((model) => isShown(model) && isNamed(model))
      .map((model) => modelPlate(model, model.id === active, model === pointedAt || model.id === target?.id)),
    ...markers.filter(isShown).map(markerPlate),
    ...pointing.plates.filter(({ beside }) => isShown(beside)),
    ...(preMeasuring && shownMove && board.turn ? [movePlate(board, shownMove, board.turn.moveLeft)] : []),
    ...(preMeasuring && from && target && mode === 'shoot' ? [rangePlate(board, from, target.at)] : []),
  ];
  const bases = [...models, ...markers, ...(move ? [{ at: endOf(move.path) }] : [])].map(({ at }) =>
    baseAt(board, at),
  );
  const blast = mode === 'shoot' && WEAPONS[activeOfficer(board).weapon].radiusCm;

  const overlays = (
    <>
      {watchers.map((model) => (
        <FieldOfView key={model.id} board={board} model={model} />
      ))}
      {view.stage === 'deployment' && <TeamZones board={board} />}
      {view.stage === 'deployment' && !suspectsActing && (!board.match || myTeam) && (
        <DeploymentZone board={board} />
      )}
      {orders && preMeasuring && <Reach board={board} />}
      <Headings board={board} />
      {pointing.lines}
      {hoveredMove && <Route board={board} move={hoveredMove} faint />}
      {move && <Route board={board} move={move} />}
      {from && !move && orders?.standingAt && <Ghost {...baseAt(board, from)} />}
      {blast && target && (
        <circle cx={target.at.x} cy={target.at.y} r={blast * CM} className="field-of-view" />
      )}
      {target && <TargetRing at={target.at} radius={target.radius} />}
      {from && aim && <Sightline from={from} to={aim} blocked={!planned?.ok} />}
      {ghost && <Ghost {...baseAt(board, ghost)} />}
    </>
  );

  const viewport = (
    <Viewport
      width={board.terrain.width}
      height={board.terrain.height}
      frame={floor && frameOf(floor)}
      unit={preMeasuring && floors.length === 0 ? (scale === '28mm' ? 'in' : 'cm') : undefined}
      scenery={
        <>
          <Scenery terrain={board.terrain} setting={look.setting} />
          <Furniture board={board} Pieces={look.Pieces} />
        </>
      }
      overlays={overlays}
      labels={(camera) => (
        <>
          <Plates camera={camera} plates={plates} keepClear={bases} />
          <Pings camera={camera} shown={pointing.shown} />
        </>
      )}
      tools={
        <button
          className="icon-btn"
          aria-pressed={showSight}
          title={watching}
          aria-label={watching}
          onClick={() => setShowSight(!showSight)}
        >
          <Eye size={16} />
        </button>
      }
      onPoint={setPointer}
      onPing={pointing.onPing}
      onMeasure={pointing.onMeasure}
      onPick={onPick}
    >
      {markers.map((marker) => (
        <LastSeenMarker
          key={marker.id}
          at={marker.at}
          radius={marker.radius}
          name={marker.name}
          team={teamOf(marker)}
        />
      ))}
      {models.map((model) => (
        <StillToken
          key={model.id}
          model={model}
          isMine={isMine(model.id)}
          isRival={isRival(model)}
          ringed={model.id === active}
          secret={board.secrets.humanity[model.id]}
        />
      ))}
    </Viewport>
  );
  if (floors.length === 0) return viewport;
  return (
    <div className="with-floors">
      <FloorTabs board={board} shown={floor} onShow={show} />
      {viewport}
    </div>
  );
}
