import { freshTurn, missionOf, officers, suspects } from '@stakeout/rules/department';
import { department } from '../../../src/department/index.ts';
import { applyCommand } from '../../../src/table/index.ts';
import { calledOut } from '../missions/call-out.ts';

/**
 * A finale as it is really set up, in the first officer's turn of round 1. Every die shows 1 unless its
 * key or purpose is loaded with a face, or with a list of them. Nobody spends Fate.
 */
export function raid(mission, { size = 2, faces = {}, ...rest } = {}) {
  const table = calledOut(mission, { size, ...rest });
  table.attempt = (seat, command, script = {}) => {
    const loaded = structuredClone({ ...faces, ...script });
    const dice = (key, sides) => {
      const face = loaded[key] ?? loaded[key.split(':')[0]] ?? 1;
      return Math.min(sides, Array.isArray(face) ? (face.shift() ?? 1) : face);
    };
    const newId = (key) => `${key}-${(table.ids[key] = (table.ids[key] ?? 0) + 1)}`;
    return applyCommand(department, table.state, seat, command, {
      dice,
      newId,
      now: 0,
      isOnline: () => true,
    });
  };
  table.send('host', { type: 'start-mission' });
  const team = officers(table.board).map(({ id }) => id);
  const settled = (script) => {
    while (table.prompts.length > 0) table.answer(0, script);
    return table;
  };
  return Object.assign(table, {
    team,
    named: (name) => suspects(table.board).find((each) => each.name === name),
    gauges: () => missionOf(table.board).gauges(table.view('host').board),
    put(id, changes) {
      const models = { ...table.models, [id]: { ...table.models[id], ...changes } };
      return table.rig({ board: { ...table.board, models } });
    },
    turnOf: (id = team[0], round = Math.max(1, table.board.round)) =>
      table.rig({
        board: { ...table.board, round, turn: freshTurn(table.models[id], false) },
        stage: { value: 'playing', context: { deploying: [] } },
        round: { value: { turns: 'acting' }, context: { round, queue: [id] } },
      }),
    order(order, script) {
      table.play(order, script);
      return settled(script);
    },
    /** Plays on to the first turn of the next round. */
    nextRound(script) {
      const id = team.find((each) => table.models[each].condition === 'standing');
      return table.turnOf(id).order({ type: 'end-turn' }, script);
    },
    /** Lets the mission see where everyone has been put. */
    settle: (script) => table.turnOf().order({ type: 'face', facing: 0 }, script),
    /** All that a player has been sent. */
    seen: () => [table.view('host'), table.lines.filter(({ stream }) => stream !== 'gm')],
  }).turnOf();
}
