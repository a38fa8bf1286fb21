import {
  baseAt,
  formatCm,
  gapBetween,
  inUnits,
  isStanding,
  teamOf,
  type Board,
  type Model,
  type PlannedMove,
} from '@stakeout/rules/department';
import { between, endOf, type Point } from '@stakeout/rules/geometry';
import { EyeOff, Route, Siren, Star } from 'lucide-react';
import type { Plate, PlatePart } from '../../board/Plates.tsx';
import { ailmentsOf, lengthIn, statusOf } from '../looks.ts';
import { tintOf } from '../teams/team.tsx';

export function modelPlate(model: Model, isActive: boolean, isOfInterest: boolean): Plate {
  const status = statusOf(model);
  const isLead = model.side === 'suspect' && model.lead === 'open' && isStanding(model);
  const isWanted = model.side === 'suspect' && model.wanted && isStanding(model);
  const isSecret = model.side === 'suspect' && model.hidden;
  const team = teamOf(model);
  const name: PlatePart = {
    text: model.name,
    Icon: isSecret ? EyeOff : isWanted ? Siren : isLead ? Star : undefined,
    tone: isSecret ? 'gm' : isLead ? 'accent' : team && !isActive ? tintOf(team) : undefined,
  };
  // A token's own icon says enough for the quiet states, and leaves more of the board in view.
  const isQuiet =
    model.side === 'police' ? isStanding(model) : !isStanding(model) || model.subroutine === 'normal';
  const outline = isQuiet ? undefined : `outlined-${status?.tone}`;
  return {
    id: model.id,
    beside: model,
    parts: [
      name,
      ...(status && (!isQuiet || isOfInterest) ? [status] : []),
      ...ailmentsOf(model).map((text) => ({ text, tone: 'flee' })),
    ],
    essential: isActive || isOfInterest,
    look: isSecret ? 'secret' : isActive ? 'active' : outline,
  };
}

export function markerPlate(marker: Model): Plate {
  const { id, at, radius, name } = marker;
  const parts = [
    {
      text: name,
      ...(marker.side === 'suspect' && marker.lead === 'open' && { Icon: Star, tone: 'accent' }),
    },
    { text: 'last seen', tone: 'muted' },
  ];
  return { id: `${id} marker`, beside: { at, radius }, parts, look: 'dashed' };
}

export function movePlate(board: Board, { path, cost, running }: PlannedMove, moveLeft: number): Plate {
  const text = running ? formatCm(cost) : `${formatCm(cost).replace(' cm', '')} of ${formatCm(moveLeft)}`;
  return {
    id: 'move',
    essential: true,
    beside: baseAt(board, endOf(path)),
    parts: [{ text: inUnits(board.rules, text), Icon: Route }],
    look: 'outlined-accent',
  };
}

export function rangePlate(board: Board, from: Point, to: Point): Plate {
  return {
    id: 'range',
    beside: { at: between(from, to, 0.5), radius: 10 },
    parts: [{ text: lengthIn(board, gapBetween(baseAt(board, from), { at: to })) }],
  };
}
