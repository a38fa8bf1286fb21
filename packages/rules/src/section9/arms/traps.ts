import { minBy, must, range, type Procedure } from '../../core/index.ts';
import { damageThrough } from '../combat/armor.ts';
import { weaponOf } from '../combat/armory.ts';
import { planAttack } from '../combat/attack-plan.ts';
import { attack } from '../combat/attack.ts';
import type { FigureId } from '../ids.ts';
import { rollOne } from '../rolling/dice.ts';
import { everyoneIn, explode } from '../combat/grenades.ts';
import { removeFigure } from '../net/intrusions.ts';
import { announce, note, tell, whoSees } from '../narration.ts';
import { perceives } from '../ground/perception.ts';
import { poolFor } from '../rolling/pools.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import {
  areFoes,
  change,
  changeArms,
  changeZone,
  figureOf,
  findFigure,
  inCloseCombat,
  isExposed,
  pilotOf,
  takesTurns,
  zoneOf,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isConscious, isDead } from '../combat/wounds.ts';
import { lineOfSight } from '../ground/zones.ts';
import { fightFire } from './machine-damage.ts';
import { wielded } from './wielding.ts';

/** Action scenes: Cover. A barred way counts as a brick wall. */
const WALL_ARMOR = 6;

/** A charge does double damage to what it is on. Like a vehicle's part, that gives way at twice its Armor. */
function* demolish(play: WorldPlay, charge: Figure): Procedure {
  const { on, item } = must(charge.arms.placed);
  const { damage, ap = 0 } = weaponOf(play.world.house, item);
  const { id: zone, covers } = zoneOf(play.world, charge);
  const [cover, link] = [
    covers.find(({ id }) => id === on),
    Object.values(play.world.links).find(({ id }) => id === on),
  ];
  if (!cover && !link) return;
  const armor = cover?.armor ?? WALL_ARMOR;
  const dealt =
    2 * damageThrough((yield* rollOne('structure', must(damage))).value, [{ label: '', by: armor }], ap);
  const falls = dealt >= 2 * armor;
  note(
    play,
    `${cover?.name ?? link?.name} takes ${dealt} damage, and ${falls ? 'gives way' : 'holds'}.`,
    whoSees(charge.id),
  );
  if (falls && link)
    play.edit(({ links }) => void (links[link.id] = { ...link, move: true, sight: true, sound: true }));
  if (!falls || !cover) return;
  changeZone(play, zone, { covers: covers.filter((each) => each !== cover) });
  for (const { id, cluster } of everyoneIn(play.world, zone))
    if (cluster === cover.id) change(play, id, { inCover: false });
}

/** R42: there is no attack roll, and whoever trips or touches it takes the Direct Hit. */
export function* detonate(play: WorldPlay, id: FigureId, toucher?: FigureId): Procedure {
  change(play, id, { hidden: false });
  const device = figureOf(play.world, id);
  const { item, on } = must(device.arms.placed);
  const { name: label, damage, ap = 0 } = weaponOf(play.world.house, item);
  const direct = findFigure(play.world, toucher ?? on ?? '');
  announce(play, id, 'explodes.');
  yield* demolish(play, device);
  removeFigure(play, id);
  const blow = { label, die: must(damage), ap, lethal: true, critical: false, throughCover: true };
  yield* explode(play, device.zone, blow, (other) =>
    other.id === direct?.id ? 1 : inCloseCombat(other, direct ?? device) ? 0 : -1,
  );
}

/** Whoever knows of a mine steps round it. Any other enemy has one look, against how well it was laid. */
export function* tripMines(play: WorldPlay, id: FigureId): Procedure {
  for (const mine of Object.values(play.world.figures)) {
    const [walker, { placed }] = [figureOf(play.world, id), mine.arms];
    if (placed?.item !== 'trip-mine' || mine.zone !== walker.zone || !findFigure(play.world, mine.id))
      continue;
    const mind = pilotOf(play.world, walker);
    const knows =
      mind.kind === 'agent' ? perceives(play.world, mind.id, mine) : mine.spottedBy.includes(mind.id);
    if (knows || isDead(walker) || walker.kind === 'device' || !areFoes(play.world, walker, mine)) continue;
    const attempt = yield* takeTest(play, {
      by: id,
      key: 'spot-mine',
      label: 'Something underfoot',
      pool: poolFor(play.world, walker, 'awareness', ['perceptive']),
      difficulty: difficultyOf(placed.concealment),
      secretDifficulty: true,
    });
    if (!findFigure(play.world, mine.id)) continue;
    if (passed(attempt)) {
      change(play, mine.id, { spottedBy: [...mine.spottedBy, mind.id] });
      tell(play, id, 'spots a mine, and steps round it.', 'good', (eye) => eye.sees(id) && eye.sees(mine.id));
    } else yield* detonate(play, mine.id, id);
  }
}

function nearestEnemy(world: World, turret: Figure): Figure | undefined {
  const enemies = Object.values(world.figures).filter(
    (other) =>
      other.kind !== 'device' &&
      !other.hidden &&
      !other.phantom &&
      (turret.arms.side === 'foes' || perceives(world, undefined, other)) &&
      isExposed(other) &&
      isConscious(other) &&
      areFoes(world, turret, other) &&
      planAttack(world, turret, { weapon: 'auto-turret', targets: [other.id] }).ok,
  );
  return minBy(enemies, ({ zone }) => lineOfSight(world, turret.zone, zone)?.cost ?? Infinity);
}

function* fireTurret(play: WorldPlay, turret: Figure): Procedure {
  const target = nearestEnemy(play.world, turret);
  const { rof = 1 } = wielded(play.world, turret, 'auto-turret');
  if (target)
    yield* attack(play, turret.id, { weapon: 'auto-turret', targets: range(1, rof).map(() => target.id) });
}

/** As a turn starts, its owner's turrets fire. Fires, and turrets with no owner in the fight, go with the round's first turn. */
export function* runMachines(play: WorldPlay, active: FigureId): Procedure {
  for (const { id } of Object.values(play.world.figures)) {
    const machine = findFigure(play.world, id);
    if (!machine || isDead(machine) || machine.arms.tickedRound >= play.world.round) continue;
    const owner = findFigure(play.world, machine.arms.placed?.by ?? '');
    const fires =
      machine.arms.chassis === 'turret' &&
      (!owner || owner.id === active || isDead(owner) || !takesTurns(owner));
    if (!fires && !machine.arms.vehicle) continue;
    changeArms(play, id, { tickedRound: play.world.round });
    if (fires) yield* fireTurret(play, machine);
    else if (machine.arms.vehicle?.burning) yield* fightFire(play, id);
  }
}
