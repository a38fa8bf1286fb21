import {
  deedsFor,
  finalDice,
  finalDifficulty,
  FRESH_KIT,
  nameOf,
  PLAIN_HOUSE,
  poolFor,
} from '@stakeout/rules/section9';

export const use = (figure, deed, values = {}) => ({ type: 'deed', figure, deed, values });
export const kit = (changes) => ({ kit: { ...FRESH_KIT, ...changes } });
export const say = (table, as, text) =>
  table.send(table.seatOf(as), { type: 'say', as, channel: 'speech', text });
export const seen = (table, seat) => Object.keys(table.view(seat).world.figures);
export const placed = (table) => Object.values(table.figures).find((figure) => figure.kit.placed);
export const deedIds = (table, id) => deedsFor(table.world, table.figures[id]).map((deed) => deed.id);
export const toHit = (plan) => finalDifficulty(plan.roll.difficulty);

export const diceOf = (pool) => finalDice(pool).map(nameOf).join(' ');
export const poolOf = (table, id, trait, options) =>
  poolFor(table.world, table.figures[id], trait, [], [], options);

export function withHouse(table, { options, ...rest }) {
  const house = { ...PLAIN_HOUSE, ...rest, options: { ...PLAIN_HOUSE.options, ...options } };
  return table.rig({ world: { ...table.world, house } });
}

/** Changes the link from `a` to `b`. */
export function relink(table, changes) {
  const link = { name: 'Door', a: 'a', b: 'b', move: false, sight: false, sound: false, drop: 0 };
  return table.gm({ type: 'set-link', ...link, ...changes });
}
