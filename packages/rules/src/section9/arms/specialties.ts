import { must, refuse, type Procedure } from '../../core/index.ts';
import { weaponOf } from '../combat/armory.ts';
import { isImmobile } from '../combat/attack-plan.ts';
import type { FigureId } from '../ids.ts';
import { grantAction, type Deed } from '../plans.ts';
import { isOnWireless } from '../net/intrusions.ts';
import { announce, tell } from '../narration.ts';
import { choose } from '../rolling/prompts.ts';
import {
  areFoes,
  change,
  changeArms,
  deciderFor,
  figureOf,
  takesTurns,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isConscious } from '../combat/wounds.ts';
import { isInEarshot } from '../ground/zones.ts';
import { namesOf, plainDeed } from './deed.ts';
import { visibleWeapons } from './known.ts';
import { withoutOne } from './supplies.ts';
import { rankOf } from './wielding.ts';

/** Martial Artist 2: an unarmed hit may disarm or floor someone instead of harming them. Returns whether it did. */
export function* grapple(play: WorldPlay, id: FigureId, targetId: FigureId): Procedure<boolean> {
  const { world } = play;
  const [figure, target] = [figureOf(world, id), figureOf(world, targetId)];
  if (rankOf(world, figure, 'martial-artist') < 2 || target.arms.chassis || !isConscious(target))
    return false;
  const held = visibleWeapons(target).filter((weapon) => !weaponOf(world.house, weapon).thrown);
  const { option } = yield* choose({
    id: 'martial-artist',
    about: id,
    of: deciderFor(world, figure),
    title: `You have ${target.name}`,
    choices: {
      harm: { label: 'Deal damage' },
      ...(!target.arms.prone && {
        floor: { label: 'Knock them down', detail: 'No dodging until they spend a move to get up' },
      }),
      ...Object.fromEntries(
        held.map((weapon) => [
          weapon,
          { label: `Disarm: ${weaponOf(world.house, weapon).name}`, detail: 'Picking it up takes an action' },
        ]),
      ),
    },
    fallback: 'harm',
  });
  const weapon = held.find((each) => each === option);
  if (weapon) {
    const { weapons, arms, zone } = figureOf(play.world, targetId);
    change(play, targetId, { weapons: withoutOne(weapons, weapon), aim: null, readied: null });
    changeArms(play, targetId, {
      dropped: [...arms.dropped, { weapon, zone }],
      setUp: withoutOne(arms.setUp, weapon),
    });
    tell(play, targetId, `drops the ${weaponOf(world.house, weapon).name}.`, 'bad');
  } else if (option === 'floor') {
    change(play, targetId, { aim: null });
    changeArms(play, targetId, { prone: true });
    tell(play, targetId, 'is knocked down.', 'bad');
  }
  return option !== 'harm';
}

/** R21: the ally may refuse by ending the turn that it hands them, and cannot obey while due to lose one. */
function giveOrder(world: World, figure: Figure, rank: number): Deed {
  const allies = Object.values(world.figures).filter(
    (other) =>
      other.id !== figure.id &&
      takesTurns(other) &&
      !other.phantom &&
      !areFoes(world, figure, other) &&
      isConscious(other) &&
      (isInEarshot(world, figure.zone, other.zone) || (isOnWireless(figure) && isOnWireless(other))),
  );
  const deed = plainDeed(
    'squad-leader',
    'Give an order',
    `An ally moves or attacks at once${rank >= 2 ? ', and the attack is Upgraded' : ''}`,
    'main',
    (play, values) => {
      const ally = figureOf(play.world, must(values.ally));
      announce(play, figure.id, ({ sees }) => `gives ${sees(ally.id) ? `${ally.name} ` : ''}an order.`);
      if (ally.losesTurn !== null || ally.id in play.world.turns || isImmobile(play.world, ally))
        return tell(play, ally.id, 'does not respond.', 'bad');
      changeArms(play, ally.id, { ordered: rank });
      return grantAction(play, ally.id);
    },
    [{ key: 'ally', label: 'Ally', picks: 'figure', options: namesOf(allies) }],
  );
  return {
    ...deed,
    plan: (values, upgrades) =>
      figureOf(world, must(values.ally)).losesTurn === null
        ? deed.plan(values, upgrades)
        : refuse('They are about to lose a turn'),
  };
}

export function specialtyDeeds(world: World, figure: Figure): Deed[] {
  const rank = rankOf(world, figure, 'squad-leader');
  const getUp = plainDeed(
    'get-up',
    'Get up',
    'On the ground you can only crawl, and cannot dodge',
    'move',
    (play) => {
      changeArms(play, figure.id, { prone: false });
      announce(play, figure.id, 'gets up.');
    },
  );
  return [
    ...(figure.arms.prone ? [getUp] : []),
    ...(rank > 0 && world.round > 0 ? [giveOrder(world, figure, rank)] : []),
  ];
}
