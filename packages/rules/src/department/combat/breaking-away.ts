import { sum, type Procedure } from '../../core/index.ts';
import { changeTurn, type BoardPlay } from '../play.ts';
import { announce } from '../telling.ts';
import type { Attack } from './attack-kinds.ts';
import { gangingUpDice, opponentsOf, planCloseAttack } from './attacks.ts';
import { modelOf, officerOf, type Board } from '../board.ts';
import { resolveAttack } from './combat.ts';
import { iapForAttack } from '../internal-affairs.ts';
import { isStanding, type Model, type ModelId } from '../cast/models.ts';
import { chanceOf } from '../dice/pools.ts';
import { askForDice, choose } from '../dice/rolls.ts';

/** Actions and Combat: Breaking from Close Combat. Who may attack this model if it moves. */
export function freeAttackers(board: Board, mover: Model): Model[] {
  if (mover.side === 'suspect' && mover.subroutine === 'normal') return [];
  const wounded = board.turn?.officer === mover.id ? board.turn.wounded : [];
  return opponentsOf(board, mover).filter(
    (foe) => !wounded.includes(foe.id) && gangingUpDice(board, mover, foe) === 0,
  );
}

export function* sufferFreeAttacks(play: BoardPlay, id: ModelId): Procedure {
  const fighting = opponentsOf(play.world, modelOf(play.world, id));
  if (play.world.turn?.officer === id && fighting.length > 0)
    changeTurn(play, (turn) => turn.left.push(...fighting.map((foe) => foe.id)));
  for (const foe of freeAttackers(play.world, modelOf(play.world, id))) {
    const mover = modelOf(play.world, id);
    if (!isStanding(mover)) return;
    const [blow, grapple] = [
      planCloseAttack(play.world, foe, mover, 'blow'),
      planCloseAttack(play.world, foe, mover, 'grapple'),
    ];
    if (!blow.ok || !isStanding(modelOf(play.world, foe.id))) continue;
    const attack =
      foe.side === 'suspect'
        ? blow.attack
        : yield* chooseFreeAttack(play, grapple.ok ? grapple.attack : undefined, blow.attack);
    if (!attack) continue;
    announce(play, foe.id, `takes a free attack as ${mover.name} breaks away.`);
    yield* resolveAttack(play, attack, yield* askForDice(play, attack, `Free attack on ${mover.name}`));
  }
}

/** An officer may hold back, since a blow can cost IAP (H-3). */
function* chooseFreeAttack(
  { world: board, mission }: BoardPlay,
  grapple: Attack | undefined,
  blow: Attack,
): Procedure<Attack | undefined> {
  const target = modelOf(board, blow.against.by);
  const hint = (attack: Attack): string => {
    const points = sum(iapForAttack(board, attack, target).map((charge) => charge.points));
    const price = points > 0 ? `, up to +${points} IAP` : ', no IAP';
    return `${Math.round((chanceOf(attack) ?? 0) * 100)}% to land${board.match ? '' : price}`;
  };
  const mayStrike = !mission.veto?.(board, officerOf(board, blow.roll.by), {
    type: 'strike',
    target: target.id,
  });
  const choice = yield* choose<'grapple' | 'strike' | 'let-go'>(
    blow.roll.by,
    'free-attack',
    `${target.name} is breaking away`,
    'You get one free attack.',
    {
      ...(grapple && { grapple: { label: 'Grapple', hint: hint(grapple) } }),
      ...(mayStrike && { strike: { label: 'Strike', hint: hint(blow) } }),
      'let-go': { label: 'Let them go' },
    },
  );
  return { grapple, strike: blow, 'let-go': undefined }[choice];
}
