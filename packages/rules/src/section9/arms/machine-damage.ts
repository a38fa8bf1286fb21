import { must, rollDie, type Procedure } from '../../core/index.ts';
import { trackOf, type HitLocation } from '../combat/body.ts';
import type { FigureId } from '../ids.ts';
import { narrate, note, tell, whoSees } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import { change, figureOf, findFigure, isInside, type WorldPlay } from '../world.ts';
import { bodyOf, harmAt, isDead, lamenessOf, marked } from '../combat/wounds.ts';
import { changeVehicle } from './cockpit.ts';

const LAMENESS = ['', 'is down to half speed.', 'can only crawl.', 'is immobilized.'];

type HitPilot = (pilot: FigureId) => Procedure;

function mark(play: WorldPlay, id: FigureId, location: HitLocation, damage: number, working: string): void {
  const before = figureOf(play.world, id);
  const body = bodyOf(before);
  const wounds = marked(before.wounds, location, damage, true, body);
  const harm = harmAt(wounds, location, body);
  const state =
    harm === harmAt(before.wounds, location, body) || harm === 'flesh'
      ? ''
      : harm === 'injured'
        ? ': Damaged'
        : ': Destroyed';
  narrate(play, ({ knows, sees, name }) => {
    const amount = knows(id) ? `takes ${damage > 0 ? damage : 'no'} damage to` : 'is hit in';
    const text = `${name(id)} ${amount} the ${trackOf(body, location).name}${knows(id) ? working : ''}${state}.`;
    return sees(id)
      ? { type: 'outcome', text, tone: knows(id) && damage === 0 ? 'plain' : 'bad', struck: id }
      : undefined;
  });
  if (damage === 0) return;
  change(play, id, { wounds, aim: null });
  const after = figureOf(play.world, id);
  if (isDead(after)) tell(play, id, 'is destroyed.', 'bad');
  else if (after.arms.vehicle && lamenessOf(after) > lamenessOf(before))
    tell(play, id, must(LAMENESS[lamenessOf(after)]), 'bad');
}

/** R63, R64: a machine does not bleed, but a hit that leaves a vehicle's torso Damaged goes inside. */
export function* damageMachine(
  play: WorldPlay,
  id: FigureId,
  location: HitLocation,
  damage: number,
  working: string,
  hitPilot: HitPilot,
): Procedure {
  mark(play, id, location, damage, working);
  const machine = figureOf(play.world, id);
  const isOpened = location === 'torso' && harmAt(machine.wounds, location, bodyOf(machine)) === 'injured';
  if (machine.arms.vehicle && damage > 0 && isOpened) yield* internalDamage(play, id, 1, hitPilot);
}

/** Armored Vehicles: Internal damage. A result that cannot apply does nothing. */
function* internalDamage(play: WorldPlay, id: FigureId, least: number, hitPilot: HitPilot): Procedure {
  let face = 0;
  while (face < least) face = yield* rollDie(`internal:${id}`, 20);
  const figure = figureOf(play.world, id);
  const vehicle = must(figure.arms.vehicle);
  const pilot = findFigure(play.world, vehicle.pilot ?? '');
  const report = (result: string): void =>
    note(play, `Internal Damage ${face}: ${result}.`, whoSees(id), 'bad');
  if (face >= 19) {
    report('catastrophic');
    yield* internalDamage(play, id, 4, hitPilot);
    yield* internalDamage(play, id, 4, hitPilot);
  } else if (face >= 14) {
    // It reads the same with nobody in it, since a pilot may be a secret.
    report('the cockpit is hit');
    if (pilot && isInside(pilot)) yield* hitPilot(pilot.id);
  } else if (face >= 10 && lamenessOf(figure) < 3) {
    report('the engine stops, and it is immobilized');
    changeVehicle(play, id, { engineOut: true });
  } else if (face >= 7 && face <= 9 && !vehicle.torsoWeaponOut && figure.weapons.length > 2) {
    report('the torso’s weapon is disabled');
    changeVehicle(play, id, { torsoWeaponOut: true });
  } else if (face >= 4 && face <= 6 && !vehicle.burning) {
    report('it is on fire');
    changeVehicle(play, id, { burning: true });
  } else report('no major system is hit');
}

/** R64: the fire gets past Armor, and causes no new roll. */
export function* fightFire(play: WorldPlay, id: FigureId): Procedure {
  const pool = poolFor(play.world, figureOf(play.world, id), 'muscle');
  if (
    passed(
      yield* takeTest(play, { by: id, key: 'fire', label: 'On fire', pool, difficulty: difficultyOf(10) }),
    )
  ) {
    changeVehicle(play, id, { burning: false });
    tell(play, id, 'is no longer on fire.', 'good');
  } else mark(play, id, 'torso', 1, ' (fire)');
}
