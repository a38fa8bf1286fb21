import { freshTurn, isWon, missionOf } from '@stakeout/rules/department';
import { department } from '../../../src/department/index.ts';
import { applyCommand } from '../../../src/table/index.ts';
import { skirmish } from '../skirmish.ts';

const ROUTINE = new Set(
  'attack defense resist knockout run footing initiative true-humanity stay-hidden direction'.split(' '),
);
const purposeOf = (key) => key.split(':')[0];

/**
 * A skirmish under one mission's rules, which ends when they say so. The general rules have tests of
 * their own, so here each of their rolls shows one face on every die: the one scripted, or else 1.
 */
export function onScene(mission, cast, options = {}) {
  const table = skirmish(cast, { mission, canEnd: true, ...options });
  const strictly = table.attempt.bind(table);
  table.attempt = (seat, command, script = {}) => {
    const exact = Object.fromEntries(Object.entries(script).filter(([key]) => !ROUTINE.has(key)));
    const left = Object.fromEntries(Object.entries(exact).map(([key, faces]) => [key, [faces].flat(2)]));
    const dice = (key) => {
      const purpose = purposeOf(key);
      if (table.ignoresInitiative && key.startsWith('initiative')) return 1;
      if (!ROUTINE.has(purpose)) return (left[key] ?? left[purpose])?.shift() ?? 1;
      (exact[purpose] ??= []).push(script[purpose] ?? 1);
      return script[purpose] ?? 1;
    };
    const ids = { ...table.ids };
    const newId = (key) => `${key}-${(ids[key] = (ids[key] ?? 0) + 1)}`;
    applyCommand(department, table.state, seat, command, { dice, newId, now: 0, isOnline: () => true });
    return strictly(seat, command, exact);
  };
  return table;
}

/** Skips to this officer's next turn. */
export function nextTurn(table, id = 'ann') {
  const { board } = table;
  const others = Object.values(board.models).filter((model) => model.side === 'police' && model.id !== id);
  return table.rig({
    board: { ...board, turn: freshTurn(board.models[id], false) },
    round: {
      value: { turns: 'acting' },
      context: { round: 1, queue: [id, ...others.map((model) => model.id)] },
    },
  });
}

export const statuses = ({ board }) =>
  missionOf(board)
    .objectives(board)
    .map(({ status }) => status);
export const outcome = ({ board }) => (board.ending ? (isWon(board) ? 'won' : 'lost') : 'playing');
export const deed = (id) => ({ type: 'deed', deed: id });
export const move = (to) => ({ type: 'move', to });
