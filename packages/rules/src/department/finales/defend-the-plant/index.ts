import { atOnce, refuse } from '../../../core/index.ts';
import { isWeapon, WEAPONS } from '../../cast/armory.ts';
import type { Mission } from '../../play.ts';
import { forceOf } from '../force.ts';
import { barricadesLeft, clearBarricades, gatesOf, generateApproach, placeBarricade } from './approach.ts';
import {
  advanceTheMob,
  chanceToBreak,
  countTheSubdued,
  isMobBroken,
  MOB_STEP_CM,
  mobFrontCm,
  mobToGatesCm,
  riotersSubdued,
  testTheMob,
} from './mob.ts';
import { formRanks, riot } from './rioters.ts';

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** Prime Suspects: Defend the Plant. */
export const defendThePlant: Mission = {
  id: 'defend-the-plant',
  title: 'Defend the Plant',
  briefing:
    'Droga’s mob is marching on the plant, 6 cm a round. Stun or grapple the rioters in front of it: each one subdued adds a die to a roll at the end of every round, and 4 goals break the mob. You have six rounds. Bring blasters, and remember that each backup draws four more rioters.',
  cost: { budget: 5, people: 6, place: 5, electronic: 1, financial: 1, physical: 2 },
  yields: [],
  prohibitions: ['Non-lethal force only: Grapples, blasters on stun, EMP blasters and stun grenades.'],
  forbids: (item) =>
    item !== 'backup' && isWeapon(item) && !WEAPONS[item].nonLethal && !WEAPONS[item].canSetToStun,
  // A technician can neither shoot nor grapple.
  bars: ['lab-technician'],
  terrain: (seed, scale) => generateApproach(seed, scale),
  deploy: { from: 'random-edge', withinCm: 6, inTheOpen: true },
  pieces: {
    name: 'Barricades',
    left: (board) => barricadesLeft(board),
    place: (board, at, turn) => placeBarricade(board, at, turn),
    clear: (board) => clearBarricades(board),
  },

  setUp(play, { withBackup }) {
    play.edit((board) => void (board.deployEdge = gatesOf(board.terrain)));
    return formRanks(play, withBackup);
  },

  triggers: [],
  atRoundStart: (play) => advanceTheMob(play),
  activate: (play, rioter) => riot(play, rioter),
  react: (play) => atOnce(() => countTheSubdued(play)),
  atRoundEnd: (play) => testTheMob(play),

  veto(_board, officer, order) {
    if (order.type === 'hide') return refuse('Nobody hides on a riot line');
    const isLethal = order.type === 'set-stun' ? !order.stun : forceOf(officer, order) === 'lethal';
    return isLethal ? refuse('Only non-lethal force is allowed here') : undefined;
  },

  objectives(board) {
    const text = 'Break the mob before it reaches the gates';
    if (isMobBroken(board)) return [{ text, progress: 'The plant is safe', status: 'met' }];
    if (mobToGatesCm(board) <= 0) return [{ text, progress: 'The plant is wrecked', status: 'missed' }];
    const subdued = riotersSubdued(board);
    return [{ text, progress: `${subdued} ${subdued === 1 ? 'rioter' : 'rioters'} subdued`, status: 'open' }];
  },

  isOver: (board) => isMobBroken(board) || mobToGatesCm(board) <= 0,

  gauges(board) {
    if (board.ending) return [];
    const dice = riotersSubdued(board);
    const lastRound = (mobFrontCm(board) + mobToGatesCm(board)) / MOB_STEP_CM - 1;
    return [
      { label: 'Deadline', value: board.round < lastRound ? `End of round ${lastRound}` : 'This round' },
      {
        label: 'Chance to break it',
        value: percent(chanceToBreak(dice)),
        hint:
          dice === 0
            ? 'Each rioter subdued is a die. It takes 4 goals.'
            : `${dice}D for 4 goals as the round ends. One more rioter makes it ${percent(chanceToBreak(dice + 1))}.`,
      },
    ];
  },
};
