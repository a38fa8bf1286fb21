import type { Procedure } from '../core/index.ts';
import { bearing } from '../geometry/index.ts';
import type { Attack } from './attacks.ts';
import { change, changeTurn, modelOf, type BoardPlay, type ModelId, type Subroutine } from './board.ts';
import { marginBonus, sufferHit } from './damage.ts';
import { tell } from './events.ts';
import { chargeIap, iapForAttack } from './internal-affairs.ts';
import { rollContest } from './rolls.ts';
import { reveal } from './secrets.ts';

export const SUBROUTINE_NAMES: Readonly<Record<Subroutine, string>> = {
  normal: 'Normal',
  fleeing: 'Fleeing',
  hostile: 'Hostile',
};

/** A suspect who turns Hostile has to be dealt with before the mission can end (H-7). */
export function switchSubroutine(play: BoardPlay, id: ModelId, subroutine: Subroutine): void {
  const model = modelOf(play.world, id);
  if (model.side !== 'suspect' || model.subroutine === subroutine) return;
  change(play, id, { subroutine, submits: false, wanted: model.wanted || subroutine === 'hostile' });
  tell(play, id, `is now ${SUBROUTINE_NAMES[subroutine]}.`, subroutine === 'normal' ? 'plain' : 'bad');
}

const VERBS = { shot: 'fires at', blow: 'attacks', grapple: 'grapples' } as const;

/** Actions and Combat: Combat. One attack by either side, from its declaration to its damage. */
export function* resolveAttack(play: BoardPlay, attack: Attack, extraDice = 0): Procedure {
  const attacker = modelOf(play.world, attack.roll.by);
  const target = modelOf(play.world, attack.against.by);
  const charges = target.side === 'suspect' ? iapForAttack(play.world, attack, target) : [];
  reveal(play, attacker.id, 'is no longer hidden.');
  change(play, attacker.id, {
    facing: bearing(attacker.at, target.at),
    ...(attacker.side === 'suspect' && { hasAttacked: true }),
  });

  const threat = `${attacker.name} ${VERBS[attack.kind]} ${target.name}`;
  // An officer's order has already said so.
  if (attacker.side === 'suspect') tell(play, attacker.id, `${VERBS[attack.kind]} ${target.name}.`);
  const isGrapple = attack.kind === 'grapple';
  const margin = yield* rollContest(play, attack, extraDice, {
    threat,
    won: isGrapple ? 'held' : 'hit',
    lost: isGrapple ? 'slips free' : 'miss',
  });
  if (margin > 0 && isGrapple) {
    change(play, target.id, { condition: 'restrained' });
    tell(play, target.id, 'is restrained, and counts as apprehended.', 'good');
  } else if (margin > 0) {
    const damage = yield* sufferHit(
      play,
      target.id,
      attack.damageNumber + marginBonus(margin),
      attack.lethal,
    );
    if (damage > 0 && play.world.turn?.officer === attacker.id)
      changeTurn(play, (turn) => turn.wounded.push(target.id));
  }

  const { condition } = modelOf(play.world, target.id);
  for (const charge of charges)
    if (charge.when === 'always' || condition === 'dead') chargeIap(play, attacker.id, charge);
  if (target.side !== 'suspect') return;
  // Whoever goes down at once is wanted too, or killing a citizen outright would not count (H-7).
  change(play, target.id, { wanted: true });
  if (condition === 'standing') {
    // They turn to the attack, or being Hostile would leave them staring the other way (H-4).
    change(play, target.id, { facing: bearing(target.at, attacker.at), lastSawOfficerAt: attacker.at });
    switchSubroutine(play, target.id, 'hostile');
  }
}
