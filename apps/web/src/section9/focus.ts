import { isConscious, isParked, type Figure } from '@stakeout/rules/section9';
import type { Scene } from './scene.ts';

/**
 * Who the action bar is for: the selected figure if it may act, or else the first of the viewer's that may.
 * A hidden NPC's turn stays open through everyone else's, so the GM has it only on asking to play it.
 */
export function actorIn(
  { world, figures, runs, isGm, active }: Scene,
  selected: Figure | undefined,
  playsSelected: boolean,
): Figure | undefined {
  const mayAct = (figure: Figure): boolean =>
    isConscious(figure) &&
    !figure.phantom &&
    !figure.arms.piloting &&
    (world.round === 0 || figure.id in world.turns);
  const isDue = ({ id }: Figure): boolean =>
    !isGm || world.round === 0 || id === active || world.turns[id]?.interrupting === true;
  // A parked vehicle has no turn, but the GM may refit it at any time.
  if (selected && isGm && isParked(selected)) return selected;
  if (selected && mayAct(selected) && (isGm || runs(selected)) && (playsSelected || isDue(selected)))
    return selected;
  const candidates = [...figures.filter(({ id }) => id === active), ...figures].filter(
    (figure) => runs(figure) && mayAct(figure) && isDue(figure),
  );
  return isGm && world.round === 0
    ? undefined
    : (candidates.find(({ id }) => world.turns[id]?.interrupting) ?? candidates[0]);
}

/** A player's own agent, even while someone else has its body. */
export function ownAgent({ figures, isGm, isMine }: Scene): Figure | undefined {
  return isGm ? undefined : figures.find(({ id, kind }) => kind === 'agent' && isMine(id));
}

/** Whose sheet is shown when nobody is selected or acting. */
export function restingFigure(scene: Scene): Figure | undefined {
  const { figures, active, runs } = scene;
  return (
    ownAgent(scene) ??
    figures.find(({ id }) => id === active) ??
    figures.find((figure) => figure.kind !== 'device' && !figure.hidden && runs(figure)) ??
    figures[0]
  );
}
