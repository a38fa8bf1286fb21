import { must, type Procedure } from '../../core/index.ts';
import { jam, makeNoise, spendRound } from '../arms/gunfire.ts';
import { grapple } from '../arms/specialties.ts';
import type { FigureId } from '../ids.ts';
import type { Shot } from '../plans.ts';
import { planAttack, type AttackOrder } from './attack-plan.ts';
import { strike } from './damage.ts';
import { defend, stillHits, type Landed } from './defense.ts';
import { throwGrenade } from './grenades.ts';
import { announce, note, tell, whoSees } from '../narration.ts';
import { jamsOn, rollToHit } from './roll-to-hit.ts';
import { outcomeOf, type Attempt } from '../rolling/tests.ts';
import { change, figureOf, pilotOf, type WorldPlay } from '../world.ts';

/** Action scenes: Combat procedure. Every shot is rolled, then each target answers once, then the hits land (H1). */
export function* attack(play: WorldPlay, id: FigureId, order: AttackOrder, upgrades = 0): Procedure {
  const plan = planAttack(play.world, figureOf(play.world, id), order);
  if (!plan.ok) return tell(play, id, 'has lost the chance to attack.');
  const first = must(plan.shots[0]);
  const targets = [...new Set(order.targets)];
  const { name: weapon, grenade, thrown, placed } = first.weapon;
  change(play, id, { aim: null, unaware: false });
  for (const shot of plan.shots) makeNoise(play, id, shot.weapon);
  announce(
    play,
    id,
    ({ gm, name, sees }) => {
      const zone = must(play.world.zones[first.zone]);
      const place = zone.hidden && !gm ? 'somewhere out of view' : zone.name;
      const at =
        targets.length === 0
          ? place
          : targets.map((target) => (sees(target) ? name(target) : 'thin air')).join(' and ');
      return `${grenade ? (thrown ? 'throws at' : 'fires at') : 'attacks'} ${at}${placed ? '' : `: ${weapon}`}${plan.shots.length > 1 ? `, ${plan.shots.length} attacks` : ''}.`;
    },
    whoSees(id, ...targets),
    targets[0],
    first.weapon.range === 'cc' ? 'blow' : 'shot',
  );
  if (grenade) return yield* throwGrenade(play, id, first, upgrades);

  const rolls = yield* rollBurst(play, id, plan.shots, upgrades);
  for (const target of targets) {
    const landed = yield* defend(
      play,
      target,
      id,
      rolls.filter(({ shot }) => shot.target === target),
    );
    change(play, target, { unaware: false });
    for (const hit of landed.filter(stillHits)) yield* land(play, id, hit, order);
  }
  return undefined;
}

/** R39: a gun's Critical Failure jams it, which ends its burst. */
function* rollBurst(
  play: WorldPlay,
  id: FigureId,
  shots: readonly Shot[],
  upgrades: number,
): Procedure<Landed[]> {
  const rolls: Landed[] = [];
  for (const [index, shot] of shots.entries()) {
    if (shot.helpless) note(play, 'The target is helpless: a Critical Success with no roll.', whoSees(id));
    const { rof } = shot.weapon;
    const jams = (roll: Attempt): boolean => jamsOn(shot, roll.result);
    const isLast = (roll: Attempt): boolean =>
      index === shots.length - 1 || (jams(roll) && rof !== undefined);
    const settled = (roll: Attempt): boolean => !isLast(roll) || rolls.some(stillHits);
    const attempt = yield* rollToHit(play, id, shot, { upgrades: index === 0 ? upgrades : 0, settled });
    rolls.push({ shot, attempt, ...(jams(attempt) && { avoided: 'jammed' }) });
    if (!jams(attempt)) {
      spendRound(play, id, shot.weapon);
      continue;
    }
    jam(play, id, shot.weapon);
    if (isLast(attempt)) break;
  }
  return rolls;
}

function* land(
  play: WorldPlay,
  id: FigureId,
  { shot, attempt, onArm }: Landed,
  { called, pulled }: AttackOrder,
): Procedure {
  if (shot.weapon.id === 'unarmed' && (yield* grapple(play, id, must(shot.target)))) return;
  const isMasterAssassin = pilotOf(play.world, figureOf(play.world, id)).sheet.specialties.assassin === 2;
  yield* strike(play, must(shot.target), {
    ...shot.blow,
    label: shot.weapon.name,
    critical: shot.helpless || outcomeOf(attempt) === 'critical-success',
    attacker: id,
    helpless: shot.helpless,
    doubled: shot.helpless && shot.unaware && isMasterAssassin,
    spreads: shot.weapon.fitted.includes('tranquilizer-darts'),
    location: onArm,
    called,
    pulled: pulled && shot.weapon.range === 'cc',
  });
}
