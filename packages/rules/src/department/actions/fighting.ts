import type { Result } from '../../core/index.ts';
import { planCloseAttack, planShot, type Attack } from '../attacks.ts';
import type { Board, Suspect } from '../board.ts';
import { resolveAttack } from '../combat.ts';
import { announce } from '../events.ts';
import { iapForAttack } from '../internal-affairs.ts';
import type { Action, Plan } from './action.ts';

const WORDS = {
  shot: { title: 'Shoot', verb: 'Fire', does: 'shoots at' },
  blow: { title: 'Strike', verb: 'Strike', does: 'strikes at' },
  grapple: { title: 'Grapple', verb: 'Grapple', does: 'grapples with' },
} as const;

function describeForce({ kind, lethal, damageNumber }: Attack): string {
  if (kind === 'grapple') return 'A win restrains them.';
  return `${lethal ? 'Lethal' : 'Stun'} ${kind}, DN${damageNumber}.`;
}

export function attackPlan(board: Board, target: Suspect, planned: Result<{ attack: Attack }>): Result<Plan> {
  if (!planned.ok) return planned;
  const { attack } = planned;
  const { title, verb, does } = WORDS[attack.kind];
  const iap = iapForAttack(board, attack, target);
  return {
    ok: true,
    title: `${title} ${target.name}`,
    detail: `${describeForce(attack)}${iap.length === 0 ? ' The force is justified.' : ''}`,
    verb,
    check: { roll: attack.roll, against: attack.against },
    iap,
    *resolve(play, { extraDice }) {
      announce(play, attack.roll.by, `${does} ${target.name}.`);
      yield* resolveAttack(play, attack, extraDice);
    },
  };
}

export const shoot: Action = {
  name: 'Shoot',
  source: 'Actions and Combat: Ranged Combat',
  kind: 'combat',
  plan: (board, officer, target) => attackPlan(board, target, planShot(board, officer, target)),
};

export const strike: Action = {
  name: 'Strike',
  source: 'Actions and Combat: Close Combat',
  kind: 'combat',
  withinCm: 0,
  plan: (board, officer, target) =>
    attackPlan(board, target, planCloseAttack(board, officer, target, 'blow')),
};

export const grapple: Action = {
  name: 'Grapple',
  source: 'Actions and Combat: Combat Maneuvers',
  kind: 'combat',
  withinCm: 0,
  plan: (board, officer, target) =>
    attackPlan(board, target, planCloseAttack(board, officer, target, 'grapple')),
};
