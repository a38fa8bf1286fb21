import { must, newId, rollDie, type Procedure } from '../../core/index.ts';
import { ahead, bearing, CM, nearestRoom, rounded } from '../../geometry/index.ts';
import { WEAPONS } from '../cast/armory.ts';
import type { GoalRoll } from '../dice/checks.ts';
import { addSite, addToTally, change, changeTurn, haltTravel, type BoardPlay } from '../play.ts';
import { tell } from '../telling.ts';
import type { Attack } from './attack-kinds.ts';
import { caughtInRadius, dodgeShot, weaponDamage } from './attacks.ts';
import { modelOf } from '../board.ts';
import { marginBonus, stirCrowds, sufferHit } from './damage.ts';
import { knockBack, knockDown, stun, trip } from './hazards.ts';
import { chargeIap, iapForAttack, servesWarrant, serveWarrant } from '../internal-affairs.ts';
import {
  isFabricant,
  isSecret,
  isStanding,
  teamOf,
  type Model,
  type ModelId,
  type Subroutine,
} from '../cast/models.ts';
import { fieldFor } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { askForDice, orderedRoll, randomHeading, rollAgainstEach, rollContest } from '../dice/rolls.ts';
import { knownBoard, reveal, revealHumanity } from '../secrets.ts';

export const SUBROUTINE_NAMES: Readonly<Record<Subroutine, string>> = {
  normal: 'Normal',
  fleeing: 'Fleeing',
  hostile: 'Hostile',
};

/** A suspect who turns Hostile has to be dealt with before the mission can end (H-7). */
export function switchSubroutine(play: BoardPlay, id: ModelId, subroutine: Subroutine): void {
  const model = modelOf(play.world, id);
  if (model.side !== 'suspect' || model.subroutine === subroutine || !isStanding(model)) return;
  change(play, id, { subroutine, submits: false, wanted: model.wanted || subroutine === 'hostile' });
  tell(play, id, `is now ${SUBROUTINE_NAMES[subroutine]}.`, subroutine === 'normal' ? 'plain' : 'bad');
  if (!model.hidden) haltTravel(play);
}

const WORDS = {
  shot: { does: 'fires at', won: 'hit', lost: 'miss' },
  blow: { does: 'attacks', won: 'hit', lost: 'miss' },
  trip: { does: 'trips', won: 'tripped', lost: 'stays up' },
  disarm: { does: 'goes to disarm', won: 'caught', lost: 'miss' },
  grapple: { does: 'grapples', won: 'held', lost: 'slips free' },
} as const;

/** Actions and Combat: Combat. One attack by either side, from its declaration to what the crowd makes of it. */
export function* resolveAttack(play: BoardPlay, attack: Attack, extraDice = 0): Procedure {
  const [attacker, target] = [modelOf(play.world, attack.roll.by), modelOf(play.world, attack.against.by)];
  const charges =
    attacker.side === 'police' && target.side === 'suspect'
      ? iapForAttack(knownBoard(play.world), attack, target)
      : [];
  if (attacker.side === 'police' && target.side === 'suspect' && servesWarrant(play.world, attack, target))
    serveWarrant(play, target.id);
  if (attacker.side === 'police' && attack.kind === 'shot') addToTally(play, 'shots-fired');
  haltTravel(play);
  reveal(play, attacker.id, 'is no longer hidden.');
  change(play, attacker.id, {
    facing: bearing(attacker.at, target.at),
    ...(attacker.side === 'suspect' && target.side === 'police' && { hasAttacked: true }),
  });

  const { does, ...words } = WORDS[attack.kind];
  // An officer's order has already said so.
  if (attacker.side === 'suspect') tell(play, attacker.id, `${does} ${target.name}.`);
  const caught = caughtInRadius(play.world, attack);
  for (const model of caught) {
    reveal(play, model.id, 'is flushed out.', isSecret(model));
    tell(play, model.id, 'is caught in the radius.');
  }
  const victims = [target, ...caught];
  const defenses = [attack.against, ...caught.map((model) => dodgeShot(play.world, attacker, model, target))];
  const margins = yield* rollAgainstEach(play, attack.roll, defenses, extraDice, {
    threat: `${attacker.name} ${does} ${target.name}`,
    ...words,
  });
  for (const [index, { id }] of victims.entries()) {
    const margin = must(margins[index]);
    if (margin > 0 && isStanding(modelOf(play.world, id))) yield* landHit(play, attack, id, margin);
  }

  const after = victims.map(({ id }) => modelOf(play.world, id));
  for (const charge of charges)
    if (charge.when === 'always' || after[0]?.condition === 'dead') chargeIap(play, attacker.id, charge);
  if (attacker.side === 'police') for (const victim of after) provoke(play, victim, attacker);
  const isLoud = WEAPONS[attack.weapon].radiusCm !== undefined && attack.damageNumber >= 5;
  yield* stirCrowds(play, {
    downed: after.filter(({ condition }) => condition === 'dead' || condition === 'knocked-out'),
    melee: attack.kind === 'shot' || attack.kind === 'grapple' ? [] : [attacker, target],
    blast: isLoud ? target.at : undefined,
  });
}

