import { roll, sortBy, type Procedure } from '../../../core/index.ts';
import { ahead, canStand, CM, distanceToRegion, nearestRoom } from '../../../geometry/index.ts';
import { allModels, suspects, tally, type Board } from '../../board.ts';
import { spanning } from '../../boards/shapes.ts';
import { countGoals } from '../../dice/goals.ts';
import { displace } from '../../ground/making-room.ts';
import { isApprehended, isStanding, type Model } from '../../cast/models.ts';
import { fieldFor } from '../../ground/movement.ts';
import { targetOdds } from '../../dice/odds.ts';
import { addToTally, change, haltTravel, type BoardPlay } from '../../play.ts';
import { reveal } from '../../secrets.ts';
import { gapToBoardEdge, headingTo } from '../../ground/terrain.ts';
import { tell } from '../../telling.ts';
import { APPROACH_CM, onApproach } from './approach.ts';
import { disgorge } from './rioters.ts';

export const MOB_STEP_CM = 6;
export const GATES_CM = 6;
const BREAK = { tn: 4 };

/** How far the mob has come from its edge. */
export function mobFrontCm(board: Board): number {
  return tally(board, 'mob-steps') * MOB_STEP_CM;
}

export function mobToGatesCm(board: Board): number {
  return APPROACH_CM - GATES_CM - mobFrontCm(board);
}

export function isMobBroken(board: Board): boolean {
  return tally(board, 'mob-broken') > 0;
}

export function riotersSubdued(board: Board): number {
  return Object.keys(board.tallies).filter((what) => what.startsWith('subdued:')).length;
}

export function chanceToBreak(dice: number): number {
  return targetOdds({ dice, rerolls: 0 }, BREAK).passed;
}

/** Each counts once, and goes on counting after getting up or being carried off. */
export function countTheSubdued(play: BoardPlay): void {
  for (const { id } of suspects(play.world).filter(isApprehended))
    if (tally(play.world, `subdued:${id}`) === 0) addToTally(play, `subdued:${id}`);
}

/** The Crowd. It is a wall that grows, so that nothing can walk, see or be pushed into it. */
export function* advanceTheMob(play: BoardPlay): Procedure {
  addToTally(play, 'mob-steps');
  const [frontCm, leftCm] = [mobFrontCm(play.world), mobToGatesCm(play.world)];
  const text =
    leftCm > 0 ? `The mob advances. It is ${leftCm} cm from the line.` : 'The mob reaches the gates.';
  play.emit('everyone', { type: 'outcome', text, tone: 'bad' });
  if (leftCm <= 0) return;
  const { terrain, deployEdge } = play.world;
  const mob = spanning(onApproach(terrain, 0, 0), onApproach(terrain, frontCm, APPROACH_CM));
  play.edit((board) => void Object.assign(board, { terrain: { ...terrain, walls: [mob] } }));
  haltTravel(play);
  const overrun = allModels(play.world).filter(
    ({ at, radius, condition }) => condition !== 'escaped' && distanceToRegion(mob, at) < radius,
  );
  // Officers come first, so that there is always room for them.
  for (const model of sortBy(overrun, ({ side }) => (side === 'police' ? 0 : 1)))
    sweepAside(play, model, gapToBoardEdge(terrain, deployEdge, model.at) - (APPROACH_CM - frontCm) * CM);
  yield* disgorge(play, frontCm);
}

/** Officers and standing rioters are pushed ahead. The mob takes back its own fallen. */
function sweepAside(play: BoardPlay, model: Model, behind: number): void {
  const { id, at, radius, side } = model;
  const field = fieldFor(play.world, model);
  if (canStand(field, at)) return;
  reveal(play, id, 'is flushed out.');
  const front = ahead(at, headingTo(play.world.deployEdge), behind + 2 * radius + CM / 10);
  const spot = side === 'police' || isStanding(model) ? nearestRoom(field, front) : undefined;
  if (spot) {
    displace(play, id, spot);
    if (side === 'police') tell(play, id, 'is pushed back by the mob.', 'bad');
  } else if (side === 'suspect') {
    change(play, id, { condition: 'escaped' });
    tell(play, id, 'is swallowed by the mob.');
  }
}

/** Breaking the Crowd. It is nobody's own roll, so no Fate goes on it. */
export function* testTheMob(play: BoardPlay): Procedure {
  const dice = riotersSubdued(play.world);
  if (dice === 0) return;
  const faces = yield* roll('break-the-mob', dice);
  const goals = countGoals(faces);
  const breaks = goals >= BREAK.tn;
  const who = { id: 'mob', name: 'The mob' };
  play.emit('everyone', { type: 'action', who, text: 'sees its front ranks fall.' });
  play.emit('everyone', {
    type: 'roll',
    who,
    purpose: 'disperse',
    label: 'Break',
    parts: [{ label: 'Rioters subdued', dice }],
    faces,
    rerolled: [],
    goals,
    target: BREAK,
    result: breaks ? 'it breaks' : 'it holds',
    tone: breaks ? 'good' : 'bad',
  });
  if (breaks) addToTally(play, 'mob-broken');
}
