import type { Procedure } from '../../core/index.ts';
import type { Suspect } from '../cast/models.ts';
import type { BoardPlay } from '../play.ts';
import { tell } from '../telling.ts';
import { attack } from './aggression.ts';
import { assess, lookForOfficers } from './awareness.ts';
import type { ResultId } from './tables.ts';

/** For someone who stays Hostile whatever the table says: what they do in place of losing heart. */
export function fightOn(play: BoardPlay, suspect: Suspect, result: ResultId): Procedure | undefined {
  return result === 'calm-down' || result === 'think-of-fleeing' ? holdGround(play, suspect) : undefined;
}

function holdGround(play: BoardPlay, suspect: Suspect): Procedure {
  const [target] = assess(play.world, suspect).visible;
  tell(play, suspect.id, 'will not give up the fight.');
  return target ? attack(play, suspect.id, target, 'cover-and-fire') : lookForOfficers(play, suspect.id);
}
