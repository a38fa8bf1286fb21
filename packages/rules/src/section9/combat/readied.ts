import type { Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { isImmobile, planAttack, type AttackOrder } from './attack-plan.ts';
import { attack } from './attack.ts';
import { wielded } from '../arms/wielding.ts';
import { finalDice, finalDifficulty } from '../rolling/dice.ts';
import { announce } from '../narration.ts';
import { chanceOfSuccess } from '../rolling/odds.ts';
import { knownWorld, perceives } from '../ground/perception.ts';
import { choose, type Choice } from '../rolling/prompts.ts';
import {
  areFoes,
  change,
  deciderFor,
  figureOf,
  findFigure,
  GM,
  type Figure,
  type Readied,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isDead } from './wounds.ts';
import { grantAction } from '../plans.ts';

/** Action scenes: Readying actions (R20). They resolve before their trigger, in initiative order. */
export function* springReadied(
  play: WorldPlay,
  id: FigureId,
  moment: 'enters' | 'closes' | 'acts',
): Procedure {
  for (const { figure: ownerId } of play.world.initiative) {
    const [owner, mover] = [findFigure(play.world, ownerId), figureOf(play.world, id)];
    // A lost turn takes the readied action with it (R21).
    if (!owner?.readied?.weapon || owner.losesTurn !== null) continue;
    const { trigger, weapon } = owner.readied;
    const { name, range } = wielded(play.world, owner, weapon);
    // A blade has to wait until whoever enters has closed in.
    const entry = range === 'cc' ? 'closes' : 'enters';
    const isMet =
      trigger.when === 'acts'
        ? moment === 'acts' && trigger.figure === id
        : trigger.when === 'enters' &&
          moment === entry &&
          trigger.zone === mover.zone &&
          areFoes(play.world, owner, mover);
    const of = deciderFor(play.world, owner);
    if (
      !isMet ||
      isImmobile(play.world, owner) ||
      isDead(mover) ||
      (of !== GM && !perceives(play.world, of, mover))
    )
      continue;
    const order = { weapon, targets: [id] };
    if (!planAttack(play.world, owner, order).ok) continue;
    const { option } = yield* choose({
      id: `readied-${ownerId}`,
      about: ownerId,
      of,
      title: `${mover.name} ${moment === 'acts' ? 'is about to act' : 'comes in'}`,
      detail: `${owner.name} has the ${name} ready.`,
      choices: {
        fire: { label: 'Attack now', ...oddsToHit(play.world, owner, order) },
        hold: { label: 'Hold' },
      },
      fallback: 'hold',
      standing: of === GM ? { topic: 'npc-readied', picks: { auto: 'fire' } } : undefined,
    });
    if (option === 'hold') continue;
    change(play, ownerId, { readied: null });
    yield* attack(play, ownerId, order);
  }
}

/** Worked out on what the one who is asked knows, like the odds of any other attack. */
function oddsToHit(world: World, owner: Figure, order: AttackOrder): Pick<Choice, 'odds'> {
  const decider = deciderFor(world, owner);
  const known = decider === GM ? world : knownWorld(world, [decider]);
  const plan = planAttack(known, figureOf(known, owner.id), order);
  const shot = plan.ok ? plan.shots[0] : undefined;
  if (!shot) return {};
  const chance = shot.helpless ? 1 : chanceOfSuccess(finalDice(shot.pool), finalDifficulty(shot.difficulty));
  return { odds: { of: 'to hit', byUpgrades: [chance] } };
}

/** The GM judges that a described trigger is met, which hands its owner one action at once. */
export function triggerReadied(play: WorldPlay, id: FigureId): void {
  change(play, id, { readied: null });
  announce(play, id, 'takes a readied action.');
  grantAction(play, id);
}

export function describeTrigger(
  { trigger }: Readied,
  zoneName: (id: string) => string,
  figure: (id: FigureId) => Figure | undefined,
): string {
  if (trigger.when === 'described') return trigger.text;
  return trigger.when === 'enters'
    ? `an enemy enters ${zoneName(trigger.zone)}`
    : `${figure(trigger.figure)?.name ?? 'someone'} acts`;
}
