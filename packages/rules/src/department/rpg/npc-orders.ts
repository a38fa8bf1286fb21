import { refuse, type Procedure, type Result } from '../../core/index.ts';
import { CM, costOf, cutToBudget, TOLERANCE, type Path, type Point } from '../../geometry/index.ts';
import { simply } from '../actions/action.ts';
import type { Attack } from '../combat/attack-kinds.ts';
import { CHARGE_BONUS, planCloseAttack, planShot } from '../combat/attacks.ts';
import { findModel, formatCm, suspectOf, withModel, type Board } from '../board.ts';
import { resolveAttack, SUBROUTINE_NAMES, switchSubroutine } from '../combat/combat.ts';
import {
  inContact,
  isApprehended,
  isStanding,
  type ModelId,
  type Officer,
  type Subroutine,
  type Suspect,
} from '../cast/models.ts';
import {
  earnsChargeBonus,
  fieldFor,
  fullMove,
  movedAlong,
  routeTo,
  routeToModel,
} from '../ground/movement.ts';
import { isWinded, rollRunningDistance, runningRoll } from '../ground/running.ts';
import { change, type BoardPlay, type Plan, type PlannedMove } from '../play.ts';
import { reveal } from '../secrets.ts';
import { rollOnTable } from '../subroutines/activation.ts';
import { charge } from '../subroutines/aggression.ts';
import { lookForOfficers } from '../subroutines/awareness.ts';
import { follow, surrender } from '../subroutines/flight.ts';
import { announce } from '../telling.ts';
import { NO_BOARD, planAcross } from './boardless.ts';
import { isBoardless } from './scenes.ts';

export const NPC_ATTACKS = ['shoot', 'strike', 'grapple', 'charge'] as const;
export type NpcAttack = (typeof NPC_ATTACKS)[number];

/** What the GM can have a suspect do. Nothing counts their actions: that is the GM's to judge. */
export type NpcOrder =
  | { readonly type: 'move' | 'run'; readonly to: Point }
  | { readonly type: NpcAttack; readonly target: ModelId }
  | { readonly type: 'subroutine'; readonly subroutine: Subroutine }
  | { readonly type: 'look' | 'table' | 'surrender' | 'release' };

/** A change of heart can come at any time. The rest waits for the NPC phase. */
export function takesAction({ type }: NpcOrder): boolean {
  return type !== 'subroutine' && type !== 'surrender' && type !== 'release';
}

function doing(title: string, detail: string, verb: string, resolve: Plan['resolve']): { ok: true } & Plan {
  return { ok: true, title, detail, verb, resolve };
}

/** The server and the GM's card both ask here. */
export function planNpcOrder(board: Board, id: ModelId, order: NpcOrder): Result<Plan> {
  const npc = findModel(board, id);
  if (npc?.side !== 'suspect') return refuse('No such suspect is in the scene');
  if (order.type === 'release')
    return isApprehended(npc)
      ? simply(`Free ${npc.name}`, '', 'Free', (play) => {
          change(play, id, { condition: 'standing' });
          announce(play, id, 'is on their feet and free.');
        })
      : refuse(`${npc.name} is not held`);
  if (!isStanding(npc)) return refuse(`${npc.name} is out of the action`);
  if (order.type === 'subroutine')
    return simply(SUBROUTINE_NAMES[order.subroutine], '', 'Switch', (play) =>
      switchSubroutine(play, id, order.subroutine),
    );
  if (order.type === 'surrender')
    return simply('Surrender', '', 'Surrender', (play) => {
      announce(play, id, 'gives up.');
      surrender(play, id);
    });
  if ('target' in order) {
    const plan = (on: Board): Result<Plan> => planAttack(on, suspectOf(on, id), order.type, order.target);
    const withinCm = order.type === 'strike' || order.type === 'grapple' ? 0 : undefined;
    return isBoardless(board) ? planAcross(board, id, order.target, withinCm, plan) : plan(board);
  }
  if (isBoardless(board)) return NO_BOARD;
  if ('to' in order) return planMove(board, npc, order.to, order.type === 'run');
  if (order.type === 'table') return doing('Roll on the table', '', 'Roll', (play) => rollOnTable(play, id));
  return doing('Look for officers', '', 'Look', (play) => {
    announce(play, id, 'looks for police.');
    return lookForOfficers(play, id);
  });
}

