import { deedsFor, finalDice, finalDifficulty, nameOf } from '@stakeout/rules/section9';

export const deed = (id, values = {}) => ({ type: 'deed', deed: id, values });
export const attackWith = (weapon, target, changes = {}) => ({
  type: 'attack',
  weapon,
  targets: [target],
  ...changes,
});
export const CLOSE = { cluster: 'melee' };

/** A figure's one weapon, with these attachments on it. */
export const fitted = (weapon, ...attachments) => ({ weapons: [weapon], fitted: { [weapon]: attachments } });

/** What the card shows for an attack, or why it is refused. */
export function preview(table, order, index = 0) {
  const plan = table.plan(order);
  if (!plan.ok) return plan.reason;
  const { pool, difficulty, blow } = plan.shots[index];
  return {
    dice: finalDice(pool).map(nameOf).join(' '),
    difficulty: finalDifficulty(difficulty),
    damage: nameOf(blow.die),
    ap: blow.ap,
  };
}

export const deedIds = (table, id) =>
  deedsFor(table.view(table.seatOf(id)).world, table.figures[id]).map((each) => each.id);
export const named = (table, name) => Object.values(table.figures).find((figure) => figure.name === name);
export const refresh = (table) => table.gm({ type: 'refresh-turn', figure: table.active });
