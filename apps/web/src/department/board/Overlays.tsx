import {
  allRoundSenseCm,
  BASE_RADIUS,
  fieldFor,
  knownBoard,
  missionOf,
  wallsBetween,
  type Board,
  type Model,
  type PlannedMove,
} from '@stakeout/rules/department';
import { ahead, between, CM, distance, endOf, reachableArea, type Point } from '@stakeout/rules/geometry';
import { useMemo, type ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { activeOfficer } from '../orders/intent.ts';
import { Ghost } from './Token.tsx';

/** Where the active officer's centre can walk to, and the rings at which an event would stop them. */
export function Reach({ board }: { board: Board }): ReactNode {
  const outline = useMemo(() => {
    const officer = activeOfficer(board);
    const area = reachableArea(fieldFor(knownBoard(board), officer), officer.at, board.turn?.moveLeft ?? 0);
    return area.map((polygon) => pathData(polygon, true)).join('');
  }, [board]);
  return (
    <>
      {missionOf(board).triggers.flatMap(({ withinCm, subjects }) =>
        subjects(knownBoard(board)).map(({ id, at }) => (
          <circle key={id} cx={at.x} cy={at.y} r={BASE_RADIUS + withinCm * CM} className="event-ring" />
        )),
      )}
      <path d={outline} className="reach" data-testid="reach" />
    </>
  );
}

export function Route({ move: { path, route }, faint }: { move: PlannedMove; faint?: boolean }): ReactNode {
  return (
    <g opacity={faint ? 0.6 : 1}>
      <path d={pathData(route)} className="route beyond" />
      <path d={pathData(path)} className="route" />
      <Ghost at={endOf(path)} />
    </g>
  );
}

export function Sightline({ from, to, blocked }: { from: Point; to: Point; blocked: boolean }): ReactNode {
  const trim = (1.3 * BASE_RADIUS) / distance(from, to);
  if (trim >= 0.5) return null;
  const line = pathData([between(from, to, trim), between(from, to, 1 - trim)]);
  return (
    <>
      <path d={line} className="sightline under" />
      <path d={line} className={blocked ? 'sightline blocked' : 'sightline'} />
    </>
  );
}

export function DeploymentZone({ board }: { board: Board }): ReactNode {
  const { width, height } = board.terrain;
  const depth = missionOf(board).deploy.withinCm * CM + 2 * BASE_RADIUS;
  const zone = {
    north: { width, height: depth },
    south: { y: height - depth, width, height: depth },
    west: { width: depth, height },
    east: { x: width - depth, width: depth, height },
  }[board.deployEdge];
  return <rect {...zone} className="reach" />;
}

/** What a suspect can see: their front half and their all-round sense, less the walls' shadows. */
export function FieldOfView({ board, model: viewer }: { board: Board; model: Model }): ReactNode {
  const { at, facing, id } = viewer;
  const { width, height } = board.terrain;
  const far = width + height;
  const front = [-90, -45, 0, 45, 90].map((degrees) => ahead(at, facing + degrees, far));
  const beyond = (corner: Point): Point => between(at, corner, far / distance(at, corner));
  const shadows = wallsBetween(board, { x: 0, y: 0 }, { x: width, y: height }).map(({ a, b }) => [
    a,
    b,
    beyond(b),
    beyond(between(beyond(a), beyond(b), 0.5)),
    beyond(a),
  ]);
  return (
    <>
      <mask id={`view-${id}`}>
        <path d={pathData(front, true)} fill="#fff" />
        <circle cx={at.x} cy={at.y} r={BASE_RADIUS + allRoundSenseCm(viewer) * CM} fill="#fff" />
        {shadows.map((shadow, index) => (
          <path key={index} d={pathData(shadow, true)} fill="#000" />
        ))}
      </mask>
      <rect width={width} height={height} className="field-of-view" mask={`url(#view-${id})`} />
    </>
  );
}
