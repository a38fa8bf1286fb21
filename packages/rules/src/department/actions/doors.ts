import { refuse, type Result } from '../../core/index.ts';
import {
  between,
  CM,
  distance,
  gap,
  nearestRoom,
  TOLERANCE,
  turn,
  type Disc,
  type Point,
} from '../../geometry/index.ts';
import { allModels, baseAt, doorState, type Board } from '../board.ts';
import type { Officer } from '../cast/models.ts';
import { doorStopsAt, fieldFor } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import type { Door, DoorState } from '../ground/terrain.ts';
import { change, type BoardPlay, type Deed, type Plan } from '../play.ts';
import { announce, tell } from '../telling.ts';
import { byTest, simply } from './action.ts';

const FORCING_TN = { locked: 2, barred: 3 };
const ELECTRONIC_TN = 3;

export function setDoor(play: BoardPlay, id: string, state: DoorState): void {
  play.edit(({ doors }) => void (doors[id] = state));
}

/** Actions and Combat: Opening/Forcing Doors. Anyone may try an electronic lock. */
export function doorDeeds(board: Board, officer: Officer, door: Door): Deed[] {
  if (door.isScripted) return [];
  const [state, name] = [doorState(board, door), door.name.toLowerCase()];
  const subject = { id: door.id, name: door.name, at: between(door.a, door.b, 0.5), radius: CM / 2 };
  const deed = (verb: string, plan: (title: string) => Result<Plan>): Deed => {
    const title = `${verb} the ${name}`;
    return {
      id: `${verb.toLowerCase()}:${door.id}`,
      name: title,
      kind: 'special',
      subject,
      withinCm: 1,
      clickable: verb === 'Force' || verb === 'Unbar',
      plan: () => plan(title),
    };
  };
  if (state === 'locked' || state === 'barred') {
    const tn = FORCING_TN[state];
    const force = deed('Force', (title) =>
      byTest(
        {
          title,
          detail: 'Two goals to spare shatter it.',
          verb: 'Force',
          does: `puts a shoulder to the ${name}.`,
        },
        goalRoll(board, officer, 'task', 'Force', { attribute: 'prowess' }),
        tn,
        (play, passed, goals) => {
          if (!passed) return;
          setDoor(play, door.id, goals >= tn + 2 ? 'shattered' : 'open');
          tell(play, officer.id, `${goals >= tn + 2 ? 'shatters' : 'opens'} the ${name}.`, 'good');
        },
      ),
    );
    const unlock = deed('Unlock', (title) =>
      byTest(
        { title, detail: 'The lock is electronic.', verb: 'Unlock', does: `works on the ${name}’s lock.` },
        goalRoll(board, officer, 'task', 'Unlock', { derived: 'deduction' }),
        ELECTRONIC_TN,
        (play, passed) => (passed ? setDoor(play, door.id, 'open') : undefined),
      ),
    );
    const unbar = deed('Unbar', (title) =>
      simply(title, 'A Special action.', 'Unbar', (play) => {
        announce(play, officer.id, `unbars the ${name}.`);
        setDoor(play, door.id, 'open');
      }),
    );
    return state === 'barred' ? [unbar, force] : [force, ...(door.electronic ? [unlock] : [])];
  }
  if (!door.canBar || state === 'shattered' || state === 'guarded') return [];
  return [
    deed('Bar', (title) => {
      const isInDoorway = (base: Disc): boolean =>
        doorStopsAt(door).some((stop) => gap(stop, base) < -TOLERANCE);
      const inTheWay = allModels(board).find(
        (model) => model.id !== officer.id && model.condition !== 'escaped' && isInDoorway(model),
      );
      // Whoever bars it steps back as part of doing so, unless they are in the very middle.
      const side = (at: Point): number => Math.sign(turn(door.a, door.b, at));
      const isClearOfIt = (at: Point): boolean =>
        !isInDoorway(baseAt(board, at)) && side(at) === side(officer.at) && distance(at, officer.at) <= CM;
      const at = isInDoorway(officer)
        ? nearestRoom(fieldFor(board, officer), officer.at, isClearOfIt)
        : officer.at;
      if (inTheWay || !at) return refuse(`${(inTheWay ?? officer).name} is in the doorway`);
      return simply(title, 'No suspect can pass it, or see through it.', 'Bar', (play) => {
        change(play, officer.id, { at });
        announce(play, officer.id, `bars the ${name}.`);
        setDoor(play, door.id, 'barred');
      });
    }),
  ];
}
