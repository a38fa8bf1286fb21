import { loadedDie } from '../raid.ts';

/**
 * `knownTo` names the players who are in on the secret; the GM always is. Each scenario ends with Lee, who
 * joins late and pages through everything. `faces` loads the dice at both tables, and a secret's own at one.
 */
export function scenario(
  name,
  { secrets = [{ on: false }, { on: true }], knownTo = [], faces = {} }: any,
  play,
) {
  return {
    name,
    secrets,
    knownTo: ['gm', ...knownTo],
    dice: (secret, key, sides) => loadedDie({ ...faces, ...secret.faces }, key, sides),
    async play(secret, table) {
      await play(secret, table);
      await table.endStep();
      await table.joinLate();
    },
  };
}

export const START = { type: 'start-scene' };
export const END = { type: 'end-scene' };
export const endTurn = (figure) => ({ type: 'end-turn', figure });
export const hack = (figure, target, upgrades = 0) => ({ type: 'hack', figure, target, upgrades });
export const shoot = (figure, weapon, target) => ({ type: 'attack', figure, weapon, targets: [target] });
export const callTest = (by, secrecy, more = {}) => ({
  type: 'call-test',
  by,
  method: 'each',
  trait: 'awareness',
  difficulty: 5,
  secrecy,
  ...more,
});
export const tiers = (gm) => gm.scene.world.intrusions.map(({ tier }) => tier);