/** A run goes 1 cm further for each goal. */
function moveAlong(board: Board, npc: Suspect, route: Path, runs: boolean): PlannedMove {
  const field = fieldFor(board, npc);
  const path = runs && !isWinded(npc) ? route : cutToBudget(field, route, fullMove(npc));
  const cost = costOf(field, path);
  const tn = Math.ceil((cost - fullMove(npc) - TOLERANCE) / CM);
  const running = tn > 0 ? { roll: runningRoll(board, npc), target: { tn } } : undefined;
  return { path, route, cost, warnings: [], ...(running && { running }) };
}

function planMove(board: Board, npc: Suspect, to: Point, runs: boolean): Result<Plan> {
  const route = routeTo(board, npc, to);
  if (!route) return refuse('There is no way there');
  const move = moveAlong(board, npc, route, runs);
  const verb = runs ? 'Run' : 'Move';
  function* resolve(play: BoardPlay): Procedure {
    announce(play, npc.id, runs ? 'runs.' : 'moves.');
    yield* follow(play, npc.id, route, runs ? yield* rollRunningDistance(play, npc.id) : undefined);
  }
  const detail = `${formatCm(move.cost)}, with a Move of ${formatCm(fullMove(npc))}.`;
  return { ...doing(verb, detail, verb, resolve), move };
}

const VERBS = { shoot: 'Fire', strike: 'Strike', grapple: 'Grapple', charge: 'Charge' } as const;

function planCharge(
  board: Board,
  npc: Suspect,
  target: Officer,
): Result<{ attack: Attack; move?: PlannedMove }> {
  if (inContact(npc, target)) return refuse('Already in base contact');
  const route = routeToModel(board, npc, target);
  if (!route) return refuse(`No way through to ${target.name}`);
  if (isWinded(npc)) return refuse(`${npc.name} is in no state to charge`);
  const bonus = earnsChargeBonus(fieldFor(board, npc), route) ? [CHARGE_BONUS] : [];
  const arrived = movedAlong(npc, route);
  const blow = planCloseAttack(withModel(board, arrived), arrived, target, 'blow', bonus);
  return blow.ok ? { ...blow, move: moveAlong(board, npc, route, true) } : blow;
}

function planAttack(board: Board, npc: Suspect, type: NpcAttack, id: ModelId): Result<Plan> {
  const target = findModel(board, id);
  if (target?.side !== 'police') return refuse('No such officer is in the scene');
  if (!isStanding(target)) return refuse(`${target.name} is out of the action`);
  const planned: Result<{ attack: Attack; move?: PlannedMove }> =
    type === 'charge'
      ? planCharge(board, npc, target)
      : type === 'shoot'
        ? planShot(board, npc, target)
        : planCloseAttack(board, npc, target, type === 'strike' ? 'blow' : type);
  if (!planned.ok) return planned;
  const { attack, move } = planned;
  return {
    ok: true,
    title: `${VERBS[type]}: ${target.name}`,
    detail: type === 'grapple' ? 'A win pins them.' : `DN${attack.damageNumber}.`,
    verb: VERBS[type],
    check: { roll: attack.roll, against: attack.against },
    warnings: target.hidden ? [`${target.name} is hidden. This finds them without a Notice roll.`] : [],
    ...(move && { move }),
    *resolve(play) {
      announce(play, npc.id, type === 'charge' ? `charges ${target.name}.` : 'goes on the attack.');
      reveal(play, id, 'has been spotted.');
      switchSubroutine(play, npc.id, 'hostile');
      yield* type === 'charge' ? charge(play, npc.id, id) : resolveAttack(play, attack);
    },
  };
}
