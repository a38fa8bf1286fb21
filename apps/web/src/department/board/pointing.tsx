import { LONGEST_PLAN } from '@stakeout/engine/table';
import { lookUpOwn } from '@stakeout/rules/core';
import { allModels, type Board, type ModelId } from '@stakeout/rules/department';
import {
  between,
  distance,
  endOf,
  gap,
  rounded,
  type Disc,
  type Path,
  type Point,
} from '@stakeout/rules/geometry';
import { Route, Ruler } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { pathData } from '../../board/camera.ts';
import { useGestures, useShared, type ShownGesture } from '../../board/gestures.ts';
import type { Plate } from '../../board/Plates.tsx';
import type { PointingHandlers, Span } from '../../board/pointing-tools.tsx';
import { lengthIn } from '../looks.ts';

interface BoardPointing extends PointingHandlers {
  readonly shown: readonly ShownGesture[];
  readonly plates: readonly Plate[];
  readonly lines: ReactNode;
}

interface Drawn {
  readonly key: string;
  readonly path: Path;
  readonly ends: readonly Disc[];
  readonly plate: Plate;
}

/** An end that lies on a model measures from the edge of its base, as the rules do. */
function drawRuler(board: Board, key: string, span: Span, name?: string): Drawn {
  const endAt = (at: Point): Disc =>
    allModels(board).find(
      (model) => model.condition !== 'escaped' && distance(model.at, at) <= model.radius,
    ) ?? {
      at,
      radius: 0,
    };
  const [from, to] = [endAt(span.from), endAt(span.to)];
  const length = Math.max(0, gap(from, to));
  const edge = (near: Disc, far: Disc): Point =>
    length > 0 ? between(near.at, far.at, near.radius / distance(near.at, far.at)) : near.at;
  const path = [edge(from, to), edge(to, from)];
  const parts = [{ text: lengthIn(board, length), Icon: Ruler }, ...(name ? [{ text: name }] : [])];
  const beside = { at: to.at, radius: Math.max(to.radius, 60) };
  return {
    key,
    path,
    ends: path.map((at) => ({ at, radius: 20 })),
    plate: { id: key, beside, parts, look: 'shared', essential: true },
  };
}

function draw(board: Board, { key, name, gesture }: ShownGesture): Drawn[] {
  if (gesture.kind === 'ruler')
    return board.rules.options.preMeasuring ? [drawRuler(board, key, gesture, name)] : [];
  const model = gesture.kind === 'plan' && lookUpOwn(board.models, gesture.figure);
  if (!model || !gesture.path) return [];
  const end = { at: endOf(gesture.path), radius: model.radius };
  const parts = [{ text: `${name}’s plan`, Icon: Route }];
  const plate = { id: key, beside: end, parts, look: 'shared', essential: true };
  return [{ key, path: [model.at, ...gesture.path], ends: [end], plate }];
}

/** Shares this person's ruler and planned move, and draws everybody's. */
export function usePointing(board: Board, plan: { figure: ModelId; path: Path } | undefined): BoardPointing {
  const { shown, ping } = useGestures();
  const [span, setSpan] = useState<Span>();
  const mayMeasure = board.rules.options.preMeasuring;
  const ruler = mayMeasure ? span : undefined;
  useShared('ruler', ruler && { kind: 'ruler', ...ruler });
  useShared(
    'plan',
    plan && { kind: 'plan', figure: plan.figure, path: plan.path.slice(-LONGEST_PLAN).map(rounded) },
  );
  const drawn = [
    ...shown.flatMap((each) => draw(board, each)),
    ...(ruler ? [drawRuler(board, 'own ruler', ruler)] : []),
  ];
  return {
    shown,
    onPing: ping,
    onMeasure: mayMeasure ? setSpan : undefined,
    plates: drawn.map(({ plate }) => plate),
    lines: drawn.map(({ key, path, ends }) => (
      <g key={key} className="shared-line">
        <path d={pathData(path)} />
        {ends.map(({ at, radius }, index) => (
          <circle key={index} cx={at.x} cy={at.y} r={radius} />
        ))}
      </g>
    )),
  };
}
