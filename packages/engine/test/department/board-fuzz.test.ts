import { range, seededRandom } from '@stakeout/rules/core';
import {
  allModels,
  deedsFor,
  knownBoard,
  levelAt,
  orderFor,
  orderOn,
  TARGETED_ACTIONS,
} from '@stakeout/rules/department';
import { canStand } from '@stakeout/rules/geometry';
import { expect, it } from 'vitest';
import { department } from '../../src/department/index.ts';
import { applyCommand } from '../../src/table/index.ts';
import {
  cm,
  dumpster,
  END_TURN,
  gunman,
  hostile,
  lowBuilding,
  officer,
  skirmish,
  suspect,
  withOptions,
} from './skirmish.ts';

const WEAPONS = ['shotgun', 'stun-grenades', 'sub-machine-gun', 'emp-blaster', 'blaster-pistol', 'knife'];

/** Every hazard within a few moves, and everyone tough enough to meet several. */
function obstacleCourse(preMeasuring) {
  const cop = (at) =>
    officer({ at, prowess: 3, vitality: 8, weapon: 'shotgun', weapons: WEAPONS, gear: ['med-kit'] });
  return skirmish(
    {
      ann: cop(cm(20)),
      bo: cop(cm(26)),
      cy: cop(cm(17, 33)),
      sam: gunman({ at: cm(29, 28), weapon: 'sub-machine-gun', vitality: 8 }),
      tom: hostile({ at: cm(20, 26), hidden: true, vitality: 8 }),
      uma: suspect({ at: cm(24, 36.2), hidden: true }),
      vic: gunman({ at: cm(14, 30), weapon: 'assault-rifle', vitality: 8 }),
    },
    {
      rules: withOptions({ knockback: true, preMeasuring }),
      buildings: [lowBuilding(22, 25, 9, 10, { heightCm: 3, ladder: cm(22, 31) })],
      props: [dumpster(17, 28)],
      crowds: [cm(18, 38)],
      terrain: {
        patches: [
          { kind: 'fire', at: cm(19, 22), radius: 150 },
          { kind: 'water', at: cm(13, 34), radius: 200 },
        ],
      },
    },
  );
}

function randomOrder(board, random) {
  const pick = (list) => list[random(0, list.length - 1)];
  const active = board.models[board.turn.officer];
  const to = {
    x: Math.max(0, active.at.x + random(-600, 600)),
    y: Math.max(0, active.at.y + random(-600, 600)),
  };
  const target = pick(['sam', 'tom', 'uma', 'vic']);
  return pick([
    () => ({ type: pick(['move', 'run', 'travel']), to }),
    () => ({ type: 'jump', to }),
    () => ({ type: 'climb', to }),
    () => ({ type: 'charge', target, attack: pick(['blow', 'trip', 'disarm']) }),
    () => orderOn(board, pick(TARGETED_ACTIONS), target),
    () => ({ type: 'shoot', target }),
    () => orderFor(board, pick(deedsFor(board, active))),
    () => (random(0, 1) ? END_TURN : { type: 'hide' }),
  ])();
}

function misplaced(board) {
  const present = allModels(board).filter(({ condition }) => condition !== 'escaped');
  const fieldOf = (model) => ({
    ground: levelAt(board.terrain, model.at).ground,
    bases: present.filter((other) => other !== model),
  });
  return present.filter((model) => !canStand(fieldOf(model), model.at)).map(({ id }) => id);
}

it.each(range(1, 12))('random orders among hazards never throw or overlap two bases (seed %i)', (seed) => {
  const [table, random] = [obstacleCourse(seed % 3 > 0), seededRandom(seed)];
  let count = 0;
  const context = {
    dice: (_, sides) => random(1, sides),
    newId: (key) => `${key}-${++count}`,
    now: 0,
    isOnline: () => true,
  };
  for (let step = 0; step < 250 && !table.board.ending; step += 1) {
    const [prompt] = table.prompts;
    const command = prompt
      ? { type: 'answer', ticket: prompt.ticket, option: prompt.options[0] }
      : { ...randomOrder(knownBoard(table.board), random), officer: table.board.turn.officer };
    const applied = applyCommand(department, table.state, 'host', command, context);
    if (applied.ok) table.state = applied.state;
    expect([step, command, misplaced(table.board)]).toEqual([step, command, []]);
  }
});
