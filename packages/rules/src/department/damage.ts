import type { Procedure } from '../core/index.ts';
import { change, modelOf, type Board, type BoardPlay, type Model, type ModelId } from './board.ts';
import { tell, who } from './events.ts';
import { goalRoll, type GoalRoll } from './pools.ts';
import { askForDice, orderedRoll, report, throwDice } from './rolls.ts';

const KO_CHECK = { tn: 4 };

/** 1 + Resolve. */
export function damageResistance(board: Board, model: Model): GoalRoll {
  return goalRoll(board, model, 'resist', 'Resist', { derived: 'resolve' }, [
    { label: 'Damage Resistance', dice: 1 },
  ]);
}

/** Actions and Combat: Damage in Close Combat. Every 3 goals of margin add 1. */
export function marginBonus(margin: number): number {
  return Math.floor(margin / 3);
}

/** Actions and Combat: More On Damage, KO Checks. Returns the damage before the cap at remaining Vitality. */
export function* sufferHit(
  play: BoardPlay,
  id: ModelId,
  damageNumber: number,
  lethal: boolean,
): Procedure<number> {
  const model = modelOf(play.world, id);
  const roll = { ...damageResistance(play.world, model), label: `Resist DN${damageNumber}` };
  const extraDice = yield* askForDice(
    play,
    { roll, target: { tn: damageNumber } },
    `${model.name} is hit`,
    `Each goal short of DN${damageNumber} costs 1 Vitality.`,
  );
  const thrown = yield* throwDice(play, roll, extraDice);
  const damage = Math.max(0, damageNumber - thrown.goals);
  const vitalityLost = Math.min(damage, model.vitality);
  report(play, thrown, { result: damage > 0 ? `${damage} damage` : 'unhurt', succeeded: damage === 0 });
  if (damage === 0) return 0;
  change(play, id, { vitality: model.vitality - vitalityLost });
  play.emit('everyone', {
    type: 'damage',
    who: who(model),
    damageNumber,
    vitalityLost,
    vitality: model.vitality - vitalityLost,
  });
  if (damage < model.vitality) return damage;
  // A model already standing on 0 Vitality gets no second check.
  if (model.vitality > 0 && (yield* staysStanding(play, id)))
    tell(play, id, 'stays up, but the next wound is a KO.');
  else knockOut(play, model, lethal);
  return damage;
}

function* staysStanding(play: BoardPlay, id: ModelId): Procedure<boolean> {
  const model = modelOf(play.world, id);
  const roll = goalRoll(play.world, model, 'knockout', 'KO check', { derived: 'resolve' });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    KO_CHECK,
    `${model.name} has no Vitality left`,
    'Pass to stay in the fight.',
  );
  return verdict === 'passed';
}

/** The final blow decides whether a suspect is dead or apprehended. */
function knockOut(play: BoardPlay, { id, side }: Model, lethal: boolean): void {
  const dies = lethal && side === 'suspect';
  change(play, id, { condition: dies ? 'dead' : 'knocked-out' });
  if (side === 'police') tell(play, id, 'is knocked out.', 'bad');
  else
    tell(
      play,
      id,
      dies ? 'is killed.' : 'is knocked out, and counts as apprehended.',
      dies ? 'plain' : 'good',
    );
}
