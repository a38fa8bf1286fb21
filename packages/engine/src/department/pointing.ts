import { lookUpOwn } from '@stakeout/rules/core';
import { isSecret, leaderOf, teamOf, teamRunning } from '@stakeout/rules/department';
import { isInside } from '@stakeout/rules/geometry';
import type { Actor, Pointing, Viewer } from '../table/index.ts';
import type { DepartmentState } from './state.ts';

/** In a match a team points among itself: even a visible officer's path may bend round a hidden one. */
export function mayReceive(
  { board }: DepartmentState,
  sender: Actor,
  gesture: Pointing,
  receiver: Viewer,
): boolean {
  if (!board) return false;
  const { match, terrain, rules } = board;
  const teamAt = ({ characters }: Viewer): string | undefined => match && teamRunning(match, characters);
  const points =
    gesture.kind === 'ping'
      ? [gesture.at]
      : gesture.kind === 'ruler'
        ? [gesture.from, gesture.to]
        : gesture.path;
  if (!points?.every((at) => isInside({ x: 0, y: 0, width: terrain.width, height: terrain.height }, at)))
    return false;
  const [isFromGm, isToGm] = [sender.role === 'gm', receiver.role === 'gm'];
  const isTeamMate = teamAt(sender) === teamAt(receiver);
  switch (gesture.kind) {
    case 'ping':
      return isFromGm || isToGm || isTeamMate;
    // The GM may be measuring from somebody hidden.
    case 'ruler':
      return rules.options.preMeasuring && !isFromGm && (isToGm || isTeamMate);
    case 'plan': {
      const model = lookUpOwn(board.models, gesture.figure);
      if (!model || gesture.zone !== undefined) return false;
      if (!isFromGm && (model.side !== 'police' || !sender.mayActFor(leaderOf(model.id)))) return false;
      if (isToGm) return true;
      const team = teamOf(model);
      return team ? team === teamAt(receiver) && (isFromGm || isTeamMate) : !isSecret(model);
    }
  }
}
