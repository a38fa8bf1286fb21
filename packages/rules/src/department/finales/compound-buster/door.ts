import { must, type Result } from '../../../core/index.ts';
import { CM } from '../../../geometry/index.ts';
import { byTest } from '../../actions/action.ts';
import { setDoor } from '../../actions/doors.ts';
import { doorState, type Board } from '../../board.ts';
import type { Officer } from '../../cast/models.ts';
import { goalRoll } from '../../dice/pools.ts';
import { rollAgainstTarget } from '../../dice/rolls.ts';
import type { BoardPlay, Deed, Plan } from '../../play.ts';
import { announce, tell } from '../../telling.ts';
import { raiseAlarm } from './alarm.ts';
import { doorwayOf } from './garrison.ts';

const PICKING = { tn: 3, threshold: 5 };
const FORCING_TN = 3;

/** Prime Suspects: Entering the compound. */
export function lockDeeds(board: Board, officer: Officer): Deed[] {
  const door = must(board.terrain.doors[0]);
  if (doorState(board, door) !== 'locked') return [];
  const open = (play: BoardPlay): void => {
    setDoor(play, door.id, 'open');
    tell(play, officer.id, 'opens the compound.', 'good');
  };
  const pick = (): Result<Plan> => {
    const roll = goalRoll(board, officer, 'task', 'Pick the lock', { attribute: 'logic' });
    return {
      ok: true,
      title: 'Pick the lock',
      detail: '3 or 4 goals open it quietly. 5 opens it and raises the alarm; more only raises the alarm.',
      verb: 'Pick',
      check: { roll, target: PICKING },
      *resolve(play, { extraDice }) {
        announce(play, officer.id, 'works on the lock.');
        const { verdict, goals } = yield* rollAgainstTarget(play, roll, PICKING, extraDice);
        if (verdict === 'passed') open(play);
        if (goals >= PICKING.threshold) yield* raiseAlarm(play, 'The lock is wired.');
      },
    };
  };
  const force = (): Result<Plan> =>
    byTest(
      {
        title: 'Force the door',
        detail: 'It raises the alarm, pass or fail.',
        verb: 'Force',
        does: 'puts a shoulder to the door.',
      },
      goalRoll(board, officer, 'task', 'Force', { attribute: 'prowess' }),
      FORCING_TN,
      (play, passed) => {
        if (passed) open(play);
        return raiseAlarm(play, 'The door booms.');
      },
    );
  const subject = { id: door.id, name: door.name, at: doorwayOf(board), radius: CM / 2 };
  const atTheDoor = { kind: 'special', subject, withinCm: 1, pressing: true } as const;
  return [
    { ...atTheDoor, id: 'pick-lock', name: 'Pick the lock', clickable: true, plan: pick },
    { ...atTheDoor, id: 'force-door', name: 'Force the door', plan: force },
  ];
}
