import {
  allRoundSenseCm,
  baseAt,
  deploymentZones,
  doorState,
  fieldFor,
  knownBoard,
  levelAt,
  missionOf,
  officers,
  outlinesAbove,
  routeTo,
  type Board,
  type Model,
  type PlannedMove,
} from '@stakeout/rules/department';
import {
  ahead,
  between,
  CM,
  corners,
  distance,
  edges,
  endOf,
  merge,
  reachableArea,
  type Point,
} from '@stakeout/rules/geometry';
import { memo, useMemo, type ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { activeOfficer } from '../orders/intent.ts';
import { Ghost } from './Token.tsx';

/** Where the active officer's centre can walk to, and the rings at which an event would stop them. */
export const Reach = memo(function Reach({ board }: { board: Board }): ReactNode {
  const outline = useMemo(() => {
    const officer = activeOfficer(board);
    const area = reachableArea(
      fieldFor(knownBoard(board), officer),
      officer.at,
      (board.turn?.moveLeft ?? 0) / (officer.prone ? 2 : 1),
    );
    return area.map((polygon) => pathData(polygon, true)).join('');
  }, [board]);
  return (
    <>
      {missionOf(board).triggers.flatMap(({ withinCm, subjects }) =>
        subjects(knownBoard(board))
          .filter(() => withinCm > 0)
          .map(({ id, at, radius }) => (
            <circle
              key={`${withinCm} ${id}`}
              cx={at.x}
              cy={at.y}
              r={radius + withinCm * CM}
              className="event-ring"
            />
          )),
      )}
      <path d={outline} className="reach" data-testid="reach" />
    </>
  );
});

export function Route({
  board,
  move: { path, route },
  faint,
}: {
  board: Board;
  move: PlannedMove;
  faint?: boolean;
}): ReactNode {
  if (!board.rules.options.preMeasuring) return <path d={pathData(route)} className="route beyond" />;
  return (
    <g opacity={faint ? 0.6 : 1}>
      <path d={pathData(route)} className="route beyond" />
      <path d={pathData(path)} className="route" />
      <Ghost {...baseAt(board, endOf(path))} />
    </g>
  );
}

export function Sightline({ from, to, blocked }: { from: Point; to: Point; blocked: boolean }): ReactNode {
  const trim = (1.3 * CM) / distance(from, to);
  if (trim >= 0.5) return null;
  const line = pathData([between(from, to, trim), between(from, to, 1 - trim)]);
  return (
    <>
      <path d={line} className="sightline under" />
      <path d={line} className={blocked ? 'sightline blocked' : 'sightline'} />
    </>
  );
}

export const DeploymentZone = memo(function DeploymentZone({ board }: { board: Board }): ReactNode {
  const zones = merge(deploymentZones(board).map(corners));
  return <path d={zones.map((polygon) => pathData(polygon, true)).join('')} className="reach" />;
});

/** Where each travelling officer is going. */
export const Headings = memo(function Headings({ board }: { board: Board }): ReactNode {
  return officers(board).map((officer) => {
    const route = officer.heading && routeTo(knownBoard(board), officer, officer.heading);
    return route && <path key={officer.id} d={pathData(route)} className="route beyond" />;
  });
});

/** What a suspect can see: their front half and their all-round sense, less the walls' shadows. */
export const FieldOfView = memo(function FieldOfView({
  board,
  model: viewer,
}: {
  board: Board;
  model: Model;
}): ReactNode {
  const { at, facing, id } = viewer;
  const { width, height } = board.terrain;
  const far = width + height;
  const front = [-90, -45, 0, 45, 90].map((degrees) => ahead(at, facing + degrees, far));
  const beyond = (corner: Point): Point => between(at, corner, far / distance(at, corner));
  const walls = outlinesAbove(board.terrain, levelAt(board.terrain, at).heightCm).flatMap(edges);
  const doors = board.terrain.doors.filter((door) => !['open', 'shattered'].includes(doorState(board, door)));
  const shadows = [...walls, ...doors].map(({ a, b }) => [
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
        <circle cx={at.x} cy={at.y} r={viewer.radius + allRoundSenseCm(board, viewer) * CM} fill="#fff" />
        {shadows.map((shadow, index) => (
          <path key={index} d={pathData(shadow, true)} fill="#000" />
        ))}
      </mask>
      <rect width={width} height={height} className="field-of-view" mask={`url(#view-${id})`} />
    </>
  );
});
