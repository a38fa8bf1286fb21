import { refuse, rollDie, type Procedure, type Result } from '../../core/index.ts';
import { portProblem } from '../arms/cockpit.ts';
import { isImmobile } from '../combat/attack-plan.ts';
import { locationFor, LOCATIONS } from '../combat/body.ts';
import type { FigureId } from '../ids.ts';
import type { Labelled } from '../rolling/dice.ts';
import { reachableFrom } from '../combat/hit-location.ts';
import type { Test } from '../rolling/test-terms.ts';
import { areCabled } from './intrusions.ts';
import { announce, note, tell, whoSees } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { agrees } from '../rolling/prompts.ts';
import { passed, takeTest } from '../rolling/tests.ts';
import { deciderFor, figureOf, inCloseCombat, type Figure, type World, type WorldPlay } from '../world.ts';
import { isDead } from '../combat/wounds.ts';

/** Hacking: Wired connections (R57). Forcing a cable in is a Called Shot to the head. */
export function planCable(
  world: World,
  figure: Figure,
  target: Figure,
  force: boolean,
): Result<{ test?: Test }> {
  if (target.id === figure.id || isDead(target)) return refuse(`${target.name} has no port to use`);
  const shut = portProblem(target);
  if (shut) return shut;
  if (areCabled(world, figure.id, target.id)) return refuse('The cable is already in');
  if (!inCloseCombat(figure, target)) return refuse(`Get close to ${target.name} first`);
  if (!force || !resists(world, target)) return { ok: true };
  const difficulty = portDifficulty(target);
  const pool = poolFor(world, figure, 'muscle', ['unarmed-expert'], [], { on: ['melee'] });
  return {
    ok: true,
    test: { by: figure.id, key: 'plug', label: 'Force the cable in', pool, difficulty, opposed: true },
  };
}

export function portDifficulty({ unaware }: Figure): Labelled[] {
  return [
    { label: 'Base', by: 4 },
    { label: 'Called Shot', by: 4 },
    { label: 'Unaware', by: unaware ? -2 : 0 },
  ].filter(({ by }) => by !== 0);
}

export function resists(world: World, target: Figure): boolean {
  return target.kind !== 'device' && !target.arms.vehicle && !isImmobile(world, target);
}

export function* plugIn(
  play: WorldPlay,
  id: FigureId,
  targetId: FigureId,
  test: Test | undefined,
  upgrades: number,
): Procedure {
  const [figure, target] = [figureOf(play.world, id), figureOf(play.world, targetId)];
  const witness = whoSees(id, targetId);
  announce(
    play,
    id,
    ({ name }) => `${test ? 'goes for the port of' : 'holds out a cable to'} ${name(targetId)}.`,
    witness,
  );
  if (
    resists(play.world, target) &&
    !(yield* test ? force(play, test, target, upgrades) : consent(play.world, figure, target))
  ) {
    return tell(play, targetId, test ? 'keeps the cable out.' : 'declines.');
  }
  return wire(play, id, targetId);
}

export function wire(play: WorldPlay, id: FigureId, targetId: FigureId): void {
  play.edit(({ cables }) => void cables.push([id, targetId]));
  tell(play, id, ({ name }) => `is wired to ${name(targetId)}.`, 'good', whoSees(id, targetId));
}

function consent(world: World, figure: Figure, target: Figure): Procedure<boolean> {
  const detail =
    'Nobody can listen in, even in Closed Mode. Either of you could also hack the other at a great advantage.';
  return agrees(
    'cable',
    deciderFor(world, target),
    `${figure.name} offers ${target.name} a cable`,
    detail,
    'Plug in',
    'Decline',
  );
}

export function* force(play: WorldPlay, test: Test, target: Figure, upgrades: number): Procedure<boolean> {
  if (!passed(yield* takeTest(play, test, { upgrades }))) return false;
  if (target.kind === 'device' || target.arms.vehicle) return true;
  const face = yield* rollDie(`location:${target.id}`, 20);
  note(
    play,
    `Location ${face}: ${LOCATIONS[locationFor(face)].name}. It takes 14 to reach the head.`,
    whoSees(target.id),
  );
  return reachableFrom(target, face).includes('head');
}

export function unplug(play: WorldPlay, id: FigureId): void {
  const cables = play.world.cables.filter((ends) => !ends.includes(id));
  play.edit((world) => void Object.assign(world, { cables }));
  announce(play, id, 'pulls the cable out.');
}