/** NPCs: Going Hostile. */
function provoke(play: BoardPlay, victim: Model, attacker: Model): void {
  if (victim.side !== 'suspect') return;
  // Whoever goes down at once is wanted too, or killing a citizen outright would not count (H-7).
  change(play, victim.id, { wanted: true });
  if (!isStanding(victim)) return;
  // They turn to the attack, or being Hostile would leave them staring the other way (H-4).
  change(play, victim.id, { facing: bearing(victim.at, attacker.at), lastSawOfficerAt: attacker.at });
  switchSubroutine(play, victim.id, 'hostile');
}

function* landHit(play: BoardPlay, attack: Attack, id: ModelId, margin: number): Procedure {
  const { stunTn } = WEAPONS[attack.weapon];
  const victim = modelOf(play.world, id);
  const team = teamOf(modelOf(play.world, attack.roll.by));
  if (team && team !== teamOf(victim)) play.edit(({ match }) => void (must(match).hitBy[id] = team));
  if (attack.kind === 'trip') return yield* trip(play, id);
  if (attack.kind === 'disarm') return yield* disarm(play, modelOf(play.world, attack.roll.by), victim);
  if (attack.kind === 'grapple') {
    change(play, id, { condition: 'restrained' });
    return victim.side === 'police'
      ? tell(play, id, 'is pinned.', 'bad')
      : tell(play, id, 'is restrained, and counts as apprehended.', 'good');
  }
  if (stunTn === undefined) return yield* wound(play, attack, id, margin);
  const roll = goalRoll(play.world, victim, 'recover', 'Resolve', { derived: 'resolve' });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    { tn: stunTn },
    `${victim.name} is in the flash`,
    'Fail, and be stunned.',
  );
  return verdict === 'passed' ? undefined : stun(play, id);
}

function* wound(play: BoardPlay, attack: Attack, id: ModelId, margin: number): Procedure {
  const { againstFabricants, pierces } = WEAPONS[attack.weapon];
  const [attacker, believed] = [modelOf(play.world, attack.roll.by), modelOf(play.world, id)];
  // An EMP hit goes by the truth, and so shows it.
  if (againstFabricants && believed.side === 'suspect' && believed.humanity === 'unknown')
    revealHumanity(play, id);
  const surprise = weaponDamage(attacker, modelOf(play.world, id)) - weaponDamage(attacker, believed);
  const damageNumber = attack.damageNumber + surprise + marginBonus(margin);
  const damage = yield* sufferHit(play, id, {
    damageNumber,
    nonLethal: !attack.lethal,
    pierces,
    by: attacker,
  });
  if (damage > 0 && play.world.turn?.officer === attacker.id)
    changeTurn(play, (turn) => turn.wounded.push(id));
  const victim = modelOf(play.world, id);
  if (isStanding(victim)) {
    if (attack.effect === 'stun') stun(play, id);
    if (attack.effect === 'knock-down') knockDown(play, id);
    yield* knockBack(play, attacker, id, damage);
  } else if (againstFabricants && victim.side === 'suspect' && isFabricant(victim)) {
    const face = yield* rollDie(`memory:${id}`);
    change(play, id, { memoryWiped: face >= 5 });
    play.emit('everyone', {
      type: 'table-roll',
      face,
      text: `${victim.name}’s memory ${face >= 5 ? 'is destroyed' : 'survives'}.`,
    });
  }
}

/** Actions and Combat: Disarm. The weapon lands 1 cm away. */
function* disarm(play: BoardPlay, attacker: Model, victim: Model): Procedure {
  const grip = (model: Model, about: Model): GoalRoll =>
    goalRoll(play.world, model, 'disarm', 'Prowess', { attribute: 'prowess', about });
  const contest = { roll: grip(attacker, victim), against: grip(victim, attacker) };
  const threat = `Wrest the weapon from ${victim.name}`;
  const margin = yield* rollContest(play, contest, yield* askForDice(play, contest, threat), {
    threat,
    won: 'disarmed',
    lost: 'holds on',
  });
  if (margin <= 0) return;
  const { weapon, at, radius, id } = victim;
  const thrown = rounded(ahead(at, yield* randomHeading(id), radius + CM));
  const spot = nearestRoom({ ...fieldFor(play.world, victim), bases: [] }, thrown) ?? at;
  change(play, id, {
    weapon: 'fists',
    ...(victim.side === 'police' && { weapons: victim.weapons.filter((each) => each !== weapon) }),
  });
  addSite(play, {
    id: yield* newId('weapon'),
    kind: 'weapon',
    name: WEAPONS[weapon].name,
    weapon,
    at: spot,
    radius: CM / 4,
  });
  tell(play, id, `drops the ${WEAPONS[weapon].name.toLowerCase()}.`, 'good');
}
